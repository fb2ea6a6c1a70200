"""The protocol's swap2. One line holds what here are several actions: a choice, then marks."""

from collections.abc import Callable
from functools import reduce
from itertools import zip_longest

from game_arcade.core.errors import ArcadeError
from game_arcade.games.tictactoe.engine.coordinates import POINT, read_cell, write_cell
from game_arcade.games.tictactoe.rules import MARKS, State, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import (
    CHOICES,
    CHOOSE,
    FIRST_OFFER,
    PLACE_TWO,
    SECOND_OFFER,
    TAKE_O,
    TAKE_X,
    Swap2,
    marks_on,
)

COMMAND, SWAP = "SWAP2BOARD", "SWAP"
LONGEST_TURN = 3
"""In actions."""


def starts_turn(view: State) -> bool:
    """The protocol cannot ask for the rest of a turn that has begun."""
    return view.opening == CHOOSE or bool(view.opening and not marks_on(view))


def position_after(game: Swap2, cells: list[int]) -> State:
    if len(cells) not in (0, FIRST_OFFER, SECOND_OFFER) or len(set(cells)) < len(cells):
        raise ArcadeError(f"{COMMAND} takes 0, {FIRST_OFFER} or {SECOND_OFFER} different cells")
    passed_back = [PLACE_TWO] * (len(cells) == SECOND_OFFER)
    actions = *cells[:FIRST_OFFER], *passed_back, *cells[FIRST_OFFER:]
    return reduce(game.apply, actions, game.start(0))


def in_turns(view: State) -> list[int]:
    """The marked cells, X and O by turns, since engines take the first stone for black."""
    by_side = ([cell for cell, found in enumerate(view.board) if found == mark] for mark in MARKS)
    return [cell for pair in zip_longest(*by_side) for cell in pair if cell is not None]


def read_turn(game: TicTacToe, view: State, reply: str) -> dict[State, int] | None:
    """The action in each state of the turn, or None unless the reply is one whole, legal turn."""
    cells = [read_cell(game.size, point[0]) for point in POINT.finditer(reply)]
    choice = TAKE_X if reply.upper() == SWAP else TAKE_O if len(cells) == 1 else PLACE_TWO
    seat, turn = game.turn(view), {}
    for action in [choice] * (view.opening == CHOOSE) + cells:
        if action is None or game.turn(view) != seat or action not in game.legal_actions(view):
            return None
        turn[view], view = action, game.apply(view, action)
    return turn if game.turn(view) != seat else None


def play_turn(game: TicTacToe, view: State, choose: Callable[[State], int]) -> tuple[str, State]:
    """The reply for all that the seat does before the other's turn, and the state after it."""
    seat, cells = game.turn(view), []
    while game.turn(view) == seat:
        view = game.apply(view, action := choose(view))
        cells += [action] * (action not in CHOICES)
    return " ".join(write_cell(game.size, cell) for cell in cells) or SWAP, view
