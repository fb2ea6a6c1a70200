#!/bin/sh
# Puts Game Arcade in this user's application menu. Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/512x512/apps"
cp "$here/game-arcade.png" "$data/icons/hicolor/512x512/apps/"
{
    grep -v '^Exec=' "$here/game-arcade.desktop"
    printf 'Exec="%s/game-arcade"\n' "$here"
} > "$data/applications/game-arcade.desktop"
