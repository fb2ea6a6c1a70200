"""What a viewer is shown of tic-tac-toe."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.games.tictactoe.rules import MARKS, Marked, State, TicTacToe


class Shown(NamedTuple):
    board: str
    turn: int | None
    winner: int | None
    winning_lines: list[tuple[int, ...]]
    moves: Sequence[Marked]


def present(game: TicTacToe, view: State, events: Sequence[Marked]) -> Shown:
    lines = [] if view.winner is None else game.winning_lines(view.board, MARKS[view.winner])
    return Shown(view.board, game.turn(view), view.winner, lines, events)
