"""Reading the file of `eval --openings`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game_arcade.arena.reading import MOST_TEXT_BYTES
from game_arcade.catalog.entries import GameEntry
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame
from game_arcade.storage.documents import read_limited


def read_openings(entry: GameEntry, game: AnyGame, path: Path) -> list[Sequence[Any]]:
    """The first actions of each. Empty lines, and whatever follows a #, are left out."""
    if not entry.opening:
        raise ArcadeError(f"{entry.title} has no openings to start from")
    openings = []
    lines = read_limited(path, MOST_TEXT_BYTES).decode("utf-8-sig", "replace").splitlines()
    for number, line in enumerate(lines, 1):
        try:
            if actions := entry.opening(game, line.partition("#")[0]):
                openings.append(actions)
        except ArcadeError as error:
            raise ArcadeError(f"{path}, line {number}: {error}") from error
    if not openings:
        raise ArcadeError(f"{path} holds no opening")
    return openings
