"""The top of a table's screen, where the agents and the mode are chosen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game_arcade.kit import widgets
from game_arcade.kit.canvas import Box, Canvas


class Choosable(NamedTuple):
    caption: str
    value: str
    pick: Callable[[], None]


def draw_choosables(
    canvas: Canvas, left: float, right: float, choices: Sequence[Choosable]
) -> None:
    """Side by side. Where there is too little room for them, the captions are left out."""
    for captioned in (True, False):
        widths = [widgets.drop_down_width(canvas, c * captioned, value) for c, value, _ in choices]
        if (squeeze := (right - left - 10 * len(choices)) / sum(widths)) >= 1:
            break
    for choice, width in zip(choices, widths, strict=True):
        box = Box(left, widgets.HEADER_Y - 20, width * min(1, squeeze), widgets.BUTTON_HEIGHT)
        widgets.drop_down(canvas, box, *choice)
        left = box.right + 10
