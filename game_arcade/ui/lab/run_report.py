"""The right side of the training panel: progress, the curve, milestones and a show game."""

from collections.abc import Sequence

from game_arcade.catalog.entries import GameEntry, Method
from game_arcade.core.progress import Progress
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import BY_GAME, CLOCK, Plot, Series, chart
from game_arcade.kit.layout import REST, Share, across, down
from game_arcade.kit.widgets import BarRow, Button
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order, Phase
from game_arcade.ui.lab.charts import result_caption, smoothed

_ROWS = 4
_RATE_COLOURS = (theme.AI, theme.SECOND, theme.TROUBLE)


def draw_report(
    canvas: Canvas,
    whole: Box,
    entry: GameEntry,
    method: Method,
    job: TrainingJob | None,
    trials: Sequence[Button],
    focus: int | None,
) -> None:
    progress = job.progress if job else None
    top, charts, bottom = down(whole, 100, REST, 224, gap=20)
    _draw_progress(canvas, top, job)
    if progress and progress.rates:
        left, right = across(charts, REST, REST)
        _draw_game_by_game(canvas, left, right, progress)
    elif progress and progress.traces:
        curve, traces = across(charts, Share(2), REST, gap=10)
        _draw_curve(canvas, curve, method, progress)
        for name, box in zip(("loss", "exploration"), down(traces, REST, REST), strict=True):
            _draw_trace(canvas, box, name, progress)
    else:
        _draw_curve(canvas, charts, method, progress)
    figures, show = across(bottom, REST, REST)
    _draw_figures(canvas, figures, method, progress)
    inside = widgets.panel(canvas, show)
    _draw_show_game(canvas, inside, entry, job)
    for number, trial in enumerate(trials):
        box = Box(inside.x + 200, inside.bottom - 92 + 52 * number, inside.w - 200, 40)
        widgets.button(canvas, box, trial, focused=focus == number)


def _draw_progress(canvas: Canvas, box: Box, job: TrainingJob | None) -> None:
    inside = widgets.panel(canvas, box)
    progress = job.progress if job else None
    if job and job.error:
        text = f"Training has stopped: {job.error}."
        canvas.paragraph(text, inside.topleft, inside.w, theme.SMALL, theme.TROUBLE)
        return
    if job is None:
        title, detail = "Ready", "Start training, and an agent learns from nothing"
    elif progress is None:
        title, detail = job.phase.value, "Compiling the trainer takes a few seconds the first time"
    else:
        title = job.phase.value
        detail = (
            f"{numbers.clock(progress.seconds)} of {numbers.clock(progress.seconds_at_end)} · "
            f"{progress.games:,} games · {numbers.compact(progress.moves_per_second)} moves/s"
        )
        if job.running:
            left = f"{numbers.clock(_end(progress) - progress.seconds)} left"
            canvas.text(left, (inside.right, inside.y + 10), theme.BODY, theme.QUIET, "right")
    width = canvas.text(title, (inside.x, inside.y + 10), theme.STRONG)
    canvas.text(f" · {detail}", (inside.x + width, inside.y + 10), theme.BODY, theme.QUIET)
    colour = theme.MUTED if job and job.phase is Phase.PAUSED else theme.AI
    share = progress.share_done if progress else 0
    if job and job.phase is Phase.FINISHED and job.last_order is not Order.STOP:
        share = 1  # a preset can end a run before its time
    widgets.bar(canvas, Box(inside.x, inside.y + 38, inside.w, 12), share, colour)


