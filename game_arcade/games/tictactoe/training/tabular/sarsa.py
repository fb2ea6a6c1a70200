"""SARSA (Rummery and Niranjan, 1994).

Like Q-learning, but the target is the value of the move that the learner really makes next, even
if that is a random one. So it learns the values of its own play, mistakes included, and keeps away
from positions in which one slip loses.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.core import sights
from game_arcade.core.trainer import Start, Step
from game_arcade.games.tictactoe.entry.params import TableTraining
from game_arcade.games.tictactoe.rules import TicTacToe
from game_arcade.games.tictactoe.training.tabular.playing import (
    FIRST_OWN,
    STRIDE,
    TURNS,
    Lesson,
    Played,
    final_reward,
    play,
)
from game_arcade.games.tictactoe.training.tabular.table import (
    Diary,
    Outcome,
    Table,
    update,
    value_of,
)
from game_arcade.games.tictactoe.training.tabular.trainer import train_table


@kernel
def learn(table: Table, lesson: Lesson, played: Played, diary: Diary) -> None:
    boards, turns = played.boards, played.about[TURNS]
    for turn in range(played.about[FIRST_OWN], turns, played.about[STRIDE]):
        later, outcome = (
            boards[min(turn + 2, turns)],
            Outcome(final_reward(lesson, played, turn), 0.0, 0.0),
        )
        if turn + 2 < turns:
            outcome = Outcome(0.0, lesson.discount, value_of(table, later, played.cells[turn + 2]))
        cell, explored = played.cells[turn], played.explored[turn]
        update(table, diary, lesson.rate, boards[turn], cell, explored, outcome, later)


@kernel
def practise(
    table: Table,
    lesson: Lesson,
    played: Played,
    diary: Diary,
    first: int,
    results: NDArray[np.int64],
) -> int:
    """Plays and learns the games from number `first`. Gives their moves."""
    moves = 0
    for at in range(len(results)):
        results[at], diary.entries[0] = play(table, lesson, played, first + at), 0
        learn(table, lesson, played, diary)
        moves += played.about[TURNS]
    return moves


def train(game: TicTacToe, params: TableTraining, start: Start) -> Iterator[Step]:
    return train_table(game, params, start, practise, sights.CHOSEN_NEXT())
