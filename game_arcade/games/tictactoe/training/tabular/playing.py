"""One game of a table against its opponent, with some of its moves made at random.

The other player is part of the world: a step runs from one of the learner's turns to its next.
No position comes twice in a game, so learning after the game is the same as learning during it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.tictactoe.agents.geometry import EMPTY, Cells, completes_line
from game_arcade.games.tictactoe.training.tabular.table import Table, choose

GOES_ON = 2
TURNS, RESULT, FIRST_OWN, STRIDE = range(4)
_DRAWS_A_GAME, _DRAWS_A_MOVE = 256, 8
_FINEST_CHANCE = 10**6


class Lesson(NamedTuple):
    rate: float
    discount: float
    rewards: NDArray[np.float64]
    """For a loss, a draw and a win."""
    exploration: float
    exploration_decay: float
    least_exploration: float
    self_play_of_four: int
    seed: int


class Played(NamedTuple):
    """By turn."""

    boards: NDArray[np.int8]
    cells: NDArray[np.int64]
    explored: NDArray[np.bool_]
    about: NDArray[np.int64]
    """Its turns, the result for the last mover, and which turns were the learner's."""

    @classmethod
    def blank(cls, cells: int) -> "Played":
        boards = np.zeros((cells + 2, cells), np.int8)
        return cls(boards, np.zeros(cells, np.int64), np.zeros(cells, bool), np.zeros(4, np.int64))


@kernel
def exploration_in(lesson: Lesson, number: int) -> float:
    return max(lesson.least_exploration, lesson.exploration * lesson.exploration_decay**number)


@kernel
def best_reply(
    table: Table, lesson: Lesson, board: Cells, number: int, turn: int, at_random: bool
) -> int:
    """To the move made in that turn."""
    draw = number * _DRAWS_A_GAME + turn * _DRAWS_A_MOVE + 2
    return choose(table, board, at_random, lesson.seed, draw)[0]


@kernel
def mark(table: Table, board: Cells, cell: int, turn: int, after: Cells) -> int:
    """Gives 1 for a win, 0 for a draw, or that the game goes on."""
    for each in range(len(board)):
        after[each] = turn & 1 if each == cell else board[each]
    if completes_line(table.geometry, after, cell, turn & 1):
        return 1
    return 0 if turn == len(board) - 1 else GOES_ON


@kernel
def play(table: Table, lesson: Lesson, played: Played, number: int) -> int:
    """The learner is X and O in turn, or both. Gives its result: 1, 0 or -1."""
    alone, seed, boards = number % 4 < lesson.self_play_of_four, lesson.seed, played.boards
    exploring = exploration_in(lesson, number) * _FINEST_CHANCE
    for cell in range(boards.shape[1]):
        boards[0, cell] = EMPTY
    result, turn = GOES_ON, 0
    while result == GOES_ON:
        draw = number * _DRAWS_A_GAME + turn * _DRAWS_A_MOVE
        if alone or turn % 2 == number % 2:
            played.explored[turn] = random_below(seed, draw, _FINEST_CHANCE) < exploring
            cell = choose(table, boards[turn], played.explored[turn], seed, draw + 1)[0]
        elif turn:
            cell = best_reply(table, lesson, boards[turn], number, turn - 1, True)
        else:
            cell = choose(table, boards[turn], True, seed, draw + 3)[0]
        played.cells[turn] = cell
        result = mark(table, boards[turn], cell, turn, boards[turn + 1])
        turn += 1
    about = played.about
    about[TURNS], about[RESULT] = turn, result
    about[FIRST_OWN], about[STRIDE] = (0, 1) if alone else (number % 2, 2)
    return result if (turn - 1) % 2 == number % 2 else -result


@kernel
def final_reward(lesson: Lesson, played: Played, turn: int) -> float:
    """For the side that moved in this turn."""
    moved_last = (played.about[TURNS] - turn) % 2
    return np.float64(lesson.rewards[1 + played.about[RESULT] * (2 * moved_last - 1)])


@kernel
def play_greedily(table: Table, lesson: Lesson, played: Played, results: NDArray[np.int64]) -> None:
    """With a lesson that has no exploration."""
    for number in range(len(results)):
        results[number] = play(table, lesson, played, number)
