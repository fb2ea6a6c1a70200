"""What follows for certain about the other hands from all that a seat has seen."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from game_arcade.games.thousand.rules.cards import (
    NO_TRUMP,
    PACK,
    SUIT_CARDS,
    UNSEEN,
    Card,
    Cards,
    each,
    marriage_with,
    marriages_in,
    set_of,
    suit_of,
)
from game_arcade.games.thousand.rules.deal import ASIDE, BySeat, Deal, Phase, Verb, View
from game_arcade.games.thousand.rules.options import Options
from game_arcade.games.thousand.rules.tricks import ruled_out_by


class Clues(NamedTuple):
    """About the cards with which a seat began the card play."""

    played: Cards
    had: Cards
    had_not: Cards


class Past(NamedTuple):
    """One way for the deal to have gone, with no card unseen."""

    dealt: BySeat
    talon: Cards
    """Empty until it is taken."""
    gifts: tuple[Card, ...]


def clues_from_play(options: Options, deal: Deal) -> list[Clues]:
    played, had, had_not = ([0] * options.players for _ in range(3))
    past = Deal.begin(options, deal.dealer)
    for event in deal.events:
        seat, (verb, card, to) = event
        if verb is Verb.GIVE and card != UNSEEN:
            had_not = [cards | 1 << card if at != to else cards for at, cards in enumerate(had_not)]
            had = [cards | 1 << card if at == to else cards for at, cards in enumerate(had)]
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
    return [bids.get(seat, 0) for seat in range(len(deal.taken))]


def dealt_hand(view: View) -> Cards:
    deal, seat = view.deal, view.seat
    moved = deal.of_verb(Verb.GIVE, Verb.PLAY, Verb.MARRY)
    left = set_of(action.value for actor, action in moved if actor == seat)
    came = set_of(action.value for _, action in moved if action.to == seat)
    return (view.hand | left) & ~came & ~set_of(deal.talon)


def takes_the_rest(options: Options, view: View) -> bool:
    """Whether the seat is on lead, and no card that another may hold can beat one of its own."""
    deal = view.deal
    if deal.phase is not Phase.TRICKS or deal.turn != view.seat or deal.trick:
        return False
    clues, unseen, out = clues_from_play(options, deal), PACK & ~(view.hand | deal.gone), 0
    for seat in deal.opponents_of(view.seat):
        out |= unseen & ~clues[seat].had_not
    trumps = 0 if deal.trump == NO_TRUMP else SUIT_CARDS[deal.trump]
    ruffed = out & trumps and view.hand & ~trumps
    return not ruffed and all(out & SUIT_CARDS[suit_of(c)] < 1 << c for c in each(view.hand))


def find_past(options: Options, view: View, dice: Random) -> Past | None:
    """Any way for the unseen cards to lie in which everything in the deal was legal."""
    passed = view.deal.phase in (Phase.CONTRACT, Phase.TRICKS) or view.deal.gone
    return next((pasts_by_play if passed else _pasts_by_bids)(options, view, dice), None)


def _shuffled(cards: Cards, dice: Random) -> list[Card]:
    return dice.sample(each(cards), cards.bit_count())


def _allows_bids(options: Options, deal: Deal, dealt: BySeat) -> bool:
    return all(
        options.cap(hand) >= bid for hand, bid in zip(dealt, highest_bids(deal), strict=True)
    )


def _pasts_by_bids(options: Options, view: View, dice: Random) -> Iterator[Past]:
    """Until the cards are passed, all that can be wrong is a bid without its marriages."""
    deal, talon = view.deal, set_of(view.deal.talon)
    gifts = [action.value for _, action in deal.of_verb(Verb.GIVE)]
    known = [0] * options.players
    known[deal.declarer] = set_of(gifts) & ~talon
    known[view.seat] = dealt_hand(view)
    marriages = marriages_in(PACK & ~(known[view.seat] | talon), aces=options.ace_marriage)
    for owners in product([None, *deal.opponents_of(view.seat)], repeat=len(marriages)):
        dealt = known.copy()
        for (cards, _), owner in zip(marriages, owners, strict=True):
            if owner is not None:
                dealt[owner] |= cards
        if any(one & other for one, other in combinations(dealt, 2)):
            continue
        rest = _shuffled(PACK & ~(sum(dealt) | talon), dice)
        for seat in deal.playing:
            while rest and dealt[seat].bit_count() < options.dealt_size:
                dealt[seat] |= 1 << rest.pop()
        sizes = {dealt[seat].bit_count() for seat in deal.playing}
        if sizes == {options.dealt_size} and _allows_bids(options, deal, tuple(dealt)):
            spare = dice.choice(each(dealt[deal.declarer]))
            given = tuple(spare if card == UNSEEN else card for card in gifts)
            yield Past(tuple(dealt), talon or set_of(rest[: len(deal.talon)]), given)


def split_clues(options: Options, view: View) -> tuple[Cards, Cards, Cards]:
    """Of the hands at the first lead: its own, what the left one had, and the cards in doubt.

    Whatever that one did not have, the right one had, or it lay aside.
    """
    clues, (left, *others) = clues_from_play(options, view.deal), view.deal.opponents_of(view.seat)
    right = clues[others[0]] if others else Clues(0, 0, 0)
    mine = view.hand | clues[view.seat].played
    to_left = (clues[left].had | right.had_not) & ~mine
    return mine, to_left, PACK & ~(mine | to_left | right.had | clues[left].had_not)


def pasts_by_play(options: Options, view: View, dice: Random) -> Iterator[Past]:
    """Once the cards are passed, every one that fits."""
    deal, clues = view.deal, clues_from_play(options, view.deal)
    left, *others = deal.opponents_of(view.seat)
    mine, to_left, in_doubt = split_clues(options, view)
    free = _shuffled(in_doubt, dice)
    for chosen in combinations(free, max(0, options.hand_size - to_left.bit_count())):
        kept = [0] * options.players
        kept[view.seat], kept[left] = mine, to_left | set_of(chosen)
        for seat in others:
            kept[seat] = PACK ^ mine ^ kept[left]
        if all(
            kept[seat].bit_count() == options.hand_size
            and not (clues[seat].had & ~kept[seat] or clues[seat].had_not & kept[seat])
            for seat in deal.playing
        ):
            yield from _before_the_gifts(options, deal, tuple(kept))


def _before_the_gifts(options: Options, deal: Deal, kept: BySeat) -> Iterator[Past]:
    if not options.auction:
        yield Past(kept, 0, ())
        return
    if deal.contract > max(deal.bid, options.cap(kept[deal.declarer])):
        return
    shown, given = set_of(deal.talon), [action for _, action in deal.of_verb(Verb.GIVE)]
    places = (PACK ^ sum(kept) if gift.to == ASIDE else kept[gift.to] for gift in given)
    choices = (
        each(place) if gift.value == UNSEEN else [gift.value]
        for gift, place in zip(given, places, strict=True)
    )
    for gifts in product(*choices):
        hands = [hand & ~set_of(gifts) for hand in kept]
        with_talon = hands[deal.declarer] = kept[deal.declarer] | set_of(gifts)
        if (
            gifts[0] == gifts[1]
            or shown & ~with_talon
            or not _allows_bids(options, deal, (*hands,))
        ):
            continue
        any_three = map(set_of, combinations(each(with_talon), options.talon_size))
        for talon in [shown] if shown else any_three:
            if _allows_bids(options, deal, dealt := tuple(hand & ~talon for hand in hands)):
                yield Past(dealt, talon, gifts)
