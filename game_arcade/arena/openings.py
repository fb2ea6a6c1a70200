"""Reading the file of `eval --openings`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game_arcade.arena.reading import MOST_TEXT_BYTES
from game_arcade.catalog.entries import GameEntry
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr
from game_arcade.storage.documents import read_limited


def read_openings(entry: GameEntry, game: AnyGame, path: Path) -> list[Sequence[Any]]:
    """The first actions of each. Empty lines, and whatever follows a #, are left out."""
    if not entry.opening:
        raise ArcadeError(tr("{game} has no openings to start from", game=entry.title))
    openings = []
    lines = read_limited(path, MOST_TEXT_BYTES).decode("utf-8-sig", "replace").splitlines()
    for number, line in enumerate(lines, 1):
        try:
            if actions := entry.opening(game, line.partition("#")[0]):
                openings.append(actions)
        except ArcadeError as error:
            raise ArcadeError(
                tr("{path}, line {number}: {error}", path=path, number=number, error=error)
            ) from error
    if not openings:
        raise ArcadeError(tr("{path} holds no opening", path=path))
    return openings
