"""The words above tic-tac-toe's board, and those that explain the swap2 opening."""

from collections.abc import Sequence

from game_arcade.core.agent import Decision
from game_arcade.core.label import tr
from game_arcade.games.tictactoe.desktop.session import TicTacToeSession
from game_arcade.games.tictactoe.present import STONES, Shown, has_stones, opening_text
from game_arcade.games.tictactoe.rules import MARKS
from game_arcade.games.tictactoe.rules.swap2 import CHOOSE
from game_arcade.kit import theme
from game_arcade.kit.frame.controls import Status
from game_arcade.table.clock import OUT_OF_TIME
from game_arcade.table.setup import TAKEOVER

YOU = tr("You")


def headline(
    session: TicTacToeSession,
    names: Sequence[str],
    colours: Sequence[theme.Colour],
    thought: Decision[int] | None,
) -> Status:
    """The names and the colours are by seat. `thought` is given while the values are shown."""
    shown = session.shown()
    if session.looking_back:
        return tr(
            "Looking back: move {number} of {count}",
            number=session.on_screen.moves(),
            count=session.moves(),
        ), theme.QUIET
    for seat, cause in session.table.forfeits.items():
        how = tr("{name} ran out of time") if cause == OUT_OF_TIME else tr("{name} forfeits")
        return how.format(name=names[seat]), theme.TROUBLE
    if (seat := shown.winner if session.finished else shown.turn) is None:
        return tr("A draw"), theme.TEXT
    name, colour = names[seat], colours[seat]
    if session.finished:
        if TAKEOVER in session.helped_by:
            return tr("{mark} wins", mark=MARKS[seat ^ shown.swapped]), colour
        return (tr("You win!") if name == YOU else tr("{name} wins", name=name)), colour
    own = name == YOU or session.table.taken_over
    if shown.opening:
        return opening_text(shown, "" if own else name), colour
    mark = MARKS[shown.side]
    side = mark + tr(" ({})", STONES[shown.side]) * (has_stones(session.game.size) and not thought)
    turn = (
        tr("Your move, as {side}", side=side)
        if own
        else tr("{name} to move", name=name) + tr(", as {side}", side=side) * (name != mark)
    )
    for key, winner in (("wins_in", shown.side), ("loses_in", 1 - shown.side)):
        if thought and (moves := thought.details.get(key, {}).get(thought.action)):
            turn += tr(" · {mark} wins in {moves:g}", mark=MARKS[winner], moves=moves)
    return turn, colour


def opening_advice(shown: Shown) -> str:
    if shown.opening == CHOOSE:
        return tr("Swap2: take the side that looks better")
    return tr("Swap2: keep it even, since the other player picks a side")
