"""Ways for the hidden cards to lie, each weighted by how well the networks explain the deal."""

from random import Random
from typing import NamedTuple

import numpy as np

from game_arcade.ai.bits import count_bits, lowest_bit
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.games.thousand.agents.appraisal import cap
from game_arcade.games.thousand.agents.learned.networks import rate
from game_arcade.games.thousand.agents.learned.rollouts import Mind, soften
from game_arcade.games.thousand.agents.learned.scoring import Match
from game_arcade.games.thousand.agents.learned.whole_deal import (
    AUCTION,
    BID,
    GIVEN,
    GIVING,
    PASS,
    PHASE,
    TALON,
    TO_THE_RIGHT,
    TRICKS,
    WHOLE,
    act,
    draw,
    move_in,
    move_of,
    open_slots,
    shuffle,
    start,
)
from game_arcade.games.thousand.agents.table import HAND, TURN, Floats, Ints, Table
from game_arcade.games.thousand.agents.worlds import GIFT_ODDS, ways_to_choose
from game_arcade.games.thousand.rules.cards import PACK, RANKS, UNSEEN, each, set_of
from game_arcade.games.thousand.rules.deal import ASIDE, GIFTS, Phase, Verb, View
from game_arcade.games.thousand.rules.knowledge import (
    dealt_hand,
    find_past,
    highest_bids,
    split_clues,
)
from game_arcade.games.thousand.rules.options import SEATS, Options

# A past is the three hands as they were dealt, the talon, and the two gifts.
_TALON, _GIFTS, _PAST = SEATS, SEATS + 1, SEATS + 1 + GIFTS
_CARD_BLUR, _CALL_BLUR = 3.0, 8.0
_MOST_DRAWS_EACH, _MOST_REPEATS = 60, 8
_FINEST_CHANCE = 2**20


class Seen(NamedTuple):
    """Seats count from forehand."""

    seat: int
    declarer: int
    bids: Ints
    contract: int
    """If it is above the bid."""
    talon: int
    gifts: Ints
    receivers: Ints


def find_worlds(
    mind: Mind, options: Options, view: View, trust: float, count: int, seed: int
) -> tuple[Ints, Floats]:
    """At most `count` deals as they now stand, and their weights, which add up to 1.

    `trust` is how often the others are taken to choose as the networks would.
    """
    deal, seen = view.deal, _seen(view)
    pasts, weights = np.zeros((count, _PAST), np.int64), np.ones(count)
    worlds = np.zeros((count, WHOLE), np.int64)
    if deal.phase is Phase.TRICKS:
        splits = _splits(options, view, count, np.random.default_rng(seed))
        found = _take_back_gifts(mind.match, seen, splits, seed, pasts, weights)
    else:
        found = _deal_again(mind.match, seen, dealt_hand(view), seed, worlds[0], pasts)
    if not found:  # the bids are so high that chance finds no hands for them
        if not (past := find_past(options, view, Random(seed))):
            raise ArcadeError(
                tr("no deal of the cards fits this hand together with the bids and plays")
            )
        hands = [*(past.dealt[seat] for seat in deal.playing), 0][:SEATS]
        talon = past.talon or set_of(each(PACK ^ sum(hands))[: options.talon_size])
        pasts[0], weights[0], found = (*hands, talon, *(*past.gifts, 0, 0)[:GIFTS]), 1, 1
    steps = (action for _, action in deal.events if action.verb not in (Verb.KEEP, Verb.TAKE))
    moves = np.array([move_of(deal, a._replace(value=max(0, a.value))) for a in steps], np.int64)
    _replay(mind, seen.seat, trust, moves, pasts[:found], worlds, weights)
    return worlds[:found], weights[:found] / weights[:found].sum()


def _seen(view: View) -> Seen:
    deal, place = view.deal, view.deal.playing.index
    bids, (gifts, receivers) = np.zeros(SEATS, np.int64), np.zeros((2, GIFTS), np.int64)
    bids[: len(deal.playing)] = [highest_bids(deal)[seat] for seat in deal.playing]
    for at, (_, gift) in enumerate(deal.of_verb(Verb.GIVE)):
        gifts[at], receivers[at] = gift.value, SEATS - 1 if gift.to == ASIDE else place(gift.to)
    declarer, raised = place(deal.declarer) if deal.bid else -1, deal.contract > deal.bid
    terms = deal.contract * raised, set_of(deal.talon)
    return Seen(place(view.seat), declarer, bids, *terms, gifts, receivers)


