"""The ways the unseen cards can lie, each weighted by how well it explains what has happened.

A world is the three hands as they are now. One in which anything seen would have been illegal has
no weight; any other keeps some, however odd it makes the bids and plays look.
"""

import math
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game_arcade.ai.bits import count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.games.thousand.agents.appraisal import Bidder, bid_limit, cap, gives_up, worth
from game_arcade.games.thousand.agents.habits import habitual_move
from game_arcade.games.thousand.agents.table import (
    DECLARE,
    HAND,
    TURN,
    Floats,
    Ints,
    Table,
    copy_table,
    declarable,
    legal_cards,
    lowest,
    moves_of,
    nth_card,
    opening_table,
    play,
)
from game_arcade.games.thousand.rules.cards import (
    PACK,
    PACK_SIZE,
    RANKS,
    UNSEEN,
    card_text,
    each,
    set_of,
)
from game_arcade.games.thousand.rules.deal import (
    Deal,
    Phase,
    Verb,
    View,
)
from game_arcade.games.thousand.rules.knowledge import highest_bids, split_clues
from game_arcade.games.thousand.rules.options import SEATS, Options

_DEALT_SIZE, _HAND_SIZE = Options().dealt_size, Options().hand_size
_BID_BLUR, _CONTRACT_BLUR = 9.0, 18.0
_ODD_BID, _ODD_CONTRACT = 0.02, 0.05
_UNDECLARED = 0.2
"""How likely a leader is to hold a marriage back, beside any other departure from habit."""
_STUBBORN = 0.2
"""How likely a declarer is to play a hand that habit would give up."""
GIFT_ODDS = np.array([1.0, 0.8, 0.4, 0.3, 0.12, 0.01])
"""By rank."""
_ENOUGH_DRAWS, _MOST_DRAWS = 200_000, 5_000_000
"""Very high bids leave few hands that fit."""


class Worlds(NamedTuple):
    hands: Ints
    weights: Floats
    """They add up to 1."""

    def sample(self, count: int, seed: int) -> Ints:
        """Evenly spaced draws, shuffled: they cover the weights better than independent ones."""
        random = np.random.default_rng(seed)
        marks = (random.random() + random.permutation(count)) / count
        drawn = np.searchsorted(self.weights.cumsum(), marks).clip(max=len(self.hands) - 1)
        return self.hands[drawn]

    def beliefs(self, view: View) -> dict[str, tuple[float, ...]]:
        """For each unseen card, each seat's chance of holding it. The talon has the rest."""
        unseen = each(PACK & ~(view.hand | view.deal.gone | set_of(view.deal.trick)))
        held = self.hands[:, : len(view.standings), None] >> np.array(unseen, np.int64) & 1
        chances = np.einsum("w,wsc->cs", self.weights, held).round(4)
        return {card_text(c): tuple(row) for c, row in zip(unseen, chances.tolist(), strict=True)}


class Evidence(NamedTuple):
    """What the seat has seen of the auction and the passing. Arrays are by seat."""

    seat: int
    declarer: int
    bids: Ints
    refused: Ints
    """The bid that the seat passed up, or 0."""
    gifts: Ints
    """The card that it received, as a set: empty if there is none yet, and -1 if it is unseen."""
    talon: int
    """Empty unless it was shown."""
    raised_to: int
    """The contract, if it is above the bid."""
    contract: int


def find_worlds(
    options: Options, bidder: Bidder, view: View, trust: float, seed: int, count: int
) -> Worlds:
    """All the worlds; during the auction, when there are millions, about `count` of them.

    `trust` is how often the other seats are taken to play by the rules of thumb.
    """
    if options.players == 2:
        return _worlds_for_two(options, view, seed, count)
    deal, evidence = view.deal, _evidence(options, view)
    if deal.phase is Phase.AUCTION:
        hands, weights = np.zeros((count, SEATS), np.int64), np.zeros(count)
        _draw_deals(bidder, evidence, view.hand, seed, hands, weights)
    else:
        hands, played = _every_split(view, evidence)
        weights = np.ones(len(hands))
        opening = opening_table(options, deal)
        replay = opening, opening.copy(), moves_of(deal)
        _weigh_plays(*replay, view.seat, trust, hands, weights)
        if options.auction:
            _weigh_auctions(bidder, evidence, hands, weights)
        hands &= ~played
    possible = weights > 0
    if not possible.any():
        raise ArcadeError(
            tr("no deal of the cards fits this hand together with the bids and plays")
        )
    return Worlds(hands[possible], weights[possible] / weights.sum())


