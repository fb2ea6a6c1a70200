"""Thousand's trainers. Those that need torch are imported when they are used."""

from collections.abc import Iterator, Sequence
from typing import Any

from game_arcade.catalog.parts import Training
from game_arcade.core.trainer import Checkpoint, Start, Step
from game_arcade.games.thousand.training import bidding


def _qlambda(game: Any, params: Any, start: Start) -> Iterator[Step]:
    from game_arcade.games.thousand.training.qlambda import train

    return train(game, params, start)


def _practise(
    game: Any, params: Any, start: Start, played: Any, seats: Sequence[int]
) -> tuple[Checkpoint, list[float]]:
    from game_arcade.games.thousand.training.qlambda import practise

    return practise(game, params, start, played, seats)


def _self_play(game: Any, params: Any, start: Start) -> Iterator[Step]:
    from game_arcade.games.thousand.training.policy_iteration import train

    return train(game, params, start)


def _imitation(game: Any, params: Any, start: Start) -> Iterator[Step]:
    from game_arcade.games.thousand.training.imitation import train

    return train(game, params, start)


TRAINING = Training(
    {
        "qlambda": _qlambda,
        "self-play": _self_play,
        "imitation": _imitation,
        "cem-bidding": bidding.train,
    },
    practice={"qlambda": _practise},
)
