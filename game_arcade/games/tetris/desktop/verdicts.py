"""The title and the text of the banner that ends a game of Tetris."""

from collections.abc import Sequence

from game_arcade.core.message import Phrase, words
from game_arcade.games.tetris.desktop.session import TetrisSession
from game_arcade.games.tetris.referee.races import Series
from game_arcade.kit import numbers
from game_arcade.kit.frame.controls import score_text

_LINES = Phrase("tetris.lines", "{count} line.", "{count} lines.")
_LEFT = Phrase("tetris.lines_left", "{done} of {count} line.", "{done} of {count} lines.")
_FAULTS = Phrase("tetris.faults", "{count} wasted key", "{count} wasted keys")


def match_verdict(
    session: TetrisSession, names: Sequence[str], series: Series | None
) -> tuple[str, str]:
    result = session.table.lead(0)
    winner, loser = session.boards[:: -1 if result < 0 else 1]
    time = numbers.clock(session.clock / 1000)
    sent, received = (session.shown(board).totals.attack for board in (winner, loser))
    text = f"Lines sent: {sent} to {received}."
    if not result:
        return "A draw", f"Both are still standing. {text}"
    if result > 0 and not session.watching:
        title, text = "You win!", f"In {time}. {text}"
    else:
        title, text = f"{names[winner]} wins", f"In {time}. {text}"
    if series and series.decided:
        return (
            f"You {'win' if result > 0 else 'lose'} the series",
            f"{series.wins[0]} to {series.wins[1]}.",
        )
    if series:
        text += f" The series stands at {series.wins[0]} – {series.wins[1]}."
    return title, text


def solo_verdict(session: TetrisSession) -> tuple[str, str]:
    shown, mode, goal = session.shown(), session.setup.mode, session.game.goal_lines
    if session.is_puzzle:
        return (
            ("Not this time", "U takes a piece back, and R starts it again.")
            if shown.to_go
            else ("Solved!", "")
        )
    title = (
        "No room left" if shown.topped_out else "Time is up" if shown.out_of_time else "Complete!"
    )
    if not session.score:
        return title, words(
            _LEFT(done=goal - shown.to_go, count=goal) if goal else _LINES(count=shown.totals.lines)
        )
    unit = "" if mode.measure == "time" else f" {mode.measure}"
    text = score_text(mode, session.score) + unit + ", with help" * bool(session.helped_by)
    if not session.watching:
        faults = _FAULTS(count=session.table.faults)
        text += f", at {session.pace():.2f} pieces a second and with {faults}"
    return title, f"{text}."
