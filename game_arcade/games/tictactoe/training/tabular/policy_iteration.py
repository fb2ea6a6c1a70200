"""Policy iteration (Howard, 1960). Like value iteration, it plans and plays no games.

It starts from any policy, here the first free cell. Sweeps work out exactly what each position is
worth under that policy. Then the policy takes each position's best move by those values, and all
begins again. Once the policy stays as it is, it is the best one.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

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


def improved(policy: NDArray[np.intp], move_values: Values) -> NDArray[np.intp]:
    """It keeps a move that is as good as any, or it might swap equal ones for ever."""
    own = np.take_along_axis(move_values, policy[:, None], axis=1)[:, 0]
    return np.where(own >= move_values.max(axis=1) - SETTLED, policy, move_values.argmax(axis=1))


def train(game: TicTacToe, params: PlanningTraining, start: Start) -> Iterator[Step]:
    process = DecisionProcess(game, params)
    values = start.state["values"] if start.state else np.zeros(len(process.states))
    policy = start.state["policy"] if start.state else process.legal.argmax(axis=1)
    report = Report(game, process, start, lambda: {"values": values, "policy": policy})
    yield report.first_step

    changes = 1
    while changes:
        move_values, rule = process.move_values(before := values), sights.EVALUATION()
        values = np.where(process.over, 0, move_values[np.arange(len(policy)), policy])
        if np.abs(values - before).max() <= SETTLED:
            better = improved(policy, move_values)
            changes, policy = int((better != policy).sum()), better
            rule = sights.IMPROVEMENT(count=changes)
        report.play_by(move_values)
        yield report.sweep(rule, before, values)
