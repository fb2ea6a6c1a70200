"""A whole deal in a kernel: the table of the card play, followed by the auction's fields.

A network picks one of its outputs, a slot. A move says more: any bid, or a gift to either side.
Four nines and the choice of a talon are left out, since nothing there is worth learning.
"""

from game_arcade.ai.bits import count_bits
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.thousand.agents.appraisal import cap
from game_arcade.games.thousand.agents.learned.scoring import BOMBS, SCORE, Match, is_stuck
from game_arcade.games.thousand.agents.table import (
    DECLARE,
    DECLARER,
    HAND,
    MARRIAGE,
    SIZE,
    TOOK,
    TOTAL,
    TURN,
    Table,
    begin,
    declared,
    is_over,
    legal_cards,
    nth_card,
    play,
    points_in,
)
from game_arcade.games.thousand.rules.cards import NINES, PACK, PACK_SIZE
from game_arcade.games.thousand.rules.choices import WEAK_TALON_POINTS
from game_arcade.games.thousand.rules.deal import GIFTS, NOBODY, Action, Deal, Verb
from game_arcade.games.thousand.rules.options import BLIND_BID, OPENING_BID, SEATS

# The first three have a place for each seat. At a table of two, the third seat gets the discards.
BIDS, GIFT, SHOWN = range(SIZE, SIZE + 3 * SEATS, SEATS)
PHASE, BID, CONTRACT, PASSED, WENT_BLIND, TALON, GIVEN, RIGHT_FIRST, WHOLE = range(
    SHOWN + SEATS, SHOWN + SEATS + 9
)
FACE_DOWN, AUCTION, GIVING, NAMING, TRICKS, PLAYED_OUT, GIVEN_UP, REDEALT = range(8)

# Slots from 0 are cards. Those from BELOW_CAP are contracts, each five further below the cap.
PASS, RAISE, BOMB, REDEAL, LOOK, BLIND, STAY, ENOUGH, BELOW_CAP = range(PACK_SIZE, PACK_SIZE + 9)
SLOTS = 63
TO_THE_RIGHT = 32
"""Added to a card that is given. Any other move is a slot, a table's move, or some points."""
_CALLS = {
    Verb.PASS: PASS,
    Verb.BOMB: BOMB,
    Verb.REDEAL: REDEAL,
    Verb.LOOK: LOOK,
    Verb.BLIND: BLIND,
}


def move_of(deal: Deal, action: Action) -> int:
    if action.verb is Verb.GIVE:
        to_the_right = action.to in deal.opponents_of(deal.declarer)[1:]
        return action.value + TO_THE_RIGHT * to_the_right
    return _CALLS.get(action.verb, action.value + DECLARE * (action.verb is Verb.MARRY))


@kernel
def copy_deal(source: Table, target: Table) -> None:
    for field in range(WHOLE):
        target[field] = source[field]


@kernel
def neighbours(match: Match, seat: int) -> tuple[int, int]:
    """Left and right. At a table of two, the right one is the cards aside."""
    return (1 - seat, 2) if match.players == 2 else ((seat + 1) % SEATS, (seat + 2) % SEATS)


@kernel
def draw(cards: int, count: int, seed: int, index: int) -> int:
    """It uses so many of the seed's numbers, from `index`."""
    drawn = 0
    for number in range(count):
        rest = cards ^ drawn
        drawn |= 1 << nth_card(rest, random_below(seed, index + number, count_bits(rest)))
    return drawn


@kernel
def start(match: Match, deal: Table, talon: int) -> None:
    """With the hands in place. Of two talons, this is the one that will be taken."""
    begin(deal, match.duties, 0, 0 if match.auction else NOBODY)
    for field in range(SIZE, WHOLE):
        deal[field] = 0
    deal[PHASE] = TRICKS
    if match.auction:
        blind = match.blind != 0 and match.before[0, SCORE] >= 0
        for seat in range(match.players):
            blind &= not (match.fixed_barrel and is_stuck(match, seat))
        deal[PHASE], deal[TURN] = (FACE_DOWN, 0) if blind else (AUCTION, 1)
        deal[BID], deal[TALON], deal[PASSED] = OPENING_BID, talon, (match.players == 2) << 2


@kernel
def shuffle(match: Match, deal: Table, known: int, seat: int, talon: int, seed: int) -> None:
    """Starts a deal in which the seat's hand and the talon are as given, unless they are empty."""
    playing = min(match.players, SEATS)
    size, rest = 10 if playing == 2 else 8 - match.auction, PACK ^ known ^ talon
    for each in range(SEATS):
        hand = known
        if not known or each != seat:
            hand = draw(rest, size * (each < playing), seed, size * each)
        deal[HAND + each], rest = hand, rest & ~hand
    start(match, deal, talon if talon else draw(rest, playing * match.auction, seed, PACK_SIZE))


