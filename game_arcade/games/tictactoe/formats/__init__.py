"""Games of five in a row as other programs write them."""

from collections.abc import Sequence

from game_arcade.catalog.formats import Copy, Formats
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.games.tictactoe.formats.moves import MOVES, USUAL_RULES, write_moves
from game_arcade.games.tictactoe.formats.psq import PSQ
from game_arcade.games.tictactoe.formats.sgf import SGF, write_sgf
from game_arcade.games.tictactoe.rules import Chose, Marked, State, TicTacToe


def _copy_game(game: TicTacToe, record: GameRecord) -> Copy:
    """Moves alone do not say which board they are for, so they serve only the usual one."""
    if game.rules == USUAL_RULES and not game.exact and (moves := write_moves(game, record)):
        return Copy(moves, tr("the moves"))
    return Copy(write_sgf(game, record), tr("the game as SGF"))


def _copy_position(game: TicTacToe, view: State, events: Sequence[Marked | Chose]) -> Copy:
    actions = (each.cell if isinstance(each, Marked) else each.choice for each in events)
    return _copy_game(game, GameRecord.of(game, 0, actions))


FORMATS = Formats((PSQ, SGF, MOVES), _copy_position, _copy_game, lambda view: {"start": view.board})
