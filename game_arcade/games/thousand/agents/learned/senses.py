"""What the networks are told. For a move it is only what the mover knows.

Those inputs are bits, and only the numbers of the few that are on are written down.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import count_bits, lowest_bit
from game_arcade.ai.jit import inlined, kernel
from game_arcade.ai.records import Record
from game_arcade.ai.vectors import LANES
from game_arcade.games.thousand.agents.habits import masters
from game_arcade.games.thousand.agents.learned.scoring import (
    BOLTS,
    BOMBS,
    FALLS,
    SCORE,
    TRIES,
    Match,
)
from game_arcade.games.thousand.agents.learned.whole_deal import (
    BID,
    BIDS,
    CONTRACT,
    FACE_DOWN,
    GIFT,
    GIVEN,
    GIVING,
    PASSED,
    PHASE,
    SHOWN,
    TALON,
    TRICKS,
    WENT_BLIND,
    gives_right,
    neighbours,
)
from game_arcade.games.thousand.agents.table import (
    DECLARER,
    FIRST_TRICK,
    HAND,
    LACKS,
    LAST,
    LED,
    MUST_BEAT,
    PLACE,
    PLAYED,
    POT,
    TOOK,
    TOP,
    TOTAL,
    TRUMP,
    TURN,
    Ints,
    Table,
    beating,
    married,
    trumps,
)
from game_arcade.games.thousand.rules.cards import PACK, PACK_SIZE, RANKS, SUITS
from game_arcade.games.thousand.rules.options import BLIND_BID, MOST_PLAYERS, OPENING_BID
from game_arcade.games.thousand.rules.settlement import DUMP_TRUCK

INPUTS, MOST_ON = 438, 112
FIGURES = LANES
"""Numbers that describe a seat's place in the match. The first is its score."""
_POINTS_A_UNIT = 500
_SCORE_STEPS = np.array([-700, -500, -350, -200, -120, -60, 0, 50, 80, 100])
"""From the lock or the barrel."""


class Senses(Record):
    on: Annotated[NDArray[np.int16], MOST_ON]
    count: int
    used: int
    """Of the inputs, on or off."""


@inlined
def _bits(senses: Senses, bits: int, width: int) -> None:
    while bits:
        senses.on[np.uint64(senses.count)] = senses.used + lowest_bit(bits)
        senses.count += 1
        bits &= bits - 1
    senses.used += width


@inlined
def _one_of(senses: Senses, number: int, width: int) -> None:
    """A number beyond either end counts as that end."""
    senses.on[np.uint64(senses.count)] = senses.used + min(max(number, 0), width - 1)
    senses.count += 1
    senses.used += width


@kernel
def _sense_match(senses: Senses, match: Match, deal: Table) -> None:
    seat, declarer = deal[TURN], deal[DECLARER]
    left, right = neighbours(match, seat)
    senses.count = senses.used = 0
    _bits(senses, match.duties ^ 0b1111, 6)  # the Polish duties are the usual ones
    doubled = deal[WENT_BLIND] != 0 and deal[BID] == BLIND_BID
    _bits(senses, match.fixed_barrel | doubled << 1 | (match.players == MOST_PLAYERS) << 2, 3)
    role = 0 if declarer < 0 else 1 if declarer == seat else 2 if declarer == left else 3
    _one_of(senses, role + 4 * deal[PLACE], 12)
    for each in (seat, left, right):
        step = 0
        for edge in _SCORE_STEPS:
            step += match.before[each, SCORE] - match.stuck_from >= edge
        _one_of(senses, step * (each < match.players), len(_SCORE_STEPS) + 1)
    for each in (left, right):
        bid = deal[BIDS + each]
        _bits(senses, (bid > 0) | (bid > 120) << 1 | (bid > 160) << 2, 3)


