"""The numbers in the rules of thumb for bidding. `build_scripts.tune_bidding` finds them.

Other agents are measured against these, so they stay as they are.
"""

from typing import NamedTuple

from game_arcade.games.thousand.rules.options import Options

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
    """Points for each of `TRAITS` in the seven cards dealt."""
    contract_weights: tuple[float, ...]
    """The same, in the eight cards kept."""
    when_stuck: float
    against_stuck: float
    tolerance: float
    tolerance_when_free: float


POLISH = Temperament(
    bid_weights=(73.9, 1.1, 24.0, 15.8, -0.9, 2.3, -4.6, 17.2, -1.9, 4.6, 5.3, 14.3, 10.1, 200.0),
    contract_weights=(
        -0.6,
        18.4,
        11.6,
        6.2,
        -4.1,
        -1.3,
        -0.9,
        21.1,
        -2.2,
        5.5,
        9.4,
        7.7,
        -12.5,
        200.0,
    ),
    when_stuck=50.8,
    against_stuck=38.5,
    tolerance=39.7,
    tolerance_when_free=29.1,
)
RUSSIAN = Temperament(
    bid_weights=(55.3, -9.3, 23.3, 17.7, -8.6, -1.4, 0.2, 14.0, 6.0, 1.7, 8.7, 19.9, 11.1, 200.0),
    contract_weights=(
        1.3,
        16.3,
        11.9,
        8.8,
        -4.9,
        -1.2,
        0.7,
        6.2,
        12.7,
        -6.7,
        7.8,
        1.9,
        -5.3,
        200.0,
    ),
    when_stuck=4.2,
    against_stuck=21.8,
    tolerance=128.3,
    tolerance_when_free=2.6,
)


def temperament_for(options: Options) -> Temperament:
    """Of all the switches, this one changes a hand's worth most."""
    return POLISH if options.marriage_first_trick else RUSSIAN
