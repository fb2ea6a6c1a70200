"""Bidding by simulation: each sampled deal is played once with every seat as the declarer."""

from typing import NamedTuple, Self

import numpy as np

from game_arcade.ai.jit import kernel
from game_arcade.games.thousand.agents.appraisal import Bidder, bid_limit, contract_for, gives_up
from game_arcade.games.thousand.agents.habits import habitual_gift, play_out
from game_arcade.games.thousand.agents.stakes import (
    GAVE_UP,
    MADE,
    MISSED,
    Stakes,
    give_up_payoff,
    payoff,
)
from game_arcade.games.thousand.agents.table import (
    HAND,
    SIZE,
    TOTAL,
    TWO_PLAYERS,
    Floats,
    Ints,
    begin,
)
from game_arcade.games.thousand.rules.cards import PACK
from game_arcade.games.thousand.rules.deal import Deal, Verb
from game_arcade.games.thousand.rules.options import SEATS


class Auction(NamedTuple):
    turn: int
    bid: int
    bidder: int
    passed: int
    """One bit for each seat."""

    @classmethod
    def of(cls, deal: Deal) -> Self:
        passed = sum(1 << event.seat for event in deal.of_verb(Verb.PASS))
        return cls(deal.turn, deal.bid, deal.declarer, passed | (len(deal.playing) == 2) << 2)


class Endings(NamedTuple):
    """For each world and declarer: the cards kept, and the table when the last trick is over."""

    kept: Ints
    tables: Ints


def make_endings(worlds: Ints, duties: int) -> Endings:
    endings = Endings(np.zeros(worlds.shape, np.int64), np.zeros((*worlds.shape, SIZE), np.int64))
    _play_endings(worlds, duties, endings)
    return endings


@kernel
def _play_endings(worlds: Ints, duties: int, endings: Endings) -> None:
    for number, hands in enumerate(worlds):
        for declarer in range(2 if duties & TWO_PLAYERS else SEATS):
            table = endings.tables[number, declarer]
            kept = PACK ^ hands[(declarer + 1) % SEATS] ^ hands[(declarer + 2) % SEATS]
            if duties & TWO_PLAYERS:  # the third hand is the talon that is taken
                kept = hands[declarer] | hands[2]
            for places in (1, 2):
                gift, to = 1 << habitual_gift(kept, duties), (declarer + places) % SEATS
                table[HAND + to] = hands[to] | (0 if duties & TWO_PLAYERS else gift)
                kept ^= gift
            endings.kept[number, declarer] = table[HAND + declarer] = kept
            begin(table, duties, declarer, declarer)
            play_out(table)


@kernel
def finish(auction: Auction, step: int, limits: tuple[float, float, float]) -> tuple[int, int]:
    """The declarer and the bid, if each seat goes on raising by a step up to its limit."""
    turn, bid, bidder, passed = auction
    while passed | 1 << bidder != 2**SEATS - 1:
        if turn != bidder and not passed >> turn & 1:
            if bid + step <= limits[turn]:
                bid, bidder = bid + step, turn
            else:
                passed |= 1 << turn
        turn = (turn + 1) % SEATS
    return bidder, bid


@kernel
def settle(
    stakes: Stakes, bidder: Bidder, kept: int, table: Ints, declarer: int, bid: int, seat: int
) -> tuple[float, int]:
    """What the seat gets if the declarer follows `bidder`, and how the deal ends."""
    if gives_up(bidder, declarer, kept, bid):
        return give_up_payoff(stakes, declarer, bid, seat), GAVE_UP
    contract = contract_for(bidder, declarer, kept, bid)
    return payoff(stakes, table, contract, seat), MADE if table[
        TOTAL + declarer
    ] >= contract else MISSED


@kernel
def _limits(bidder: Bidder, hands: Ints, seat: int, own: float) -> tuple[float, float, float]:
    first = own if seat == 0 else bid_limit(bidder, 0, hands[0])
    second = own if seat == 1 else bid_limit(bidder, 1, hands[1])
    return first, second, own if seat == 2 else bid_limit(bidder, 2, hands[2])


@kernel
def by_habit(
    stakes: Stakes,
    own: Bidder,
    others: Bidder,
    worlds: Ints,
    endings: Endings,
    now: Auction,
    seat: int,
) -> float:
    """The seat's mean payoff if it bids like `own`, and the other two like `others`."""
    total = 0.0
    for number, hands in enumerate(worlds):
        limits = _limits(others, hands, seat, bid_limit(own, seat, hands[seat]))
        declarer, price = finish(now, own.step, limits)
        kept, table = endings.kept[number, declarer], endings.tables[number, declarer]
        if declarer == seat:
            total += settle(stakes, own, kept, table, declarer, price, seat)[0]
        else:
            total += settle(stakes, others, kept, table, declarer, price, seat)[0]
    return total / len(worlds)


@kernel
def weigh_plans(
    stakes: Stakes,
    bidder: Bidder,
    worlds: Ints,
    endings: Endings,
    now: Auction,
    plans: Ints,
    sums: Floats,
) -> None:
    """A plan is a bid to make now (0 passes), and a limit up to which to raise later.

    For each plan it counts the ways that the seat's own contracts end, then adds up the payoffs.
    """
    seat, left = now.turn, (now.turn + 1) % SEATS
    for number, hands in enumerate(worlds):
        first, second, third = _limits(bidder, hands, seat, 0.0)
        for at, (bid, limit) in enumerate(plans):
            own = float(limit)
            limits = (
                own if seat == 0 else first,
                own if seat == 1 else second,
                own if seat == 2 else third,
            )
            after = Auction(left, now.bid, now.bidder, now.passed | 1 << seat)
            if bid:
                after = Auction(left, bid, seat, now.passed)
            declarer, price = finish(after, bidder.step, limits)
            kept, table = endings.kept[number, declarer], endings.tables[number, declarer]
            result, ending = settle(stakes, bidder, kept, table, declarer, price, seat)
            sums[at, ending] += declarer == seat
            sums[at, -1] += result


def credit_skill(endings: Endings, seat: int, points: int) -> None:
    """The rules of thumb play worse than the search will, so its own totals are raised."""
    endings.tables[:, seat, TOTAL + seat] += points
