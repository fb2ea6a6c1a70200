"""A cell's surroundings along one direction as a single number, its code.

A digit is 0 for a free cell, 1 for X and 2 for O. The cells on one side, nearest first, are a
number in base 3, which is moved up by the count of all shorter halves. So an edge that cuts a half
short costs nothing, and a new stone at distance d adds its digit times 3^(d − 1) to the half.
With H halves, code = (centre × H + half behind) × H + half ahead.

Points are cells of a grid with a margin, so that no step along a line needs a check.
"""

from functools import cache
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.games.tictactoe.rules import SIDES, Size

Ints: TypeAlias = NDArray[np.int64]

FARTHEST_REACH = 5
STRIDE = SIDES[-1] + FARTHEST_REACH
STEPS = (1, STRIDE, STRIDE + 1, STRIDE - 1)
FIRST_POINT, POINTS = 160, 800
MOST_CELLS = SIDES[-1] ** 2


def half_count(reach: int) -> int:
    return int(3 ** (reach + 1)) // 2


def sight_count(reach: int) -> int:
    return int(2 ** (reach + 1)) - 1


def points_of(size: Size) -> Ints:
    """By cell."""
    rows, columns = np.divmod(np.arange(size.cells), size.width)
    return np.asarray(FIRST_POINT + STRIDE * rows + columns)


def empty_codes(size: Size, reach: int) -> Ints:
    """By point and direction. The margin looks like stones, so nothing is tried there."""
    halves, points = half_count(reach), points_of(size)
    longest = half_count(reach - 1)
    codes = np.full((POINTS, len(STEPS)), (halves + longest) * halves + longest)
    distances = np.arange(1, reach + 1)
    for direction, step in enumerate(STEPS):
        behind, ahead = (
            3 ** np.isin(points[:, None] + way * distances, points).sum(axis=1) // 2
            for way in (-step, step)
        )
        codes[points, direction] = behind * halves + ahead
    return codes


@cache
def sights(reach: int) -> list[tuple[bool, ...]]:
    """What a side can make of a half: the cells up to the first obstacle, true where its own."""
    return [own for length in range(reach + 1) for own in product((False, True), repeat=length)]


@cache
def sights_of_halves(reach: int) -> Ints:
    """By side and half, the number of the sight."""
    numbers = {sight: number for number, sight in enumerate(sights(reach))}
    halves = [
        digits[::-1] for length in range(reach + 1) for digits in product(range(3), repeat=length)
    ]

    def sight(half: tuple[int, ...], own: int) -> int:
        room = (*half, 3 - own).index(3 - own)
        return numbers[tuple(digit == own for digit in half[:room])]

    return np.array([[sight(half, own) for half in halves] for own in (1, 2)])