def fresh_deals(random: np.random.Generator, count: int, options: Options) -> Ints:
    """At a table of two, the third hand is a talon."""
    packs, size = 1 << random.random((count, PACK_SIZE)).argsort(axis=1), options.dealt_size
    ends = size, 2 * size, 2 * size + options.talon_size if options.players == 2 else 3 * size
    return np.stack([cards.sum(axis=1) for cards in np.split(packs, ends, axis=1)[:SEATS]], axis=1)


def _worlds_for_two(options: Options, view: View, seed: int, count: int) -> Worlds:
    """Every hand that the other may hold is taken to be as likely. The third is a talon."""
    deal, random = view.deal, np.random.default_rng(seed)
    other, played = deal.left_of(view.seat), set_of(action.value for _, action in deal.plays)
    _, known, free = split_clues(options, view)
    ways = ways_to_choose(free.bit_count(), options.hand_size - known.bit_count())
    theirs = known | ways @ (1 << np.array(each(free), np.int64))
    # A declarer's marriage may have been split since, so only its contract is sure to tell.
    promised = deal.contract * (deal.contract > deal.bid)
    least = promised if other == deal.declarer and deal.talon else highest_bids(deal)[other]
    theirs = random.permutation([hand for hand in theirs.tolist() if options.cap(hand) >= least])
    hands = np.full((min(count, len(theirs)), SEATS), view.hand)
    hands[:, other] = theirs[:count] & ~played
    for world in hands:
        aside = each(int(PACK ^ view.hand ^ played ^ world[other]))
        world[2] = set_of(random.choice(aside, options.talon_size, replace=False).tolist())
    return Worlds(hands, np.full(len(hands), 1 / len(hands)))


def _evidence(options: Options, view: View) -> Evidence:
    deal = view.deal
    refused, gifts = np.zeros((2, SEATS), np.int64)
    past = Deal.begin(options, deal.dealer)
    for event in deal.of_verb(Verb.BID, Verb.PASS, Verb.GIVE):
        seat, (verb, card, to) = event
        if verb is Verb.PASS:
            refused[seat] = past.bid + options.bid_step
        elif verb is Verb.GIVE:
            gifts[to] = -1 if card == UNSEEN else 1 << card
        past = past.after(event)
    bids, raised_to = np.array(highest_bids(deal)), deal.contract * (deal.contract > deal.bid)
    talon = set_of(deal.talon)
    return Evidence(view.seat, deal.declarer, bids, refused, gifts, talon, raised_to, deal.contract)


@cache
def ways_to_choose(among: int, chosen: int) -> Ints:
    """A row of ones and zeros for each way to choose."""
    ways = np.array([sum(1 << at for at in way) for way in combinations(range(among), chosen)], int)
    return ways[:, None] >> np.arange(among) & 1


def _every_split(view: View, evidence: Evidence) -> tuple[Ints, int]:
    """The hands before the first lead, and the cards played since."""
    known = [max(0, int(gift)) for gift in evidence.gifts]
    played = 0
    for seat, action in view.deal.plays:
        known[seat] |= 1 << action.value
        played |= 1 << action.value
    known[view.seat] |= view.hand
    left, right = view.deal.opponents_of(view.seat)
    free = PACK & ~sum(known)
    waiting = view.deal.phase is Phase.GIVING and not evidence.gifts[left]
    ways = ways_to_choose(free.bit_count(), _HAND_SIZE - waiting - known[left].bit_count())
    to_left = ways @ (1 << np.array(each(free), np.int64))
    hands = np.tile(np.array(known, np.int64), (len(ways), 1))
    hands[:, left] |= to_left
    hands[:, right] |= free ^ to_left
    return hands, played


