"""The card play in a kernel. A table is one small array, so that copying it costs little."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import bit_length
from game_arcade.ai.jit import kernel
from game_arcade.games.thousand.rules import cards
from game_arcade.games.thousand.rules.cards import (
    ACE,
    ACES,
    KING,
    NO_TRUMP,
    PACK,
    PACK_SIZE,
    QUEEN,
    RANKS,
)
from game_arcade.games.thousand.rules.deal import CARDS_ASIDE, Action, Deal, Verb, View
from game_arcade.games.thousand.rules.options import SEATS, Options

Table: TypeAlias = NDArray[np.int64]
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

# The first three fields have a place for each seat.
HAND, TOTAL, LACKS = 0, 3, 6
TURN, TRUMP, DECLARER, DUTIES, PLAYED, COUNT, POT, LED, LAST, TOP, TOP_SEAT, TOOK = range(9, 21)
PLACE, SIZE = 21, 22
"""PLACE counts the cards in the trick."""
MUST_BEAT, MUST_TRUMP, MUST_UNDERTRUMP, FIRST_TRICK, ACE_MARRIAGE = (1 << bit for bit in range(5))
TWO_PLAYERS = 1 << 5
"""The third seat then never plays."""
DECLARE = 32
"""A move is a card, plus this if it declares a marriage."""

POINTS = np.array([cards.points_of(1 << card) for card in range(PACK_SIZE)])
SUIT = np.array([cards.SUIT_CARDS[cards.suit_of(card)] for card in range(PACK_SIZE)])
"""For each card, all the cards of its suit; `ABOVE` has only the higher ones."""
ABOVE = SUIT & -(2 << np.arange(PACK_SIZE))
MARRIAGE, MARRIAGE_POINTS = np.array([*map(cards.marriage_with, range(PACK_SIZE))]).T.copy()
QUEENS = ACES >> ACE - QUEEN


def duties_of(options: Options) -> int:
    return (
        MUST_BEAT * options.must_beat
        | MUST_TRUMP * options.must_trump
        | MUST_UNDERTRUMP * options.must_undertrump
        | FIRST_TRICK * options.marriage_first_trick
        | ACE_MARRIAGE * options.ace_marriage
        | TWO_PLAYERS * (options.players == 2)
    )


def to_move(action: Action) -> int:
    return action.value + DECLARE * (action.verb is Verb.MARRY)


def to_action(move: int) -> Action:
    return Action(Verb.MARRY if move & DECLARE else Verb.PLAY, int(move) % DECLARE)


def moves_of(deal: Deal) -> Ints:
    return np.array([to_move(event.action) for event in deal.plays], np.int64)


def opening_table(options: Options, deal: Deal) -> Table:
    """Before the first lead, with empty hands."""
    table = np.zeros(SIZE, np.int64)
    leader = deal.declarer if options.auction else deal.playing[0]
    begin(table, duties_of(options), leader, deal.declarer)
    return table


def table_of(options: Options, view: View) -> Table:
    """As a seat sees it: the other hands are empty."""
    table = opening_table(options, view.deal)
    for move in moves_of(view.deal):
        play(table, move)
    table[HAND + view.seat] = view.hand
    return table


@kernel
def begin(table: Table, duties: int, leader: int, declarer: int) -> None:
    """Leaves the hands as they are."""
    for field in range(TOTAL, SIZE):
        table[field] = 0
    table[TURN], table[TRUMP], table[DECLARER], table[DUTIES] = leader, NO_TRUMP, declarer, duties
    table[LACKS + 2] = PACK if duties & TWO_PLAYERS else 0


@kernel
def seats_at(table: Table) -> int:
    return 2 if table[DUTIES] & TWO_PLAYERS else SEATS


@kernel
def points_in(some: int) -> int:
    points = 0
    while some:
        points, some = points + POINTS[lowest(some)], some & some - 1
    return points


@kernel
def copy_table(source: Table, target: Table) -> None:
    for field in range(SIZE):
        target[field] = source[field]


@kernel
def lowest(some: int) -> int:
    return bit_length(some & -some) - 1


@kernel
def trumps(table: Table) -> int:
    return 0 if table[TRUMP] == NO_TRUMP else SUIT[table[TRUMP] * RANKS]


@kernel
def beating(table: Table, card: int) -> int:
    """All the cards that would take the trick from `card`."""
    return ABOVE[card] | trumps(table) & ~SUIT[card]


@kernel
def legal_cards(table: Table, hand: int) -> int:
    if table[PLACE] == 0:
        return hand
    duties, winners = table[DUTIES], hand & beating(table, table[TOP])
    pool: int = hand & SUIT[table[LED]]
    if not pool and duties & MUST_TRUMP and (winners or duties & MUST_UNDERTRUMP):
        pool = hand & trumps(table)
    if not pool:
        return hand
    return pool & winners if duties & MUST_BEAT and pool & winners else pool


@kernel
def married(hand: int, duties: int) -> int:
    """The cards of the hand's marriages."""
    queens = hand & hand >> KING - QUEEN & QUEENS
    aces = ACES if duties & ACE_MARRIAGE and hand & ACES == ACES else 0
    return queens | queens << KING - QUEEN | aces


