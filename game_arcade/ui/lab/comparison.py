"""Several runs on one chart. The seeds of a sweep are one line, in a band."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game_arcade.catalog.counts import name_of
from game_arcade.catalog.entries import GameEntry
from game_arcade.core.curves import NO_POINTS, RESULT, Axis
from game_arcade.core.label import joined, numeral, tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import Series, chart
from game_arcade.storage.cards import Card
from game_arcade.ui.lab import charts

COLOURS = (theme.AI, theme.PLAYER, theme.SECOND, theme.TROUBLE, theme.rgb(0xC792EA), theme.TEXT)
_LEGEND_PITCH = 24
_NOISE = 1e-12


class Runs(NamedTuple):
    name: str
    cards: list[Card]


def grouped(cards: Iterable[Card]) -> list[Runs]:
    groups: dict[tuple[bool, str], Runs] = {}
    for card in cards:
        name = card.group or card.name
        groups.setdefault((not card.group, name), Runs(name, [])).cards.append(card)
    return list(groups.values())


def with_error(value: float, error: float | None) -> str:
    """To the digit that the error still tells something about."""
    if not error or error < _NOISE * max(1, abs(value)):
        value = round(value, 12)
        return numeral(f"{value:,.0f}") if abs(value) >= 100 else numeral(f"{value:.3g}")
    digits = max(0, -math.floor(math.log10(error / 2)))
    return numeral(f"{value:,.{digits}f} ± {error:,.{digits}f}")


class Comparison:
    def __init__(self, entry: GameEntry, runs: Sequence[Runs], kind: str, axis: Axis) -> None:
        self._runs, self._kind, self._axis = runs, kind, axis
        self._methods = [entry.method(each.cards[0].method) for each in runs]
        lines = [self._line(at, each) for at, each in enumerate(runs)]
        self._series, self._endings = [series for series, _ in lines], [text for _, text in lines]

    def draw(self, canvas: Canvas, box: Box) -> None:
        measures = joined(tr(" or "), dict.fromkeys(map(charts.result_caption, self._methods)))
        what = measures if self._kind == RESULT and measures else charts.TITLES[self._kind]
        counts = (
            joined(tr(" or "), dict.fromkeys(name_of(each.counts) for each in self._methods))
            or "games"
        )
        inside = widgets.panel(
            canvas,
            box,
            tr("{what}, by {axis_name}", what=what, axis_name=charts.axis_name(self._axis, counts)),
        )
        top = self._draw_legend(canvas, inside)
        if not (ends := [each.points[-1][0] for each in self._series if each.points]):
            text = (
                tr("These runs have no such curve.")
                if self._runs
                else tr("Tick the runs to compare.")
            )
            canvas.text(text, inside.center, theme.BODY, theme.QUIET, "centre")
            return
        note = charts.MEANINGS[self._kind]
        if any(each.band for each in self._series):
            note += tr(" A band runs from the lowest seed to the highest.")
        canvas.text(note, (inside.x, inside.bottom - 4), theme.TINY, theme.QUIET, room=inside.w)
        log = self._kind == RESULT and all(each.lower_is_better for each in self._methods)
        plot, end = Box(inside.x, top, inside.w, inside.bottom - top - 24), max(ends) or 1
        chart(
            canvas,
            plot,
            self._series,
            end,
            charts.ruler(self._axis, end, counts),
            log=log,
            from_zero=False,
        )

    def _draw_legend(self, canvas: Canvas, box: Box) -> float:
        """Gives the height at which it ends."""
        column = box.w / 2
        for at, (runs, series, ending) in enumerate(
            zip(self._runs, self._series, self._endings, strict=True)
        ):
            x, y = box.x + column * (at % 2), box.y + _LEGEND_PITCH * (at // 2 + 0.5)
            room = (
                column - 36 - canvas.text(ending, (x + column - 24, y), theme.SMALL, align="right")
            )
            canvas.text(
                tr("{} · {}", at + 1, runs.name), (x, y), theme.STRONG, series.colour, room=room
            )
        return box.y + _LEGEND_PITCH * ((len(self._runs) + 1) // 2) + 12

    def _line(self, at: int, runs: Runs) -> tuple[Series, str]:
        """Also gives its last value, with the error over the seeds or over a final exam's games."""
        curves = (card.training.curves().get(self._kind, NO_POINTS) for card in runs.cards)
        seeds = [
            charts.smoothed(charts.points_of(each, self._axis)) for each in curves if len(each)
        ]
        series = Series((), COLOURS[at % len(COLOURS)], label=str(at + 1))
        if not seeds:
            return series, tr("has none")
        if len(seeds) == 1:
            error = runs.cards[0].training.error if self._kind == RESULT else None
            return series._replace(points=charts.as_series(seeds[0])), with_error(
                seeds[0][-1, 1], error
            )
        xs = max(seeds, key=lambda points: points[-1, 0])[:, 0]
        values = np.array([np.interp(xs, *points.T) for points in seeds])
        line, band = np.c_[xs, values.mean(0)], np.c_[values.min(0), values.max(0)]
        error = float(values[:, -1].std(ddof=1)) / math.sqrt(len(seeds))
        series = series._replace(points=charts.as_series(line), band=charts.as_series(band))
        return series, with_error(line[-1, 1], error)
