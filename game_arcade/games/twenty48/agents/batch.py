"""Many games of 2048 at once, for the environments.

A board is a byte for each cell's rank, since the bitboard holds no tile above 32768.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.codec import AFTERSTATES, FEATURES, PLAIN, Batch
from game_arcade.games.twenty48.rules import (
    CELLS,
    DIRECTIONS,
    FOUR_ONE_IN,
    LARGEST_TILE,
    SIDE,
    View,
)

Ints: TypeAlias = NDArray[np.int64]
Ranks: TypeAlias = NDArray[np.int8]
Masks: TypeAlias = NDArray[np.int8]
Doubles: TypeAlias = NDArray[np.float64]
Floats: TypeAlias = NDArray[np.float32]

_SEED, _DRAWN = range(2)
_RANKS = LARGEST_TILE.bit_length()
_WAYS = len(DIRECTIONS)
# By direction, the cells of each line, starting at the wall that its tiles slide towards.
_GRID = np.arange(CELLS).reshape(SIDE, SIDE)
_LINES = np.array([_GRID.T, _GRID[:, ::-1], _GRID.T[:, ::-1], _GRID], np.uint8)
_LOWEST_BITS = 0x0101010101010101
_WITH_A_RIGHT_NEIGHBOUR = 0x0001010100010101


@kernel
def _slide(board: Ranks, direction: int) -> int:
    """In place. Gives the points. It has no branch, since random boards would mislead each one."""
    points = 0
    for line in range(SIDE):
        slid = filled = unmerged = 0  # `slid` has a byte for each tile
        for at in range(SIDE):
            rank = board[_LINES[direction, line, at]]
            merges = (rank != 0) & (rank == unmerged)
            follows = (rank != 0) & (rank != unmerged)
            slid += (follows * rank << 8 * filled) + (merges << 8 * filled >> 8)
            points += merges * 2 << rank
            filled += follows
            unmerged = follows * rank + (rank == 0) * unmerged
        for at in range(SIDE):
            board[_LINES[direction, line, at]] = slid >> 8 * at & 255
    return points


@kernel
def _add_tile(board: Ranks, stream: Ints) -> None:
    seed, index = stream[_SEED], 2 * stream[_DRAWN]
    free = 0
    for cell in range(CELLS):
        free += board[cell] == 0
    to_pass, chosen = random_below(seed, index, free), 0
    for cell in range(CELLS):
        to_pass -= board[cell] == 0
        chosen += to_pass >= 0
    board[chosen] = 2 if random_below(seed, index + 1, FOUR_ONE_IN) == 0 else 1
    stream[_DRAWN] += 1


@kernel
def _filled(ranks: int) -> int:
    """Of eight bytes, the lowest bit of each that is not zero."""
    return (ranks + 63 * _LOWEST_BITS) >> 6 & _LOWEST_BITS


@kernel
def _comers(ranks: int, comers: int) -> int:
    """Likewise, the tiles that could move to the cells of `ranks`."""
    return _filled(comers) & ~(_filled(ranks) & _filled(ranks ^ comers))


@kernel
def _survey(board: Ranks, mask: Masks) -> bool:
    """Fills in the mask, and tells whether anything can slide. Two rows are compared at once."""
    top = bottom = 0
    for at in range(2 * SIDE):
        top |= board[at] << 8 * at
        bottom |= board[2 * SIDE + at] << 8 * at
    middle = top >> 32 | bottom << 32
    up = _comers(top, middle) | _comers(middle, bottom)
    down = _comers(middle, top) | _comers(bottom, middle)
    left = (_comers(top, top >> 8) | _comers(bottom, bottom >> 8)) & _WITH_A_RIGHT_NEIGHBOUR
    right = (_comers(top >> 8, top) | _comers(bottom >> 8, bottom)) & _WITH_A_RIGHT_NEIGHBOUR
    mask[0], mask[1], mask[2], mask[3] = up != 0, right != 0, down != 0, left != 0
    return up | right | down | left != 0


@kernel
def _start(boards: Ranks, streams: Ints, masks: Masks, at: int, seed: int, fresh: bool) -> None:
    streams[at, _SEED], streams[at, _DRAWN] = seed, 0
    if fresh:
        for cell in range(CELLS):
            boards[at, cell] = 0
        for _ in range(2):
            _add_tile(boards[at], streams[at])
    _survey(boards[at], masks[at])


@kernel
def _step(
    boards: Ranks,
    streams: Ints,
    actions: Ints,
    last_rank: int,
    masks: Masks,
    scores: Doubles,
    rewards: Doubles,
    ended: NDArray[np.bool_],
) -> None:
    for at, board in enumerate(boards):
        rewards[at] = 0
        if masks[at, actions[at]]:
            rewards[at] = _slide(board, actions[at])
            scores[at] += rewards[at]
            _add_tile(board, streams[at])
        ended[at] = not _survey(board, masks[at])
        for cell in range(CELLS if last_rank else 0):
            ended[at] |= board[cell] >= last_rank


@kernel
def _one_hot(boards: Ranks, planes: Floats) -> None:
    """Clearing each board's planes here takes one pass through memory, not two."""
    for at, board in enumerate(boards):
        for number in range(CELLS * _RANKS):
            planes[at, number] = 0
        for cell in range(CELLS):
            planes[at, _RANKS * cell + board[cell]] = 1


