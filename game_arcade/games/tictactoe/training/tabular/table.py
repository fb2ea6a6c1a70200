"""The table of values, and the one update that Q-learning, SARSA and Monte Carlo all make."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import HASH_MULTIPLIER
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.tictactoe.agents.geometry import EMPTY, Cells, Geometry, make_geometry
from game_arcade.games.tictactoe.agents.qtable import canonical
from game_arcade.games.tictactoe.entry.params import TableTraining
from game_arcade.games.tictactoe.rules import TicTacToe

_UNKNOWN = -1
CELL, EXPLORED, REWARD, DISCOUNT, LATER, TARGET, AFTER = range(7)
UPDATES, ERRORS, VALUES = range(3)


class Table(NamedTuple):
    """A row for each position seen, until it is full. Cells are those of the canonical image."""

    geometry: Geometry
    symmetric: bool
    keys: NDArray[np.int64]
    values: NDArray[np.float32]
    slots: NDArray[np.int32]
    """A hash table of row numbers."""
    size: NDArray[np.int64]


class Diary(NamedTuple):
    """The updates of the latest game, a row for each, for whoever is watching."""

    entries: NDArray[np.int64]
    boards: NDArray[np.int8]
    later_boards: NDArray[np.int8]
    values: NDArray[np.float64]
    """By cell, before the update."""
    facts: NDArray[np.float64]
    sums: NDArray[np.float64]
    """Over all games since they were last cleared."""

    @classmethod
    def blank(cls, cells: int) -> "Diary":
        boards, later_boards = np.zeros((2, cells, cells), np.int8)
        values, facts = np.zeros((cells, cells)), np.zeros((cells, AFTER + 1))
        return cls(np.zeros(1, np.int64), boards, later_boards, values, facts, np.zeros(3))


class Outcome(NamedTuple):
    """What a move has led to. Its value should be `reward + discount * later`."""

    reward: float
    discount: float
    later: float


def make_table(game: TicTacToe, params: TableTraining) -> Table:
    cells = game.size.cells
    row_bytes = 8 + 4 * cells + 2 * 4
    rows = min(3**cells, params.table_mb * 10**6 // row_bytes)
    arrays = np.zeros(rows, np.int64), np.zeros((rows, cells), np.float32)
    slots = np.full(2 * rows, _UNKNOWN, np.int32)
    return Table(make_geometry(game), params.symmetric, *arrays, slots, np.zeros(1, np.int64))


@kernel
def _row(table: Table, key: int, add: bool) -> int:
    slot = (key * HASH_MULTIPLIER >> 20 & 2**40 - 1) % len(table.slots)
    while table.slots[slot] != _UNKNOWN and table.keys[table.slots[slot]] != key:
        slot = (slot + 1) % len(table.slots)
    if add and table.slots[slot] == _UNKNOWN and table.size[0] < len(table.keys):
        table.slots[slot], table.keys[table.size[0]] = table.size[0], key
        table.size[0] += 1
    return np.int64(table.slots[slot])  # type: ignore[return-value]


@kernel
def add_rows(table: Table, keys: NDArray[np.int64]) -> None:
    for key in keys:
        _row(table, key, True)


@kernel
def choose(table: Table, board: Cells, at_random: bool, seed: int, draw: int) -> tuple[int, float]:
    """A best move, or any move, with equal chance among equals; and the best value."""
    row, image = _UNKNOWN, 0
    if not at_random:
        key, image = canonical(table.geometry, board, table.symmetric)
        row = _row(table, key, False)
    choice, best, equals = 0, -np.inf, 0
    for at, cell in enumerate(table.geometry.symmetries[image]):
        value = 0.0 if row == _UNKNOWN else table.values[row, at]
        if board[cell] == EMPTY and value >= best:
            equals, best = equals + 1 if value == best else 1, value
            if random_below(seed + at, draw, equals) == 0:
                choice = cell
    return choice, best


@kernel
def value_of(table: Table, board: Cells, cell: int) -> float:
    key, image = canonical(table.geometry, board, table.symmetric)
    row = _row(table, key, False)
    for at, each in enumerate(table.geometry.symmetries[image]):
        if each == cell and row != _UNKNOWN:
            return np.float64(table.values[row, at])
    return 0.0


@kernel
def update(
    table: Table,
    diary: Diary,
    rate: float,
    board: Cells,
    cell: int,
    explored: bool,
    outcome: Outcome,
    later_board: Cells,
) -> None:
    """Move the value of playing `cell` a share `rate` of the way to its target."""
    key, image = canonical(table.geometry, board, table.symmetric)
    row, entry = _row(table, key, True), diary.entries[0]
    if row == _UNKNOWN:
        return
    target, facts = outcome.reward + outcome.discount * outcome.later, diary.facts[entry]
    for at, each in enumerate(table.geometry.symmetries[image]):
        before = diary.values[entry, each] = table.values[row, at]
        diary.boards[entry, at], diary.later_boards[entry, at] = board[at], later_board[at]
        if each == cell:
            table.values[row, at] += rate * (target - before)
            facts[AFTER] = table.values[row, at]
            diary.sums[ERRORS] += abs(target - before)
            diary.sums[VALUES] += before
    facts[CELL], facts[EXPLORED], facts[TARGET] = cell, explored, target
    facts[REWARD], facts[DISCOUNT], facts[LATER] = outcome
    diary.entries[0] += 1
    diary.sums[UPDATES] += 1
