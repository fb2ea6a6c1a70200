"""2048 as a `Task`. A state is the bitboard and the score.

After a slide that has moved nothing, the score's bits are inverted until the turn is over.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from game_arcade.ai.jit import kernel
from game_arcade.core.agent import Unit
from game_arcade.games.twenty48.agents.bitboard import add_tile, pack, slide, top_rank, unpack
from game_arcade.games.twenty48.agents.downgrading import downgrade
from game_arcade.games.twenty48.entry.deep import Twenty48Senses
from game_arcade.games.twenty48.rules import (
    CELLS,
    DIRECTIONS,
    SIDE,
    Action,
    Twenty48,
    View,
    game_figures,
)
from game_arcade.learn.deep.task import Flags, Floats, Options, States

_ONE_HOT = CELLS * 16
_PAIRS = np.array(
    [(cell, cell + 1) for cell in range(CELLS) if cell % SIDE < SIDE - 1]
    + [(cell, cell + SIDE) for cell in range(CELLS - SIDE)]
)
_RELATIONS = 4
_REWARD_SCALE = 256.0


@kernel
def _options(states: States, illegal_cost: float, options: Options) -> None:
    for number, (board, score) in enumerate(states):
        for direction in range(len(DIRECTIONS)):
            after, points = slide(board, direction)
            moved = after != board
            options.legal[number, direction] = moved or illegal_cost > 0
            options.rewards[number, direction] = (
                points if moved else -illegal_cost
            ) / _REWARD_SCALE
            options.afterstates[number, direction, 0] = after
            options.afterstates[number, direction, 1] = score + points if moved else ~score


@kernel
def _add_tiles(states: States, seed: int, top_tile: int, ended: Flags) -> None:
    for number, state in enumerate(states):
        if state[1] < 0:
            state[1], ended[number] = ~state[1], False
            continue
        state[0] = board = add_tile(state[0], seed, number)
        ended[number] = True
        for direction in range(len(DIRECTIONS)):
            ended[number] &= slide(board, direction)[0] == board
        ended[number] |= 0 < top_tile <= 1 << top_rank(board)


@kernel
def _inputs(states: States, inputs: Floats) -> None:
    for number, (board, _) in enumerate(states):
        for cell in range(CELLS):
            inputs[number, 16 * cell + (board >> 4 * cell & 15)] = 1
        for pair in range((inputs.shape[1] - _ONE_HOT) // _RELATIONS):
            one, other = board >> 4 * _PAIRS[pair, 0] & 15, board >> 4 * _PAIRS[pair, 1] & 15
            if one and other:
                at = _ONE_HOT + _RELATIONS * pair
                inputs[number, at] = one == other
                inputs[number, at + 1] = abs(one - other) == 1
                inputs[number, at + 2 + (one > other)] = abs(one - other) / 4


class Twenty48Task:
    actions = len(DIRECTIONS)
    reward_scale = _REWARD_SCALE
    unit: str = Unit.DISCOUNTED_POINTS

    def __init__(self, game: Twenty48, params: Twenty48Senses) -> None:
        self._params = params
        self.input_size = _ONE_HOT + _RELATIONS * len(_PAIRS) * (params.inputs == "features")

    def start(self, count: int, random: np.random.Generator) -> States:
        states = np.zeros((count, 2), np.int64)
        self.go_on(states, random)
        self.go_on(states, random)
        return states

    def options(self, states: States) -> Options:
        options = Options.blank(states, self.actions)
        _options(states, float(self._params.illegal_cost), options)
        return options

    def go_on(self, afterstates: States, random: np.random.Generator) -> tuple[Floats, Flags]:
        ended = np.empty(len(afterstates), bool)
        _add_tiles(afterstates, int(random.integers(2**53)), self._params.top_tile, ended)
        return np.zeros(len(afterstates), np.float32), ended

    def inputs(self, states: States) -> Floats:
        inputs = np.zeros((len(states), self.input_size), np.float32)
        _inputs(states, inputs)
        return inputs

    def figures(self, state: States) -> Mapping[str, float]:
        return game_figures(int(state[1]), 1 << top_rank(state[0]))

    def states_of(self, view: View) -> States:
        return np.array([[pack(downgrade(view.board)), 0]])

    def action_numbers(self, view: View, legal: Sequence[Action]) -> Mapping[Action, int]:
        return {way: at for at, way in enumerate(DIRECTIONS) if way in legal}

    def view_of(self, state: States) -> View:
        return View(unpack(state[0]))
