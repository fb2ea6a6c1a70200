"""Expectimax: the best slide, averaged over new tiles, with the network at the leaves."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import count_bits
from game_arcade.ai.jit import kernel
from game_arcade.core.rng import GOLDEN_GAMMA
from game_arcade.games.twenty48.agents.bitboard import empty_bits, slide
from game_arcade.games.twenty48.agents.network import (
    PRIZE,
    Network,
    best_slide,
    reward,
    value,
    wins,
)
from game_arcade.games.twenty48.rules import CELLS, FOUR_ONE_IN

_TABLE_BITS = 16
_SMALLEST_SETTLED_RANK, _FEW_SETTLED = 6, 4
_FOUR_CHANCE = 1 / FOUR_ONE_IN
_PASS, _LEAVES = range(2)


class Search(NamedTuple):
    cutoff: float
    growth: float
    """Of the budget, with each tile that makes the board tight."""
    hostile: bool
    """New tiles land in the worst cell instead of a random one."""
    known_keys: NDArray[np.int64]
    """The transposition table: an afterstate, the pass that valued it and the depth."""
    known_values: NDArray[np.float64]
    counters: NDArray[np.int64]


def make_search(cutoff: float, growth: float = 1.0, *, hostile: bool) -> Search:
    size = 2**_TABLE_BITS
    table = np.zeros((size, 3), np.int64), np.zeros(size)
    return Search(cutoff, growth, hostile, *table, np.zeros(2, np.int64))


@kernel
def budget_for(search: Search, board: int, nodes: int) -> int:
    """Nearly all games are lost on the few boards where large tiles leave little room."""
    settled = 0
    for cell in range(CELLS):
        settled += board >> 4 * cell & 15 >= _SMALLEST_SETTLED_RANK
    return int(min(nodes * search.growth ** max(0, settled - _FEW_SETTLED), 2**62))


@kernel
def afterstate_value(
    network: Network, search: Search, afterstate: int, depth: int, chance: float
) -> float:
    """The points to come, found by playing `depth` (at least 1) more slides."""
    slot = np.uint64(afterstate) * np.uint64(GOLDEN_GAMMA) >> np.uint64(64 - _TABLE_BITS)
    key = search.known_keys[slot]
    if key[0] == afterstate and key[1] == search.counters[_PASS] and key[2] == depth:
        return search.known_values[slot]  # type: ignore[no-any-return]

    free = empty_bits(afterstate)
    cell_chance = 1.0 if search.hostile else 1 / count_bits(free)
    average, worst = 0.0, np.inf
    while free:
        cell = free & -free
        free ^= cell
        in_cell = 0.0
        for rank, rank_chance in ((1, 1 - _FOUR_CHANCE), (2, _FOUR_CHANCE)):
            board = afterstate | cell * rank
            line_chance = chance * cell_chance * rank_chance
            best = 0.0  # a lost game scores no more
            if depth == 1 or line_chance < search.cutoff:
                search.counters[_LEAVES] += 1
                best = max(best, best_slide(network, board)[1])
            else:
                for direction in range(4):
                    after, points = slide(board, direction)
                    if wins(network, points):
                        best = PRIZE
                    elif after != board:
                        later = afterstate_value(network, search, after, depth - 1, line_chance)
                        best = max(best, reward(network, points) + later)
            in_cell += rank_chance * best
        average += cell_chance * in_cell
        worst = min(worst, in_cell)

    result = worst if search.hostile else average
    key[0], key[1], key[2] = afterstate, search.counters[_PASS], depth
    search.known_values[slot] = result
    return result


@kernel
def _slide_values_at(
    network: Network, search: Search, board: int, depth: int, values: NDArray[np.float64]
) -> int:
    # A new pass forgets the table, so no answer depends on what was asked before it.
    search.counters[_PASS] += 1
    search.counters[_LEAVES] = 0
    for direction in range(4):
        after, points = slide(board, direction)
        if after == board:
            values[direction] = -np.inf
        elif wins(network, points):
            values[direction] = PRIZE
        elif depth == 1:
            values[direction] = reward(network, points) + value(network, after)
        else:
            later = afterstate_value(network, search, after, depth - 1, 1.0)
            values[direction] = reward(network, points) + later
    return max(1, search.counters[_LEAVES])


@kernel
def slide_values(
    network: Network,
    search: Search,
    board: int,
    depth: int,
    nodes: int,
    values: NDArray[np.float64],
) -> int:
    """Write each direction's value, minus infinity if it is blocked. Gives the depth reached.

    With a budget of `nodes` it deepens while the next pass is likely to fit: crowded boards,
    which are the dangerous ones, branch least and so are searched deepest.
    """
    leaves = 1
    for reached in range(1 if nodes else depth, depth + 1):
        before, leaves = leaves, _slide_values_at(network, search, board, reached, values)
        if leaves * leaves / before > nodes:
            return reached
    return depth
