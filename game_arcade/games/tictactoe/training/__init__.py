"""The learners of tic-tac-toe."""

from collections.abc import Iterator
from typing import Any

from game_arcade.catalog.parts import Training
from game_arcade.core.trainer import Start, Step
from game_arcade.games.tictactoe.agents import SUBJECT
from game_arcade.games.tictactoe.training.tabular import (
    monte_carlo,
    policy_iteration,
    qlearning,
    sarsa,
    value_iteration,
)


def _alphazero(game: Any, params: Any, start: Start) -> Iterator[Step]:
    from game_arcade.games.tictactoe.training.alphazero import train  # it needs torch

    return train(game, params, start)


def _nnue(game: Any, params: Any, start: Start) -> Iterator[Step]:
    from game_arcade.games.tictactoe.training.nnue.trainer import train  # so does this

    return train(game, params, start)


TRAINING = Training(
    {
        "qlearning": qlearning.train,
        "sarsa": sarsa.train,
        "monte-carlo": monte_carlo.train,
        "value-iteration": value_iteration.train,
        "policy-iteration": policy_iteration.train,
        "alphazero": _alphazero,
        "nnue": _nnue,
        **SUBJECT.trainers(),
    }
)
