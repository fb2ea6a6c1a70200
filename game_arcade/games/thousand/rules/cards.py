"""The pack. A card is a number from 0 to 23, and a set of cards has one bit for each."""

from collections.abc import Iterable
from typing import TypeAlias

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.message import Message, Phrase

Card: TypeAlias = int
Cards: TypeAlias = int

RANK_LETTERS, SUIT_LETTERS = "9JQKTA", "SCDH"
RANK_NAMES, SUIT_NAMES = (
    [Phrase(f"thousand.{name}", name) for name in names.split()]
    for names in ("nine jack queen king ten ace", "spades clubs diamonds hearts")
)
_CARD_NAME = Phrase("thousand.card", "{rank} of {suit}")
RANKS, SUITS = len(RANK_LETTERS), len(SUIT_LETTERS)
NINE, JACK, QUEEN, KING, TEN, ACE = range(RANKS)
PACK_SIZE = RANKS * SUITS
PACK = 2**PACK_SIZE - 1
UNSEEN = NO_TRUMP = -1

RANK_POINTS = (0, 2, 3, 4, 10, 11)
PACK_POINTS = SUITS * sum(RANK_POINTS)
MARRIAGE_POINTS = (40, 60, 80, 100)
ACE_MARRIAGE_POINTS = 200


def suit_of(card: Card) -> int:
    return card // RANKS


def rank_of(card: Card) -> int:
    return card % RANKS


def set_of(cards: Iterable[Card]) -> Cards:
    return sum(1 << card for card in set(cards) if card != UNSEEN)


def each(cards: Cards) -> list[Card]:
    return [card for card in range(PACK_SIZE) if cards >> card & 1]


SUIT_CARDS = tuple((2**RANKS - 1) << RANKS * suit for suit in range(SUITS))
NINES, ACES = (set_of(range(rank, PACK_SIZE, RANKS)) for rank in (NINE, ACE))
COUPLES = tuple((1 << QUEEN | 1 << KING) << RANKS * suit for suit in range(SUITS))


def points_of(cards: Cards) -> int:
    return sum(RANK_POINTS[rank_of(card)] for card in each(cards))


def marriage_with(card: Card) -> tuple[Cards, int]:
    """The cards and points of the marriage that leading `card` would declare, or two zeros."""
    if rank_of(card) in (QUEEN, KING):
        return COUPLES[suit_of(card)], MARRIAGE_POINTS[suit_of(card)]
    return (ACES, ACE_MARRIAGE_POINTS) if rank_of(card) == ACE else (0, 0)


def marriages_in(hand: Cards, *, aces: bool) -> list[tuple[Cards, int]]:
    every = [*zip(COUPLES, MARRIAGE_POINTS, strict=True), *[(ACES, ACE_MARRIAGE_POINTS)] * aces]
    return [(cards, points) for cards, points in every if hand & cards == cards]


def card_text(card: Card) -> str:
    return "??" if card == UNSEEN else RANK_LETTERS[rank_of(card)] + SUIT_LETTERS[suit_of(card)]


def card_name(card: Card) -> Message:
    return _CARD_NAME(rank=RANK_NAMES[rank_of(card)](), suit=SUIT_NAMES[suit_of(card)]())


_BY_TEXT = {card_text(card): card for card in range(PACK_SIZE)}


def parse_card(text: object, *, may_be_unseen: bool = False) -> Card:
    if may_be_unseen and text == card_text(UNSEEN):
        return UNSEEN
    if not isinstance(text, str) or text.upper() not in _BY_TEXT:
        raise ArcadeError(
            tr(
                "{text!r:.20} is not a card: a rank of {rank_letters}, then a suit of "
                "{suit_letters}",
                text=text,
                rank_letters=RANK_LETTERS,
                suit_letters=SUIT_LETTERS,
            )
        )
    return _BY_TEXT[text.upper()]
