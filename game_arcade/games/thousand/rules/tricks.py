"""Who takes a trick, and which cards a follower may play to it."""

from collections.abc import Sequence

from game_arcade.games.thousand.rules.cards import (
    NO_TRUMP,
    PACK,
    SUIT_CARDS,
    Card,
    Cards,
    each,
    set_of,
    suit_of,
)
from game_arcade.games.thousand.rules.options import Options


def beats(card: Card, top: Card, trump: int) -> bool:
    return card > top if suit_of(card) == suit_of(top) else suit_of(card) == trump


def top_card(trick: Sequence[Card], trump: int) -> Card:
    top = trick[0]
    for card in trick[1:]:
        if beats(card, top, trump):
            top = card
    return top


def legal_cards(options: Options, hand: Cards, trick: Sequence[Card], trump: int) -> Cards:
    if not trick:
        return hand
    top = top_card(trick, trump)
    winners = set_of(card for card in each(hand) if beats(card, top, trump))
    pool: Cards = hand & SUIT_CARDS[suit_of(trick[0])]
    if not pool and trump != NO_TRUMP and options.must_trump:
        pool = hand & SUIT_CARDS[trump] if winners or options.must_undertrump else 0
    if not pool:
        return hand
    return pool & winners if options.must_beat and pool & winners else pool


def ruled_out_by(options: Options, card: Card, trick: Sequence[Card], trump: int) -> Cards:
    """The cards that whoever plays `card` cannot hold, since any of them would forbid it."""
    return set_of(
        other
        for other in each(PACK)
        if not legal_cards(options, 1 << card | 1 << other, trick, trump) >> card & 1
    )
