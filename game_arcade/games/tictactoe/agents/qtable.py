"""The agent `qtable`: it looks the position up, and plays the move with the highest Q-value."""

import numpy as np

from game_arcade.ai.jit import kernel
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.rng import derive_seed, random_below
from game_arcade.core.trainer import Model
from game_arcade.games.tictactoe.agents.geometry import Cells, Geometry, make_geometry, to_cells
from game_arcade.games.tictactoe.agents.solver import Solver
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.rules import State, TicTacToe

MOST_CELLS_TO_GRADE = 9


@kernel
def canonical(geometry: Geometry, board: Cells, symmetric: bool) -> tuple[int, int]:
    """The board as a number in base 3, the least among its images, and which image that is."""
    least, image = 3 ** len(board), 0
    for number in range(len(geometry.symmetries) if symmetric else 1):
        key = 0
        for cell in geometry.symmetries[number]:
            key = 3 * key + board[cell]
        if key < least:
            least, image = key, number
    return least, image


def exact_results(game: TicTacToe) -> Solver | None:
    """For showing beside a learner's values. It has no part in choosing the move."""
    return Solver(game) if game.size.cells <= MOST_CELLS_TO_GRADE else None


class QTableAgent:
    def __init__(self, game: TicTacToe, params: object, model: Model) -> None:
        keys, values = model.tensors.get("keys"), model.tensors.get("values")
        if keys is None or values is None or values.shape != (*keys.shape, game.size.cells):
            raise DamagedFileError(tr("the model's table does not fit the board on its card"))
        self._game, self._keys, self._values = game, keys, values
        self._geometry, self._symmetric = make_geometry(game), bool(model.layout.get("symmetric"))
        self._solver = exact_results(game)

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        key, image = canonical(self._geometry, to_cells(view), self._symmetric)
        row = int(np.searchsorted(self._keys, key))
        known = row < len(self._keys) and self._keys[row] == key
        by_cell = np.zeros(len(view.board))
        if known:
            by_cell[self._geometry.symmetries[image]] = self._values[row]
        values = {cell: float(by_cell[cell]) for cell in self._game.legal_actions(view)}
        highest = max(values.values())
        equals = [cell for cell, value in values.items() if value == highest]
        action = equals[random_below(derive_seed(budget.seed, view.board), 0, len(equals))]
        how = phrases.LOOKED_UP() if known else phrases.NEVER_SEEN()
        details = {"exact": self._solver.results(view)} if self._solver else {}
        return Decision(action, values, Unit.EXPECTED_REWARD, how, details=details)
