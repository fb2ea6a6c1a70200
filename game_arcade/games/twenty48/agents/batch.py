"""Many games of 2048 at once, for the environments.

A game is a row: each cell's rank, then its seed and how many tiles it has drawn. The bitboard will
not do, since it holds no tile above 32768.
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
Masks: TypeAlias = NDArray[np.int8]
Doubles: TypeAlias = NDArray[np.float64]
Floats: TypeAlias = NDArray[np.float32]

_SEED, _DRAWN = CELLS, CELLS + 1
_RANKS = LARGEST_TILE.bit_length()
_WAYS = len(DIRECTIONS)
# By direction, the cells of each line, starting at the wall that its tiles slide towards.
_GRID = np.arange(CELLS).reshape(SIDE, SIDE)
_LINES = np.array([_GRID.T, _GRID[:, ::-1], _GRID.T[:, ::-1], _GRID], np.uint8)


@kernel
def _slide(game: Ints, direction: int) -> int:
    """In place. Gives the points. It has no branch, since random boards would mislead each one."""
    points = 0
    for line in range(SIDE):
        slid = filled = unmerged = 0  # `slid` has a byte for each tile
        for at in range(SIDE):
            rank = game[_LINES[direction, line, at]]
            merges = (rank != 0) & (rank == unmerged)
            follows = (rank != 0) & (rank != unmerged)
            slid += (follows * rank << 8 * filled) + (merges << 8 * filled >> 8)
            points += merges * 2 << rank
            filled += follows
            unmerged = follows * rank + (rank == 0) * unmerged
        for at in range(SIDE):
            game[_LINES[direction, line, at]] = slid >> 8 * at & 255
    return points


@kernel
def _add_tile(game: Ints) -> None:
    seed, index = game[_SEED], 2 * game[_DRAWN]
    free = 0
    for cell in range(CELLS):
        free += game[cell] == 0
    to_pass, chosen = random_below(seed, index, free), 0
    for cell in range(CELLS):
        to_pass -= game[cell] == 0
        chosen += to_pass >= 0
    game[chosen] = 2 if random_below(seed, index + 1, FOUR_ONE_IN) == 0 else 1
    game[_DRAWN] += 1


@kernel
def _gives_way(rank: int, comer: int) -> bool:
    return (comer != 0) & ((rank == 0) | (rank == comer))


@kernel
def _survey(game: Ints, mask: Masks) -> bool:
    """Fills in the mask, and tells whether anything can slide."""
    up = right = down = left = False
    for line in range(SIDE):
        for at in range(SIDE - 1):
            west, east = game[SIDE * line + at], game[SIDE * line + at + 1]
            north, south = game[SIDE * at + line], game[SIDE * (at + 1) + line]
            left |= _gives_way(west, east)
            right |= _gives_way(east, west)
            up |= _gives_way(north, south)
            down |= _gives_way(south, north)
    mask[0], mask[1], mask[2], mask[3] = up, right, down, left
    return up | right | down | left


@kernel
def _start(game: Ints, new_tiles: int, mask: Masks) -> None:
    for _ in range(new_tiles):
        _add_tile(game)
    _survey(game, mask)


@kernel
def _step(
    games: Ints,
    actions: Ints,
    last_rank: int,
    masks: Masks,
    scores: Doubles,
    rewards: Doubles,
    ended: NDArray[np.bool_],
) -> None:
    for at, game in enumerate(games):
        rewards[at] = 0
        if masks[at, actions[at]]:
            rewards[at] = _slide(game, actions[at])
            scores[at] += rewards[at]
            _add_tile(game)
        over = not _survey(game, masks[at])
        for cell in range(CELLS):
            over |= game[cell] >= last_rank
        ended[at] = over


@kernel
def _one_hot(games: Ints, planes: Floats) -> None:
    for at, game in enumerate(games):
        for cell in range(CELLS):
            planes[at, cell // SIDE, cell % SIDE, game[cell]] = 1


@kernel
def _slide_every_way(copies: Ints) -> None:
    for at, game in enumerate(copies):
        _slide(game, at % _WAYS)


def _planes(games: Ints) -> Floats:
    planes = np.zeros((len(games), SIDE, SIDE, _RANKS), np.float32)
    _one_hot(games, planes)
    return planes


def _neighbours(games: Ints) -> Floats:
    """How each tile compares with the one to its right, and then with the one below it."""
    one = games[:, np.append(_GRID[:, :-1], _GRID[:-1])]
    other = games[:, np.append(_GRID[:, 1:], _GRID[1:])]
    rise = (other - one) / (_RANKS - 1)
    relations = one == other, abs(one - other) == 1, rise.clip(0), (-rise).clip(0)
    both = (one * other > 0)[..., None]
    return np.asarray(np.stack(relations, axis=-1) * both, np.float32).reshape(len(games), -1)


class Twenty48Batch(Batch):
    ceilings = dict.fromkeys((PLAIN, FEATURES, AFTERSTATES), 1)

    def __init__(self, count: int, top_tile: int | None = None) -> None:
        super().__init__(count, _WAYS)
        self._games = np.zeros((count, _DRAWN + 1), np.int64)
        self._last_rank = int(top_tile).bit_length() - 1 if top_tile else _RANKS

    def start(self, at: int, seed: int, view: View | None = None) -> None:
        game = self._games[at]
        game[:] = self.scores[at] = 0
        game[_SEED] = seed
        if view:
            game[:CELLS] = [max(0, tile.bit_length() - 1) for tile in view.board]
        _start(game, 0 if view else 2, self.masks[at])

    def step(self, actions: Ints) -> None:
        results = self.masks, self.scores, self.rewards, self.ended
        _step(self._games, actions, self._last_rank, *results)

    def observe(self, kind: str) -> Floats:
        games = self._games
        if kind == PLAIN:
            return _planes(games)
        if kind == FEATURES:
            return np.hstack([_planes(games).reshape(len(games), -1), _neighbours(games)])
        copies = games.repeat(_WAYS, axis=0)
        _slide_every_way(copies)
        planes = _planes(copies).reshape(-1, _WAYS, SIDE, SIDE, _RANKS)
        planes[self.masks == 0] = 0
        return planes

    def view(self, at: int) -> View:
        return View(tuple(1 << rank if rank else 0 for rank in self._games[at, :CELLS].tolist()))
