"""The agent `survivor`: a small network says how dangerous a stack is, and it takes the safest.

Danger is the logarithm of the discounted chance of topping out. The network is small enough to run
in a kernel, where only the inputs and units that are not zero cost anything.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import bit_length, count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.ai.vectors import LANES, add_rows
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model, Tensors
from game_arcade.games.tetris.agents.bitboard import (
    FIRST_OUTLINE,
    OUTLINE_WIDTH,
    Columns,
    drop_height,
    place,
    stack_height,
    to_columns,
    to_move,
    unpack_move,
)
from game_arcade.games.tetris.agents.features import stack_features
from game_arcade.games.tetris.agents.linear import play_on
from game_arcade.games.tetris.entry import phrases
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import Placement, State, View

HEIGHT, WIDE, NARROW = 10, 2 * LANES, LANES
KINDS = len(PIECES)
_STEPS = 9
_FEATURE_SCALES = np.array([0.04, 0.08, 0.2, 0.1, 0.1, 0.3, 0.3], np.float32)
_AT_STEPS, _AT_ROWS = WIDTH, WIDTH + (WIDTH - 1) * _STEPS
_AT_FEATURES = _AT_ROWS + 3 * HEIGHT + 1
INPUTS = _AT_FEATURES + len(_FEATURE_SCALES)
SHAPES = {"first": (INPUTS + 1, WIDE), "second": (WIDE + 1, NARROW), "last": (NARROW + 1, 1)}
"""Each layer's last row is its bias."""
_NIBBLES = (np.arange(2**HEIGHT)[:, None] >> np.arange(HEIGHT) & 1) @ 16 ** np.arange(HEIGHT)
"""A column with four bits for each cell, so that adding columns counts every row at once."""
Floats = NDArray[np.float32]


class Network(NamedTuple):
    first: Floats
    second: Floats
    last: Floats
    rows: Columns
    """The inputs that are not zero. This and the rest are room for working."""
    sizes: Floats
    sums: Floats
    after: Columns


def make_network(tensors: Tensors) -> Network:
    if any(name not in tensors or tensors[name].shape != shape for name, shape in SHAPES.items()):
        raise DamagedFileError(tr("the model's weights do not fit the network of its method"))
    first, second, last = (np.array(tensors[name], np.float32) for name in SHAPES)
    rows, after = np.zeros(INPUTS, np.int64), np.zeros(WIDTH, np.int64)
    sizes, sums = np.zeros((2, INPUTS), np.float32)
    return Network(first, second, last, rows, sizes, sums, after)


@kernel
def encode(columns: Columns, rows: Columns, sizes: Floats) -> int:
    """Heights, their steps one-hot, each row's holes and cells, and the usual features.

    Gives how many inputs it has listed. The last is the bias.
    """
    holes = cells = 0
    for x in range(WIDTH):
        top = bit_length(columns[x])
        step = max(-4, min(top - bit_length(columns[max(0, x - 1)]), 4))
        rows[x], sizes[x] = x, top / HEIGHT
        rows[WIDTH + x], sizes[WIDTH + x] = _AT_STEPS + _STEPS * (x - 1) + step + 4, 1
        holes += _NIBBLES[~columns[x] & (1 << top) - 1]
        cells += _NIBBLES[columns[x]]
    height, count = stack_height(columns), 2 * WIDTH
    rows[WIDTH] = _AT_ROWS + 2 * HEIGHT + height  # the first column has no step
    for y in range(height):
        rows[count], sizes[count] = _AT_ROWS + 2 * y, 0.5 * (holes >> 4 * y & 15)
        count += sizes[count] != 0
        rows[count], sizes[count] = _AT_ROWS + 2 * y + 1, 0.1 * (cells >> 4 * y & 15)
        count += 1
    for at, feature in enumerate(stack_features(columns, HEIGHT)):
        rows[count], sizes[count] = _AT_FEATURES + at, feature * _FEATURE_SCALES[at]
        count += 1
    rows[count], sizes[count] = INPUTS, 1
    return count + 1


@kernel
def danger(network: Network, columns: Columns) -> float:
    if stack_height(columns) > HEIGHT:
        return 0.0
    first, second, last, rows, sizes, sums, _ = network
    count = encode(columns, rows, sizes)
    for lane in range(0, WIDE, LANES):
        add_rows(first, rows, sizes, count, lane, sums)
    count = 0
    for unit in range(WIDE):
        rows[np.uint64(count)], sizes[np.uint64(count)] = unit, sums[unit]
        count += sums[unit] > 0
    rows[count], sizes[count] = WIDE, 1
    add_rows(second, rows, sizes, count + 1, 0, sums)
    total = last[NARROW, 0]
    for unit in range(NARROW):
        total += max(sums[unit], np.float32(0)) * last[unit, 0]
    return min(float(total), -1e-6)  # any stack that stands is safer than none


@kernel
def safest(network: Network, columns: Columns, piece: int) -> tuple[float, int, int, int]:
    """The least danger, and the outline, column and row that lead to it."""
    best = (1.0, 0, 0, 0)
    for outline in range(FIRST_OUTLINE[piece], FIRST_OUTLINE[piece + 1]):
        for x in range(WIDTH + 1 - OUTLINE_WIDTH[outline]):
            y = drop_height(columns, outline, x)
            place(columns, outline, x, y, network.after)
            risk = danger(network, network.after)
            if risk < best[0]:
                best = (risk, outline, x, y)
    return best


@kernel
def play(
    network: Network, seed: int, first_piece: int, most_pieces: int, columns: Columns
) -> tuple[int, int]:
    """Play on `columns`, stopping short of a losing move. Gives the pieces placed and the lines."""
    lines = 0
    for placed in range(most_pieces):
        risk, outline, x, y = safest(
            network, columns, random_below(seed, first_piece + placed, KINDS)
        )
        if risk == 0:
            return placed, lines
        lines += count_bits(place(columns, outline, x, y, columns))
    return most_pieces, lines


class DangerAgent:
    def __init__(self, game: Tetris, params: object, model: Model) -> None:
        self.game, self.network = game, make_network(model.tensors)

    def decide(self, view: View, budget: Budget) -> Decision[Placement]:
        columns, after = to_columns(view.rows), np.empty(WIDTH, np.int64)
        values: dict[Placement, float | None] = {}
        for placement in self.game.legal_actions(view):
            outline, x, y, _, _ = unpack_move(to_move(placement))
            place(columns, outline, x, y, after)
            values[placement] = -10 * danger(self.network, after) or None
        return Decision.best_of(values, Unit.SAFETY_POINTS, phrases.DANGER_NETWORK())


def fast_play(agent: DangerAgent, state: State, most_moves: int) -> tuple[int, State]:
    return play_on(agent.game, state, most_moves, lambda *game: play(agent.network, *game))
