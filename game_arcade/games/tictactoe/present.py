"""What a viewer is shown of tic-tac-toe."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.games.tictactoe.rules import MARKS, Chose, Marked, State, TicTacToe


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


def present(game: TicTacToe, view: State, events: Sequence[Marked | Chose]) -> Shown:
    lines = [] if view.winner is None else game.winning_lines(view.board, MARKS[view.winner])
    winner = None if view.winner is None else view.winner ^ view.swapped
    stage = view.mover, view.opening, view.swapped
    return Shown(view.board, game.turn(view), winner, lines, events, *stage)
