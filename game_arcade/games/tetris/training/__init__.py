"""The learners of Tetris."""

from collections.abc import Iterator
from typing import Any

from game_arcade.catalog.parts import Training
from game_arcade.core.trainer import Start, Step
from game_arcade.games.tetris.agents import SUBJECT
from game_arcade.games.tetris.training.cem_tasks import train_digger, train_linear, train_versus


def _survival(game: Any, params: Any, start: Start) -> Iterator[Step]:
    from game_arcade.games.tetris.training.survival import train  # it needs torch

    return train(game, params, start)


TRAINING = Training(
    {
        "cem": train_linear,
        "cem-versus": train_versus,
        "cem-dig": train_digger,
        "survival": _survival,
        **SUBJECT.trainers(),
    }
)
