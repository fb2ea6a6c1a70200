"""What stands beside the boards: scores, figures, splits, the tutor and the players."""

import math
from collections.abc import Mapping, Sequence

from game_arcade.catalog.robots import Robot
from game_arcade.core.label import numeral, tr
from game_arcade.core.verdict import Verdict
from game_arcade.games.tetris.desktop.session import TetrisSession
from game_arcade.games.tetris.referee.races import Series, split_lines
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.frame.controls import Controls, score_text
from game_arcade.kit.frame.plates import Plate, draw_company
from game_arcade.kit.frame.verdicts import GRADES, describe, explanation
from game_arcade.kit.layout import REST, across, down
from game_arcade.kit.portraits import draw_portrait
from game_arcade.kit.widgets import Button

_WORRYING_HEIGHT, _FIGURE_PITCH = 13, 36
_SPINS = {1: tr("T-spin single"), 2: tr("T-spin double"), 3: tr("T-spin triple")}
_CAPTIONS = {"lines": tr("Lines"), "time": tr("Time")}


def _draw_scores(
    canvas: Canvas, box: Box, session: TetrisSession, bests: Mapping[bool, float]
) -> None:
    mode, game, totals = session.setup.mode, session.game, session.shown().totals
    helped, timed = bool(session.helped_by), mode.measure == "time"
    if session.is_puzzle:
        goal = _SPINS.get(game.goal_lines, "T-spin") if game.goal == "spin" else tr("Perfect clear")
        stats = (tr("Make a"), goal), (tr("Pieces left"), str(game.max_pieces - totals.pieces))
    elif session.untimed:
        stats = (
            (tr("Pieces"), numeral(f"{totals.pieces:,}")),
            (tr("Lines sent"), numeral(f"{totals.attack:,}")),
        )
    else:
        now = numbers.stopwatch(session.clock / 1000) if timed else numbers.whole(session.score)
        caption = _CAPTIONS.get(mode.measure, tr("Score"))
        best = max(
            filter(None, (bests.get(helped), session.score * session.sets_records)), default=0
        )
        stats = (
            (caption + tr(" · helped") * helped, now),
            (tr("Record") + tr(" · helped") * helped, score_text(mode, best) if best else "–"),
        )
    for part, figure in zip(down(box, REST, REST), stats, strict=True):
        widgets.stat(canvas, part, *figure)


def _solo_figures(session: TetrisSession) -> list[tuple[str, str]]:
    game, shown = session.game, session.shown()
    totals, faults = shown.totals, (tr("Wasted key presses"), numeral(f"{session.table.faults:,}"))
    figures = [
        (
            tr("Lines"),
            numeral(f"{totals.lines:,}") + tr(" / {}", game.max_lines) * (game.max_lines > 0),
        )
    ]
    if game.goal == "dig":
        figures = [(tr("Rows to dig"), str(shown.to_go))]
    if session.watching:
        figures.append((tr("Pieces"), numeral(f"{totals.pieces:,}")))
        rate = totals.attack / max(1, totals.pieces)
        return figures + [(tr("Garbage a piece"), numeral(f"{rate:.2f}"))] * game.modern
    if session.untimed:
        return [*figures, faults] * (not session.is_puzzle)
    if game.max_ticks:
        figures.append(
            (tr("Time left"), numbers.clock(math.ceil((game.max_ticks - session.clock) / 1000)))
        )
    elif game.max_pieces:
        figures.append((tr("Pieces left"), numeral(f"{game.max_pieces - totals.pieces:,}")))
    elif session.setup.mode.measure != "time":
        figures.append((tr("Level"), str(shown.level)))
    return [*figures, (tr("Pieces a second"), numeral(f"{session.pace():.2f}")), faults]


def _draw_splits(canvas: Canvas, box: Box, session: TetrisSession, best: Sequence[float]) -> None:
    if session.setup.mode.measure != "time" or not session.game.goal_lines:
        return
    canvas.text(
        tr("SPLITS") + tr(" · AGAINST YOUR RECORD") * bool(best),
        (box.x, box.y + 10),
        theme.CAPTION,
        theme.QUIET,
    )
    for at, lines in enumerate(split_lines(session.game.goal_lines)):
        y = box.y + 40 + 30 * at
        canvas.text(str(lines), (box.x + 20, y), theme.BODY, theme.QUIET, "right")
        if at >= len(session.splits):
            canvas.text(
                numbers.stopwatch(best[at]) if at < len(best) else "–",
                (box.x + 32, y),
                theme.BODY,
                theme.QUIET,
            )
            continue
        canvas.text(numbers.stopwatch(session.splits[at]), (box.x + 32, y), theme.STRONG)
        if at < len(best):
            gap = session.splits[at] - best[at]
            text = numeral(f"{gap:+.2f}")
            canvas.text(
                text, (box.right, y), theme.STRONG, theme.TROUBLE if gap > 0 else theme.AI, "right"
            )


