"""What a viewer is shown of tic-tac-toe."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.games.tictactoe.rules import FREE, MARKS, Chose, Marked, Size, State, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import (
    CHOOSE,
    FIRST_OFFER,
    PLACE_TWO,
    SECOND_OFFER,
    TAKE_O,
    TAKE_X,
)

CHOICE_TITLES = {TAKE_X: "Take X", TAKE_O: "Take O", PLACE_TWO: "Place two more"}
STONES = "black", "white"
_SMALLEST_SIDE = 9


class Shown(NamedTuple):
    board: str
    turn: int | None
    winner: int | None
    winning_lines: list[tuple[int, ...]]
    moves: Sequence[Marked | Chose]
    side: int
    """Of the next mark. `turn` and `winner` are seats."""
    opening: str
    swapped: bool


def has_stones(size: Size) -> bool:
    return min(size.width, size.height) >= _SMALLEST_SIDE


def opening_text(shown: Shown, name: str) -> str:
    """Without a name, it is the viewer's own turn."""
    if shown.opening == CHOOSE:
        return f"{name} picks a side" if name else "Pick your side. O moves next"
    placed = len(shown.board) - shown.board.count(FREE)
    last = FIRST_OFFER if placed < FIRST_OFFER else SECOND_OFFER
    mark = f"{MARKS[shown.side]}, mark {placed + 1} of {last}"
    return f"{name} places {mark}" if name else f"Place {mark}"


def present(game: TicTacToe, view: State, events: Sequence[Marked | Chose]) -> Shown:
    lines = [] if view.winner is None else game.winning_lines(view.board, MARKS[view.winner])
    winner = None if view.winner is None else view.winner ^ view.swapped
    stage = view.mover, view.opening, view.swapped
    return Shown(view.board, game.turn(view), winner, lines, events, *stage)
