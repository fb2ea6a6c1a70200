"""The nine features of Scherrer et al. (2015), and the value that weights give to a move."""

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import bit_length, count_bits
from game_arcade.ai.jit import kernel
from game_arcade.games.tetris.agents.bitboard import (
    OUTLINE_COLUMNS,
    OUTLINE_HEIGHT,
    OUTLINE_WIDTH,
    Columns,
    place,
    stack_height,
)
from game_arcade.games.tetris.rules.field import WIDTH

FEATURES = (
    "landing height",  # of the piece's middle
    "eroded cells",  # lines cleared × the piece's own cells in them
    "row transitions",  # between filled and empty, with the walls filled
    "column transitions",  # likewise, with the floor filled
    "holes",  # empty cells with a filled one somewhere above
    "wells",  # 1 + 2 + ... + depth, for each gap one cell wide
    "hole depth",  # filled cells above holes
    "rows with holes",
    "pattern diversity",  # how many of the steps from −2 to 2 the surface has
)


@kernel
def eroded_cells(outline: int, y: int, cleared: int) -> int:
    own_cells = 0
    for dx in range(OUTLINE_WIDTH[outline]):
        own_cells += count_bits(OUTLINE_COLUMNS[outline, dx] << y & cleared)
    return count_bits(cleared) * own_cells


@kernel
def stack_features(after: Columns, height: int) -> tuple[int, int, int, int, int, int, int]:
    """All of `FEATURES` but the first two, which belong to the move."""
    wall = (1 << height) - 1
    row_changes = count_bits(after[WIDTH - 1] ^ wall)
    column_changes = holes = wells = hole_depth = holed_rows = steps = 0
    left = wall
    for at in range(WIDTH):
        column, right = after[at], after[at + 1] if at + 1 < WIDTH else wall
        top = bit_length(column)
        row_changes += count_bits(column ^ left)
        column_changes += count_bits(column ^ (column << 1 | 1))
        covered = ~column & (1 << top) - 1
        holes += count_bits(covered)
        holed_rows |= covered
        hole_depth += count_bits(column & -(covered & -covered))
        well = ~column & left & right
        while well:
            wells += count_bits(well)
            well = well >> 1 & ~column
        step = top - bit_length(left)
        if at and abs(step) <= 2:
            steps |= 1 << step + 2
        left = column
    rows, diversity = count_bits(holed_rows), count_bits(steps)
    return row_changes, column_changes, holes, wells, hole_depth, rows, diversity


@kernel
def move_value(
    weights: NDArray[np.float64],
    columns: Columns,
    height: int,
    outline: int,
    x: int,
    y: int,
    after: Columns,
) -> float:
    """Minus infinity if the stack ends up higher than `height`. `after` gets the new stack."""
    cleared = place(columns, outline, x, y, after)
    if stack_height(after) > height:
        return -np.inf
    value = float(weights[0] * (y + (OUTLINE_HEIGHT[outline] - 1) / 2))
    value += weights[1] * eroded_cells(outline, y, cleared)
    for at, feature in enumerate(stack_features(after, height)):
        value += weights[2 + at] * feature
    return float(value)
