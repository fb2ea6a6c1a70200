"""The title and the text of the banner that ends a game of Tetris."""

from collections.abc import Sequence

from game_arcade.core.label import tr, trn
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
    text = tr("Lines sent: {sent} to {received}.", sent=sent, received=received)
    if not result:
        return tr("A draw"), tr("Both are still standing. {text}", text=text)
    won = result > 0 and not session.watching
    title = tr("You win!") if won else tr("{name} wins", name=names[winner])
    text = tr("In {time}. {text}", time=time, text=text)
    if series and series.decided:
        return (
            tr("You win the series") if result > 0 else tr("You lose the series"),
            tr("{won} to {lost}.", won=series.wins[0], lost=series.wins[1]),
        )
    if series:
        text += tr(" The series stands at {won} – {lost}.", won=series.wins[0], lost=series.wins[1])
    return title, text


def solo_verdict(session: TetrisSession) -> tuple[str, str]:
    shown, mode, goal = session.shown(), session.setup.mode, session.game.goal_lines
    if session.is_puzzle:
        return (
            (tr("Not this time"), tr("U takes a piece back, and R starts it again."))
            if shown.to_go
            else (tr("Solved!"), "")
        )
    title = (
        tr("No room left")
        if shown.topped_out
        else tr("Time is up")
        if shown.out_of_time
        else tr("Complete!")
    )
    if not session.score:
        return title, words(
            _LEFT(done=goal - shown.to_go, count=goal) if goal else _LINES(count=shown.totals.lines)
        )
    amounts = {
        "points": trn("{count:,.0f} point", "{count:,.0f} points", count=session.score),
        "lines": trn("{count:,.0f} line", "{count:,.0f} lines", count=session.score),
    }
    text = amounts.get(mode.measure) or score_text(mode, session.score)
    text += tr(", with help") * bool(session.helped_by)
    if not session.watching:
        faults = _FAULTS(count=session.table.faults)
        text += tr(
            ", at {pace:.2f} pieces a second and with {faults}", pace=session.pace(), faults=faults
        )
    return title, tr("{}.", text)
