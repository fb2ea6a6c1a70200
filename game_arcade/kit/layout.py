"""Dividing the window. Screens cut their boxes from `page`, so they fit any shape of it."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.kit.canvas import Box, Canvas

MARGIN = 40
HEADER_HEIGHT, FOOTER_HEIGHT = 84, 62


class Share(NamedTuple):
    """Of the room that the fixed sizes leave."""

    weight: float


REST = Share(1)


def page(canvas: Canvas) -> Box:
    """All between the header and the bottom line."""
    width, height = canvas.size
    return Box(MARGIN, HEADER_HEIGHT, width - 2 * MARGIN, height - HEADER_HEIGHT - FOOTER_HEIGHT)


def footer(canvas: Canvas) -> Box:
    whole = page(canvas)
    return Box(whole.x, whole.bottom + 9, whole.w, FOOTER_HEIGHT - 18)


def across(box: Box, *widths: float | Share, gap: float = 20) -> list[Box]:
    return [Box(x, box.y, width, box.h) for x, width in _cut(box.x, box.w, widths, gap)]


def down(box: Box, *heights: float | Share, gap: float = 10) -> list[Box]:
    return [Box(box.x, y, box.w, height) for y, height in _cut(box.y, box.h, heights, gap)]


def square_in(box: Box, margin: float = 0) -> Box:
    side = min(box.size) - 2 * margin
    return Box(0, 0, side, side).move_to(center=box.center)


def board_and_side(box: Box, side: float, widest: float, gap: float = 20) -> list[Box]:
    """The side column gives way to the board, and in a wide window stays close beside it."""
    whole = Box(0, 0, min(box.w, widest + gap + 1.25 * side), box.h).move_to(center=box.center)
    return across(whole, REST, max(side, whole.w - widest - gap), gap=gap)


def _cut(
    start: float, length: float, sizes: Sequence[float | Share], gap: float
) -> list[tuple[float, float]]:
    """A size of 0 takes no gap either."""
    spare = length - gap * (sum(map(bool, sizes)) - 1)
    spare -= sum(size for size in sizes if not isinstance(size, Share))
    weights = sum(size.weight for size in sizes if isinstance(size, Share))
    parts = []
    for size in sizes:
        taken = spare * size.weight / weights if isinstance(size, Share) else size
        parts.append((start, taken))
        start += taken + gap * bool(size)
    return parts
