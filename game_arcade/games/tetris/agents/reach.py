"""Everywhere a piece can lock under the modern rules: `Space.landings`, compiled.

For each rotation and column, one integer has a bit for each height that the piece can reach.
"""

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import bit_length
from game_arcade.ai.jit import kernel
from game_arcade.games.tetris.agents.bitboard import (
    OUTLINE_NUMBERS,
    OUTLINE_WIDTH,
    Columns,
    pack_move,
)
from game_arcade.games.tetris.rules.field import TOTAL_ROWS, VISIBLE_ROWS, WIDTH
from game_arcade.games.tetris.rules.modern import SPAWN_POSES
from game_arcade.games.tetris.rules.pieces import (
    ANTICLOCKWISE,
    CLOCKWISE,
    KICKS,
    LAST_KICK,
    PIECES,
    SHAPES,
    T_CORNERS,
    at_origin,
    corner_of,
)

T_PIECE, O_PIECE = PIECES.index("T"), PIECES.index("O")
NO_SPIN, MINI_SPIN, FULL_SPIN = range(3)
MOST_LANDINGS = 4 * WIDTH * TOTAL_ROWS
_FITS, _REACHED, _SLID, _KICKED, _KICKED_LAST = range(5)

# Places are those of the outline's corner, not the box's, so the kicks are adjusted to match.
_CORNERS = np.array([[corner_of(shape) for shape in SHAPES[piece]] for piece in PIECES])
_CELLS = np.array([[at_origin(shape) for shape in SHAPES[piece]] for piece in PIECES])
_OUTLINES = np.array([[OUTLINE_NUMBERS[at_origin(s)] for s in SHAPES[piece]] for piece in PIECES])
_KICKS = np.array(
    [
        [
            [
                np.resize(KICKS[piece, rotation, turn], (LAST_KICK + 1, 2))
                + _CORNERS[number, (rotation + turn) % 4]
                - _CORNERS[number, rotation]
                for turn in (CLOCKWISE, ANTICLOCKWISE)
            ]
            for rotation in range(4)
        ]
        for number, piece in enumerate(PIECES)
    ]
)
_SPAWN_X = np.array([SPAWN_POSES[piece].x for piece in PIECES])
_T_CORNERS = np.array(T_CORNERS)[None] - _CORNERS[T_PIECE][:, None]


def make_scratch() -> NDArray[np.int64]:
    return np.zeros((5, 4, WIDTH), np.int64)


@kernel
def _raised(heights: int, dy: int) -> int:
    return heights << dy if dy >= 0 else heights >> -dy


@kernel
def _fallen(heights: int, fits: int) -> int:
    """With all that can be fallen to, found by doubling the distance."""
    for distance in (1, 2, 4, 8, 16, 32):
        heights |= heights >> distance & fits
        fits &= fits >> distance
    return heights


@kernel
def _arrive(places: NDArray[np.int64], how: int, rotation: int, x: int, heights: int) -> int:
    """Gives the bit of this rotation and column if anything is new there."""
    places[how, rotation, x] |= heights
    new = heights & ~places[_REACHED, rotation, x]
    places[_REACHED, rotation, x] |= heights
    return (new != 0) << rotation * WIDTH + x  # type: ignore[no-any-return]


@kernel
def _flood(places: NDArray[np.int64], piece: int, x: int, y: int) -> None:
    waiting = _arrive(places, _SLID, 0, x, 1 << y)
    while waiting:
        at = bit_length(waiting & -waiting) - 1
        waiting ^= 1 << at
        rotation, x = at // WIDTH, at % WIDTH
        fits = places[_FITS, rotation, x]
        here = places[_REACHED, rotation, x] = _fallen(places[_REACHED, rotation, x], fits)
        places[_SLID, rotation, x] |= here >> 1 & fits
        for side in (x - 1, x + 1):
            if 0 <= side < WIDTH:
                heights = here & places[_FITS, rotation, side]
                waiting |= _arrive(places, _SLID, rotation, side, heights)
        for turn in range(0 if piece == O_PIECE else 2):
            turned, unturned = (rotation + 1 + 2 * turn) & 3, here
            for kick in range(LAST_KICK + 1):
                to_x = x + _KICKS[piece, rotation, turn, kick, 0]
                dy = _KICKS[piece, rotation, turn, kick, 1]
                if unturned and 0 <= to_x < WIDTH:
                    heights = _raised(unturned, dy) & places[_FITS, turned, to_x]
                    unturned &= ~_raised(heights, -dy)
                    how = _KICKED_LAST if kick == LAST_KICK else _KICKED
                    waiting |= _arrive(places, how, turned, to_x, heights)


