"""Q-learning (Watkins, 1989).

After each move, Q(position, move) goes a little way towards the reward if the game has ended, and
otherwise towards the discounted best Q of the position in which the learner moves again. So it
learns the values of its best play, however much it explores.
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
    GOES_ON,
    STRIDE,
    TURNS,
    Lesson,
    Played,
    best_reply,
    final_reward,
    mark,
    play,
)
from game_arcade.games.tictactoe.training.tabular.table import (
    Diary,
    Outcome,
    Table,
    choose,
    update,
)
from game_arcade.games.tictactoe.training.tabular.trainer import train_table


@kernel
def learn(table: Table, lesson: Lesson, played: Played, diary: Diary, number: int) -> None:
    boards, turns, alone = played.boards, played.about[TURNS], played.about[STRIDE] == 1
    for turn in range(played.about[FIRST_OWN], turns, played.about[STRIDE]):
        later, goes_on, reward = (
            boards[min(turn + 2, turns)],
            turn + 2 < turns,
            final_reward(lesson, played, turn),
        )
        if alone and turn + 1 < turns:
            # Against itself it learns from its best reply, whatever it then tried out.
            later, reply = (
                boards[-1],
                best_reply(table, lesson, boards[turn + 1], number, turn, False),
            )
            result = mark(table, boards[turn + 1], reply, turn + 1, later)
            goes_on = result == GOES_ON
            reward = 0.0 if goes_on else lesson.rewards[1 - result]
        outcome = Outcome(reward, 0.0, 0.0)
        if goes_on:
            outcome = Outcome(0.0, lesson.discount, choose(table, later, False, 0, 0)[1])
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
        learn(table, lesson, played, diary, first + at)
        moves += played.about[TURNS]
    return moves


def train(game: TicTacToe, params: TableTraining, start: Start) -> Iterator[Step]:
    return train_table(game, params, start, practise, sights.BEST_NEXT())
