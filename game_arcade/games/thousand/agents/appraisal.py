"""Rules of thumb for bidding: what a hand is worth, and what to do about it at this score."""

import math
from typing import NamedTuple

import numpy as np

from game_arcade.ai.bits import count_bits
from game_arcade.ai.jit import kernel
from game_arcade.games.thousand.agents.habits import masters
from game_arcade.games.thousand.agents.table import (
    ACE_MARRIAGE,
    MARRIAGE,
    MARRIAGE_POINTS,
    SUIT,
    Floats,
    Ints,
    duties_of,
    married,
)
from game_arcade.games.thousand.agents.temperaments import Temperament, temperament_for
from game_arcade.games.thousand.rules.cards import (
    ACE,
    ACE_MARRIAGE_POINTS,
    ACES,
    PACK,
    PACK_POINTS,
    PACK_SIZE,
    QUEEN,
    RANKS,
    TEN,
)
from game_arcade.games.thousand.rules.deal import Standing, Standings
from game_arcade.games.thousand.rules.options import SEATS, Options


class Bidder(NamedTuple):
    """How the rules of thumb bid at one score. The last four have a number for each seat."""

    duties: int
    step: int
    bid_weights: Floats
    contract_weights: Floats
    eagerness: Floats
    """Added to a hand's worth in the auction."""
    tolerance: Floats
    """How far short of the bid a hand may be before it is given up."""
    least_contract: Ints
    enough_contract: Ints
    """The contract that would win the match."""


def make_bidder(
    options: Options, standings: Standings, temperament: Temperament | None = None
) -> Bidder:
    mind = temperament or temperament_for(options)
    standings = (*standings, Standing())[:SEATS]
    stuck = np.array([options.is_stuck(standing.score) for standing in standings])
    free = [options.give_up == "polish" and not standing.bombs for standing in standings]
    tolerance = np.where(free, mind.tolerance_when_free, mind.tolerance)
    barred = (options.give_up == "never") | (stuck & (not options.give_up_on_barrel))
    if options.give_up_limit is not None:
        barred |= np.array([standing.bombs >= options.give_up_limit for standing in standings])
    step = options.bid_step
    enough = np.array([math.ceil((options.target - s.score) / step) * step for s in standings])
    return Bidder(
        duties_of(options),
        step,
        np.array(mind.bid_weights, float),
        np.array(mind.contract_weights, float),
        np.array(mind.when_stuck * stuck + mind.against_stuck * (stuck.sum() > stuck), float),
        np.where(barred, np.inf, tolerance),
        enough * (stuck & (options.barrel == "fixed")),
        enough,
    )


@kernel
def cap(hand: int, duties: int) -> int:
    most, wedded = PACK_POINTS, married(hand, duties)
    for queen in range(QUEEN, PACK_SIZE, RANKS):
        most += MARRIAGE_POINTS[queen] * (wedded >> queen & 1)
    return most + (ACE_MARRIAGE_POINTS if wedded & ACES else 0)


@kernel
def traits(hand: int, duties: int) -> tuple[int, ...]:
    """What a hand's worth is a weighted sum of, in the order of `temperaments.TRAITS`."""
    tops = masters(hand, PACK ^ hand)
    best = second = length = trump_tops = halves = long_cards = lone_tens = 0
    for queen in range(QUEEN, PACK_SIZE, RANKS):
        suit, points = hand & SUIT[queen], MARRIAGE_POINTS[queen]
        if suit & MARRIAGE[queen] == MARRIAGE[queen]:
            best, second = points, best
            length, trump_tops = count_bits(suit) - 2, min(2, count_bits(suit & tops))
        elif suit & MARRIAGE[queen]:
            halves += points
        if suit & tops and count_bits(suit) >= 4:
            long_cards += count_bits(suit & ~tops)
        lone_tens += suit >> queen - QUEEN + TEN & 1 & ~(suit >> queen - QUEEN + ACE)
    aces = count_bits(hand & ACES)
    has_entry = min(1, aces)
    return (
        1,
        aces,
        count_bits(tops) - aces,
        long_cards,
        lone_tens,
        halves // 20,
        min(1, best),
        best // 20,
        best // 20 * has_entry,
        second // 20,
        second // 20 * has_entry,
        length,
        trump_tops,
        int(aces == 4 and duties & ACE_MARRIAGE != 0),
    )


@kernel
def worth(hand: int, duties: int, weights: Floats) -> float:
    total = 0.0
    for at, trait in enumerate(traits(hand, duties)):
        total += weights[at] * trait
    return total


@kernel
def bid_limit(bidder: Bidder, seat: int, hand: int) -> float:
    limit = worth(hand, bidder.duties, bidder.bid_weights) + bidder.eagerness[seat]
    return min(limit, cap(hand, bidder.duties))


@kernel
def gives_up(bidder: Bidder, seat: int, kept: int, bid: int) -> bool:
    shortfall = bid - worth(kept, bidder.duties, bidder.contract_weights)
    return shortfall > bidder.tolerance[seat]


@kernel
def contract_for(bidder: Bidder, seat: int, kept: int, bid: int) -> int:
    choice = int(worth(kept, bidder.duties, bidder.contract_weights)) // bidder.step * bidder.step
    choice = min(max(choice, bidder.least_contract[seat]), bidder.enough_contract[seat])
    return max(bid, min(choice, cap(kept, bidder.duties)))
