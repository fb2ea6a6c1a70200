"""The weaker levels. They play as a casual player does: by the look of the lines, and not ahead.

Their mistakes are to walk into forks and, when careless, to overlook a line of the other side.
"""

import numpy as np

from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.rng import derive_seed, random_below
from game_arcade.games.tictactoe.agents.geometry import EMPTY, make_geometry, to_cells
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.entry.params import CasualPlay
from game_arcade.games.tictactoe.rules import State, TicTacToe

_WIN, _BLOCK = 100_000.0, 1000.0
_WORTH_OF_A_MARK = 4.0
_DEFENCE = 0.8
_EMPTY_LINE_SHARE = 0.05  # or a whim would send it to some far corner of a big board
_FINEST_CHANCE = 1000


class CasualAgent:
    def __init__(self, game: TicTacToe, params: CasualPlay, model: object = None) -> None:
        self._game, self._params, geometry = game, params, make_geometry(game)
        self._lines, self._flanks = geometry.lines.astype(int), geometry.flanks
        # A person overlooks a whole direction, not one of several overlapping lines.
        self._directions = self._lines[:, 1] - self._lines[:, 0]

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        board, seed = to_cells(view), derive_seed(budget.seed, view.board)

        def chance(index: int) -> float:
            return random_below(seed, index, _FINEST_CHANCE) / _FINEST_CHANCE

        marks = board[self._lines]
        missing = (marks == EMPTY).sum(axis=1)
        worth = 100 / _WORTH_OF_A_MARK**missing
        worth[missing == marks.shape[1]] *= _EMPTY_LINE_SHARE
        beyond = np.append(board, EMPTY)[self._flanks]
        mine, theirs = (
            ~(marks == 1 - side).any(axis=1) & ~(beyond == side).any(axis=1)
            for side in (view.mover, 1 - view.mover)
        )
        for direction in np.unique(self._directions).tolist():
            if chance(len(board) + direction) < self._params.carelessness:
                theirs &= self._directions != direction
        worth = mine * np.where(missing == 1, _WIN, worth) + theirs * np.where(
            missing == 1, _BLOCK, _DEFENCE * worth
        )
        totals = np.bincount(
            self._lines.ravel(), np.repeat(worth, marks.shape[1]), len(board)
        ).tolist()
        values = {
            cell: totals[cell] * (1 + self._params.whim * (chance(cell) - 0.5))
            for cell in self._game.legal_actions(view)
        }
        return Decision.best_of(values, Unit.LINE_POINTS, phrases.COUNTS_LINES())
