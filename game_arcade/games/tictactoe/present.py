"""What a viewer is shown of tic-tac-toe."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.core.label import tr
from game_arcade.games.tictactoe.rules import FREE, MARKS, Chose, Marked, Size, State, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import (
    CHOOSE,
    FIRST_OFFER,
    PLACE_TWO,
    SECOND_OFFER,
    TAKE_O,
    TAKE_X,
)

CHOICE_TITLES = {TAKE_X: tr("Take X"), TAKE_O: tr("Take O"), PLACE_TWO: tr("Place two more")}
STONES = tr("black"), tr("white")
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
        return tr("{name} picks a side", name=name) if name else tr("Pick your side. O moves next")
    placed = len(shown.board) - shown.board.count(FREE)
    last = FIRST_OFFER if placed < FIRST_OFFER else SECOND_OFFER
    mark = tr(
        "{mark}, mark {placed} of {last}", mark=MARKS[shown.side], placed=placed + 1, last=last
    )
    return (
        tr("{name} places {mark}", name=name, mark=mark) if name else tr("Place {mark}", mark=mark)
    )


def present(game: TicTacToe, view: State, events: Sequence[Marked | Chose]) -> Shown:
    lines = [] if view.winner is None else game.winning_lines(view.board, MARKS[view.winner])
    winner = None if view.winner is None else view.winner ^ view.swapped
    stage = view.mover, view.opening, view.swapped
    return Shown(view.board, game.turn(view), winner, lines, events, *stage)
