"""Tic-tac-toe as a Markov decision process, written out in full, for the methods that plan.

A state is a position with the learner to move, as X or as O. An action is a free cell. The other
player's reply is part of the transition, and the reward is 1, 0 or -1 when the game ends.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.message import Message
from game_arcade.core.sights import Sweep
from game_arcade.core.trainer import Checkpoint, Start, Step, Tensors
from game_arcade.games.tictactoe.agents.geometry import to_cells
from game_arcade.games.tictactoe.entry.params import PlanningTraining, TableTraining
from game_arcade.games.tictactoe.rules import FREE, TicTacToe
from game_arcade.games.tictactoe.training.tabular.table import add_rows, make_table
from game_arcade.games.tictactoe.training.tabular.trainer import checkpoint_of, first_step

Values = NDArray[np.float64]

SETTLED = 1e-12
_TAKEN = -1


class DecisionProcess:
    def __init__(self, game: TicTacToe, params: PlanningTraining) -> None:
        self._game, self._params = game, params
        self.states, numbers, rows = [game.start(0)], {game.start(0): 0}, []
        for state in self.states:  # which grows meanwhile
            rows.append(row := [_TAKEN] * game.size.cells)
            for cell in game.legal_actions(state):
                row[cell] = numbers.setdefault(after := game.apply(state, cell), len(numbers))
                self.states += [after] * (row[cell] == len(self.states))
        self.after = np.array(rows)
        """By state and cell, the position after that move."""
        self.legal = self.after != _TAKEN
        self.over = ~self.legal.any(axis=1)
        self.won = np.array([state.winner is not None for state in self.states], float)
        """By whoever has just moved."""
        self._moves_made = np.array([len(s.board) - s.board.count(FREE) for s in self.states])

    def move_values(self, values: Values) -> Values:
        """Q from V: by state and cell, the reward and the discounted value that a move leads to."""
        after_reply = np.where(self.over, -self.won, self._params.discount * values)[self.after]
        if self._params.opponent == "perfect":
            awaiting_reply = after_reply.min(axis=1, where=self.legal, initial=np.inf)
        else:
            awaiting_reply = after_reply.sum(axis=1, where=self.legal) / self.legal.sum(1).clip(1)
        return np.where(
            self.legal, np.where(self.over, self.won, awaiting_reply)[self.after], -np.inf
        )

    def sight(self, number: int, rule: Message, before: Values, after: Values) -> Sweep:
        """Its one game is a quick win for X, so that the win can be seen to travel back."""
        layers = [(self._moves_made == made) & ~self.over for made in range(self._game.size.cells)]
        line = [int(np.flatnonzero(self.won)[0] if self.won.any() else len(self.won) - 1)]
        while line[0]:
            line.insert(0, int(np.flatnonzero((self.after == line[0]).any(axis=1))[0]))
        changed = np.abs(after - before) > SETTLED
        return Sweep(
            number,
            rule,
            [after[layer].tolist() for layer in layers],
            [int(changed[layer].sum()) for layer in layers],
            [(self.states[at], float(before[at]), float(after[at])) for at in line[:-1]],
        )


class Report:
    """The planner's Q as a table that can play, and its steps for the run loop."""

    def __init__(
        self, game: TicTacToe, process: DecisionProcess, start: Start, state: Callable[[], Tensors]
    ) -> None:
        self._process, self._start, self._state, self._number = process, start, state, start.games
        self._table = make_table(game, TableTraining.model_construct(symmetric=False))
        boards = np.array([to_cells(each) for each in process.states], np.int64)[~process.over]
        add_rows(self._table, boards @ 3 ** np.arange(game.size.cells)[::-1])
        self.first_step = first_step(game, self._table, self._checkpoint, every=1)

    def play_by(self, move_values: Values) -> None:
        playable = np.where(self._process.legal, move_values, 0)[~self._process.over]
        self._table.values[: len(playable)] = playable

    def sweep(self, rule: Message, before: Values, after: Values) -> Step:
        self._number += 1
        process, open_states = self._process, ~self._process.over
        traces = {
            "td_error": np.abs(after - before)[open_states].mean(),
            "mean_q": after[open_states].mean(),
        }
        sights = [process.sight(self._number, rule, before, after)] if self._start.watched() else ()
        return Step(self._checkpoint, 1, int(process.legal.sum()), traces=traces, sights=sights)

    def _checkpoint(self) -> Checkpoint:
        return Checkpoint(checkpoint_of(self._table).model, self._state())