@kernel
def _weigh_plays(
    opening: Table, table: Table, moves: Ints, seat: int, trust: float, hands: Ints, weights: Floats
) -> None:
    for number in range(len(hands)):
        copy_table(opening, table)
        for holder in range(SEATS):
            table[HAND + holder] = hands[number, holder]
        for move in moves:
            if table[TURN] != seat:
                hand = table[HAND + table[TURN]]
                legal, may_declare = legal_cards(table, hand), declarable(table, hand)
                if not (may_declare if move & DECLARE else legal) >> move % DECLARE & 1:
                    weights[number] = 0
                    break
                likelihood = trust * (habitual_move(table) == move)
                odd = _UNDECLARED if may_declare and not move & DECLARE else 1.0
                weights[number] *= likelihood + odd * (1 - trust) / count_bits(legal)
            play(table, move)


@kernel
def _bidding_odds(bidder: Bidder, evidence: Evidence, seat: int, dealt: int) -> float:
    bid, refused = evidence.bids[seat], evidence.refused[seat]
    most = cap(dealt, bidder.duties)
    if bid > most:
        return 0.0
    limit, odds = bid_limit(bidder, seat, dealt), 1.0
    if bid:
        odds *= _ODD_BID + 1 / (1 + math.exp((bid - limit) / _BID_BLUR))
    if 0 < refused <= most:
        odds *= _ODD_BID + 1 / (1 + math.exp((limit - refused) / _BID_BLUR))
    return odds


@kernel
def _draw_deals(
    bidder: Bidder, evidence: Evidence, hand: int, seed: int, hands: Ints, weights: Floats
) -> None:
    found = 0
    for draw in range(_MOST_DRAWS):
        rest, weight = PACK ^ hand, 1.0
        hands[found, evidence.seat] = hand
        for places in (1, 2):
            seat, dealt = (evidence.seat + places) % SEATS, 0
            for number in range(_DEALT_SIZE):
                index = (2 * draw + places) * _DEALT_SIZE + number
                dealt |= 1 << nth_card(rest, random_below(seed, index, count_bits(rest)))
                rest &= ~dealt
            hands[found, seat] = dealt
            weight *= _bidding_odds(bidder, evidence, seat, dealt)
            if not weight:
                break
        weights[found] = weight
        found += weight > 0
        if found == len(hands) or (draw > _ENOUGH_DRAWS and found > 0):
            return


@kernel
def _defender_odds(bidder: Bidder, evidence: Evidence, hands: Ints) -> float:
    """Sums over the card that the other defender may have been given."""
    declarer, seat = evidence.declarer, evidence.seat
    other, kept = SEATS - declarer - seat, hands[declarer]
    if (
        evidence.raised_to > cap(kept, bidder.duties)
        or evidence.talon & hands[seat] & ~evidence.gifts[seat]
    ):
        return 0.0
    from_talon = evidence.talon & hands[other]
    if count_bits(from_talon) > 1:
        return 0.0
    gifts, odds = from_talon if from_talon else hands[other], 0.0
    while gifts:
        gift = gifts & -gifts
        gifts ^= gift
        chance = GIFT_ODDS[lowest(gift) % RANKS]
        chance *= _bidding_odds(bidder, evidence, other, hands[other] ^ gift)
        if evidence.talon:
            dealt = (kept | gift | evidence.gifts[seat]) ^ evidence.talon
            chance *= _bidding_odds(bidder, evidence, declarer, dealt)
        odds += chance
    miss = (
        worth(kept, bidder.duties, bidder.contract_weights) - evidence.contract
    ) / _CONTRACT_BLUR
    if not evidence.raised_to:
        miss = max(0.0, miss)  # a weak hand has to play its bid
    if not evidence.raised_to and gives_up(bidder, declarer, kept, evidence.contract):
        odds *= _STUBBORN
    return odds * (_ODD_CONTRACT + math.exp(-miss * miss / 2))


@kernel
def _weigh_auctions(bidder: Bidder, evidence: Evidence, hands: Ints, weights: Floats) -> None:
    for number, world in enumerate(hands):
        if weights[number] and evidence.seat != evidence.declarer:
            weights[number] *= _defender_odds(bidder, evidence, world)
        elif weights[number]:
            for places in (1, 2):
                seat = (evidence.seat + places) % SEATS
                dealt = world[seat] ^ evidence.gifts[seat]
                weights[number] *= _bidding_odds(bidder, evidence, seat, dealt)