def _splits(options: Options, view: View, count: int, random: np.random.Generator) -> Ints:
    """All the ways that the hands may have been at the first lead, shuffled.

    Where they are few each comes several times, to be tried with other hidden gifts.
    """
    (mine, on_left, free), playing = split_clues(options, view), view.deal.playing
    ways = ways_to_choose(free.bit_count(), options.hand_size - on_left.bit_count())
    left = on_left | ways @ (1 << np.array(each(free), np.int64))
    splits = np.repeat((PACK ^ mine ^ left)[:, None], SEATS, axis=1)
    splits[:, playing.index(view.seat)] = mine
    splits[:, playing.index(view.deal.left_of(view.seat))] = left
    guesses = any(action.value == UNSEEN for _, action in view.deal.of_verb(Verb.GIVE))
    repeats = min(max(1, count // len(splits)), _MOST_REPEATS) if guesses else 1
    return random.permutation(np.tile(splits, (repeats, 1)))


@kernel
def _allows_bids(match: Match, seen: Seen, hands: Ints) -> bool:
    allowed = True
    for seat in range(SEATS):
        allowed &= not seen.bids[seat] or cap(hands[seat], match.duties) >= seen.bids[seat]
    return allowed


@kernel
def _deal_again(match: Match, seen: Seen, hand: int, seed: int, deal: Table, pasts: Ints) -> int:
    """Before the card play the mover has seen every gift. Gives the number of pasts found."""
    found = 0
    for number in range(_MOST_DRAWS_EACH * len(pasts)):
        shuffle(match, deal, hand, seen.seat, seen.talon, random_below(seed, number, 2**31))
        if _allows_bids(match, seen, deal):
            past = pasts[found]
            past[0], past[1], past[2], past[_TALON] = deal[0], deal[1], deal[2], deal[TALON]
            past[_GIFTS], past[_GIFTS + 1] = seen.gifts[0], seen.gifts[1]
            found += 1
            if found == len(pasts):
                break
    return found


@kernel
def _guess_gift(cards: int, seed: int, index: int) -> tuple[int, float]:
    """Low cards are tried more often, so it also gives the weight that makes up for that."""
    total, rest = 0.0, cards
    while rest:
        total, rest = total + GIFT_ODDS[lowest_bit(rest) % RANKS], rest & rest - 1
    mark = total * random_below(seed, index, _FINEST_CHANCE) / _FINEST_CHANCE
    while cards & cards - 1 and mark >= GIFT_ODDS[lowest_bit(cards) % RANKS]:
        mark -= GIFT_ODDS[lowest_bit(cards) % RANKS]
        cards &= cards - 1
    return lowest_bit(cards), total / GIFT_ODDS[lowest_bit(cards) % RANKS]


@kernel
def _take_back_gifts(
    match: Match, seen: Seen, splits: Ints, seed: int, pasts: Ints, weights: Floats
) -> int:
    found, declarer = 0, seen.declarer
    for number, kept in enumerate(splits):
        past, weight, fits = pasts[found], 1.0, True
        past[0], past[1], past[2] = kept[0], kept[1], kept[2]
        if match.auction:
            for at in range(GIFTS):
                card, to = seen.gifts[at], seen.receivers[at]
                if card == UNSEEN:
                    known = past[to] & seen.talon
                    card, odds = _guess_gift(known if known else past[to], seed, 8 * number + at)
                    weight *= odds * (1 + (known != 0 and at == 0 and match.players == 2))
                past[_GIFTS + at] = card
                past[to] ^= 1 << card
                past[declarer] |= 1 << card
            hidden = draw(past[declarer], min(match.players, SEATS), seed, 8 * number + GIFTS)
            past[_TALON] = seen.talon if seen.talon else hidden
            fits = not past[_TALON] & ~past[declarer]
            past[declarer] ^= past[_TALON]
            past[2] *= match.players > 2
            fits &= cap(kept[declarer], match.duties) >= seen.contract
        weights[found] = weight
        found += fits and _allows_bids(match, seen, past)
        if found == len(pasts):
            break
    return found


@kernel
def _likelihood(mind: Mind, deal: Table, move: int, trust: float) -> float:
    match = mind.match
    if deal[PHASE] == AUCTION and move != PASS:
        deal[BID] = move - match.step  # a jump says what the last step to it would say
    slots = open_slots(match, deal)
    if not trust or not slots & slots - 1:
        return 1 / count_bits(slots)
    rate(mind.brain, mind.senses, match, deal)
    soften(mind.brain, slots, _CARD_BLUR if deal[PHASE] == TRICKS else _CALL_BLUR)
    likelihood = (1 - trust) / count_bits(slots)
    while slots:
        slot, slots = lowest_bit(slots), slots & slots - 1
        given = deal[PHASE] == GIVING and slot == move % TO_THE_RIGHT
        likelihood += (
            trust * mind.brain.ratings[slot] * (given or move_in(match, deal, slot) == move)
        )
    return likelihood


@kernel
def _replay(
    mind: Mind, seat: int, trust: float, moves: Ints, pasts: Ints, worlds: Ints, weights: Floats
) -> None:
    for number, past in enumerate(pasts):
        deal = worlds[number]
        for holder in range(SEATS):
            deal[HAND + holder] = past[holder]
        start(mind.match, deal, past[_TALON])
        for seen in moves:
            gives = deal[PHASE] == GIVING
            move = seen & TO_THE_RIGHT | past[_GIFTS + deal[GIVEN]] if gives else seen
            if deal[TURN] != seat:
                weights[number] *= _likelihood(mind, deal, move, trust)
            act(mind.match, deal, move)
