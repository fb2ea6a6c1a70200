"""The learned evaluation: a small network that a move updates only where it changes (an NNUE).

Each line through a cell picks a row of 32 numbers for each side. The four rows are summed and
clipped, so a cell's channels can tell of threats that cross there. Summed over the board, they
feed two small layers, which give the value and also the weights by which a free cell's channels
become its preference as a move. Nothing depends on the board's size or on a line's direction.
"""

from typing import Annotated, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.ai.lanes import Lanes, clip, dot, load, store
from game_arcade.ai.records import Record
from game_arcade.ai.vectors import LANES
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Tensors
from game_arcade.games.tictactoe.agents.five import lines
from game_arcade.games.tictactoe.agents.five.board import Board
from game_arcade.games.tictactoe.agents.five.lines import MOST_CELLS, POINTS, STEPS
from game_arcade.games.tictactoe.rules import Size

Floats: TypeAlias = NDArray[np.float32]

REACH = 4
HALVES, SIGHTS = lines.half_count(REACH), lines.sight_count(REACH)
CHANNELS = LANES
BRIGHTEST, LARGEST_ROW, POOLING = 3, 7.5, 1 / 16
"""A channel's ceiling, a bound that keeps a cell's sums in 16 bits, and the scale of the total."""
SHAPES = {
    "lines": (3, SIGHTS, SIGHTS, 2, CHANNELS),
    "first.weight": (LANES, 2 * CHANNELS),
    "first.bias": (LANES,),
    "second.weight": (LANES, LANES),
    "second.bias": (LANES,),
    "value.weight": (1, LANES),
    "value.bias": (1,),
    "policy.weight": (2 * CHANNELS, LANES),
    "policy.bias": (2 * CHANNELS,),
}
"""`lines` goes by the centre (free, own, the other's), a side's two sights, and whose channels."""

SCORE_SCALE, SUREST = 200, 1500
"""A score is the inverse tanh of the expected result, times the first, and within the second."""
NAT = 32
"""A preference is the logarithm of a move's odds, times this."""
_ONE = 256


class Network(Record):
    rows: Annotated[NDArray[np.int16], 3 * HALVES**2, 2, CHANNELS]
    """By code and side."""
    first: Annotated[Floats, 2 * CHANNELS + 1, LANES]
    """Each layer has a row for each input, and then the bias."""
    second: Annotated[Floats, LANES + 1, LANES]
    policy: Annotated[Floats, 2, LANES + 1, LANES]
    value: Annotated[Floats, LANES + 1]

    sums: Annotated[NDArray[np.int16], POINTS, 2, CHANNELS]
    totals: Annotated[Floats, 2, CHANNELS]
    """By side: the clipped sums of all cells, less those of the empty board."""
    codes: Annotated[NDArray[np.int32], POINTS, len(STEPS)]
    on_board: Annotated[NDArray[np.int8], POINTS]
    stones: Annotated[NDArray[np.int16], MOST_CELLS]
    """The position that the sums are of. It catches up with the board's only when asked."""
    count: int

    inputs: Annotated[Floats, 2 * CHANNELS]
    hidden: Annotated[Floats, 2, LANES]
    taste: Annotated[NDArray[np.int16], 2, CHANNELS]
    """By side, what each channel of a cell adds to its preference in this position."""


def load_weights(network: Network, size: Size, tensors: Tensors) -> None:
    shapes = {name: tensor.shape for name, tensor in tensors.items()}
    if shapes != SHAPES:
        raise DamagedFileError(tr("the model's weights do not fit the network on its card"))
    network.count, network.totals[:] = 0, 0
    network.on_board[lines.points_of(size)] = 1
    network.codes[:] = lines.empty_codes(size, REACH)

    rounded = np.rint(_ONE * tensors["lines"].clip(-LARGEST_ROW, LARGEST_ROW)).astype(np.int16)
    crosses, noughts = lines.sights_of_halves(REACH)
    rows = (
        rounded[np.ix_((0, 1, 2), crosses, crosses)]
        + rounded[np.ix_((0, 2, 1), noughts, noughts)][..., ::-1, :]
    )
    network.rows[:] = rows.reshape(network.rows.shape)
    network.sums[:] = network.rows[network.codes].sum(axis=1)

    def layer(name: str, inputs: float = 1, outputs: float = 1) -> Floats:
        rows = np.vstack([inputs * tensors[f"{name}.weight"].T, tensors[f"{name}.bias"]])
        return np.asarray(outputs * rows)

    network.first[:] = layer("first", inputs=POOLING / _ONE)
    network.second[:] = layer("second")
    network.policy[:] = np.hsplit(layer("policy", outputs=_ONE), 2)
    network.value[:] = layer("value", outputs=SCORE_SCALE)[:, 0]