@kernel
def declarable(table: Table, hand: int) -> int:
    in_time = table[PLACE] == 0 and (table[COUNT] > 0 or table[DUTIES] & FIRST_TRICK != 0)
    return married(hand, table[DUTIES]) if in_time else 0


@kernel
def declared(table: Table, card: int) -> int:
    """The move that plays `card`, and declares its marriage if it can."""
    return card + DECLARE * (declarable(table, table[HAND + table[TURN]]) >> card & 1)


@kernel
def _ruled_out(table: Table, card: int) -> int:
    """What a follower cannot hold, since it would have forbidden `card`."""
    duties, led, winners = table[DUTIES], SUIT[table[LED]], beating(table, table[TOP])
    must_have_lost = duties & MUST_BEAT != 0 and not winners >> card & 1
    if SUIT[card] == led:
        return led & winners if must_have_lost else 0
    if not duties & MUST_TRUMP:
        return led
    if SUIT[card] == trumps(table):
        return led | winners if must_have_lost else led
    return led | (trumps(table) if duties & MUST_UNDERTRUMP else winners)


@kernel
def play(table: Table, move: int) -> None:
    seat, card, place = table[TURN], move % DECLARE, table[PLACE]
    if move & DECLARE:
        table[TOTAL + seat] += MARRIAGE_POINTS[card]
        if card % RANKS != ACE:
            table[TRUMP] = card // RANKS
    if place == 0:
        table[LED], table[TOP], table[TOP_SEAT], table[POT] = card, card, seat, 0
    else:
        table[LACKS + seat] |= _ruled_out(table, card)
        if beating(table, table[TOP]) >> card & 1:
            table[TOP], table[TOP_SEAT] = card, seat
    table[HAND + seat] &= ~(1 << card)
    table[PLAYED] |= 1 << card
    table[LAST] = card
    table[POT] += POINTS[card]
    table[COUNT] += 1
    table[TURN], table[PLACE] = (seat + 1) * (seat + 1 < seats_at(table)), place + 1
    if place + 1 == seats_at(table):
        table[TURN], table[PLACE] = table[TOP_SEAT], 0
        aside = points_in(PACK ^ table[PLAYED]) if is_over(table) else 0
        table[TOTAL + table[TOP_SEAT]] += table[POT] + aside
        table[TOOK] |= 1 << table[TOP_SEAT]


@kernel
def is_over(table: Table) -> bool:
    return table[COUNT] == PACK_SIZE - CARDS_ASIDE * (seats_at(table) == 2)


@kernel
def nth_card(some: int, number: int) -> int:
    for _ in range(number):
        some &= some - 1
    return lowest(some)
