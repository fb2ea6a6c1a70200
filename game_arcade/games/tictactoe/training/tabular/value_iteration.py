"""Value iteration (Bellman, 1957). It plays no games: it knows the rules and the opponent.

The Bellman equation says that a position is worth as much as its best move, and a move as much as
its reward plus the discounted value of the position that follows. Each sweep applies that to every
position at once. Results spread back one move a sweep, and when nothing changes, all are exact.
"""

from collections.abc import Iterator

import numpy as np

from game_arcade.core import sights
from game_arcade.core.trainer import Start, Step
from game_arcade.games.tictactoe.entry.params import PlanningTraining
from game_arcade.games.tictactoe.rules import TicTacToe
from game_arcade.games.tictactoe.training.tabular.process import (
    SETTLED,
    DecisionProcess,
    Report,
    Values,
)


def back_up(process: DecisionProcess, move_values: Values) -> Values:
    return np.where(process.over, 0, move_values.max(axis=1))


def train(game: TicTacToe, params: PlanningTraining, start: Start) -> Iterator[Step]:
    process = DecisionProcess(game, params)
    values = start.state["values"] if start.state else np.zeros(len(process.states))
    report = Report(game, process, start, lambda: {"values": values})
    yield report.first_step

    settled = False
    while not settled:
        move_values = process.move_values(before := values)
        values = back_up(process, move_values)
        settled = np.abs(values - before).max() <= SETTLED
        report.play_by(move_values)
        yield report.sweep(sights.BELLMAN_OPTIMALITY(), before, values)
