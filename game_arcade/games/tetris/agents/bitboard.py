"""The stack as one integer for each column, with bit y set where the cell is filled.

Heights, holes and wells are then a few instructions a column. A piece is one of the 19 outlines
and the place of its bottom left corner.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import bit_length
from game_arcade.ai.jit import kernel
from game_arcade.games.tetris.rules.field import EMPTY, WIDTH, Rows
from game_arcade.games.tetris.rules.movement import SPINS
from game_arcade.games.tetris.rules.pieces import OUTLINES, PIECES, at_origin, corner_of
from game_arcade.games.tetris.rules.state import Placement

Columns: TypeAlias = NDArray[np.int64]

ALL_OUTLINES = [outline for piece in PIECES for outline in OUTLINES[piece]]
OUTLINE_NUMBERS = {outline: number for number, outline in enumerate(ALL_OUTLINES)}
FIRST_OUTLINE = np.cumsum([0, *(len(OUTLINES[piece]) for piece in PIECES)])
"""A piece's outlines run from its entry to the next one."""
OUTLINE_WIDTH = np.array([outline[-1][0] + 1 for outline in ALL_OUTLINES])
OUTLINE_HEIGHT = np.array([max(y for _, y in outline) + 1 for outline in ALL_OUTLINES])
OUTLINE_COLUMNS = np.array(
    [[sum(1 << y for x, y in outline if x == dx) for dx in range(4)] for outline in ALL_OUTLINES]
)
_OUTLINE_BOTTOMS = np.array(
    [[(c & -c).bit_length() - 1 for c in o] for o in OUTLINE_COLUMNS.tolist()]
)


def to_columns(rows: Rows) -> Columns:
    filled = np.frombuffer("".join(rows).encode(), np.uint8).reshape(-1, WIDTH) != ord(EMPTY)
    columns: Columns = (1 << np.arange(len(rows), dtype=np.int64)) @ filled
    return columns


def to_rows(columns: Columns) -> Rows:
    height = int(np.bitwise_or.reduce(columns)).bit_length()
    return tuple("".join(".#"[column >> y & 1] for column in columns) for y in range(height))


@kernel
def pack_move(outline: int, x: int, y: int, spin: int, hold: int) -> int:
    return outline | x << 5 | y << 9 | spin << 15 | hold << 17


@kernel
def unpack_move(move: int) -> tuple[int, int, int, int, int]:
    return move & 31, move >> 5 & 15, move >> 9 & 63, move >> 15 & 3, move >> 17


def to_move(placement: Placement) -> int:
    outline = OUTLINE_NUMBERS[at_origin(placement.cells)]
    spin = SPINS.index(placement.spin)
    return pack_move(outline, *corner_of(placement.cells), spin, int(placement.hold))


def to_placement(move: int) -> Placement:
    outline, x, y, spin, hold = unpack_move(move)
    cells = tuple((x + dx, y + dy) for dx, dy in ALL_OUTLINES[outline])
    return Placement(cells, bool(hold), SPINS[spin])


@kernel
def drop_height(columns: Columns, outline: int, x: int) -> int:
    y = 0
    for dx in range(OUTLINE_WIDTH[outline]):
        y = max(y, bit_length(columns[x + dx]) - _OUTLINE_BOTTOMS[outline, dx])
    return y


@kernel
def place(columns: Columns, outline: int, x: int, y: int, after: Columns) -> int:
    """Write the stack with the piece in and its lines cleared. Gives those lines, as bits."""
    for column in range(WIDTH):
        after[column] = columns[column]
    for dx in range(OUTLINE_WIDTH[outline]):
        after[x + dx] |= OUTLINE_COLUMNS[outline, dx] << y
    full = -1
    for column in range(WIDTH):
        full &= after[column]
    left = full
    while left:
        row = 1 << bit_length(left) - 1
        left ^= row
        for column in range(WIDTH):
            after[column] = after[column] & row - 1 | after[column] >> 1 & -row
    return full


@kernel
def stack_height(columns: Columns) -> int:
    used = 0
    for column in range(WIDTH):
        used |= columns[column]
    return bit_length(used)
