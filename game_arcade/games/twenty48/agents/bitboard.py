"""The rules of 2048 on one 64-bit integer.

Cell c is bits 4c to 4c + 3 and holds its tile's rank: 0 for empty, 1 for a 2, up to 15 for
32768. The integer is signed, so every right shift is followed by a mask.
"""

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.twenty48.rules import CELLS, FOUR_ONE_IN, SIDE, Board

TOP_RANK = 15
UP, RIGHT, DOWN, LEFT = range(4)  # the order of `DIRECTIONS`


@kernel
def transpose(board: int) -> int:
    swap = (board ^ (board >> 12)) & 0x0000F0F00000F0F0
    board ^= swap ^ (swap << 12)
    swap = (board ^ (board >> 24)) & 0x00000000FF00FF00
    return board ^ swap ^ (swap << 24)


@kernel
def mirror(board: int) -> int:
    """Swap left and right."""
    board = (board & 0x0F0F0F0F0F0F0F0F) << 4 | (board >> 4) & 0x0F0F0F0F0F0F0F0F
    return (board & 0x00FF00FF00FF00FF) << 8 | (board >> 8) & 0x00FF00FF00FF00FF


@kernel
def flip(board: int) -> int:
    """Swap top and bottom."""
    board = (board & 0x0000FFFF0000FFFF) << 16 | (board >> 16) & 0x0000FFFF0000FFFF
    return board << 32 | (board >> 32) & 0xFFFFFFFF


def _slide_left_table() -> NDArray[np.uint32]:
    """For every row: the row slid left in the low half, a quarter of its points in the high."""
    shifts = 4 * np.arange(SIDE)
    ranks = np.arange(16**SIDE)[:, None] >> shifts & 15

    def close_gaps(rows: NDArray[np.int64]) -> NDArray[np.int64]:
        return np.take_along_axis(rows, np.argsort(rows == 0, axis=1, kind="stable"), axis=1)

    ranks = close_gaps(ranks)
    points = np.zeros(len(ranks), np.int64)
    for cell in range(SIDE - 1):
        merges = (ranks[:, cell] != 0) & (ranks[:, cell] == ranks[:, cell + 1])
        points[merges] += 2 << ranks[merges, cell]
        ranks[merges, cell] = np.minimum(ranks[merges, cell] + 1, TOP_RANK)
        ranks[merges, cell + 1] = 0
    table: NDArray[np.int64] = (close_gaps(ranks) << shifts).sum(axis=1) | points // 4 << 16
    return table.astype(np.uint32)


_SLIDE_LEFT = _slide_left_table()


@kernel
def slide(board: int, direction: int) -> tuple[int, int]:
    """The afterstate and the points. Every direction is turned into a slide to the left."""
    vertical = direction in (UP, DOWN)
    backwards = direction in (RIGHT, DOWN)
    if vertical:
        board = transpose(board)
    if backwards:
        board = mirror(board)
    after = points = 0
    for shift in range(0, 64, 16):
        entry = _SLIDE_LEFT[board >> shift & 0xFFFF]
        after |= (entry & 0xFFFF) << shift
        points += (entry >> 16) * 4
    if backwards:
        after = mirror(after)
    return transpose(after) if vertical else after, points


@kernel
def empty_bits(board: int) -> int:
    """The lowest bit of each empty cell. Times a rank, such a bit is a tile in that cell."""
    board |= board >> 2
    return ~(board | board >> 1) & 0x1111111111111111


@kernel
def add_tile(board: int, seed: int, tiles_drawn: int) -> int:
    """The same tile that the plain rules would add."""
    free = empty_bits(board)
    for _ in range(random_below(seed, 2 * tiles_drawn, count_bits(free))):
        free &= free - 1
    rank = 2 if random_below(seed, 2 * tiles_drawn + 1, FOUR_ONE_IN) == 0 else 1
    return board | (free & -free) * rank


@kernel
def top_rank(board: int) -> int:
    top = 0
    for cell in range(CELLS):
        top = max(top, board >> 4 * cell & 15)
    return top


def pack(board: Board) -> int:
    """The bitboard of a board with no tile above 32768."""
    bits = sum((tile.bit_length() - 1) << 4 * cell for cell, tile in enumerate(board) if tile)
    return bits - 2**64 if bits >= 2**63 else bits


def unpack(bits: int) -> Board:
    ranks = (int(bits) >> 4 * cell & 15 for cell in range(CELLS))
    return tuple(1 << rank if rank else 0 for rank in ranks)
