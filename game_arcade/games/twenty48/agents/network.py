"""The n-tuple network (Szubert and Jaśkowski, 2014).

A pattern is a few cells. Their ranks, read as one number, pick a weight from the pattern's own
table. A board's value is the sum of the weights that all patterns pick in all eight symmetries
of the board. It estimates the points still to come after a slide, before the new tile.

In a network that plays for one tile alone, the sum is the log-odds of getting there.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel, prefetch
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model
from game_arcade.games.twenty48.agents.bitboard import flip, mirror, slide, transpose
from game_arcade.games.twenty48.entry.params import PATTERNS

Patterns: TypeAlias = Sequence[Sequence[int]]

SYMMETRIES = 8
GOAL, PRIZE = 32768, 14.0 * 32768
"""The tile that such a network plays for, and its worth: the points that building it scores."""
_MAX_RUNS = 3


class Network(NamedTuple):
    """Weights, and one thread's room for reading them."""

    weights: NDArray[Any]
    """All tables end to end: floats in training, 16-bit integers in a saved model."""
    step: float
    """What one unit of weight stands for."""
    for_goal: bool
    readers: NDArray[np.uint64]
    """For each pattern: where its table starts, then a shift and a mask for each run of cells."""
    boards: NDArray[np.uint64]
    """The symmetries of each open slide's afterstate."""
    indices: NDArray[np.uint32]
    """For each pattern, the weight it picks on each of `boards`."""
    points: NDArray[np.int64]
    """What each open slide scores."""


def table_size(patterns: Patterns) -> int:
    return sum(16 ** len(cells) for cells in patterns)


def make_network(
    weights: NDArray[Any], patterns: Patterns, step: float = 1.0, *, for_goal: bool = False
) -> Network:
    readers = np.zeros((len(patterns), 1 + 2 * _MAX_RUNS), np.uint64)
    for number, cells in enumerate(patterns):
        # Cells that follow each other on the bitboard are read together, with one shift and mask.
        runs: dict[int, int] = {}
        for digit, cell in enumerate(sorted(cells)):
            shift = 4 * (cell - digit)
            runs[shift] = runs.get(shift, 0) | 15 << 4 * digit
        row = [table_size(patterns[:number]), *(part for run in runs.items() for part in run)]
        readers[number, : len(row)] = row
    boards = np.zeros(4 * SYMMETRIES, np.uint64)
    indices = np.zeros((len(patterns), len(boards)), np.uint32)
    return Network(weights, float(step), for_goal, readers, boards, indices, np.zeros(4, np.int64))


def network_of(model: Model, *, for_goal: bool = False) -> Network:
    patterns, step = model.layout.get("patterns", []), model.layout.get("step")
    weights = model.tensors.get("weights")
    # Kernels do not check their indices.
    if (
        patterns not in PATTERNS.values()
        or not isinstance(step, int | float)
        or weights is None
        or weights.shape != (table_size(patterns),)
    ):
        raise DamagedFileError(tr("the model's weights do not fit the patterns on its card"))
    return make_network(weights, patterns, step, for_goal=for_goal)


@kernel
def _write_symmetries(board: int, boards: NDArray[np.uint64], slot: int) -> None:
    turned = transpose(board)
    for number, each in enumerate((board, mirror(board), turned, mirror(turned))):
        boards[np.uint64(slot * SYMMETRIES + number)] = each
        boards[np.uint64(slot * SYMMETRIES + number + 4)] = flip(each)


@kernel
def _find_weights(network: Network, slots: int) -> None:
    """Reading waits on memory, so every weight is requested before the first one is used."""
    readers, boards, indices = network.readers, network.boards, network.indices
    for pattern in range(len(readers)):
        start, shift_a, mask_a, shift_b, mask_b, shift_c, mask_c = readers[pattern]
        for at in range(slots * SYMMETRIES):
            board = boards[at]
            digits = board >> shift_a & mask_a | board >> shift_b & mask_b
            indices[pattern, at] = start + (digits | board >> shift_c & mask_c)
        for at in range(slots * SYMMETRIES):
            prefetch(network.weights, indices[pattern, at])


@kernel
def _sum_weights(network: Network, slot: int) -> float:
    total = 0.0
    for pattern in range(len(network.indices)):
        part = np.float32(0)
        for symmetry in range(SYMMETRIES):
            index = network.indices[pattern, np.uint64(slot * SYMMETRIES + symmetry)]
            part += np.float32(network.weights[index])
        total += part  # type: ignore[assignment]
    return total * network.step


@kernel
def chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


@kernel
def wins(network: Network, points: int) -> bool:
    return network.for_goal and points >= GOAL


@kernel
def reward(network: Network, points: int) -> int:
    """On the way to a goal each slide costs a point, so that a sure win is not put off."""
    return -1 if network.for_goal else points


@kernel
def value(network: Network, afterstate: int) -> float:
    _write_symmetries(afterstate, network.boards, 0)
    _find_weights(network, 1)
    total = _sum_weights(network, 0)
    return PRIZE * chance(total) if network.for_goal else total


@kernel
def best_slide(network: Network, board: int) -> tuple[int, float]:
    """The slide with the most points now and to come: its slot in `network`, and that sum.

    The slot is -1 when the game is over.
    """
    slots = 0
    for direction in range(4):
        after, points = slide(board, direction)
        if after != board:
            _write_symmetries(after, network.boards, slots)
            network.points[slots] = points
            slots += 1
    _find_weights(network, slots)
    best_slot, best = -1, 0.0
    for slot in range(slots):
        if wins(network, network.points[slot]):
            return slot, PRIZE
        estimate = _sum_weights(network, slot) + (0 if network.for_goal else network.points[slot])
        if slot == 0 or estimate > best:
            best_slot, best = slot, estimate
    return best_slot, PRIZE * chance(best) if network.for_goal and slots else best


@kernel
def afterstate_in(network: Network, slot: int) -> int:
    return np.int64(network.boards[slot * SYMMETRIES])  # type: ignore[return-value]
