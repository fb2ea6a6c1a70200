"""Tic-tac-toe as a `Task`, against an opponent that is part of it.

A state is the cells, then the learner's side and the result.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from game_arcade.ai.jit import kernel
from game_arcade.core.agent import Unit
from game_arcade.games.tictactoe.agents.geometry import (
    EMPTY,
    Geometry,
    completes_line,
    make_geometry,
    to_cells,
    to_view,
)
from game_arcade.games.tictactoe.entry.deep import TicTacToeSenses
from game_arcade.games.tictactoe.rules import State, TicTacToe, outcome_figures
from game_arcade.learn.deep.task import Flags, Floats, Options, States

_SIDE, _RESULT = -2, -1


@kernel
def _options(geometry: Geometry, states: States, options: Options) -> None:
    for number, state in enumerate(states):
        free = 0
        for cell in state[:_SIDE]:
            free += cell == EMPTY
        for cell in range(len(state) + _SIDE):
            if state[cell] == EMPTY:
                after = options.afterstates[number, cell]
                won = completes_line(geometry, state, cell, state[_SIDE])
                for at, value in enumerate(state):
                    after[at] = value
                after[cell], after[_RESULT] = state[_SIDE], won
                options.legal[number, cell], options.rewards[number, cell] = True, won
                options.ends[number, cell] = won or free == 1


@kernel
def _reply(geometry: Geometry, states: States, whims: Floats, alert: Flags, ended: Flags) -> None:
    """An alert opponent takes a win and blocks one. Otherwise it follows its whim."""
    for number, state in enumerate(states):
        side, best, most, free = 1 - state[_SIDE], 0, -1.0, 0
        for cell in range(len(state) + _SIDE):
            if state[cell] == EMPTY:
                free += 1
                urge = whims[number, cell]
                if alert[number]:
                    urge += 4 * completes_line(geometry, state, cell, side)
                    urge += 2 * completes_line(geometry, state, cell, 1 - side)
                if urge > most:
                    best, most = cell, urge
        state[best] = side
        state[_RESULT] = -1 if completes_line(geometry, state, best, side) else 0
        ended[number] = state[_RESULT] < 0 or free == 1


class TicTacToeTask:
    reward_scale = 1.0
    unit: str = Unit.RESULT

    def __init__(self, game: TicTacToe, params: TicTacToeSenses) -> None:
        self._geometry, self._params = make_geometry(game), params
        self.actions = game.size.cells
        lines = len(game.lines) * (params.inputs == "features")
        self.input_size = 2 * (self.actions + lines)

    def start(self, count: int, random: np.random.Generator) -> States:
        states = np.full((count, self.actions + 2), EMPTY)
        states[:, _SIDE], states[:, _RESULT] = random.integers(2, size=count), 0
        (second,) = np.nonzero(states[:, _SIDE])
        states[second, random.integers(self.actions, size=len(second))] = 0
        return states

    def options(self, states: States) -> Options:
        options = Options.blank(states, self.actions)
        _options(self._geometry, states, options)
        return options

    def go_on(self, afterstates: States, random: np.random.Generator) -> tuple[Floats, Flags]:
        count = len(afterstates)
        whims, ended = random.random((count, self.actions), np.float32), np.empty(count, bool)
        alert = random.random(count) < self._params.alertness
        _reply(self._geometry, afterstates, whims, alert, ended)
        return (afterstates[:, _RESULT] * self._params.losing_cost).astype(np.float32), ended

    def inputs(self, states: States) -> Floats:
        cells, side = states[:, :_SIDE], states[:, _SIDE, None]
        own, other = cells == side, cells == 1 - side
        planes = [own, other]
        if self._params.inputs == "features":
            # How far each side has got with each line that is still open to it.
            mine, theirs = (marks[:, self._geometry.lines].mean(axis=2) for marks in planes)
            planes += [mine**2 * (theirs == 0), theirs**2 * (mine == 0)]
        return np.concatenate(planes, axis=1, dtype=np.float32)

    def figures(self, state: States) -> Mapping[str, float]:
        return outcome_figures(state[_RESULT])

    def states_of(self, view: State) -> States:
        return np.array([[*to_cells(view), view.mover, 0]], np.int64)

    def action_numbers(self, view: State, legal: Sequence[int]) -> Mapping[int, int]:
        return {cell: cell for cell in legal}

    def view_of(self, state: States) -> State:
        return to_view(state[:_SIDE])
