"""The protocol's swap2. One line holds what here are several actions: a choice, then marks."""

from collections.abc import Callable
from itertools import zip_longest

from game_arcade.games.tictactoe.engine.coordinates import POINT, read_cell, write_cell
from game_arcade.games.tictactoe.rules import MARKS, Size, State, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import CHOICES, CHOOSE, PLACE_TWO, TAKE_O, TAKE_X

COMMAND, SWAP = "SWAP2BOARD", "SWAP"


def in_turns(view: State) -> list[int]:
    """The marked cells, X and O by turns, since engines take the first stone for black."""
    by_side = ([cell for cell, found in enumerate(view.board) if found == mark] for mark in MARKS)
    return [cell for pair in zip_longest(*by_side) for cell in pair if cell is not None]


def read_turn(size: Size, view: State, reply: str) -> list[int | None]:
    """The actions that a reply stands for. A cell off the board is None."""
    if reply.upper() == SWAP:
        return [TAKE_X]
    cells = [read_cell(size, point[0]) for point in POINT.finditer(reply)]
    return [TAKE_O if len(cells) == 1 else PLACE_TWO] * (view.opening == CHOOSE) + cells


def play_turn(game: TicTacToe, view: State, choose: Callable[[State], int]) -> tuple[str, State]:
    """The reply for all that the seat does before the other's turn, and the state after it."""
    seat, cells = game.turn(view), []
    while game.turn(view) == seat:
        view = game.apply(view, action := choose(view))
        cells += [action] * (action not in CHOICES)
    return " ".join(write_cell(game.size, cell) for cell in cells) or SWAP, view