@kernel
def _channels(sums: Lanes) -> Lanes:
    return clip(sums, 0, BRIGHTEST * _ONE)


@kernel
def _recode(network: Network, point: int, direction: int, change: int) -> tuple[Lanes, Lanes]:
    """Gives the change in the point's channels, for each side."""
    at = np.uint64(point)
    old = np.uint32(network.codes[at, direction])
    new = network.codes[at, direction] = np.uint32(old + change)
    sums, gone, come = network.sums[at], network.rows[old], network.rows[new]
    cross, nought = load(sums, 0), load(sums, CHANNELS)
    new_cross = cross + load(come, 0) - load(gone, 0)
    new_nought = nought + load(come, CHANNELS) - load(gone, CHANNELS)
    store(sums, 0, new_cross)
    store(sums, CHANNELS, new_nought)
    return _channels(new_cross) - _channels(cross), _channels(new_nought) - _channels(nought)


@kernel
def _change(network: Network, stone: int, sign: int) -> None:
    centre, digit = stone >> 1, sign * (1 + stone % 2)
    cross, nought = _recode(network, centre, 0, digit * HALVES**2)
    for direction in range(1, len(STEPS)):
        gains = _recode(network, centre, direction, digit * HALVES**2)
        cross, nought = cross + gains[0], nought + gains[1]
    for distance in range(1, REACH + 1):
        for direction in range(len(STEPS)):
            for way, change in ((distance, digit * HALVES), (-distance, digit)):
                point = centre + way * STEPS[direction]
                if network.on_board[np.uint64(point)]:
                    gains = _recode(network, point, direction, change)
                    cross, nought = cross + gains[0], nought + gains[1]
        digit *= 3
    # The totals are whole numbers that a float holds exactly, so no error builds up.
    store(network.inputs, 0, cross)
    store(network.inputs, CHANNELS, nought)
    for first in (0, CHANNELS):
        store(network.totals, first, load(network.totals, first) + load(network.inputs, first))


@kernel
def _catch_up(network: Network, board: Board) -> None:
    shared = 0
    for at in range(min(network.count, board.count)):
        if network.stones[at] != board.stones[at]:
            break
        shared += 1
    for at in range(shared, network.count):
        _change(network, network.stones[at], -1)
    for at in range(shared, board.count):
        network.stones[at] = board.stones[at]
        _change(network, board.stones[at], 1)
    network.count = board.count


@kernel
def _layer(weights: Floats, inputs: Floats) -> Lanes:
    """Two sums take turns, so that an addition need not wait for the last."""
    even = load(weights, LANES * len(inputs))
    odd = even - even
    for at in range(0, len(inputs), 2):
        even = even + load(weights, LANES * at) * inputs[at]
        odd = odd + load(weights, LANES * at + LANES) * inputs[at + 1]
    return even + odd


@kernel
def _look(network: Network, board: Board) -> None:
    _catch_up(network, board)
    store(network.inputs, 0, load(network.totals[board.mover], 0))
    store(network.inputs, CHANNELS, load(network.totals[1 - board.mover], 0))
    store(network.hidden, 0, clip(_layer(network.first, network.inputs), 0.0, np.inf))


@kernel
def evaluate(network: Network, board: Board) -> int:
    """The score for the mover."""
    _look(network, board)
    store(network.hidden, LANES, clip(_layer(network.second, network.hidden[0]), 0.0, np.inf))
    score = network.value[LANES]
    for at in range(LANES):
        score += network.value[at] * network.hidden[1, at]
    return int(min(SUREST, max(-SUREST, score)))


@kernel
def study(network: Network, board: Board) -> None:
    """It comes before `preference` in each position."""
    _look(network, board)
    for whose in range(2):
        taste = _layer(network.policy[whose], network.hidden[0])
        store(network.inputs, 0, clip(taste, -(2.0**14), 2.0**14))
        for at in range(CHANNELS):
            network.taste[whose ^ board.mover, at] = int(network.inputs[at])


@kernel
def preference(network: Network, point: int) -> int:
    sums, taste = network.sums[np.uint64(point)], network.taste
    cross = dot(_channels(load(sums, 0)), load(taste, 0))
    nought = dot(_channels(load(sums, CHANNELS)), load(taste, CHANNELS))
    return (cross + nought) // (_ONE * _ONE // NAT)
