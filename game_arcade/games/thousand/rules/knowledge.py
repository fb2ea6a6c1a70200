"""What follows for certain about the other hands from all that a seat has seen."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from game_arcade.games.thousand.rules.cards import (
    PACK,
    UNSEEN,
    Cards,
    each,
    marriage_with,
    marriages_in,
    set_of,
)
from game_arcade.games.thousand.rules.deal import (
    DEALT_SIZE,
    HAND_SIZE,
    Deal,
    Phase,
    Verb,
    View,
    left_of,
)
from game_arcade.games.thousand.rules.options import SEATS, Options
from game_arcade.games.thousand.rules.tricks import ruled_out_by


class Clues(NamedTuple):
    """About the eight cards with which a seat began the card play."""

    played: Cards
    had: Cards
    had_not: Cards


def clues_from_play(options: Options, deal: Deal) -> list[Clues]:
    played, had, had_not = ([0] * SEATS for _ in range(3))
    past = Deal.begin(options, deal.dealer)
    for event in deal.events:
        seat, (verb, card, to) = event
        if verb is Verb.GIVE and card != UNSEEN:
            had[to] |= 1 << card
        if verb in (Verb.PLAY, Verb.MARRY):
            had_not[seat] |= ruled_out_by(options, card, past.trick, past.trump) & ~played[seat]
            if verb is Verb.MARRY:
                had[seat] |= marriage_with(card)[0]
                had_not[seat] |= marriage_with(card)[0] & played[seat]
            played[seat] |= 1 << card
            had[seat] |= 1 << card
        past = past.after(event)
    return [Clues(*clues) for clues in zip(played, had, had_not, strict=True)]


def highest_bids(deal: Deal) -> list[int]:
    bids = {seat: action.value for seat, action in deal.of_verb(Verb.BID)}
    return [bids.get(seat, 0) for seat in range(SEATS)]


def fitting_hands(options: Options, view: View) -> Iterator[tuple[Cards, Cards]]:
    """Once the cards are passed: every pair of hands that the left and right seats may hold."""
    deal, left, right = view.deal, left_of(view.seat), left_of(view.seat, 2)
    clues = clues_from_play(options, deal)
    mine = view.hand | clues[view.seat].played
    to_left = (clues[left].had | clues[right].had_not) & ~mine
    free = PACK & ~(mine | to_left | clues[right].had | clues[left].had_not)
    for chosen in combinations(each(free), max(0, HAND_SIZE - to_left.bit_count())):
        kept = {view.seat: mine, left: to_left | set_of(chosen)}
        kept[right] = PACK ^ mine ^ kept[left]
        agree = all(
            kept[seat].bit_count() == HAND_SIZE
            and not (clues[seat].had & ~kept[seat] or clues[seat].had_not & kept[seat])
            for seat in kept
        )
        if agree and (not options.auction or _fits_auction(options, deal, kept)):
            yield kept[left] & ~clues[left].played, kept[right] & ~clues[right].played


def is_possible(options: Options, view: View) -> bool:
    """Whether the unseen cards can lie so that everything in the deal was legal."""
    deal = view.deal
    gifts = deal.of_verb(Verb.GIVE)
    if not options.auction or len(gifts) == SEATS - 1:
        return any(fitting_hands(options, view))
    if deal.phase is Phase.OVER:
        return True
    left_bid, right_bid = (highest_bids(deal)[left_of(view.seat, places)] for places in (1, 2))
    given = set_of(gift.action.value for gift in gifts)
    # A card that this seat was given may have been half of the marriage behind the declarer's bid.
    received = view.hand & given & ~set_of(deal.talon)
    unseen = PACK & ~(view.hand | set_of(deal.talon) | given) | received
    marriages = [cards for cards, _ in marriages_in(unseen, aces=options.ace_marriage)]
    for owners in product(range(SEATS), repeat=len(marriages)):
        left, right = (
            sum(cards for cards, owner in zip(marriages, owners, strict=True) if owner == places)
            for places in (1, 2)
        )
        room = max(left.bit_count(), right.bit_count()) <= DEALT_SIZE
        room &= not received & (right if deal.declarer == left_of(view.seat) else left)
        if room and options.cap(left) >= left_bid and options.cap(right) >= right_bid:
            return True
    return False


def _fits_auction(options: Options, deal: Deal, kept: dict[int, Cards]) -> bool:
    declarer, bids, talon = deal.declarer, highest_bids(deal), set_of(deal.talon)
    if deal.contract > max(deal.bid, options.cap(kept[declarer])):
        return False
    first, second = (
        [(to, card) for card in (each(kept[to]) if card == UNSEEN else [card])]
        for _, (_, card, to) in deal.of_verb(Verb.GIVE)
    )
    for gifts in ((one, other) for one in first for other in second):
        dealt = {to: kept[to] ^ 1 << card for to, card in gifts}
        with_talon = kept[declarer] | set_of(card for _, card in gifts)
        dealt[declarer] = with_talon & ~talon
        if not talon & ~with_talon and all(options.cap(dealt[s]) >= bids[s] for s in dealt):
            return True
    return False
