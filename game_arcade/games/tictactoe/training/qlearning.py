"""Tabular Q-learning (Watkins, 1989) for tic-tac-toe.

The other player is part of the world: a step runs from one of the learner's turns to its next.
After each move, Q(position, move) goes a little way towards the reward if the game has ended, and
otherwise towards the discounted best Q of the position in which the learner moves again.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import HASH_MULTIPLIER
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.game import Json
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Model, Start, Step, Tensors
from game_arcade.games.tictactoe.agents.geometry import (
    EMPTY,
    Cells,
    Geometry,
    completes_line,
    make_geometry,
    to_cells,
)
from game_arcade.games.tictactoe.agents.qtable import canonical
from game_arcade.games.tictactoe.entry.params import QLearningTraining
from game_arcade.games.tictactoe.rules import TicTacToe, outcome_figures

_UNKNOWN = -1
_GOES_ON = 2
_DRAWS_A_GAME, _DRAWS_A_MOVE = 256, 8
_FINEST_CHANCE = 10**6
_FEWEST_GAMES_A_STEP, _MOST_GAMES_A_STEP = 100, 20_000
_EXAM_GAMES = 100
_SELF_PLAY_OF_FOUR = {"random": 0, "both": 2, "self": 4}


class Table(NamedTuple):
    """A row for each position seen, until it is full. Cells are those of the canonical image."""

    geometry: Geometry
    symmetric: bool
    keys: NDArray[np.int64]
    values: NDArray[np.float32]
    slots: NDArray[np.int32]
    """A hash table of row numbers."""
    size: NDArray[np.int64]


class Lesson(NamedTuple):
    rate: float
    discount: float
    rewards: NDArray[np.float64]
    """For a loss, a draw and a win."""
    exploration: float
    exploration_decay: float
    least_exploration: float
    self_play_of_four: int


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
def _add_rows(table: Table, keys: NDArray[np.int64]) -> None:
    for key in keys:
        _row(table, key, True)


@kernel
def _choose(table: Table, board: Cells, at_random: bool, seed: int, draw: int) -> tuple[int, float]:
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
def _move(table: Table, board: Cells, cell: int, turn: int) -> int:
    """Gives 1 for a win, 0 for a draw, or that the game goes on."""
    board[cell] = turn & 1
    if completes_line(table.geometry, board, cell, turn & 1):
        return 1
    return 0 if turn == len(board) - 1 else _GOES_ON


@kernel
def _target(table: Table, lesson: Lesson, board: Cells, cell: int, reply: int, turn: int) -> float:
    result = _move(table, board, cell, turn)
    if result != _GOES_ON:
        return np.float64(lesson.rewards[1 + result])
    answer = _move(table, board, reply, turn + 1)
    best = _choose(table, board, False, 0, 0)[1]
    board[reply] = EMPTY
    return lesson.discount * best if answer == _GOES_ON else np.float64(lesson.rewards[1 - answer])


@kernel
def learn(table: Table, lesson: Lesson, board: Cells, cell: int, reply: int, turn: int) -> None:
    """Update the value of playing `cell` and being answered with `reply`."""
    key, image = canonical(table.geometry, board, table.symmetric)
    target = _target(table, lesson, board, cell, reply, turn)
    board[cell] = EMPTY
    row = _row(table, key, True)
    if row != _UNKNOWN:
        for at, each in enumerate(table.geometry.symmetries[image]):
            if each == cell:
                table.values[row, at] += lesson.rate * (target - table.values[row, at])


@kernel
def play(
    table: Table, lesson: Lesson, board: Cells, first: int, seed: int, results: NDArray[np.int64]
) -> int:
    """Play games from number `first`, the learner as X and O in turn. Gives the moves made."""
    moves = 0
    for at in range(len(results)):
        number = first + at
        alone = number % 4 < lesson.self_play_of_four
        exploring = max(
            lesson.least_exploration, lesson.exploration * lesson.exploration_decay**number
        )
        for cell in range(len(board)):
            board[cell] = EMPTY
        result, turn, reply = _GOES_ON, 0, _UNKNOWN
        while result == _GOES_ON:
            draw = number * _DRAWS_A_GAME + turn * _DRAWS_A_MOVE
            if alone or turn % 2 == number % 2:
                explores = random_below(seed, draw, _FINEST_CHANCE) < exploring * _FINEST_CHANCE
                cell = _choose(table, board, explores, seed, draw + 1)[0]
                # Against itself it learns from its best reply, whatever it then tries out.
                board[cell] = turn & 1
                reply = _choose(table, board, not alone, seed, draw + 2)[0]
                board[cell] = EMPTY
                if lesson.rate:
                    learn(table, lesson, board, cell, reply, turn)
            else:
                cell = reply if turn else _choose(table, board, True, seed, draw + 3)[0]
            result = _move(table, board, cell, turn)
            turn += 1
        results[at] = result if (turn - 1) % 2 == number % 2 else -result
        moves += turn
    return moves


def make_table(game: TicTacToe, params: QLearningTraining) -> Table:
    cells = game.size.cells
    row_bytes = 8 + 4 * cells + 2 * 4
    rows = min(3**cells, params.table_mb * 10**6 // row_bytes)
    arrays = np.zeros(rows, np.int64), np.zeros((rows, cells), np.float32)
    slots = np.full(2 * rows, _UNKNOWN, np.int32)
    return Table(make_geometry(game), params.symmetric, *arrays, slots, np.zeros(1, np.int64))


def train(game: TicTacToe, params: QLearningTraining, start: Start) -> Iterator[Step]:
    table, board = make_table(game, params), np.zeros(game.size.cells, np.int8)
    if start.state:
        _add_rows(table, start.state["keys"])
        table.values[: table.size[0]] = start.state["values"][: table.size[0]]
    rewards = np.array([params.loss_reward, params.draw_reward, params.win_reward], np.float64)
    exploration = params.exploration, params.exploration_decay, params.least_exploration
    self_play = _SELF_PLAY_OF_FOUR[params.opponent]
    lesson = Lesson(params.learning_rate, params.discount, rewards, *exploration, self_play)
    exam = Lesson(0.0, 0.0, rewards, 0.0, 0.0, 0.0, 0)
    seed, exam_seed = derive_seed(start.seed, "train"), derive_seed(start.seed, "exam")

    def checkpoint() -> Checkpoint:
        order = np.argsort(table.keys[: table.size[0]])
        tensors: Tensors = {"keys": table.keys[order], "values": table.values[order]}
        return Checkpoint(Model(tensors, {"symmetric": params.symmetric}), tensors)

    def show_games() -> Iterator[Json]:
        for number in itertools.count():
            state = game.start(0)
            while (seat := game.turn(state)) is not None:
                draw = number * _DRAWS_A_GAME + len(game.legal_actions(state))
                state = game.apply(
                    state, _choose(table, to_cells(state), seat != number % 2, exam_seed, draw)[0]
                )
                yield from [game.format_position(state)] * 3  # slowly enough to follow

    preview = show_games().__next__
    play(table, exam, board, 0, 0, np.zeros(1, np.int64))  # compiles the kernels
    yield Step(checkpoint, preview=preview)

    done, last = start.games, start.games + params.games if params.games else np.inf
    while done < last:
        count = int(min(max(_FEWEST_GAMES_A_STEP, done // 100), _MOST_GAMES_A_STEP, last - done))
        results, marks = np.zeros(count, np.int64), np.zeros(_EXAM_GAMES, np.int64)
        moves = play(table, lesson, board, done, seed, results)
        play(table, exam, board, done, exam_seed, marks)
        done += count
        rates = {
            name: float((results == result).mean())
            for name, result in (("Won", 1), ("Drawn", 0), ("Lost", -1))
        }
        figures = [outcome_figures(mark) for mark in marks.tolist()]
        yield Step(checkpoint, count, moves, list(figures), preview, rewards[results + 1], rates)
