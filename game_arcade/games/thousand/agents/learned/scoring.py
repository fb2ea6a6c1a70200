"""A match's rules and score sheet in a kernel, and the settlement of `rules.settlement` again.

Seats count from forehand, so a dealer who sits out is seat 3.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.records import Record
from game_arcade.games.thousand.agents.appraisal import cap
from game_arcade.games.thousand.agents.table import duties_of, points_in
from game_arcade.games.thousand.rules.cards import ACES, PACK_POINTS
from game_arcade.games.thousand.rules.deal import Standing, Standings
from game_arcade.games.thousand.rules.options import (
    MOST_DEALS,
    MOST_PLAYERS,
    PENALTY,
    SEATS,
    SHORT_TARGET,
    Options,
)
from game_arcade.games.thousand.rules.settlement import (
    DUMP_TRUCK,
    GIVE_UP_POINTS,
    GIVE_UP_POINTS_AMONG_FOUR,
    STRIKES,
    TALON_ACE,
)

SCORE, BOMBS, BOLTS, TRIES, FALLS = range(len(Standing._fields))
_Sheet = Annotated[NDArray[np.int64], MOST_PLAYERS, len(Standing._fields)]


class Match(Record):
    before: _Sheet
    after: _Sheet
    """The deal that was last settled leads from one to the other."""

    players: int
    auction: int
    duties: int
    step: int
    target: int
    stuck_from: int
    rounding: int
    hidden_talon: int
    weak_talon: int
    blind: int
    dealer_scores_aces: int
    costly_give_up: int
    give_up_limit: int
    give_up_stuck: int
    fixed_barrel: int
    tries: int
    push: int
    third_fall: int
    bolts: int
    dump_truck: int

    # How the deal ended.
    totals: Annotated[NDArray[np.int64], MOST_PLAYERS]
    declarer: int
    contract: int
    given_up: int
    doubled: int
    trickless: int
    """A bit for each seat."""
    talon: int


def make_match(options: Options, standings: Standings) -> Match:
    match, limit = Match.blank(), options.give_up_limit
    match.before[: len(standings)] = standings
    match.players, match.auction = options.players, options.auction
    match.duties, match.step = duties_of(options), options.bid_step
    match.target, match.stuck_from = options.target, options.stuck_from
    match.rounding, match.hidden_talon = options.rounding, options.show_talon != "always"
    match.weak_talon, match.blind = options.redeal_weak_talon, options.blind_bid
    match.dealer_scores_aces = options.dealer_scores == "aces"
    match.costly_give_up = options.give_up == "russian"
    match.give_up_limit = (options.give_up != "never") * (MOST_DEALS if limit is None else limit)
    match.give_up_stuck, match.fixed_barrel = options.give_up_on_barrel, options.barrel == "fixed"
    match.tries, match.push = options.barrel_tries, options.barrel_push
    match.third_fall, match.bolts = options.third_fall, options.bolts
    match.dump_truck = options.dump_truck and options.target != SHORT_TARGET
    return match


@kernel
def is_stuck(match: Match, seat: int) -> bool:
    return match.before[seat, SCORE] >= match.stuck_from


@kernel
def _defender_points(match: Match, seat: int) -> int:
    points = 0
    if seat == SEATS:
        aces, cards = TALON_ACE * count_bits(match.talon & ACES), points_in(match.talon)
        points = cap(match.talon, 0) - PACK_POINTS
        points += aces if match.dealer_scores_aces else (cards + 2) // 5 * 5
    elif not match.given_up:
        return (match.totals[seat] + match.rounding // 2) // match.rounding * match.rounding
    elif match.costly_give_up:
        return -(-match.contract // 10) * 5
    if match.given_up and not match.costly_give_up and match.before[match.declarer, BOMBS]:
        points += GIVE_UP_POINTS_AMONG_FOUR if match.players == MOST_PLAYERS else GIVE_UP_POINTS
    return points


@kernel
def _fall(match: Match, seat: int, score: int) -> None:
    match.after[seat, SCORE], match.after[seat, TRIES] = score, 0
    match.after[seat, FALLS] += 1


@kernel
def _move_barrel(match: Match, riders: int) -> None:
    """`riders` has a bit for each seat that is still on it."""
    after, barrel, first = match.after, match.stuck_from, -1
    for seat in range(min(match.players, SEATS)):
        if riders >> seat & 1 and match.tries:
            after[seat, TRIES] += 1
            if after[seat, TRIES] >= match.tries:
                _fall(match, seat, barrel - PENALTY)
                riders ^= 1 << seat
    for places in range(match.players):
        seat = (match.declarer + places) % match.players
        if not riders >> seat & 1 and after[seat, SCORE] >= barrel:
            higher = first < 0 or after[seat, SCORE] > after[first, SCORE]
            first = seat if higher and first != match.declarer else first
    for seat in range(match.players if first >= 0 else 0):
        if riders >> seat & 1:
            if match.push:
                _fall(match, seat, barrel - PENALTY)
        elif after[seat, SCORE] >= barrel:
            mounts = seat == first or not match.push
            after[seat, SCORE] = barrel if mounts else barrel - PENALTY
            after[seat, TRIES] *= not mounts


@kernel
def _winners(match: Match) -> int:
    if match.after[match.declarer, SCORE] >= match.target:
        return 1 << match.declarer
    winners, best = 0, match.target
    for seat in range(match.players):
        score = match.after[seat, SCORE]
        if score >= best:
            winners, best = winners * (score == best) | 1 << seat, score
    return winners


@kernel
def settle(match: Match) -> int:
    """Fills in `after`, and gives a bit for each winner of the match."""
    after, declarer, riders = match.after, match.declarer, 0
    for seat in range(match.players):
        for field in range(FALLS + 1):
            after[seat, field] = match.before[seat, field]
        if is_stuck(match, seat):
            riders |= match.fixed_barrel << seat
        elif seat != declarer:
            after[seat, SCORE] += _defender_points(match, seat)
    sign = 1 if match.totals[declarer] >= match.contract else -1
    sign = -match.costly_give_up if match.given_up else sign
    after[declarer, SCORE] += sign * match.contract * (1 + match.doubled)
    after[declarer, BOMBS] += match.given_up
    if riders >> declarer & 1:
        if after[declarer, SCORE] >= match.target:
            return 1 << declarer
        if after[declarer, SCORE] < match.stuck_from:
            _fall(match, declarer, after[declarer, SCORE])
            riders ^= 1 << declarer
        after[declarer, SCORE] = min(after[declarer, SCORE], match.stuck_from)
    for seat in range(match.players):
        if match.bolts and match.trickless >> seat & 1 and not is_stuck(match, seat):
            after[seat, BOLTS] = (after[seat, BOLTS] + 1) % STRIKES
            after[seat, SCORE] -= PENALTY * (after[seat, BOLTS] == 0)
    if match.fixed_barrel:
        _move_barrel(match, riders)
    for seat in range(match.players):
        if match.third_fall and after[seat, FALLS] >= STRIKES:
            after[seat, SCORE] = after[seat, FALLS] = 0
        if match.dump_truck and abs(after[seat, SCORE]) == DUMP_TRUCK:
            after[seat, SCORE] = 0
    return _winners(match)
