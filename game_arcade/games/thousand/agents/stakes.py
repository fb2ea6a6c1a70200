"""What each way for a deal to end is worth in the match.

The plain settlement is run on each seat's possible results, so the lock, the barrel, bolts and
the dump truck all count without being written twice. A standing is worth minus the points still to
go, and the chance of winning the match is a softmax of the three.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game_arcade.ai.jit import kernel
from game_arcade.games.thousand.agents.table import DECLARER, TOOK, TOTAL, Floats, Table
from game_arcade.games.thousand.rules.cards import PACK
from game_arcade.games.thousand.rules.deal import Standing, Standings, with_seat
from game_arcade.games.thousand.rules.options import OPENING_BID, PENALTY, SEATS, Options
from game_arcade.games.thousand.rules.settlement import Outcome, settle

MISSED, MADE, GAVE_UP = range(3)
_NOTHING = (0,) * SEATS
_WON = 2000.0
_ABSENT = -300.0
"""The prospect of the third seat at a table of two."""
_BARREL_TO_GO = 170.0
_FREE_GIVE_UP = 25.0
# Where the match does not care, as for a locked defender, more card points are still preferred.
_PRIDE = 0.02


class Stakes(NamedTuple):
    """Each array ends in an axis of the three seats' prospects, in units of `spread`."""

    for_match: bool
    spread: float
    """The lead in points that makes a win e times as likely."""
    points_per_chance: float
    base: Floats
    """If nobody scored. The others are changes to it."""
    declaring: Floats
    """By seat, how it ends, and contract."""
    defending: Floats
    """By seat and total."""
    trickless: Floats


def _to_go(options: Options, standing: Standing) -> float:
    """Points that need a contract come more slowly, so they count for more."""
    score = standing.score
    if options.barrel == "fixed":
        to_go = _BARREL_TO_GO + max(0, options.stuck_from - score) + 35 * standing.tries
        to_go += options.third_fall * 25 * standing.falls**2
    else:
        locked = options.target - max(score, options.stuck_from)
        to_go = 50 + 0.3 * locked + max(locked, OPENING_BID)
        to_go += max(0, options.stuck_from - score) - 25 * (score < options.stuck_from)
    to_go += options.bolts * standing.bolts * PENALTY / 3.5
    return to_go + _FREE_GIVE_UP * (options.give_up == "polish" and standing.bombs > 0)


@lru_cache(maxsize=8)
def make_stakes(options: Options, standings: Standings) -> Stakes:
    most = options.cap(PACK)
    declaring, defending = np.zeros((SEATS, 3, most + 1, SEATS)), np.zeros((SEATS, most + 1, SEATS))
    trickless = np.zeros((SEATS, SEATS))
    if not options.auction:
        return Stakes(False, 1.0, 1.0, np.zeros(SEATS), declaring, defending, trickless)
    # Luck adds up like a random walk over the deals that are left.
    spread = 10 * math.sqrt(min(_to_go(options, standing) for standing in standings))

    def prospects(outcome: Outcome) -> list[float]:
        after = settle(options, standings, outcome)
        points = [
            _WON if seat in after.winners else -_to_go(options, standing)
            for seat, standing in enumerate(after.standings)
        ]
        return [each / spread for each in points] + [_ABSENT] * (SEATS - len(points))

    unit = max(5, options.rounding)
    base = np.array(prospects(Outcome(0, 0)))
    for seat in range(options.players):
        for contract in range(OPENING_BID, most + 1, options.bid_step):
            made = with_seat(_NOTHING, seat, contract)
            ends = Outcome(seat, contract), Outcome(seat, contract, made)
            ends += (Outcome(seat, contract, given_up=True),)  # type: ignore[assignment]
            declaring[seat, :, contract] = np.array([prospects(end) for end in ends]) - base
        other = (seat + 1) % options.players
        for total in range(0, most + 1, unit):
            taken = prospects(Outcome(other, 0, with_seat(_NOTHING, seat, total)))
            defending[seat, max(0, total - unit // 2) :] = taken - base
        no_trick = tuple(each == seat for each in range(SEATS))
        trickless[seat] = prospects(Outcome(other, 0, trickless=no_trick)) - base
    return Stakes(True, spread, 4 * spread, base, declaring, defending, trickless)


@kernel
def _chance(first: float, second: float, third: float, seat: int) -> float:
    own = (first, second, third)[seat]
    return 1 / (math.exp(first - own) + math.exp(second - own) + math.exp(third - own))


@kernel
def _prospect(stakes: Stakes, table: Table, contract: int, seat: int) -> float:
    declarer = table[DECLARER]
    ending = MADE if table[TOTAL + declarer] >= contract else MISSED
    prospect = stakes.base[seat] + stakes.declaring[declarer, ending, contract, seat]
    for places in (1, 2):
        defender = (declarer + places) % SEATS
        prospect += stakes.defending[defender, table[TOTAL + defender], seat]
        if not table[TOOK] >> defender & 1:
            prospect += stakes.trickless[defender, seat]
    return prospect + _PRIDE * table[TOTAL + seat] / stakes.spread


@kernel
def payoff(stakes: Stakes, table: Table, contract: int, seat: int) -> float:
    """Of a finished deal: the chance of winning the match, or with no match the seat's total."""
    if not stakes.for_match:
        return float(table[TOTAL + seat])
    first, second = _prospect(stakes, table, contract, 0), _prospect(stakes, table, contract, 1)
    return _chance(first, second, _prospect(stakes, table, contract, 2), seat)


@kernel
def give_up_payoff(stakes: Stakes, declarer: int, bid: int, seat: int) -> float:
    base, change = stakes.base, stakes.declaring[declarer, GAVE_UP, bid]
    return _chance(base[0] + change[0], base[1] + change[1], base[2] + change[2], seat)


def in_points(stakes: Stakes, mean_payoff: float, seat: int) -> float:
    """The points that, added to the seat's score alone, would change its chances as much."""
    if not stakes.for_match:
        return float(mean_payoff)

    def log_odds(chance: float) -> float:
        chance = min(max(chance, 1e-12), 1 - 1e-12)
        return math.log(chance / (1 - chance))

    return stakes.spread * (log_odds(mean_payoff) - log_odds(level_chance(stakes, seat)))


def level_chance(stakes: Stakes, seat: int) -> float:
    """If nobody scores."""
    first, second, third = stakes.base
    return _chance(first, second, third, seat)


def less_points(stakes: Stakes, chance: float, points: float) -> float:
    """The chance of winning the match that is worth so many points less."""
    return chance / (chance + (1 - chance) * math.exp(points / stakes.spread))
