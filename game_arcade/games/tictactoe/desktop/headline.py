"""The words above tic-tac-toe's board, and those that explain the swap2 opening."""

from collections.abc import Sequence

from game_arcade.core.agent import Decision
from game_arcade.games.tictactoe.desktop.session import TicTacToeSession
from game_arcade.games.tictactoe.present import STONES, Shown, has_stones, opening_text
from game_arcade.games.tictactoe.rules import MARKS
from game_arcade.games.tictactoe.rules.swap2 import CHOOSE
from game_arcade.kit import theme
from game_arcade.kit.frame.controls import Status
from game_arcade.table.clock import OUT_OF_TIME
from game_arcade.table.setup import TAKEOVER

YOU = "You"


def headline(
    session: TicTacToeSession,
    names: Sequence[str],
    colours: Sequence[theme.Colour],
    thought: Decision[int] | None,
) -> Status:
    """The names and the colours are by seat. `thought` is given while the values are shown."""
    shown = session.shown()
    if session.looking_back:
        return f"Looking back: move {session.on_screen.moves()} of {session.moves()}", theme.QUIET
    for seat, cause in session.table.forfeits.items():
        how = "ran out of time" if cause == OUT_OF_TIME else "forfeits"
        return f"{names[seat]} {how}", theme.TROUBLE
    if (seat := shown.winner if session.finished else shown.turn) is None:
        return "A draw", theme.TEXT
    name, colour = names[seat], colours[seat]
    if session.finished:
        if TAKEOVER in session.helped_by:
            return f"{MARKS[seat ^ shown.swapped]} wins", colour
        return ("You win!" if name == YOU else f"{name} wins"), colour
    own = name == YOU or session.table.taken_over
    if shown.opening:
        return opening_text(shown, "" if own else name), colour
    mark = MARKS[shown.side]
    side = mark + f" ({STONES[shown.side]})" * (has_stones(session.game.size) and not thought)
    turn = f"Your move, as {side}" if own else f"{name} to move" + f", as {side}" * (name != mark)
    for key, winner in (("wins_in", shown.side), ("loses_in", 1 - shown.side)):
        if thought and (moves := thought.details.get(key, {}).get(thought.action)):
            turn += f" · {MARKS[winner]} wins in {moves:g}"
    return turn, colour


def opening_advice(shown: Shown) -> str:
    if shown.opening == CHOOSE:
        return "Swap2: take the side that looks better"
    return "Swap2: keep it even, since the other player picks a side"