@kernel
def _corner(columns: Columns, rotation: int, x: int, corner: int) -> int:
    """The heights of a T at which this corner of its box is filled."""
    x += _T_CORNERS[rotation, corner & 3, 0]
    if not 0 <= x < WIDTH:
        return -1
    with_floor_and_ceiling = (columns[x] | -1 << TOTAL_ROWS) << 1 | 1
    return with_floor_and_ceiling >> _T_CORNERS[rotation, corner & 3, 1] + 1  # type: ignore[no-any-return]


@kernel
def _add_moves(moves: NDArray[np.int64], count: int, move: int, heights: int) -> int:
    while heights:
        y = bit_length(heights) - 1
        heights ^= 1 << y
        moves[count] = move | pack_move(0, 0, y, 0, 0)
        count += 1
    return count


@kernel
def landings(
    columns: Columns,
    piece: int,
    hold: int,
    places: NDArray[np.int64],
    moves: NDArray[np.int64],
    count: int,
) -> int:
    """Add the piece's moves to the first `count` of `moves`, and give the new count."""
    for rotation in range(4):
        for x in range(WIDTH):
            blocked = -1
            if x + OUTLINE_WIDTH[_OUTLINES[piece, rotation]] <= WIDTH:
                blocked = 0
                for cell in range(4):
                    column = columns[x + _CELLS[piece, rotation, cell, 0]] | -1 << TOTAL_ROWS
                    blocked |= column >> _CELLS[piece, rotation, cell, 1]
            places[_FITS, rotation, x] = ~blocked
            for how in range(_REACHED, _KICKED_LAST + 1):
                places[how, rotation, x] = 0
    x = _SPAWN_X[piece]
    if not places[_FITS, 0, x] >> VISIBLE_ROWS & 1:
        return count
    _flood(places, piece, x, VISIBLE_ROWS - (places[_FITS, 0, x] >> VISIBLE_ROWS - 1 & 1))

    for rotation in range(3, -1, -1):
        outline = _OUTLINES[piece, rotation]
        for x in range(WIDTH + 1 - OUTLINE_WIDTH[outline]):
            resting = places[_REACHED, rotation, x] & ~(places[_FITS, rotation, x] << 1)
            if rotation >= 2 and outline == _OUTLINES[piece, rotation - 2]:
                places[_REACHED, rotation - 2, x] |= resting  # the same cells: listed once
                continue
            if piece == T_PIECE:
                left, right = (
                    _corner(columns, rotation, x, rotation),
                    _corner(columns, rotation, x, rotation + 1),
                )
                one, other = (
                    _corner(columns, rotation, x, rotation + 2),
                    _corner(columns, rotation, x, rotation + 3),
                )
                spun = resting & (left & right & (one | other) | one & other & (left | right))
                kicked = places[_KICKED, rotation, x]
                full = spun & (kicked & left & right | places[_KICKED_LAST, rotation, x])
                mini = spun & kicked & ~(left & right)
                count = _add_moves(moves, count, pack_move(outline, x, 0, FULL_SPIN, hold), full)
                count = _add_moves(moves, count, pack_move(outline, x, 0, MINI_SPIN, hold), mini)
                resting &= ~spun | places[_SLID, rotation, x]
            count = _add_moves(moves, count, pack_move(outline, x, 0, NO_SPIN, hold), resting)
    return count
