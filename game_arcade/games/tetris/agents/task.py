"""Classic Tetris as a `Task`. An action is ten times the rotation, plus the column."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import bit_length, count_bits
from game_arcade.ai.jit import kernel
from game_arcade.core.agent import Unit
from game_arcade.games.tetris.agents.bitboard import (
    FIRST_OUTLINE,
    OUTLINE_HEIGHT,
    OUTLINE_WIDTH,
    Columns,
    drop_height,
    place,
    stack_height,
    to_columns,
    to_move,
    to_rows,
    unpack_move,
)
from game_arcade.games.tetris.agents.features import eroded_cells, stack_features
from game_arcade.games.tetris.entry.deep import TetrisSenses
from game_arcade.games.tetris.entry.params import LINE_MILESTONES
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import Placement, View
from game_arcade.learn.deep.task import Flags, Floats, Options, States

# A state is the columns, and then these.
_PIECE, _NEXT, _LINES, _PLACED, _LANDING, _ERODED = range(WIDTH, WIDTH + 6)
_KINDS = len(PIECES)
_NONE = -1
_FEATURE_SCALES = np.array([0.05, 0.1, 0.2, 0.1, 0.1, 0.3, 0.3])
_FEATURES = len(_FEATURE_SCALES) + 2 + 2 * WIDTH - 1


@kernel
def _roughness(columns: Columns) -> tuple[int, int]:
    """Holes, and the sum of the steps between neighbouring columns."""
    holes = bumpiness = 0
    for x in range(WIDTH):
        holes += bit_length(columns[x]) - count_bits(columns[x])
        bumpiness += abs(bit_length(columns[x]) - bit_length(columns[max(0, x - 1)]))
    return holes, bumpiness


def prices_of(params: TetrisSenses) -> list[float]:
    """The rewards for 0 to 4 lines, a row of height, a hole, a bump, and losing."""
    lines = 0, params.single, params.double_clear, params.triple, params.quad
    costs = params.height_cost, params.hole_cost, params.bumpiness_cost, params.losing_cost
    return [*lines, *(-cost for cost in costs)]


@kernel
def shaped_reward(prices: NDArray[Any], after: Columns, lines: int, height: int) -> float:
    top = stack_height(after)
    holes, bumpiness = _roughness(after)
    reward = prices[lines] + prices[5] * top + prices[6] * holes + prices[7] * bumpiness
    return float(reward + prices[8] * (top > height))


@kernel
def _options(
    states: States, height: int, prices: Floats, for_change: bool, options: Options
) -> None:
    for number, state in enumerate(states):
        standing = shaped_reward(prices, state, 0, stack_height(state)) if for_change else 0.0
        first = FIRST_OUTLINE[state[_PIECE]]
        for outline in range(first, FIRST_OUTLINE[state[_PIECE] + 1]):
            for x in range(WIDTH + 1 - OUTLINE_WIDTH[outline]):
                action, y = WIDTH * (outline - first) + x, drop_height(state, outline, x)
                after = options.afterstates[number, action]
                cleared = place(state, outline, x, y, after)
                lines, top = count_bits(cleared), stack_height(after)
                after[_PIECE], after[_NEXT] = state[_NEXT], _NONE
                after[_LINES], after[_PLACED] = state[_LINES] + lines, state[_PLACED] + 1
                after[_LANDING] = 2 * y + OUTLINE_HEIGHT[outline] - 1
                after[_ERODED] = eroded_cells(outline, y, cleared)
                options.rewards[number, action] = (
                    shaped_reward(prices, after, lines, height) - standing
                )
                options.legal[number, action], options.ends[number, action] = True, top > height


@kernel
def _inputs(states: States, height: int, features: bool, inputs: Floats) -> None:
    for number, state in enumerate(states):
        row = inputs[number]
        for slot in range(2):
            if state[_PIECE + slot] != _NONE:
                row[_KINDS * slot + state[_PIECE + slot]] = 1
        row = row[2 * _KINDS :]
        if not features:
            for x in range(WIDTH):
                for y in range(min(height, bit_length(state[x]))):
                    row[y * WIDTH + x] = state[x] >> y & 1
            continue
        for x in range(WIDTH):
            row[x] = bit_length(state[x]) / height
            if x:
                step = bit_length(state[x]) - bit_length(state[x - 1])
                row[WIDTH + x - 1] = max(-4, min(step, 4)) / 4
        row[2 * WIDTH - 1], row[2 * WIDTH] = state[_LANDING] / height, state[_ERODED] / 4
        for at, feature in enumerate(stack_features(state, max(height, stack_height(state)))):
            row[2 * WIDTH + 1 + at] = feature * _FEATURE_SCALES[at]


class TetrisTask:
    actions = 4 * WIDTH
    reward_scale = 1.0
    unit: str = Unit.DISCOUNTED_REWARD

    def __init__(self, game: Tetris, params: TetrisSenses) -> None:
        self._game, self._params = game, params
        self._features = params.inputs == "features"
        self.input_size = 2 * _KINDS + (_FEATURES if self._features else WIDTH * game.height)
        self._prices = np.array(prices_of(params), np.float32)

    def start(self, count: int, random: np.random.Generator) -> States:
        states = np.zeros((count, _ERODED + 1), np.int64)
        states[:, _PIECE] = random.integers(_KINDS, size=count)
        self.go_on(states, random)
        return states

    def options(self, states: States) -> Options:
        options = Options.blank(states, self.actions)
        _options(states, self._game.height, self._prices, self._params.charges == "change", options)
        return options

    def go_on(self, afterstates: States, random: np.random.Generator) -> tuple[Floats, Flags]:
        count = len(afterstates)
        afterstates[:, _NEXT] = _NONE
        slot = _NEXT if self._params.next_piece else _PIECE
        afterstates[:, slot] = random.integers(_KINDS, size=count)
        afterstates[:, [_LANDING, _ERODED]] = 0
        return np.zeros(count, np.float32), np.zeros(count, bool)

    def inputs(self, states: States) -> Floats:
        inputs = np.zeros((len(states), self.input_size), np.float32)
        _inputs(states, self._game.height, self._features, inputs)
        return inputs

    def figures(self, state: States) -> Mapping[str, float]:
        lines = int(state[_LINES])
        reached = {f"reached_{goal}": float(lines >= goal) for goal in LINE_MILESTONES}
        ending = {"pieces": int(state[_PLACED]), "final_height": stack_height(state)}
        return {"mean": lines, **ending, **reached}

    def states_of(self, view: View) -> States:
        coming = [_NONE]
        if self._params.next_piece:
            coming = [PIECES.index(piece) for piece in view.previews[:1] or PIECES]
        columns, piece = to_columns(view.rows), PIECES.index(view.piece)
        return np.array([[*columns, piece, each, 0, 0, 0, 0] for each in coming])

    def action_numbers(self, view: View, legal: Sequence[Placement]) -> Mapping[Placement, int]:
        """Straight drops of the current piece."""
        columns, piece = to_columns(view.rows), PIECES.index(view.piece)
        outlines = range(FIRST_OUTLINE[piece], FIRST_OUTLINE[piece + 1])
        numbers = {}
        for placement in legal:
            outline, x, y, _, hold = unpack_move(to_move(placement))
            if not hold and outline in outlines and y == drop_height(columns, outline, x):
                numbers[placement] = WIDTH * outlines.index(outline) + x
        return numbers

    def view_of(self, state: States) -> View:
        return View(to_rows(state[:WIDTH]), PIECES[state[_PIECE]])
