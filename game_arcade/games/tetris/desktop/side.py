"""What stands beside a single board: scores, figures, splits, the tutor and the keys."""

import math
from collections.abc import Callable, Mapping, Sequence

from game_arcade.core.verdict import Verdict
from game_arcade.games.tetris.desktop.session import TetrisSession
from game_arcade.games.tetris.referee.races import split_lines
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.controls import score_text
from game_arcade.kit.frame.verdicts import GRADES, describe, explanation
from game_arcade.kit.widgets import Button
from game_arcade.table.setup import Setup

_KEY_TABLE = (
    ("Move", "← →", "4, 6"),
    ("Turn right", "↑ or X", "1, 5 or 9"),
    ("Turn left", "Z or Ctrl", "3 or 7"),
    ("Turn 180°", "A", "+"),
    ("Soft drop", "↓", "2"),
    ("Hard drop", "Space", "8"),
    ("Hold", "C or Shift", "0"),
)
_SPINS = {1: "T-spin single", 2: "T-spin double", 3: "T-spin triple"}


def draw_scores(
    canvas: Canvas, box: Box, session: TetrisSession, bests: Mapping[bool, float]
) -> None:
    mode, game, totals = session.setup.mode, session.game, session.shown().totals
    helped, timed = bool(session.helped_by), mode.measure == "time"
    if session.is_puzzle:
        goal = _SPINS.get(game.goal_lines, "T-spin") if game.goal == "spin" else "Perfect clear"
        stats = ("Make a", goal), ("Pieces left", str(game.max_pieces - totals.pieces))
    elif session.untimed:
        stats = ("Pieces", f"{totals.pieces:,}"), ("Lines of attack", f"{totals.attack:,}")
    else:
        now = numbers.stopwatch(session.clock / 1000) if timed else numbers.whole(session.score)
        caption = "Score" if mode.measure == "points" else mode.measure.title()
        best = max(
            filter(None, (bests.get(helped), session.score * session.sets_records)), default=0
        )
        stats = (
            (caption + " · helped" * helped, now),
            ("Best" + " with help" * helped, score_text(mode, best) if best else "–"),
        )
    for at, (caption, figure) in enumerate(stats):
        widgets.stat(
            canvas,
            Box(box.x + at * (box.w + 12) / 2, box.y, (box.w - 12) / 2, box.h),
            caption,
            figure,
        )


def solo_figures(session: TetrisSession) -> list[tuple[str, str]]:
    game, shown = session.game, session.shown()
    totals, faults = shown.totals, ("Finesse faults", f"{session.table.faults:,}")
    figures = [("Lines", f"{totals.lines:,}" + f" / {game.max_lines}" * (game.max_lines > 0))]
    if game.goal == "dig":
        figures = [("Rows to dig", str(shown.to_go))]
    if session.watching:
        figures.append(("Pieces", f"{totals.pieces:,}"))
        rate = totals.attack / max(1, totals.pieces)
        return figures + [("Attack/piece", f"{rate:.2f}")] * game.modern
    if session.untimed:
        return [*figures, faults] * (not session.is_puzzle)
    if game.max_ticks:
        figures.append(
            ("Time left", numbers.clock(math.ceil((game.max_ticks - session.clock) / 1000)))
        )
    elif game.max_pieces:
        figures.append(("Pieces left", f"{game.max_pieces - totals.pieces:,}"))
    elif session.setup.mode.measure != "time":
        figures.append(("Level", str(shown.level)))
    figures += [("Attack/min", f"{session.attack_rate():.1f}")] * (
        game.modern and not game.goal_lines
    )
    return [*figures, ("Pieces/s", f"{session.pace():.2f}"), faults]


def draw_splits(canvas: Canvas, box: Box, session: TetrisSession, best: Sequence[float]) -> None:
    if session.setup.mode.measure != "time" or not session.game.goal_lines:
        return
    canvas.text(
        "SPLITS" + " · V YOUR BEST" * bool(best), (box.x, box.y + 10), theme.CAPTION, theme.QUIET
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
            text = f"{gap:+.2f}".replace("-", "−")
            canvas.text(
                text, (box.right, y), theme.STRONG, theme.TROUBLE if gap > 0 else theme.AI, "right"
            )


def draw_lesson(canvas: Canvas, box: Box, session: TetrisSession, verdict: Verdict) -> None:
    inside, (grade, colour) = (
        widgets.panel(canvas, box, "The tutor, on your last piece"),
        GRADES[verdict.grade],
    )
    canvas.text(grade, (inside.x, inside.y + 16), theme.HEADING, colour)
    y = canvas.paragraph(
        explanation(verdict), (inside.x, inside.y + 40), inside.w, theme.LEAD, theme.TEXT
    )
    better = f"Better: {describe(session.setup.entry, session.game, verdict.best)}."
    canvas.paragraph(
        better + " U takes yours back." * session.untimed,
        (inside.x, y + 12),
        inside.w,
        theme.LEAD,
        theme.AI,
    )


def draw_about(canvas: Canvas, box: Box, setup: Setup, toggle_values: Callable[[], None]) -> None:
    mode, daily = setup.mode, setup.entry.climbing.daily
    title, summary = (
        ("Today's game", daily.summary) if setup.day and daily else (mode.full_title, mode.summary)
    )
    inside = widgets.panel(canvas, box, title)
    canvas.paragraph(summary, inside.topleft, inside.w, theme.LEAD, theme.TEXT)
    top = inside.bottom - 302
    canvas.text("KEYPAD", (inside.x + 290, top), theme.CAPTION, theme.QUIET)
    canvas.text("KEYBOARD", (inside.x + 140, top), theme.CAPTION, theme.QUIET)
    for number, (action, keys, keypad) in enumerate(_KEY_TABLE, 1):
        y = top + 28 * number
        canvas.text(action, (inside.x, y), theme.BODY, theme.QUIET)
        canvas.text(keys, (inside.x + 140, y), theme.STRONG)
        canvas.text(keypad, (inside.x + 290, y), theme.STRONG)
    row = Box(inside.x, inside.bottom - 72, inside.w, 40)
    widgets.button(canvas, row, Button("Show what the AI thinks", toggle_values))
    if mode.people and not mode.guided and mode.measure != "none":
        note = "Values, hints and the tutor (G) mark a score as helped."
        canvas.text(note, (row.centerx, row.bottom + 20), theme.SMALL, theme.QUIET, "centre")