@kernel
def _slide_every_way(copies: Ranks) -> None:
    for at, board in enumerate(copies):
        _slide(board, at % _WAYS)


def _planes(boards: Ranks) -> Floats:
    planes = np.empty((len(boards), CELLS * _RANKS), np.float32)
    _one_hot(boards, planes)
    return planes


def _neighbours(boards: Ints) -> Floats:
    """How each tile compares with the one to its right, and then with the one below it."""
    one = boards[:, np.append(_GRID[:, :-1], _GRID[:-1])]
    other = boards[:, np.append(_GRID[:, 1:], _GRID[1:])]
    rise = (other - one) / (_RANKS - 1)
    relations = one == other, abs(one - other) == 1, rise.clip(0), (-rise).clip(0)
    both = (one * other > 0)[..., None]
    return np.asarray(np.stack(relations, axis=-1) * both, np.float32).reshape(len(boards), -1)


class Twenty48Batch(Batch):
    ceilings = dict.fromkeys((PLAIN, FEATURES, AFTERSTATES), 1)

    def __init__(self, count: int, top_tile: int | None = None) -> None:
        super().__init__(count, _WAYS)
        self._boards = np.zeros((count, CELLS), np.int8)
        self._streams = np.zeros((count, 2), np.int64)
        self._last_rank = int(top_tile).bit_length() - 1 if top_tile else 0

    def start(self, at: int, seed: int, view: View | None = None) -> None:
        self.scores[at] = 0
        if view:
            self._boards[at] = [max(0, tile.bit_length() - 1) for tile in view.board]
        _start(self._boards, self._streams, self.masks, at, seed, view is None)

    def step(self, actions: Ints) -> None:
        results = self.masks, self.scores, self.rewards, self.ended
        _step(self._boards, self._streams, actions, self._last_rank, *results)

    def observe(self, kind: str) -> Floats:
        boards = self._boards
        if kind == PLAIN:
            return _planes(boards).reshape(-1, SIDE, SIDE, _RANKS)
        if kind == FEATURES:
            return np.hstack([_planes(boards), _neighbours(boards.astype(np.int64))])
        copies = boards.repeat(_WAYS, axis=0)
        _slide_every_way(copies)
        planes = _planes(copies).reshape(-1, _WAYS, SIDE, SIDE, _RANKS)
        planes[self.masks == 0] = 0
        return planes

    def view(self, at: int) -> View:
        return View(tuple(1 << rank if rank else 0 for rank in self._boards[at].tolist()))
