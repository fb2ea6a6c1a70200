"""The rule sets, as values of the switches that tables differ on."""

from dataclasses import dataclass, replace
from typing import Literal

from game_arcade.games.thousand.rules.cards import PACK_POINTS, Cards, marriages_in

SEATS = 3
"""The most that play in one deal. At a table of four, the dealer sits out."""
MOST_PLAYERS = 4
OPENING_BID, BLIND_BID = 100, 120
SHORT_TARGET = 500
_BARREL = 880
MOST_DEALS = 1000
PENALTY = 120
"""For a third bolt, and for falling off the barrel."""


@dataclass(frozen=True)
class Options:
    """The defaults are the Polish rules. `entry.house_rules` explains each switch."""

    auction: bool = True
    """Without one, a game is a single deal of card play."""
    bid_step: int = 10
    show_talon: Literal["always", "above-100"] = "always"
    redeal_four_nines: bool = True
    must_beat: bool = True
    must_trump: bool = True
    must_undertrump: bool = True
    marriage_first_trick: bool = True
    ace_marriage: bool = False
    give_up: Literal["polish", "russian", "never"] = "polish"
    give_up_on_barrel: bool = True
    rounding: int = 10
    barrel: Literal["lock", "fixed"] = "lock"
    lock_from: int = 800
    barrel_tries: int = 0
    barrel_push: bool = False
    third_fall: bool = False
    bolts: bool = False
    dump_truck: bool = False
    target: int = 1000
    max_deals: int = 0
    players: int = SEATS
    dealer_scores: Literal["aces", "points"] = "aces"
    give_up_limit: int | None = None
    blind_bid: bool = False
    redeal_weak_talon: bool = False

    @property
    def hand_size(self) -> int:
        """At the first lead."""
        return 10 if self.players == 2 else 8

    @property
    def dealt_size(self) -> int:
        return self.hand_size - (self.auction and self.players > 2)

    @property
    def talon_size(self) -> int:
        return min(self.players, SEATS)

    @property
    def stuck_from(self) -> int:
        """Where the lock begins, or the barrel stands."""
        usual = _BARREL if self.barrel == "fixed" else self.lock_from
        return usual - SHORT_TARGET * (self.target == SHORT_TARGET)

    def cap(self, hand: Cards) -> int:
        """The most that a hand may bid."""
        return PACK_POINTS + sum(points for _, points in marriages_in(hand, aces=self.ace_marriage))

    def is_stuck(self, score: int) -> bool:
        """Whether a score is locked or on the barrel, and can rise by a contract alone."""
        return score >= self.stuck_from


PRESETS = {
    "polish": Options(),
    "russian": replace(
        Options(),
        bid_step=5,
        must_beat=False,
        marriage_first_trick=False,
        give_up="russian",
        give_up_on_barrel=False,
        rounding=5,
        barrel="fixed",
        barrel_tries=3,
        barrel_push=True,
        third_fall=True,
        bolts=True,
        dump_truck=True,
        dealer_scores="points",
    ),
    "tricks": Options(auction=False),
}
