"""The moves worth trying in a position, in the order of the network's preference.

A move in a list is its preference and its point in one number, so the largest is the best.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import lowest_bit
from game_arcade.ai.jit import kernel
from game_arcade.ai.lanes import at_least, load
from game_arcade.ai.vectors import LANES
from game_arcade.games.tictactoe.agents.five.board import (
    DOUBLE,
    FOUR,
    NO_POINT,
    Board,
    next_threat,
    parries,
)
from game_arcade.games.tictactoe.agents.five.lines import FIRST_POINT, STEPS
from game_arcade.games.tictactoe.agents.five.network import NAT, Network, preference, study

Moves: TypeAlias = NDArray[np.int32]

POINT_BITS = 10
_SURE = 2**16
_ODDS = np.rint(_SURE * np.exp(-np.arange(12 * NAT + 1) / NAT)).astype(np.int32)
"""Of a move against the best one, by the gap between their preferences."""


@kernel
def point_of(move: int) -> int:
    return move & (1 << POINT_BITS) - 1


@kernel
def list_free(board: Board, moves: Moves) -> int:
    """Like the other lists, it gives their count."""
    count = 0
    for first in range(FIRST_POINT, board.end, LANES):
        found = at_least(load(board.free, first), 1)
        while found:
            moves[np.uint64(count)] = first + lowest_bit(found)
            found &= found - 1
            count += 1
    return count


@kernel
def list_threats(board: Board, level: int, moves: Moves) -> int:
    count, point = 0, next_threat(board, board.mover, level, NO_POINT)
    while point:
        moves[count], point = point, next_threat(board, board.mover, level, point)
        count += 1
    return count


@kernel
def _parries_all(board: Board, point: int) -> bool:
    double = next_threat(board, 1 - board.mover, DOUBLE, NO_POINT)
    while double and parries(board, point, double):
        double = next_threat(board, 1 - board.mover, DOUBLE, double)
    return not double


@kernel
def list_defences(board: Board, moves: Moves) -> int:
    """Against a threat to make a double: one's own fours, and what spoils every such double."""
    count = list_threats(board, FOUR, moves)
    double = next_threat(board, 1 - board.mover, DOUBLE, NO_POINT)
    for direction in range(len(STEPS)):
        if board.threat_of[board.codes[double, direction], 1 - board.mover] < FOUR:
            continue
        for distance in range(-board.reach, board.reach + 1):
            point = double + distance * STEPS[direction]
            quiet = board.free[point] and board.threats[board.mover, point] < FOUR
            if distance and quiet and _parries_all(board, point):
                moves[count] = point
                count += 1
    if board.threats[board.mover, double] < FOUR and _parries_all(board, double):
        moves[count] = double
        count += 1
    return count


@kernel
def rate(network: Network, board: Board, moves: Moves, count: int) -> None:
    study(network, board)
    for at in range(count):
        moves[at] += preference(network, moves[at]) << POINT_BITS


@kernel
def certainty(moves: Moves, count: int) -> int:
    """The preference that a move with all the probability would have. Others fall short of it."""
    best = moves[0]
    for at in range(count):
        best = max(best, moves[at])
    odds = 0
    for at in range(count):
        odds += _ODDS[np.uint64(min(best - moves[at] >> POINT_BITS, len(_ODDS) - 1))]
    return (best >> POINT_BITS) + int(NAT * np.log(odds / _SURE))  # type: ignore[no-any-return]


@kernel
def take_best(moves: Moves, count: int) -> int:
    """Most positions need only their first few moves, so the list is not sorted."""
    best = moves[0]
    for at in range(count):
        best = max(best, moves[at])
    last = moves[count - 1]
    for at in range(count):
        moves[at] = last if moves[at] == best else moves[at]
    return best  # type: ignore[no-any-return]
