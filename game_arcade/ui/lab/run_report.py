"""The right side of the training panel: progress, the charts, milestones and a show game."""

from collections.abc import Sequence

from game_arcade.catalog.counts import so_many
from game_arcade.catalog.entries import GameEntry, Method, Preset
from game_arcade.core.label import joined, numeral, tr
from game_arcade.core.progress import Progress
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.layout import REST, across
from game_arcade.kit.widgets import BarRow, Button
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order, Phase

_ROWS = 4

_FIGURES = {"first_player_wins": tr("first player wins"), "capped": tr("capped")}


def draw_progress(
    canvas: Canvas, box: Box, job: TrainingJob | None, tools: Sequence[Button]
) -> None:
    inside = widgets.panel(canvas, box)
    line = Box(inside.x, inside.bottom - 26, inside.w, 36)
    track, row = across(line, REST, widgets.row_width(canvas, tools, padding=22))
    widgets.button_row(canvas, row, tools)
    if job and job.error:
        text = tr("Training has stopped: {error}.", error=job.error)
        canvas.paragraph(text, (inside.x, inside.y - 14), inside.w, theme.SMALL, theme.TROUBLE)
        return
    progress, y, room = job.progress if job else None, inside.y + 6, inside.w
    title = job.stage if job else tr("Ready")
    if job is None:
        detail = tr("Start training, and an agent learns from nothing")
    elif progress is None:
        detail = tr("Compiling the trainer takes a few seconds the first time")
    else:
        games = so_many(job.plan.entry.method(job.plan.method).counts, progress.games)
        speed = tr(
            "{moves_per_second} moves/s",
            moves_per_second=numbers.compact(progress.moves_per_second),
        )
        detail = tr("{} · {} · {}", games, numbers.clock(progress.seconds), speed)
        if job.running:
            left = tr("{seconds_left} left", seconds_left=numbers.clock(progress.seconds_left))
            room -= canvas.text(left, (inside.right, y), theme.BODY, theme.QUIET, "right") + 16
    width = canvas.text(title, (inside.x, y), theme.STRONG)
    canvas.text(
        tr(" · {}", detail), (inside.x + width, y), theme.BODY, theme.QUIET, room=room - width
    )
    colour = theme.MUTED if job and job.phase is Phase.PAUSED else theme.AI
    share = progress.share_done if progress else 0
    if job and job.phase is Phase.FINISHED and job.last_order is not Order.STOP:
        share = 1  # a method can settle before its time
    widgets.bar(canvas, track.inflate(0, -24), share, colour)


def draw_introduction(canvas: Canvas, box: Box, method: Method, preset: Preset, look: str) -> None:
    """In place of the charts, until the form's method has a run."""
    inside = widgets.panel(canvas, box, tr("{} · {}", method.title, preset.title))
    y = inside.y + 4
    for text, colour in ((method.summary, theme.TEXT), (preset.summary, theme.QUIET)):
        y = canvas.paragraph(text, (inside.x, y), inside.w, theme.BODY, colour) + 8
    for title, text, colour in (
        (tr("NOT IN THIS DOWNLOAD"), method.lack and method.lack.capitalize() + ".", theme.TROUBLE),
        (tr("WHY IT FAILS"), preset.fault, theme.TROUBLE),
        (tr("IN THIS LESSON"), look, theme.PLAYER),
    ):
        if text:
            canvas.text(title, (inside.x, y + 8), theme.CAPTION, colour)
            y = canvas.paragraph(text, (inside.x, y + 18), inside.w, theme.SMALL, theme.TEXT) + 8
    if not look:
        text = tr("The learning curve is drawn here once it trains.")
        canvas.text(text, (inside.x, inside.bottom - 12), theme.SMALL, theme.QUIET)


def draw_results(
    canvas: Canvas,
    box: Box,
    entry: GameEntry,
    method: Method,
    job: TrainingJob | None,
    trials: Sequence[Button],
    focus: int | None,
) -> None:
    figures, show = across(box, REST, REST)
    fault = method.preset(job.plan.preset).fault if job and job.plan.preset else ""
    if fault:
        inside = widgets.panel(canvas, figures, tr("Why this preset fails"))
        canvas.paragraph(fault, inside.topleft, inside.w, theme.BODY, theme.TEXT)
    else:
        _draw_figures(canvas, figures, method, job.progress if job else None)
    inside = widgets.panel(canvas, show)
    _draw_show_game(canvas, inside, entry, job)
    for number, trial in enumerate(trials):
        place = Box(inside.x + 200, inside.bottom - 92 + 52 * number, inside.w - 200, 40)
        widgets.button(canvas, place, trial, focused=focus == number)


def _draw_figures(canvas: Canvas, box: Box, method: Method, progress: Progress | None) -> None:
    inside = widgets.panel(canvas, box, method.shares_title)
    figures = progress.figures if progress else {}
    shares = [(label, figures.get(name, 0.0)) for name, label in method.shares.items()]
    # Early milestones make way for the later ones that it reaches.
    while len(shares) > _ROWS and shares[_ROWS][1] > 0:
        del shares[0]
    rows = [
        BarRow(label, share, numeral(f"{share:.0%}"), bool(figures))
        for label, share in shares[:_ROWS]
    ]
    widgets.bar_rows(canvas, inside, rows, 34)
    others = {name: f for name, f in figures.items() if name not in (*method.shares, "mean")}
    text = joined(
        " · ",
        (
            tr("{} {}", _FIGURES.get(name, name.replace("_", " ")), numbers.compact(f))
            for name, f in others.items()
        ),
    )
    y = inside.bottom - 6 if rows else inside.y + 16
    canvas.text(
        text, (inside.x, y), theme.SMALL if rows else theme.BODY, theme.QUIET, room=inside.w
    )


def _draw_show_game(canvas: Canvas, box: Box, entry: GameEntry, job: TrainingJob | None) -> None:
    board = Box(box.x, box.y, box.h, box.h)
    if job and job.preview:
        entry.parts.desktop().draw_position(canvas, board, job.game, job.preview)
    else:
        canvas.fill(board, theme.WELL, 10)
    if job is None or job.running:
        caption, text = tr("Playing now"), tr("A game with what it has learned so far.")
    else:
        caption, text = (
            tr("Its last run") if job.number else job.plan.name,
            tr("Ready to play.") if job.playable else tr("Nothing was learned."),
        )
    x, room = box.x + 200, box.w - 200
    canvas.text(caption.upper(), (x, box.y + 6), theme.CAPTION, theme.QUIET, room=room)
    canvas.paragraph(text, (x, box.y + 22), room, theme.SMALL)
