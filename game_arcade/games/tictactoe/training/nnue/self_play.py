"""The engine's games against itself, and the memory of the lessons that they give."""

import math
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.games.tictactoe.agents.five.board import (
    DOUBLE,
    FIVE,
    NO_POINT,
    place,
    set_up,
    top_threat,
)
from game_arcade.games.tictactoe.agents.five.lines import MOST_CELLS, points_of
from game_arcade.games.tictactoe.agents.five.network import SCORE_SCALE
from game_arcade.games.tictactoe.agents.five.root import Root, think
from game_arcade.games.tictactoe.agents.five.state import PROVED, Engine, win_in
from game_arcade.games.tictactoe.entry.params import NnueTraining
from game_arcade.games.tictactoe.rules import Size

_MOST_OPENING_STONES, _OPENING_TRIES, _OPENING_NODES, _FAIR_SCORE = 8, 12, 200, 100
_WHIM, _MOVES_MEASURED = 8, 4
_SLIP_CHOICES = 12
_LONGEST_GAME = 120
"""The few games that go on are dull draws, and would fill the memory."""
_OBVIOUS_PLIES = 7


class Lessons(NamedTuple):
    """A row for each move of some games. The rows before it are the stones on the board."""

    played: NDArray[np.int16]
    earlier: NDArray[np.int16]
    """How many stones there were."""
    best: NDArray[np.int16]
    """The search's move, or none where all are lost."""
    value: NDArray[np.float32]
    """For the mover. It is NaN in a position that the network is never asked about."""

    @classmethod
    def blank(cls, rows: int) -> "Lessons":
        played, earlier, best = np.zeros((3, rows), np.int16)
        return cls(played, earlier, best, np.zeros(rows, np.float32))


def open_evenly(engine: Engine, root: Root, size: Size, dice: Random) -> None:
    """Set up a few stones at random, near each other. It tries a few times for an even position."""
    board, points = engine.board, points_of(size).reshape(size.height, size.width)
    for attempt in range(_OPENING_TRIES):
        row, column = (int(dice.triangular(0, side)) for side in points.shape)
        radius = dice.randint(2, 4)
        rows, columns = (slice(max(0, at - radius), at + radius + 1) for at in (row, column))
        near = points[rows, columns].ravel().tolist()
        chosen = dice.sample(near, min(len(near) - 1, dice.randint(1, _MOST_OPENING_STONES)))
        set_up(board, np.array([2 * point + at % 2 for at, point in enumerate(chosen)]))
        think(engine, root, _OPENING_NODES, 0, 0, 0)
        if abs(root.scores[root.best]) < _FAIR_SCORE * (1 + attempt // 4):
            return


def play(engine: Engine, root: Root, size: Size, params: NnueTraining, seed: int) -> Lessons:
    board, dice = engine.board, Random(seed)
    open_evenly(engine, root, size, dice)
    game, opening, over = Lessons.blank(MOST_CELLS), int(board.count), False
    asked = np.zeros(MOST_CELLS, bool)
    while not over and (at := int(board.count)) < min(size.cells, _LONGEST_GAME):
        think(engine, root, params.nodes, seed + at, _WHIM, _MOVES_MEASURED)
        score, point = int(root.scores[root.best]), int(root.points[root.best])
        game.best[at] = point if score > -PROVED else NO_POINT
        game.value[at] = math.tanh((score - root.whims[root.best]) / SCORE_SCALE)
        asked[at] = top_threat(board, at % 2) < DOUBLE and top_threat(board, 1 - at % 2) < FIVE
        # A search meets more bad moves than good ones, so the network has to know them too.
        if abs(score) < PROVED and dice.random() < params.slips:
            point = int(dice.choice(root.points[: min(root.count, _SLIP_CHOICES)]))
        over = abs(score) >= win_in(board, _OBVIOUS_PLIES)
        place(board, point)

    # TD(λ): each value moves towards what followed, unless a slip followed.
    game.played[:], game.earlier[:] = board.stones // 2, range(MOST_CELLS)
    for at in reversed(range(opening, board.count - 1)):
        if game.played[at] == game.best[at] and abs(game.value[at]) < 1:
            game.value[at] -= params.trace_decay * (game.value[at] + game.value[at + 1])
    game.value[~asked] = np.nan
    return Lessons._make(column[: board.count] for column in game)


class Memory:
    """The latest lessons, in a ring."""

    def __init__(self, capacity: int, state: dict[str, NDArray[Any]]) -> None:
        self.lessons, self._capacity, self._added = Lessons.blank(capacity), capacity, 0
        if state:
            stored = Lessons(*(state[name][-capacity:] for name in Lessons._fields))
            self.add(stored)

    def __len__(self) -> int:
        return min(self._added, self._capacity)

    def add(self, lessons: Lessons) -> None:
        rows = (self._added + np.arange(len(lessons.played))) % self._capacity
        for array, column in zip(self.lessons._asdict().values(), lessons, strict=True):
            array[rows] = column
        self._added += len(rows)

    def sample(self, random: np.random.Generator, count: int) -> NDArray[np.int64]:
        """About so many rows that teach something, and whose game's start is still there."""
        ages = random.integers(len(self), size=2 * count)
        rows = (self._added - 1 - ages) % self._capacity
        whole = ages + self.lessons.earlier[rows] < len(self)
        return rows[whole & ~np.isnan(self.lessons.value[rows])][:count]

    def oldest_first(self) -> dict[str, NDArray[Any]]:
        rows = np.arange(self._added - len(self), self._added) % self._capacity
        return {name: array[rows] for name, array in self.lessons._asdict().items()}