def draw_lesson(canvas: Canvas, box: Box, session: TetrisSession, verdict: Verdict) -> None:
    inside, (grade, colour) = (
        widgets.panel(canvas, box, tr("Your last piece")),
        GRADES[verdict.grade],
    )
    canvas.text(grade, (inside.x, inside.y + 16), theme.HEADING, colour)
    y = canvas.paragraph(
        explanation(verdict), (inside.x, inside.y + 40), inside.w, theme.BODY, theme.TEXT
    )
    better = tr("Better: {move}.", move=describe(session.setup.entry, session.game, verdict.best))
    canvas.paragraph(
        better + tr(" U takes yours back.") * session.untimed,
        (inside.x, y + 12),
        inside.w,
        theme.BODY,
        theme.AI,
    )


def draw_about(
    canvas: Canvas, box: Box, session: TetrisSession, adviser: Robot, controls: Controls
) -> None:
    plate = next((plate for plate in controls.plates if plate.robot), None)
    draw_company(canvas, box, session, plate or Plate("", "", adviser), controls.toggle_values)


def draw_left_column(
    canvas: Canvas,
    box: Box,
    session: TetrisSession,
    bests: Mapping[bool, float],
    controls: Controls,
    best_splits: Sequence[float],
) -> None:
    buttons = controls.buttons * (not session.finished)
    heights = (widgets.grid_height(canvas, each, box.w) for each in (controls.variants, buttons))
    figures = _solo_figures(session)
    scores, rows, splits, variants, below = down(
        box, 168, (_FIGURE_PITCH * len(figures) + 16) * bool(figures), REST, *heights
    )
    _draw_scores(canvas, scores, session, bests)
    canvas.fill(rows, theme.PANEL, widgets.PANEL_RADIUS)
    for at, (caption, figure) in enumerate(figures):
        y = rows.y + 8 + _FIGURE_PITCH * (at + 0.5)
        canvas.text(caption, (rows.x + widgets.PADDING, y), theme.SMALL, theme.QUIET)
        canvas.text(figure, (rows.right - widgets.PADDING, y), theme.HEADING, align="right")
    _draw_splits(canvas, splits.inflate(-2 * widgets.PADDING, 0), session, best_splits)
    widgets.button_grid(canvas, variants, controls.variants)
    widgets.button_grid(canvas, below, buttons)


def draw_figure(canvas: Canvas, at: Point, caption: str, figure: str) -> None:
    canvas.text(caption, (at[0], at[1] - 23), theme.TINY, theme.QUIET, "centre")
    canvas.text(figure, at, theme.HEADING, align="centre")


def draw_fighter(
    canvas: Canvas, box: Box, session: TetrisSession, board: int, plate: Plate
) -> None:
    """Who plays one board of a match, and how."""
    if plate.robot:
        in_danger = len(session.shown(board).rows) > _WORRYING_HEIGHT and not session.finished
        mood = "sad" if in_danger else plate.mood
        draw_portrait(canvas, plate.robot, (box.centerx, box.y + 40), 84, mood)
    colour = theme.AI if plate.robot else theme.PLAYER
    canvas.text(plate.name, (box.centerx, box.y + 98), theme.STRONG, colour, "centre", box.w + 20)
    canvas.text(plate.note, (box.centerx, box.y + 118), theme.TINY, theme.QUIET, "centre")
    figures = (
        (tr("Lines sent"), str(session.shown(board).totals.attack)),
        (tr("Sent / minute"), numeral(f"{session.attack_rate(board):.1f}")),
        (tr("Pieces / second"), numeral(f"{session.pace(board):.2f}")),
    )
    for at, figure in enumerate(figures):
        draw_figure(canvas, (box.centerx, box.y + 176 + 56 * at), *figure)


def draw_match_column(
    canvas: Canvas, box: Box, session: TetrisSession, series: Series | None, controls: Controls
) -> None:
    """Between the two boards, below their trays."""
    buttons = list(controls.buttons)
    if not session.watching:
        label = tr("Hide its thoughts") if session.show_values else tr("The AI's thoughts")
        buttons.append(Button(label, controls.toggle_values))
    _, figures, status, below = down(box, REST, 56, 44, widgets.grid_height(canvas, buttons, box.w))
    won, lost = series.wins if series else (controls.tally.won, controls.tally.lost)
    wins = (
        tr("First to {needed}", needed=series.needed) if series else tr("Matches won"),
        tr("{} – {}", won, lost),
    )
    clock = tr("Time"), numbers.clock(session.clock / 1000)
    for part, figure in zip(across(figures, REST, REST), (clock, wins), strict=True):
        draw_figure(canvas, (part.centerx, part.bottom - 12), *figure)
    text, colour = controls.status or ("", theme.QUIET)
    canvas.paragraph(text, status.midtop, status.w, theme.SMALL, colour, "centre")
    widgets.button_grid(canvas, below, buttons)
