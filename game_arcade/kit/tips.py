"""A first game teaches by doing: one tip at a time, which stays until it has been followed."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.key_line import draw_key
from game_arcade.kit.layout import footer
from game_arcade.kit.scene import Ribbon

_SECONDS_TO_READ = 9.0


class Tip(NamedTuple):
    cap: str
    text: str
    due: bool | None = None
    """Whether it fits the screen now, and has yet to be followed. None shows it for a while."""


class Guide:
    def __init__(self) -> None:
        self.tip: Tip | None = None
        self._done: set[int] = set()
        self._at: int | None = None
        self._shown = 0.0

    def update(self, seconds: float, tips: Sequence[Tip]) -> bool:
        """The tips must keep their order. Gives whether the last has been followed."""
        self._shown += seconds
        if self._at is not None:
            due = tips[self._at].due
            if not (self._shown < _SECONDS_TO_READ if due is None else due):
                self._done.add(self._at)
                self._at = None
        if self._at is None:
            waiting = (at for at, tip in enumerate(tips) if tip.due is not False)
            self._at, self._shown = next((at for at in waiting if at not in self._done), None), 0.0
        self.tip = None if self._at is None else tips[self._at]
        return len(tips) - 1 in self._done


def draw_ribbon(canvas: Canvas, ribbon: Ribbon) -> None:
    """In place of the bottom line."""
    strip = footer(canvas)
    canvas.fill(strip, theme.PANEL, 12)
    canvas.outline(strip, theme.PLAYER, 12)
    x, way_out = strip.x + 16, ribbon.way_out
    if ribbon.cap:
        cap = Box(x, strip.centery - 15, canvas.text_width(ribbon.cap, theme.STRONG) + 22, 30)
        canvas.fill(cap, theme.PLAYER, 8)
        canvas.text(ribbon.cap, cap.center, theme.STRONG, theme.INK, "centre")
        x = cap.right + 12
    right = strip.right - 70 - canvas.text_width(way_out.label, theme.SMALL)
    canvas.text(ribbon.text, (x, strip.centery), theme.BODY, room=right - 10 - x)
    draw_key(canvas, way_out, (right, strip.centery))