def _draw_curve(canvas: Canvas, box: Box, method: Method, progress: Progress | None) -> None:
    inside = widgets.panel(canvas, box, result_caption(method))
    if not (progress and progress.curve):
        text = "The learning curve is drawn here."
        canvas.text(text, inside.center, theme.BODY, theme.QUIET, "centre")
        return
    latest = numbers.compact(progress.figures.get("mean", progress.curve[-1][1]))
    right = inside.right - canvas.text(
        latest, (inside.right, box.y + 28), theme.HEADING, theme.AI, "right"
    )
    faint = theme.mix(theme.PANEL, theme.AI, 0.35)
    series = [Series(progress.curve, faint, 1), Series(smoothed(progress.curve), theme.AI)]
    if exploring := progress.traces.get("play"):
        series.insert(0, Series(smoothed(exploring), theme.SECOND, 1))
        for label, colour in (
            ("thick: evaluation", theme.AI),
            ("thin: exploring play", theme.SECOND),
        ):
            right -= 14
            right -= canvas.text(label, (right, box.y + 48), theme.TINY, colour, "right")
        inside.y, inside.h = inside.y + 10, inside.h - 10
    chart(canvas, inside, series, _end(progress), CLOCK, log=method.lower_is_better)


def _draw_trace(canvas: Canvas, box: Box, name: str, progress: Progress) -> None:
    inside, points = widgets.panel(canvas, box, name), progress.traces.get(name, ())
    if points:
        latest = numbers.compact(points[-1][1])
        canvas.text(latest, (inside.right, box.y + 28), theme.STRONG, theme.SECOND, "right")
        series = [Series(smoothed(points), theme.SECOND)]
        chart(canvas, inside.inflate(0, 16), series, _end(progress), CLOCK)


def _end(progress: Progress) -> float:
    return max(progress.seconds_at_end, progress.seconds)


def _draw_game_by_game(canvas: Canvas, left: Box, right: Box, progress: Progress) -> None:
    games, rewards = progress.games - progress.games_at_start, progress.rewards
    inside = widgets.panel(canvas, left, "Final reward of each game")
    plot = Plot(canvas, inside, games, BY_GAME, float(rewards.min()), float(rewards.max()))
    plot.scatter(rewards, theme.AI)
    inside = widgets.panel(canvas, right, "Share of games")
    plot, x = Plot(canvas, inside, games, BY_GAME, 0, 1), inside.x + 170
    for (label, points), colour in zip(progress.rates.items(), _RATE_COLOURS, strict=False):
        plot.line(Series(points, colour))
        x += canvas.text(label.upper(), (x, right.y + 28), theme.CAPTION, colour) + 16
    plot.read_out([Series(points, theme.TEXT) for points in progress.rates.values()])


def _draw_figures(canvas: Canvas, box: Box, method: Method, progress: Progress | None) -> None:
    inside = widgets.panel(canvas, box, method.shares_title)
    figures = progress.figures if progress else {}
    shares = [(label, figures.get(name, 0.0)) for name, label in method.shares.items()]
    # Early milestones make way for the later ones that it reaches.
    while len(shares) > _ROWS and shares[_ROWS][1] > 0:
        del shares[0]
    rows = [BarRow(label, share, f"{share:.0%}", bool(figures)) for label, share in shares[:_ROWS]]
    widgets.bar_rows(canvas, inside, rows, 34)
    others = {name: f for name, f in figures.items() if name not in (*method.shares, "mean")}
    text = " · ".join(
        f"{name.replace('_', ' ')} {numbers.compact(f)}" for name, f in others.items()
    )
    canvas.text(text, (inside.x, inside.bottom - 6), theme.SMALL, theme.QUIET, room=inside.w)


def _draw_show_game(canvas: Canvas, box: Box, entry: GameEntry, job: TrainingJob | None) -> None:
    board = Box(box.x, box.y, box.h, box.h)
    if job and job.preview:
        entry.parts.desktop().draw_position(canvas, board, job.game, job.preview)
    else:
        canvas.fill(board, theme.WELL, 10)
    if job is None or job.running:
        caption, text = "Playing now", "A game with what it has learned so far."
    else:
        caption, text = job.plan.name, "Ready to play." if job.playable else "Nothing was learned."
    x, room = box.x + 200, box.w - 200
    canvas.text(caption.upper(), (x, box.y + 6), theme.CAPTION, theme.QUIET, room=room)
    canvas.paragraph(text, (x, box.y + 22), room, theme.SMALL)
