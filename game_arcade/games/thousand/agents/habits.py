"""Rules of thumb for playing and passing cards. They read only the mover's own hand.

They are the agent `rules`, and how a simulation expects everybody to play.
"""

from game_arcade.ai.bits import count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.thousand.agents.table import (
    ABOVE,
    DECLARE,
    DECLARER,
    DUTIES,
    HAND,
    LACKS,
    LED,
    MARRIAGE,
    MARRIAGE_POINTS,
    PLACE,
    PLAYED,
    POINTS,
    SUIT,
    TOP,
    TOP_SEAT,
    TURN,
    Table,
    beating,
    declarable,
    declared,
    is_over,
    legal_cards,
    lowest,
    married,
    nth_card,
    play,
    seats_at,
    trumps,
)
from game_arcade.games.thousand.rules.cards import ACE, ACES, KING, PACK, QUEEN, RANKS, TEN
from game_arcade.games.thousand.rules.options import SEATS

_NONE = 1000


@kernel
def masters(hand: int, unseen: int) -> int:
    """The cards above which nobody else holds one of their suit."""
    # Each unseen card marks those below it, up to five places down and within its suit.
    below = unseen >> 1 & 0x7DF7DF
    below |= below >> 1 & 0x7DF7DF
    below |= below >> 2 & 0x3CF3CF
    below |= below >> 1 & 0x7DF7DF
    return hand & ~below


@kernel
def _use(card: int, hand: int, unseen: int, trump_cards: int, wedded: int) -> int:
    """About how many points it costs to lose the card."""
    use = POINTS[card] + 5 * (trump_cards >> card & 1)
    if not unseen & ABOVE[card]:
        use += 14
    if wedded >> card & 1:
        use += 10 + MARRIAGE_POINTS[card] // 2
    ten = 1 << card - card % RANKS + TEN
    if hand & SUIT[card] == ten | 1 << card and 1 << card < ten and unseen & ten << 1:
        use += 5  # it is the ten's only guard against the ace
    return use


@kernel
def _cheapest(table: Table, choices: int, hand: int, unseen: int, banked: bool) -> int:
    """If its points are `banked` by one's own side, a rich card that could be lost is cheap."""
    best, least = -1, _NONE
    wedded, trump_cards = married(hand, table[DUTIES]), trumps(table)
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        cost = _use(card, hand, unseen, trump_cards, wedded)
        if banked:
            cost -= POINTS[card] * (2 if unseen & ABOVE[card] else 1)
        if cost < least:
            best, least = card, cost
    return best


@kernel
def _may_be_ruffed(table: Table, card: int, unseen: int) -> bool:
    if SUIT[card] == trumps(table):
        return False
    for places in (1, 2):
        possible = unseen & ~table[LACKS + (table[TURN] + places) % SEATS]
        if possible & trumps(table) and count_bits(possible & SUIT[card]) < 2:
            return True
    return False


@kernel
def _lead(table: Table, hand: int, unseen: int) -> int:
    wedded, may_declare = married(hand, table[DUTIES]), declarable(table, hand)
    if may_declare & ACES:
        return lowest(ACES) + DECLARE
    tops, safe = masters(hand, unseen), 0
    rest = tops
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        safe |= 0 if _may_be_ruffed(table, card, unseen) else 1 << card

    if may_declare:
        queen = nth_card(may_declare, count_bits(may_declare) - 2)  # the dearest marriage
        if may_declare & tops:
            return lowest(may_declare & tops) + DECLARE
        # Sure tricks come first while there are no trumps, but for a way back to a second marriage.
        entries = count_bits(may_declare) // 2 - 1
        first = safe & ~wedded
        if not unseen & trumps(table) and count_bits(first) > entries:
            return lowest(first & SUIT[queen] if first & SUIT[queen] else first)
        return queen + DECLARE
    if safe & trumps(table) and unseen & trumps(table):
        return lowest(safe & trumps(table))
    if safe & ~wedded:
        return _cheapest(table, safe & ~wedded, hand, unseen, True)
    if tops & ~wedded and count_bits(unseen & trumps(table)) < 2:
        return _cheapest(table, tops & ~wedded, hand, unseen, False)
    return _cheapest(table, hand, hand, unseen, False)


@kernel
def _follow(table: Table, hand: int, unseen: int, legal: int) -> int:
    seat, declarer = table[TURN], table[DECLARER]
    last = table[PLACE] + 1 == seats_at(table)
    behind = 0 if last else unseen & ~table[LACKS + (seat + 1) % SEATS] & SUIT[table[LED]]
    wedded, winners = married(hand, table[DUTIES]), legal & beating(table, table[TOP])
    partner_leads = declarer >= 0 and declarer != seat and declarer != table[TOP_SEAT]
    if partner_leads and not behind & beating(table, table[TOP]) and not wedded:
        return _cheapest(table, legal, hand, unseen, True)
    sure = masters(winners, behind)
    if sure & ~wedded:
        return _cheapest(table, sure & ~wedded, hand, unseen, True)
    return _cheapest(table, legal, hand, unseen, False)


@kernel
def habitual_move(table: Table) -> int:
    hand = table[HAND + table[TURN]]
    legal, unseen = legal_cards(table, hand), PACK & ~(hand | table[PLAYED])
    if not legal & legal - 1:
        return lowest(legal)
    if table[PLACE] == 0:
        return _lead(table, hand, unseen)
    return _follow(table, hand, unseen, legal)


@kernel
def random_move(table: Table, seed: int, index: int) -> int:
    legal = legal_cards(table, table[HAND + table[TURN]])
    return declared(table, nth_card(legal, random_below(seed, index, count_bits(legal))))


@kernel
def play_out(table: Table) -> None:
    while not is_over(table):
        play(table, habitual_move(table))


@kernel
def habitual_gift(hand: int, duties: int) -> int:
    """The card that a declarer can best spare."""
    best, least, wedded = -1, _NONE, married(hand, duties)
    tops, rest = masters(hand, PACK ^ hand), hand
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        length = count_bits(hand & SUIT[card])
        cost = POINTS[card] // 2 + length + 25 * (tops >> card & 1)
        if wedded >> card & 1:
            cost += MARRIAGE_POINTS[card]
        elif wedded & ~ACES & SUIT[card]:
            cost += 14  # a trump to be
        elif card % RANKS in (QUEEN, KING) and hand & MARRIAGE[card] == 1 << card:
            cost += MARRIAGE_POINTS[card] // 20  # it may complete the receiver's marriage
        if length >= 4 and hand >> card - card % RANKS + ACE & 1:
            cost += 10  # a long suit runs
        if cost < least:
            best, least = card, cost
    return best
