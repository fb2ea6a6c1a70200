"""One look at a board: the lines that each side can still complete, and what they threaten."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.games.tictactoe.agents.geometry import EMPTY, Cells, Geometry, spoiled

OWN, OTHER = 0, 1
NOTHING, THREATENS, FORKS, WINS = range(4)
"""What a mark in a cell does: leaves one cell that wins, leaves two, or completes a line."""
_WORTH_OF_A_MARK = 4.0


class Survey(NamedTuple):
    """By side, the mover's first, and then by cell."""

    effect: NDArray[np.int64]
    partner: NDArray[np.int64]
    """The cell that would win next, where the effect is a threat."""
    promise: NDArray[np.float64]
    """The worth of the open lines through the cell."""
    potential: NDArray[np.float64]
    """By side alone: the worth of all its open lines."""


def make_survey(cells: int) -> Survey:
    effect, partner = np.zeros((2, 2, cells), np.int64)
    return Survey(effect, partner, np.zeros((2, cells)), np.zeros(2))


@kernel
def line_worth(missing: int) -> float:
    return 1 / _WORTH_OF_A_MARK**missing


@kernel
def _note_line(
    board: Cells, line: NDArray[np.uint16], side: int, missing: int, survey: Survey
) -> None:
    worth, both = line_worth(missing), 0
    survey.potential[side] += worth
    for cell in line:
        both += cell * (board[cell] == EMPTY)
    for cell in line:
        if board[cell] != EMPTY:
            continue
        survey.promise[side, cell] += worth
        if missing == 1:
            survey.effect[side, cell] = WINS
        elif missing == 2 and survey.effect[side, cell] == NOTHING:
            survey.effect[side, cell], survey.partner[side, cell] = THREATENS, both - cell
        elif missing == 2 and survey.partner[side, cell] != both - cell:
            survey.effect[side, cell] = max(FORKS, survey.effect[side, cell])


@kernel
def take_survey(geometry: Geometry, board: Cells, mover: int, survey: Survey) -> None:
    for side in range(2):
        survey.potential[side] = 0
        for cell in range(len(board)):
            survey.effect[side, cell], survey.promise[side, cell] = NOTHING, 0
    length = geometry.lines.shape[1]
    for number, line in enumerate(geometry.lines):
        own = other = 0
        for cell in line:
            own += board[cell] == mover
            other += board[cell] == 1 - mover
        if not other and not spoiled(geometry, board, number, mover):
            _note_line(board, line, OWN, length - own, survey)
        if not own and not spoiled(geometry, board, number, 1 - mover):
            _note_line(board, line, OTHER, length - other, survey)
