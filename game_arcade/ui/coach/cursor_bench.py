"""A bench for any game, made from its still picture. The card games use it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP
from game_arcade.kit.frame.bench import Bench
from game_arcade.kit.frame.spots import mark_spots
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage.config import Config

_MOST_BUTTONS = 3


def bench_for(entry: GameEntry, game: Any, config: Config, chosen: Callable[[Any], None]) -> Bench:
    return (entry.parts.desktop().bench or partial(CursorBench, entry))(game, config, chosen)


class CursorBench(Bench):
    def __init__(
        self, entry: GameEntry, game: Any, config: Config, chosen: Callable[[Any], None]
    ) -> None:
        super().__init__(game, config, chosen)
        self._desktop = entry.parts.desktop()

    def show(self, view: Any) -> None:
        self._view, self._actions = view, list(self.game.legal_actions(view))
        self._at, self._played, self._ordered = 0, None, False

    def play(self, action: Any, after: Any | None) -> None:
        if after is not None:
            self.show(after)
        elif action in self._actions:
            self._played = action

    def keys(self) -> list[Command]:
        return [
            Command(
                "←→",
                tr("Choose"),
                (*RIGHT, *UP, "tab", "kp_5"),
                partial(self._move, 1),
                repeats=True,
            ),
            Command("", tr("Previous"), (*LEFT, *DOWN), partial(self._move, -1), repeats=True),
            Command("Enter", tr("Play"), (*ENTER, "space"), self._choose),
        ]

    def draw(self, canvas: Canvas, box: Box) -> None:
        spots = partial(self._desktop.spots, canvas, box, self.game, self._view)
        self._desktop.draw_position(canvas, box, self.game, self._view)
        if self._played is not None:
            mark_spots(canvas, box, spots(self._played), theme.PLAYER, "", below=False)
        if not (self.live and self._actions):
            return
        if not self._ordered:  # as they lie, from the left
            self._actions.sort(key=lambda action: [spot.x for spot in spots(action)])
            self._ordered = True
        buttons = [
            Button(
                self._desktop.describe(self.game, action),
                partial(self.chosen, action),
                at == self._at,
            )
            for at, action in enumerate(self._actions)
        ]
        for at in sorted(range(len(buttons)), key=lambda at: at == self._at):
            for spot in spots(self._actions[at]):
                canvas.hotspot(spot, buttons[at].label, partial(self.chosen, self._actions[at]))
        mark_spots(canvas, box, spots(self._actions[self._at]), theme.PLAYER, "", below=False)
        if len(buttons) > _MOST_BUTTONS or widgets.row_width(canvas, buttons) > box.w:
            back, on = (
                Button(sign, partial(self._move, step)) for sign, step in (("‹", -1), ("›", 1))
            )
            buttons = [back, buttons[self._at], on]
        widgets.button_row(canvas, Box(box.x, box.bottom + 8, box.w, 40), buttons)

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % len(self._actions)

    def _choose(self) -> None:
        self.chosen(self._actions[self._at])
