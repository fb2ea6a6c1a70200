"""The charts of the run in progress, a page at a time."""

import math
from functools import partial

from game_arcade.catalog.entries import Method
from game_arcade.core.curves import KINDS, NO_POINTS, RESULT, Axis, Curve
from game_arcade.core.label import tr
from game_arcade.core.progress import Progress
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import BY_GAME, Plot, Series, chart
from game_arcade.kit.layout import REST, Share, across, down
from game_arcade.ui.lab import charts

_RATE_COLOURS = (theme.AI, theme.SECOND, theme.TROUBLE)
_TRACES_A_PAGE = 2


class RunCharts:
    def __init__(self) -> None:
        self._page = self._axis = 0

    @property
    def axis(self) -> Axis:
        return charts.CHOSEN_AXES[self._axis % len(charts.CHOSEN_AXES)]

    def next_axis(self) -> None:
        self._axis += 1

    def next_page(self) -> None:
        self._page += 1

    def page_count(self, progress: Progress | None) -> int:
        return len(_pages(progress)) if progress else 1

    def draw(
        self, canvas: Canvas, box: Box, method: Method, progress: Progress, *, running: bool
    ) -> None:
        pages = _pages(progress)
        if (traces := pages[self._page % len(pages)]) is None:
            _draw_game_by_game(canvas, box, progress)
            return
        main, side = across(box, Share(2), REST if traces else 0, gap=10)
        end = self._end(progress, running=running)
        draw = partial(chart, x_end=end, x_axis=charts.ruler(self.axis, end, method.counts))
        if inside := self._draw_heading(canvas, main, method, progress):
            raw, play = (self._points(progress, name) for name in (RESULT, "play"))
            series = [
                Series(charts.as_series(charts.smoothed(play)), theme.SECOND, 1),
                Series(charts.as_series(raw), theme.mix(theme.PANEL, theme.AI, 0.35), 1),
                Series(charts.as_series(charts.smoothed(raw)), theme.AI),
            ]
            draw(canvas, inside, series, log=method.lower_is_better)
        for name, part in zip(traces, down(side, *[REST] * len(traces)), strict=True):
            title = tr("Same move") if name == "agreement" else charts.TITLES[name]
            inside, points = widgets.panel(canvas, part, title), self._points(progress, name)
            latest = numbers.compact(points[-1, 1])
            canvas.text(latest, (inside.right, part.y + 28), theme.STRONG, theme.SECOND, "right")
            series = [Series(charts.as_series(charts.smoothed(points)), theme.SECOND)]
            draw(canvas, inside.inflate(0, 16), series)

    def _points(self, progress: Progress, name: str) -> Curve:
        return charts.points_of(progress.curves.get(name, NO_POINTS), self.axis)

    def _end(self, progress: Progress, *, running: bool) -> float:
        """Where the run will end, if that is known; and otherwise a scale that seldom changes."""
        lasts = (self._points(progress, name)[-1:, 0].sum() for name in progress.curves)
        reached = float(max(lasts, default=0)) or 1
        by_games = math.isfinite(progress.games_at_end)
        if running and self.axis == ("games" if by_games else "seconds"):
            return max(reached, progress.games_at_end if by_games else progress.seconds_at_end)
        return 2.0 ** (math.ceil(2 * math.log2(reached)) / 2) if running else reached

    def _draw_heading(
        self, canvas: Canvas, box: Box, method: Method, progress: Progress
    ) -> Box | None:
        """Gives the room for the chart, if there is one."""
        inside = widgets.panel(canvas, box, charts.result_caption(method))
        if not progress.figures or not len(progress.curves[RESULT]):
            text = tr("The learning curve is drawn here.")
            canvas.text(text, inside.center, theme.BODY, theme.QUIET, "centre")
            return None
        latest = numbers.compact(progress.figures["mean"])
        right = inside.right - canvas.text(
            latest, (inside.right, box.y + 28), theme.HEADING, theme.AI, "right"
        )
        if "play" in progress.curves:
            for label, colour in (
                (tr("thick: evaluation"), theme.AI),
                (tr("thin: exploring play"), theme.SECOND),
            ):
                right -= 14
                right -= canvas.text(label, (right, box.y + 48), theme.TINY, colour, "right")
            inside.y, inside.h = inside.y + 10, inside.h - 10
        return inside


def _pages(progress: Progress) -> list[list[str] | None]:
    """The small charts beside the curve. None is the page of the games one by one."""
    traces = [name for name in KINDS if name in progress.curves and name not in (RESULT, "play")]
    starts = range(0, len(traces) or 1, _TRACES_A_PAGE)
    return [*(traces[at : at + _TRACES_A_PAGE] for at in starts), *[None] * bool(progress.rates)]


def _draw_game_by_game(canvas: Canvas, box: Box, progress: Progress) -> None:
    games, rewards = max(1, progress.games - progress.games_at_start), progress.rewards
    left, right = across(box, REST if len(rewards) else 0, REST)
    if len(rewards):
        inside = widgets.panel(canvas, left, tr("Final reward of each game"))
        plot = Plot(canvas, inside, games, BY_GAME, float(rewards.min()), float(rewards.max()))
        plot.scatter(rewards, theme.AI)

    inside = widgets.panel(canvas, right, tr("Share of games"))
    plot, x = Plot(canvas, inside, games, BY_GAME, 0, 1), inside.x + 170
    for (label, points), colour in zip(progress.rates.items(), _RATE_COLOURS, strict=False):
        plot.line(Series(points, colour))
        x += canvas.text(label.upper(), (x, right.y + 28), theme.CAPTION, colour) + 16
    plot.read_out([Series(points, theme.TEXT) for points in progress.rates.values()])
