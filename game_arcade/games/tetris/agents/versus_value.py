"""How the versus agent judges: a reward for each move, and a value for the stack it ends on."""

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import bit_length, count_bits
from game_arcade.ai.jit import kernel
from game_arcade.games.tetris.agents.bitboard import OUTLINE_NUMBERS, Columns, place, stack_height
from game_arcade.games.tetris.agents.reach import FULL_SPIN, T_PIECE
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.pieces import PIECES, SHAPES, at_origin

FEATURES = (
    *("attack", "single", "double", "triple", "quad"),
    *("spin single", "spin double", "spin triple", "mini spin", "T without a spin"),
    *("back-to-back", "T held", "I held"),
    *("T slot", "T slot, one line ready", "T slot, two lines ready"),
    *("height", "height above 8, squared", "height above 14"),
    *("holes", "overhangs", "rows with holes", "cells over holes"),
    *("row transitions", "bumpiness", "bumpiness squared"),
    *("well lines ready", "well at a wall", "well in the middle", "garbage waiting"),
)
(
    (_ATTACK, _SINGLE, _DOUBLE, _TRIPLE, _QUAD),
    (_SPIN_SINGLE, _SPIN_DOUBLE, _SPIN_TRIPLE, _MINI_SPIN, _WASTED_T),
    (_BACK_TO_BACK, _T_HELD, _I_HELD, _SLOT, _SLOT_ONE_LINE),
    (_SLOT_TWO_LINES, _HEIGHT, _HIGH, _VERY_HIGH, _HOLES),
    (_OVERHANGS, _HOLED_ROWS, _OVER_HOLES, _ROW_CHANGES, _BUMPS),
    (_BUMPS_SQUARED, _WELL_LINES, _WELL_AT_WALL, _WELL_IN_MIDDLE, _GARBAGE),
) = np.arange(len(FEATURES)).reshape(-1, 5).tolist()
SPIN_FEATURES = tuple(name for name in FEATURES if "spin" in name or name.startswith("T "))

_I_PIECE = PIECES.index("I")
_T_POINTING_DOWN = OUTLINE_NUMBERS[at_origin(SHAPES["T"][2])]
_DEEPEST_USEFUL_WELL = 5


@kernel
def move_reward(
    weights: NDArray[np.float64], piece: int, lines: int, spin: int, attack: int
) -> float:
    # Rewards are rare beside the stack's features, so they are scaled up to the same reach.
    reward: float = weights[_ATTACK] * attack
    if lines and spin == FULL_SPIN:
        return 4 * (reward + weights[_SPIN_SINGLE + lines - 1])  # type: ignore[no-any-return]
    if lines:
        reward += weights[_MINI_SPIN] if spin else weights[_SINGLE + lines - 1]
    if piece == T_PIECE:
        reward += weights[_WASTED_T]
    return 4 * reward


@kernel
def _find_t_slot(columns: Columns) -> tuple[int, int]:
    """The lowest notch under a roof that a T can spin into: its corner, or x = -1."""
    found_x, found_y = -1, 64
    for x in range(WIDTH - 2):
        y = bit_length(columns[x + 1])
        left, right = columns[x] >> y, columns[x + 2] >> y
        roofed, open_above = 0b101, 0b001
        fits = (left & 7 == roofed and right == open_above) or (
            right & 7 == roofed and left == open_above
        )
        if fits and y < found_y:
            found_x, found_y = x, y
    return found_x, found_y


@kernel
def _find_well(columns: Columns) -> tuple[int, int]:
    """The lowest column, and the lines that an I dropped into it could clear."""
    well = 0
    for x in range(WIDTH):
        if bit_length(columns[x]) <= bit_length(columns[well]):
            well = x
    others = -1
    for x in range(WIDTH):
        others &= columns[x] if x != well else -1
    ready = others >> bit_length(columns[well])
    return well, min(_DEEPEST_USEFUL_WELL, count_bits(ready & ~(ready + 1)))


@kernel
def _hole_value(weights: NDArray[np.float64], columns: Columns) -> float:
    holes = overhangs = holed_rows = over_holes = 0
    for x in range(WIDTH):
        covered = ~columns[x] & (1 << bit_length(columns[x])) - 1
        if not covered:
            continue
        # A covered cell is an overhang when a piece can still be slid in from the side.
        beside = 0
        if x >= 2:
            beside |= -1 << bit_length(columns[x - 1] | columns[x - 2])
        if x + 2 < WIDTH:
            beside |= -1 << bit_length(columns[x + 1] | columns[x + 2])
        holes += count_bits(covered & ~beside)
        overhangs += count_bits(covered & beside)
        holed_rows |= covered
        over_holes += min(6, count_bits(columns[x] >> bit_length(covered)))
    return (  # type: ignore[no-any-return]
        2 * weights[_HOLES] * holes
        + 2 * weights[_OVERHANGS] * overhangs
        + 2 * weights[_HOLED_ROWS] * count_bits(holed_rows)
        + weights[_OVER_HOLES] * over_holes / 2
    )


@kernel
def _surface_value(weights: NDArray[np.float64], columns: Columns, garbage: int) -> float:
    well, ready = _find_well(columns)
    bumps = bumps_squared = 0
    before = -1
    for x in range(WIDTH):
        if x != well:
            top = bit_length(columns[x])
            step = abs(top - before) if before >= 0 else 0
            bumps, bumps_squared, before = bumps + step, bumps_squared + step * step, top
    height = stack_height(columns)
    wall = (1 << height) - 1
    row_changes = count_bits(columns[0] ^ wall) + count_bits(columns[WIDTH - 1] ^ wall)
    for x in range(WIDTH - 1):
        row_changes += count_bits(columns[x] ^ columns[x + 1])
    threatened = height + garbage
    from_wall = min(well, WIDTH - 1 - well)
    return (  # type: ignore[no-any-return]
        weights[_HEIGHT] * height / 2
        + weights[_HIGH] * max(0, threatened - 8) ** 2 / 8
        + weights[_VERY_HIGH] * max(0, threatened - 14) * 2
        + weights[_ROW_CHANGES] * (row_changes - 2 * height) / 2
        + weights[_BUMPS] * bumps / 2
        + weights[_BUMPS_SQUARED] * bumps_squared / 8
        + weights[_WELL_LINES] * ready
        + weights[_WELL_AT_WALL] * (ready > 0 and from_wall == 0)
        + weights[_WELL_IN_MIDDLE] * (ready > 0 and from_wall >= 2)
        + weights[_GARBAGE] * garbage
    )


@kernel
def stack_value(
    weights: NDArray[np.float64],
    columns: Columns,
    held: int,
    back_to_back: int,
    garbage: int,
    scratch: Columns,
) -> float:
    """The constant factors only bring the features to a like size, which helps the training."""
    value: float = 2 * weights[_BACK_TO_BACK] * back_to_back
    value += weights[_T_HELD] * (held == T_PIECE) + weights[_I_HELD] * (held == _I_PIECE)
    # A slot's roof would count as a flaw, so the stack is judged as it will be after the spin.
    x, y = _find_t_slot(columns)
    if x >= 0:
        value += 4 * weights[_SLOT + count_bits(place(columns, _T_POINTING_DOWN, x, y, scratch))]
        columns = scratch
    value += _hole_value(weights, columns)
    value += _surface_value(weights, columns, garbage)
    return value  # type: ignore[no-any-return]
