"""The engine's board. It keeps, for each free point, what a stone of either side there would make.

A stone changes the codes of the 32 points in line with it, and a table turns each code into a
threat. A point's threats in its four directions are summed.
"""

from functools import cache
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import lowest_bit
from game_arcade.ai.jit import kernel
from game_arcade.ai.lanes import at_least, greater, largest, load
from game_arcade.ai.records import Record
from game_arcade.ai.rng_kernel import random_below
from game_arcade.ai.vectors import LANES
from game_arcade.games.tictactoe.agents.five import lines
from game_arcade.games.tictactoe.agents.five.lines import (
    FARTHEST_REACH,
    FIRST_POINT,
    MOST_CELLS,
    POINTS,
    STEPS,
)
from game_arcade.games.tictactoe.rules import TicTacToe

# A four has one cell that makes five, and a double has two, as an open four does. One more stone
# makes a three into a four, and an open three into a double. Each outweighs four of the one before,
# except that two fours are a double.
THREE, OPEN_THREE, FOUR, DOUBLE, FIVE = 1, 5, 21, 42, 200
NO_POINT = 0
_LINE = 5


class Board(Record):
    threat_of: Annotated[NDArray[np.uint8], 3 * lines.half_count(FARTHEST_REACH) ** 2, 2]
    """By code and side."""
    codes: Annotated[NDArray[np.int32], POINTS, len(STEPS)]
    threats: Annotated[NDArray[np.int16], 2, POINTS]
    """By side and point."""
    free: Annotated[NDArray[np.int16], POINTS]
    keys: Annotated[NDArray[np.int64], 2 * POINTS]
    """A random number for each stone."""
    stones: Annotated[NDArray[np.int16], MOST_CELLS]
    """In the order played. A stone is twice its point, plus its side."""
    count: int
    cells: int
    end: int
    """Beyond the last point."""
    mover: int
    key: int
    """The hash of the stones."""
    reach: int
    halves: int


def make_board(game: TicTacToe) -> Board:
    board, points = Board.blank(), lines.points_of(game.size)
    # Whether a five is too long shows only in the cell beyond it.
    board.reach = reach = _LINE - 1 + game.exact
    board.halves = halves = lines.half_count(reach)
    board.threat_of[: halves**2] = _threat_table(reach, game.exact)
    board.codes[:] = lines.empty_codes(game.size, reach)
    board.free[points] = 1
    board.keys[:] = [random_below(0, at, 2**30) << 32 for at in range(2 * POINTS)]
    board.keys[:] |= [random_below(1, at, 2**30) for at in range(2 * POINTS)]
    board.cells, board.end = len(points), points[-1] + 1
    return board


@cache
def _threat_table(reach: int, exact: bool) -> NDArray[np.uint8]:
    """For the codes with a free centre."""

    @cache
    def threat(own: tuple[bool, ...], centre: int) -> int:
        padded = False, *own, False
        length = padded[centre + 1 :].index(False) + padded[centre::-1].index(False)
        if length >= _LINE:
            return FIVE * (length == _LINE or not exact)
        free = (at for at, mine in enumerate(own) if not mine)
        later = [threat((*own[:at], True, *own[at + 1 :]), centre) for at in free]
        if FIVE in later:
            return DOUBLE if later.count(FIVE) > 1 else FOUR
        return OPEN_THREE if DOUBLE in later else THREE * (FOUR in later)

    sights = lines.sights(reach)
    by_sights = np.array(
        [[threat((*back[::-1], True, *ahead), len(back)) for ahead in sights] for back in sights],
        np.uint8,
    )
    by_side = [by_sights[np.ix_(seen, seen)].ravel() for seen in lines.sights_of_halves(reach)]
    return np.stack(by_side, axis=1)


@kernel
def _recode(board: Board, point: int, direction: int, change: int) -> None:
    at = np.uint64(point)  # an unsigned index is not checked for counting from the end
    old = np.uint32(board.codes[at, direction])
    new = board.codes[at, direction] = np.uint32(old + change)
    for side in range(2):
        board.threats[side, at] += np.int16(board.threat_of[new, side]) - board.threat_of[old, side]


@kernel
def _change(board: Board, stone: int, sign: int) -> None:
    point, halves = stone >> 1, board.halves
    digit = sign * (1 + stone % 2)
    for direction in range(len(STEPS)):
        _recode(board, point, direction, digit * halves * halves)
    for distance in range(1, board.reach + 1):
        for direction in range(len(STEPS)):
            _recode(board, point + distance * STEPS[direction], direction, digit * halves)
            _recode(board, point - distance * STEPS[direction], direction, digit)
        digit *= 3
    board.free[point] -= sign
    board.key ^= board.keys[stone]


@kernel
def place(board: Board, point: int) -> None:
    stone = board.stones[board.count] = 2 * point + board.mover
    _change(board, stone, 1)
    board.count += 1
    board.mover ^= 1


@kernel
def take_back(board: Board) -> None:
    board.count -= 1
    board.mover ^= 1
    _change(board, board.stones[board.count], -1)


@kernel
def set_up(board: Board, stones: NDArray[np.int64]) -> None:
    while board.count:
        take_back(board)
    for stone in stones:
        board.mover = stone % 2
        place(board, stone >> 1)
    board.mover = board.count % 2


@kernel
def top_threat(board: Board, side: int) -> int:
    tops = load(board.threats[side], FIRST_POINT)
    for first in range(FIRST_POINT + LANES, board.end, LANES):
        tops = greater(tops, load(board.threats[side], first))
    return largest(tops)


@kernel
def next_threat(board: Board, side: int, level: int, after: int) -> int:
    """The first point beyond `after` where the side would make at least this threat."""
    for first in range(max(FIRST_POINT, after + 1), board.end, LANES):
        found = at_least(load(board.threats[side], first), level)
        if found:
            return first + lowest_bit(found)
    return NO_POINT


@kernel
def parries(board: Board, point: int, double: int) -> bool:
    """Whether the mover's stone on `point` would spoil the other side's double on `double`."""
    other, gap = 1 - board.mover, abs(point - double)
    for direction in range(len(STEPS)):
        distance = gap // STEPS[direction]
        if gap % STEPS[direction] == 0 and 0 < distance <= board.reach:
            digit = (1 + board.mover) * (board.halves if point < double else 1)
            for _ in range(distance - 1):
                digit *= 3
            code = board.codes[double, direction]
            rest = board.threats[other, double] - board.threat_of[code, other]
            return rest + board.threat_of[code + digit, other] < DOUBLE  # type: ignore[no-any-return]
    return point == double
