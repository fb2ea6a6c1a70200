"""A line chart."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game_arcade.ui.kit import numbers, theme
from game_arcade.ui.kit.canvas import Box, Canvas
from game_arcade.ui.kit.theme import Colour

_UNITS_PER_POINT = 3
_ROUND_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)


class Series(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: Colour
    thickness: float = 2


class Axis(NamedTuple):
    step: Callable[[float], float]
    """The roundest step that is at least this large."""
    label: Callable[[float], str]


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _clock_step(least: float) -> float:
    return next((step for step in _ROUND_SECONDS if step >= least), 3600 * math.ceil(least / 3600))


COUNT = Axis(lambda least: max(1, _round_step(least)), numbers.whole)
CLOCK = Axis(_clock_step, numbers.clock)


def chart(canvas: Canvas, box: Box, series: Sequence[Series], x_end: float, x_axis: Axis) -> None:
    """Both axes start at zero."""
    plot = Box(box.x + 46, box.y + 10, box.w - 46, box.h - 34)
    highest = max((y for each in series for _, y in each.points), default=0) or 1
    y_step = _round_step(abs(highest) / max(2, min(4, plot.h // 40)))
    y_steps = max(1, math.ceil(highest / y_step))
    for step in range(y_steps + 1):
        y = plot.bottom - plot.h * step / y_steps
        canvas.fill(Box(plot.x, y, plot.w, 1), theme.CONTROL)
        canvas.text(numbers.compact(step * y_step), (box.x, y), theme.TINY, theme.QUIET)
    x_step = x_axis.step(x_end / max(2, plot.w // 90))
    for step in range(int(x_end / x_step) + 1):
        label = x_axis.label(step * x_step)
        half = canvas.text_width(label, theme.TINY) / 2
        x = min(max(plot.x + plot.w * step * x_step / x_end, plot.x + half), plot.right - half)
        canvas.text(label, (x, plot.bottom + 16), theme.TINY, theme.QUIET, "centre")

    across, up = plot.w / x_end, plot.h / (y_steps * y_step)
    for each in series:
        stride = 1 + int(len(each.points) * _UNITS_PER_POINT / plot.w)
        points = [
            (plot.x + x * across, plot.bottom - max(0, y) * up)
            for x, y in (*each.points[::stride], *each.points[-1:])
        ]
        canvas.line(points, each.colour, each.thickness)
        if points and each.thickness > 1:
            canvas.dot(points[-1], 3.5, each.colour)