@kernel
def _sense_call(senses: Senses, match: Match, deal: Table) -> None:
    seat, phase = deal[TURN], deal[PHASE]
    left, right = neighbours(match, seat)
    hand = 0 if phase == FACE_DOWN else deal[HAND + seat]
    given = deal[GIFT + left] | deal[GIFT + right]
    _one_of(senses, phase + (deal[GIVEN] > 0), 5)
    _bits(senses, hand, PACK_SIZE)
    _bits(senses, masters(hand, PACK ^ hand), PACK_SIZE)
    _bits(senses, married(hand, match.duties), PACK_SIZE)
    _bits(senses, deal[GIFT + left], PACK_SIZE)
    _bits(senses, deal[GIFT + right], PACK_SIZE)
    _bits(senses, deal[TALON] & (hand | given) if phase >= GIVING else 0, PACK_SIZE)
    for suit in range(SUITS):
        _one_of(senses, count_bits(hand >> RANKS * suit & 2**RANKS - 1), RANKS + 1)
    _one_of(senses, (deal[BID] - OPENING_BID) // 5, 32)
    _one_of(senses, (deal[BID] - OPENING_BID + 15) // 20, 12)
    _one_of(senses, 4 * seat + (deal[PASSED] >> left & 1) + 2 * (deal[PASSED] >> right & 1), 12)
    _bits(senses, (phase == GIVING and gives_right(match, deal)) | (match.step == 5) << 1, 2)
    _one_of(senses, (match.target - match.before[seat, SCORE] - 1) // 20, 16)
    for each in (seat, left, right):
        line = match.before[each]
        barred = line[BOMBS] >= match.give_up_limit
        _one_of(senses, 3 if barred else 2 if match.costly_give_up else min(1, line[BOMBS]), 4)
        _bits(senses, 1 << min(line[TRIES], 2) >> 1 | (line[FALLS] > 1) << 2, 3)
        _bits(senses, (line[BOLTS] > 1) | (line[SCORE] < match.stuck_from - 1000) << 1, 2)


@kernel
def _sense_play(senses: Senses, match: Match, deal: Table) -> None:
    seat, declarer, place = deal[TURN], deal[DECLARER], deal[PLACE]
    left, right = neighbours(match, seat)
    hand, trump_cards, declares = deal[HAND + seat], trumps(deal), declarer == seat
    unseen = PACK & ~(hand | deal[PLAYED])
    on_left = deal[SHOWN + left] | deal[GIFT + left] * declares
    on_left |= deal[LACKS + right] * (match.players > 2)
    on_right = deal[SHOWN + right] | deal[GIFT + right] * declares | deal[LACKS + left]
    talon_seen = declares or not match.hidden_talon or deal[BID] > OPENING_BID
    for cards in (
        hand & trump_cards,
        hand & ~trump_cards,
        unseen & trump_cards,
        unseen & ~trump_cards,
        unseen & on_left,
        unseen & on_right,
        unseen & deal[TALON] if talon_seen and not declares else 0,
        masters(hand, unseen),
        married(hand, match.duties),
        1 << deal[TOP] if place else 0,
        (1 << deal[LED] | 1 << deal[LAST]) ^ 1 << deal[TOP] if place else 0,
        hand & beating(deal, deal[TOP]) if place else 0,
    ):
        _bits(senses, cards, PACK_SIZE)
    _one_of(senses, deal[TRUMP] + 1, SUITS + 1)
    _one_of(senses, count_bits(hand), 11)
    _one_of(senses, deal[LED] // RANKS + 1 if place else 0, SUITS + 1)
    _one_of(senses, (place > 1) + (place > 1 and deal[TOP] == deal[LED]), 3)
    _one_of(senses, deal[POT] // 5 if place else 0, 5)
    short = deal[CONTRACT] - deal[TOTAL + max(0, declarer)]
    _one_of(senses, (short + 3) // 4, 32)
    _one_of(senses, (short + 19) // 20, 14)
    _one_of(senses, (deal[CONTRACT] - OPENING_BID + 25) // 30, 8)
    _bits(senses, deal[CONTRACT] > deal[BID], 1)
    for each in (seat, left, right):
        bolt = match.bolts != 0 and not deal[TOOK] >> each & 1
        _bits(senses, bolt | (bolt and match.before[each, BOLTS] > 1) << 1, 2)


@kernel
def sense(senses: Senses, match: Match, deal: Table) -> None:
    _sense_match(senses, match, deal)
    if deal[PHASE] == TRICKS:
        _sense_play(senses, match, deal)
    else:
        _sense_call(senses, match, deal)


@kernel
def describe(
    match: Match, sheet: Ints, seat: int, place: int, figures: NDArray[np.float32]
) -> None:
    """A seat's line of the sheet, before a deal in which it is so many places from forehand."""
    line, rival = sheet[seat], -(10**6)
    for other in range(match.players):
        rival = max(rival, sheet[other, SCORE]) if other != seat else rival
    own, rival = line[SCORE] - match.stuck_from, rival - match.stuck_from
    to_go = match.target - line[SCORE]
    known = (
        own / _POINTS_A_UNIT,
        max(-3.0, own / _POINTS_A_UNIT),
        max(0.0, 1 + min(0, own) / 150),
        1.0 * (own >= 0),
        1.0 * (to_go <= OPENING_BID),
        1.0 * (to_go <= BLIND_BID),
        max(-3.0, rival / _POINTS_A_UNIT),
        1.0 * (rival >= 0),
        1.0 * (line[BOMBS] == 0 and not match.costly_give_up and match.give_up_limit > 0),
        1.0 * (line[BOMBS] >= match.give_up_limit),
        line[BOLTS] / 2,
        line[TRIES] / 2,
        1.0 * (match.third_fall != 0 and line[FALLS] > 0),
        1.0 * (match.third_fall != 0 and line[FALLS] > 1),
        1.0 * (match.dump_truck != 0 and line[SCORE] < DUMP_TRUCK),
        1.0 * (match.players == 2),
        1.0 * (match.players == MOST_PLAYERS),
        1.0 * match.fixed_barrel,
        1.0 * match.push,
        1.0 * (match.tries > 0),
        1.0 * match.costly_give_up,
        1.0 * (match.duties & FIRST_TRICK != 0),
        1.0 * (match.duties & MUST_BEAT != 0),
        (match.target - match.stuck_from) / 200,
    )
    for at in range(FIGURES):
        figures[at] = known[at] if at < len(known) else 1.0 * (at - len(known) == place)
