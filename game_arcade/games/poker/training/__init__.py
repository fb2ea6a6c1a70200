"""Poker's trainers. Regret minimisation walks any small game, and ReBeL is for poker alone."""

from collections.abc import Iterator
from typing import Any

from game_arcade.catalog.parts import Training
from game_arcade.core.trainer import Start, Step
from game_arcade.games.poker.training import imitation
from game_arcade.learn.regret import cfr, mccfr


def _rebel(game: Any, params: Any, start: Start) -> Iterator[Step]:
    from game_arcade.games.poker.training.rebel import train  # it needs torch

    return train(game, params, start)


TRAINING = Training(
    {"cfr": cfr.train, "mccfr": mccfr.train, "rebel": _rebel, "imitation": imitation.train}
)
