"""A person's rating, from results against opponents whose ratings are known.

Every possible rating has a probability, which each result updates by Bayes' rule.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from game_arcade.core.ratings import Estimate

_STEP, _BEYOND_THE_LADDER = 10, 800
_FIRST_GUESS_SHARE, _LEAST_FIRST_DOUBT = 0.25, 250
_DRIFT = 12
"""People improve, so each game makes the earlier ones this much less sure."""
_STRETCH = 50
"""The next opponent is the one nearest to so much above the person."""


class Played(NamedTuple):
    opponent: float
    points: float
    """1 for a win, 0 for a loss, and for a draw an equal share."""


def rating(rungs: Mapping[str, int], games: Iterable[Played], seats: int) -> Estimate:
    """With more than two seats, the opponent has all the others."""
    low, high = min(rungs.values()), max(rungs.values())
    ratings = np.arange(low - _BEYOND_THE_LADDER, high + _BEYOND_THE_LADDER, _STEP)
    guess, doubt = (
        low + _FIRST_GUESS_SHARE * (high - low),
        max(_LEAST_FIRST_DOUBT, (high - low) / 2),
    )
    belief = np.exp(-(((ratings - guess) / doubt) ** 2) / 2)
    blur = np.exp(-((np.arange(-4, 5) * _STEP / _DRIFT) ** 2) / 2)
    for opponent, points in games:
        chance = 1 / (1 + (seats - 1) * 10 ** ((opponent - ratings) / 400))
        belief = np.convolve(belief, blur, "same") * chance**points * (1 - chance) ** (1 - points)
        belief /= belief.sum()
    mean = np.average(ratings, weights=belief)
    return Estimate(float(mean), float(np.average((ratings - mean) ** 2, weights=belief) ** 0.5))


def next_opponent(rungs: Mapping[str, int], own: Estimate | None) -> str:
    """A newcomer, who has no rating, starts at the bottom."""
    return min(rungs, key=lambda name: abs(rungs[name] - (own.value + _STRETCH if own else 0)))
