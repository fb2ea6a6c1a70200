"""A line chart."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game_arcade.core.label import tr, trc
from game_arcade.kit import numbers, theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.theme import Colour

_UNITS_PER_POINT = 3
_SPREAD, _BAND_OPACITY, _LABEL_ROOM = 7, 60, 22
_GOLDEN_RATIO = 0.618034
_ROUND_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)


class Series(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: Colour
    thickness: float = 2
    label: str = ""
    """Written at its end, so that lines are not told apart by colour alone."""
    band: Sequence[tuple[float, float]] = ()
    """The lowest and the highest value at each point."""


class Axis(NamedTuple):
    step: Callable[[float], float]
    """The roundest step that is at least this large."""
    label: Callable[[float], str]
    unit: str


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _clock_step(least: float) -> float:
    return next((step for step in _ROUND_SECONDS if step >= least), 3600 * math.ceil(least / 3600))


BY_MOVE = Axis(
    lambda least: max(1, _round_step(least)), numbers.compact, trc("along a chart", "move")
)
BY_GAME = BY_MOVE._replace(unit=trc("along a chart", "game"))
CLOCK = Axis(_clock_step, numbers.clock, trc("along a chart", "time"))
BY_SECOND = Axis(
    _round_step,
    lambda seconds: tr("{seconds} s", seconds=numbers.compact(seconds)),
    trc("along a chart", "time"),
)


@lru_cache(maxsize=16)
def _band(
    size: tuple[int, int], corners: tuple[Point, ...], colour: tuple[int, ...]
) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(picture, (*colour, _BAND_OPACITY), corners)
    return picture


class Plot:
    """A pair of axes, drawn when it is made."""

    def __init__(
        self,
        canvas: Canvas,
        box: Box,
        x_end: float,
        x_axis: Axis,
        low: float,
        high: float,
        *,
        log: bool = False,
        from_zero: bool = True,
    ) -> None:
        """With `log`, the heights are powers of ten, and need not include zero."""
        self._canvas, self._x_end, self._x_axis, self._log = canvas, x_end, x_axis, log
        widest = canvas.text_width(numbers.compact(400e3), theme.TINY)
        margin = max(46, widest + 6, canvas.text_width(x_axis.unit, theme.TINY) + 6)
        self.box = plot = Box(box.x + margin, box.y + 10, box.w - margin, box.h - 34)
        low, high = self._height(low), self._height(high)
        if not log and (from_zero or high - low < abs(high) / 20):
            low, high = min(0, low), max(0, high)
        y_step = max(_round_step((high - low or 1) / max(2, min(4, plot.h // 40))), log)
        first = math.floor(low / y_step)
        steps = range(first, max(first + 1, math.ceil(high / y_step)) + 1)
        self._low, self._span = steps[0] * y_step, (len(steps) - 1) * y_step
        for step in steps:
            _, y = self._place(0, step * y_step)
            canvas.fill(Box(plot.x, y, plot.w, 1), theme.CONTROL)
            canvas.text(
                numbers.compact(10 ** (step * y_step) if log else step * y_step),
                (box.x, y),
                theme.TINY,
                theme.QUIET,
            )
        canvas.text(x_axis.unit, (box.x, plot.bottom + 16), theme.TINY, theme.QUIET)
        x_step = x_axis.step(x_end / max(2, plot.w // 90))
        for step in range(int(x_end / x_step) + 1):
            label = x_axis.label(step * x_step)
            half = canvas.text_width(label, theme.TINY) / 2
            x = min(max(self._place(step * x_step, 0)[0], plot.x + half), plot.right - half)
            canvas.text(label, (x, plot.bottom + 16), theme.TINY, theme.QUIET, "centre")

    def band(self, series: Series) -> None:
        area, xs = self._canvas.area(self.box), [x for x, _ in series.points]
        lows, highs = (
            [(x, edge[side]) for x, edge in zip(xs, series.band, strict=True)] for side in (0, 1)
        )
        pixels = (self._canvas.to_pixels(self.place(*each)) for each in (*lows, *highs[::-1]))
        corners = tuple((x - area.x, y - area.y) for x, y in pixels)
        self._canvas.stamp(
            _band(area.size, corners, tuple(theme.shown(series.colour))), area.topleft
        )

    def line(self, series: Series) -> None:
        stride = 1 + int(len(series.points) * _UNITS_PER_POINT / self.box.w)
        points = [
            self._place(x, max(self._height(y), self._low))
            for x, y in (*series.points[::stride], *series.points[-1:])
        ]
        self._canvas.line(points, series.colour, series.thickness)
        if points and series.thickness > 1:
            self._canvas.dot(points[-1], 3.5, series.colour)

    def label_ends(self, series: Sequence[Series]) -> None:
        """To their right, in the order of their heights, since lines often end together."""
        taken: list[Box] = []
        ends = [
            (self.place(*each.points[-1]), each) for each in series if each.points and each.label
        ]
        for (x, y), each in sorted(ends, key=lambda end: end[0][1]):
            tag = Box(x + 6, y - 9, _LABEL_ROOM - 6, 18)
            while tag.collidelist(taken) >= 0:
                tag = tag.move(0, 2)
            taken.append(tag)
            self._canvas.fill(tag, theme.PANEL, 5)
            self._canvas.text(each.label, tag.center, theme.CAPTION, each.colour, "centre")

    def read_out(self, series: Sequence[Series]) -> None:
        """The point that is nearest to the pointer, if that is over the plot."""
        canvas, pointer = self._canvas, self._canvas.pointer
        if not (pointer and self.box.collidepoint(pointer) and any(s.points for s in series)):
            return
        wanted = (pointer[0] - self.box.x) / self.box.w * self._x_end
        nearest = [
            (min(each.points, key=lambda point: abs(point[0] - wanted)), each)
            for each in series
            if each.points
        ]
        (x, y), line = min(nearest, key=lambda pair: math.dist(self.place(*pair[0]), pointer))
        text = tr(
            "{y} at {unit} {label}",
            y=numbers.compact(y),
            unit=self._x_axis.unit,
            label=self._x_axis.label(x),
        )
        text = tr("Line {label}: {text}", label=line.label, text=text) if line.label else text
        tag = Box(0, 0, canvas.text_width(text, theme.CAPTION) + 16, 24)
        tag = tag.move_to(midbottom=self.place(x, y)).move(0, -10).clamp(self.box.inflate(0, 20))
        canvas.dot(self.place(x, y), 5, line.colour)
        canvas.fill(tag, theme.CONTROL, 6)
        canvas.text(text, tag.center, theme.CAPTION, theme.TEXT, "centre")

    def place(self, x: float, y: float) -> Point:
        return self._place(x, self._height(y))

    def _height(self, value: float) -> float:
        return math.log10(max(value, 1e-12)) if self._log else value

    def scatter(self, values: NDArray[np.float32], colour: Colour) -> None:
        """A faint dot for each value, evenly along. Equal ones are spread a little, to be seen."""
        area = self._canvas.area(self.box.inflate(0, 2 * _SPREAD))
        order = np.arange(len(values))
        heights = self.box.h * (1 - (values - self._low) / self._span)
        heights += 2 * _SPREAD * (order * _GOLDEN_RATIO % 1)
        rows = (heights * self._canvas.scale).astype(int).clip(0, area.h - 1)
        dots = pygame.Surface(area.size, pygame.SRCALPHA)
        dots.fill((*theme.shown(colour), 0))
        pygame.surfarray.pixels_alpha(dots)[order * area.w // len(values), rows] = 210
        self._canvas.stamp(dots, area.topleft)

    def _place(self, x: float, y: float) -> Point:
        box = self.box
        return box.x + box.w * x / self._x_end, box.bottom - box.h * (y - self._low) / self._span


def chart(
    canvas: Canvas,
    box: Box,
    series: Sequence[Series],
    x_end: float,
    x_axis: Axis,
    *,
    log: bool = False,
    from_zero: bool = True,
    mark: Callable[[Plot], None] | None = None,
) -> Plot:
    """`mark` draws over the lines, and under the figure that the pointer asks for."""
    heights = [y for each in series for _, y in each.points] or [0]
    box = Box(box.x, box.y, box.w - _LABEL_ROOM * any(each.label for each in series), box.h)
    heights += [y for each in series for edges in each.band for y in edges]
    plot = Plot(
        canvas, box, x_end, x_axis, min(heights), max(heights), log=log, from_zero=from_zero
    )
    for each in series:
        if len(each.band) > 1:
            plot.band(each)
    for each in series:
        plot.line(each)
    if mark:
        mark(plot)
    plot.label_ends(series)
    plot.read_out(series)
    return plot
