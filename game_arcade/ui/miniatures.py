"""The home screen's live pictures. Each plays a recorded game over and over, through the rules."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.game import AnyGame
from game_arcade.core.record import GameRecord
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.storage import paths

_SECONDS_A_MOVE = 0.8


def draw_state(canvas: Canvas, box: Box, entry: GameEntry, game: AnyGame, state: Any) -> None:
    """As the first seat sees it."""
    desktop = entry.parts.desktop()
    if desktop.draw_miniature:
        desktop.draw_miniature(canvas, box, game, state)
    else:
        desktop.draw_position(canvas, box, game, game.view(state, 0))


class Miniature:
    """A game without a record in `assets/miniatures` has its poster."""

    def __init__(self, entry: GameEntry) -> None:
        self._entry, self._waited = entry, 0.0
        self._states: Iterator[Any] | None = None
        if (path := paths.shipped("assets", "miniatures", f"{entry.name}.json")).exists():
            record = GameRecord.model_validate_json(path.read_bytes())
            self._game = entry.game_of(record)
            self._states = cycle(record.states(self._game))
            for _ in range(1 + len(record.actions) // 3):
                self._state = next(self._states)

    def update(self, seconds: float) -> None:
        self._waited += seconds * (not theme.appearance.reduced_motion)
        if self._states and self._waited >= _SECONDS_A_MOVE:
            self._state, self._waited = next(self._states), 0.0

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self._states:
            draw_state(canvas, box, self._entry, self._game, self._state)
        else:
            self._entry.parts.desktop().draw_poster(canvas, box)
