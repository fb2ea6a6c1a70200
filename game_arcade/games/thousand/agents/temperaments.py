"""The numbers in the rules of thumb for bidding, which the method `cem-bidding` tunes."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.errors import DamagedFileError
from game_arcade.core.trainer import Model
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import Options
from game_arcade.storage.cards import bundled_folder
from game_arcade.storage.models import open_model

TRAITS = (
    "any hand",
    "aces",
    "other cards that nobody can beat in their suit",
    "low cards in a long suit under its ace",
    "tens without their ace",
    "half marriages, per 20 points",
    "having a marriage",
    "the dearest marriage, per 20 points",
    "the same, with an ace to get the lead",
    "the second marriage, per 20 points",
    "the same, with an ace to get the lead",
    "further cards in the dearest marriage's suit",
    "top cards in that suit",
    "four aces, where they are a marriage",
)


class Temperament(NamedTuple):
    bid_weights: tuple[float, ...]
    """Points for each of `TRAITS` in the cards dealt."""
    contract_weights: tuple[float, ...]
    """The same, in the cards kept."""
    when_stuck: float
    against_stuck: float
    tolerance: float
    tolerance_when_free: float


NUMBERS = 2 * len(TRAITS) + len(Temperament._fields) - 2


def temperament_of(numbers: NDArray[np.float64]) -> Temperament:
    bids, contracts, others = np.split(numbers, (len(TRAITS), 2 * len(TRAITS)))
    return Temperament(tuple(bids.tolist()), tuple(contracts.tolist()), *others.tolist())


def read_temperament(model: Model) -> Temperament:
    if (numbers := model.tensors.get("weights")) is None or numbers.shape != (NUMBERS,):
        raise DamagedFileError("the model's weights do not fit the rules of thumb for bidding")
    return temperament_of(numbers)


@cache
def _bundled(name: str) -> Temperament:
    return read_temperament(open_model(bundled_folder(Thousand.name, name)))


def temperament_for(options: Options) -> Temperament:
    """Of all the switches, these two change a hand's worth most."""
    three = "bidding-polish" if options.marriage_first_trick else "bidding-russian"
    return _bundled("bidding-two" if options.players == 2 else three)