@kernel
def _enough(match: Match, seat: int) -> int:
    """The least contract that wins the match."""
    return -((match.before[seat, SCORE] - match.target) // match.step) * match.step


@kernel
def open_slots(match: Match, deal: Table) -> int:
    """A bit for each."""
    seat, phase = deal[TURN], deal[PHASE]
    hand: int = deal[HAND + seat]
    if phase == TRICKS:
        return legal_cards(deal, hand)
    if phase == FACE_DOWN:
        return 1 << LOOK | 1 << BLIND
    if phase == GIVING:
        bomb = match.before[seat, BOMBS] < match.give_up_limit
        bomb &= match.give_up_stuck != 0 or not is_stuck(match, seat)
        weak = count_bits(deal[TALON] & NINES) > 1 or points_in(deal[TALON]) < WEAK_TALON_POINTS
        return hand if deal[GIVEN] else hand | bomb << BOMB | (match.weak_talon & weak) << REDEAL
    most = cap(hand, match.duties)
    if phase == AUCTION:
        return 1 << PASS | (deal[BID] < most) << RAISE
    slots = 1 << STAY | (deal[BID] < _enough(match, seat) <= most) << ENOUGH
    for below in range(0, min(most - deal[BID], 5 * (SLOTS - BELOW_CAP)), match.step):
        slots |= 1 << BELOW_CAP + below // 5
    return slots


@kernel
def gives_right(match: Match, deal: Table) -> bool:
    left, right = neighbours(match, deal[TURN])
    first = deal[RIGHT_FIRST] != 0 and not deal[GIFT + right]
    return match.players > 2 and (deal[GIFT + left] != 0 or first)


@kernel
def move_in(match: Match, deal: Table, slot: int) -> int:
    """A network always declares what it can."""
    if deal[PHASE] == TRICKS:
        return declared(deal, slot)
    if slot < PACK_SIZE:
        return slot + TO_THE_RIGHT * gives_right(match, deal)
    if slot >= BELOW_CAP:
        return cap(deal[HAND + deal[TURN]], match.duties) - 5 * (slot - BELOW_CAP)
    if slot == ENOUGH:
        return _enough(match, deal[TURN])
    return deal[BID] + match.step * (slot == RAISE) if slot in (RAISE, STAY) else slot


@kernel
def _speak(deal: Table, move: int) -> None:
    seat = deal[TURN]
    if move == PASS:
        deal[PASSED] |= 1 << seat
    else:
        deal[DECLARER], deal[BID], deal[BIDS + seat] = seat, move, move
    if deal[PASSED] | 1 << deal[DECLARER] == 2**SEATS - 1:
        deal[PHASE], deal[TURN] = GIVING, deal[DECLARER]
        deal[HAND + deal[DECLARER]] |= deal[TALON]
    else:
        deal[TURN] = (seat + 1 + (deal[PASSED] >> (seat + 1) % SEATS & 1)) % SEATS


@kernel
def act(match: Match, deal: Table, move: int) -> None:
    seat, phase = deal[TURN], deal[PHASE]
    if phase == TRICKS:
        if move & DECLARE:
            deal[SHOWN + seat] |= MARRIAGE[move ^ DECLARE]
        play(deal, move)
        deal[PHASE] = PLAYED_OUT if is_over(deal) else TRICKS
    elif phase == FACE_DOWN:
        deal[PHASE], deal[TURN], deal[WENT_BLIND] = AUCTION, 1, move == BLIND
        deal[BID] = BLIND_BID if move == BLIND else OPENING_BID
    elif phase == AUCTION:
        _speak(deal, move)
    elif phase == NAMING:
        deal[PHASE], deal[CONTRACT] = TRICKS, move
    elif move in (BOMB, REDEAL):
        deal[PHASE] = GIVEN_UP if move == BOMB else REDEALT
    else:
        left, right = neighbours(match, seat)
        to = right if move & TO_THE_RIGHT or match.players == 2 else left
        card = 1 << move % TO_THE_RIGHT
        deal[HAND + seat] ^= card
        deal[HAND + to] |= card
        deal[GIFT + to] |= card
        deal[GIVEN] += 1
        deal[PHASE] = NAMING if deal[GIVEN] == GIFTS else GIVING


@kernel
def report(match: Match, deal: Table) -> None:
    """Tells the match how the deal has ended, for `settle`."""
    match.declarer, match.talon = deal[DECLARER], deal[TALON]
    match.contract, match.given_up = max(deal[BID], deal[CONTRACT]), deal[PHASE] == GIVEN_UP
    match.doubled = deal[WENT_BLIND] != 0 and deal[BID] == BLIND_BID
    match.trickless = 0 if match.given_up else 2 ** min(match.players, SEATS) - 1 & ~deal[TOOK]
    for seat in range(SEATS):
        match.totals[seat] = deal[TOTAL + seat]
