"""Playing a deal out by the networks, and what its end is worth to a seat."""

import math
from typing import NamedTuple

from game_arcade.ai.bits import count_bits, lowest_bit
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.thousand.agents.learned.networks import Brain, foresee, rate
from game_arcade.games.thousand.agents.learned.scoring import Match, settle
from game_arcade.games.thousand.agents.learned.senses import Senses
from game_arcade.games.thousand.agents.learned.whole_deal import (
    AUCTION,
    CONTRACT,
    PASS,
    PHASE,
    PLAYED_OUT,
    REDEALT,
    TRICKS,
    act,
    copy_deal,
    move_in,
    open_slots,
    report,
)
from game_arcade.games.thousand.agents.table import (
    DECLARER,
    TOTAL,
    TURN,
    Floats,
    Ints,
    Table,
    nth_card,
)
from game_arcade.games.thousand.rules.cards import PACK_SIZE
from game_arcade.games.thousand.rules.options import MOST_PLAYERS

GAIN, MADE, DECLARED = range(3)
_YARDSTICK = 120
_LEAST_SWING = 0.02
# Where the match does not care, as for a locked defender, more card points are still preferred.
_PRIDE = 0.02
_SLIPS_IN = 1000


class Mind(NamedTuple):
    brain: Brain
    senses: Senses
    match: Match


class Scale(NamedTuple):
    """From a seat's chance of winning the match to points."""

    seat: int
    level: float
    """The chance if nobody scores."""
    points: float


class Habits(NamedTuple):
    """How a rollout departs from the networks' choices."""

    slips: float
    """The share of the others' cards that are played at random."""
    optimism: int
    """Points added to the seat's total where it is the declarer."""
    last_word: bool
    """The seat bids no further."""


@kernel
def best_slot(brain: Brain, slots: int) -> int:
    best = lowest_bit(slots)
    while slots:
        slot, slots = lowest_bit(slots), slots & slots - 1
        best = slot if brain.ratings[slot] > brain.ratings[best] else best
    return best


@kernel
def choose(mind: Mind, deal: Table) -> int:
    slots = open_slots(mind.match, deal)
    if slots & slots - 1:
        rate(mind.brain, mind.senses, mind.match, deal)
    return move_in(mind.match, deal, best_slot(mind.brain, slots))


@kernel
def soften(brain: Brain, slots: int, blur: float) -> None:
    """Turns the slots' ratings into chances: one that is `blur` points worse is e times rarer."""
    top, total, rest = brain.ratings[best_slot(brain, slots)], 0.0, slots
    while rest:
        slot, rest = lowest_bit(rest), rest & rest - 1
        brain.ratings[slot] = math.exp((brain.ratings[slot] - top) / blur)
        total += brain.ratings[slot]
    while slots:
        brain.ratings[lowest_bit(slots)] /= total
        slots &= slots - 1


@kernel
def _chance(mind: Mind, seat: int) -> float:
    winners = settle(mind.match)
    if winners:
        return (winners >> seat & 1) / count_bits(winners)
    foresee(mind.brain, mind.match, mind.match.after, 1)
    return mind.brain.chances[seat]


@kernel
def scale_for(mind: Mind, seat: int) -> Scale:
    """Making a contract of 120 is to be 240 points better than missing it, at any score."""
    match = mind.match
    match.declarer, match.contract = seat, _YARDSTICK
    match.given_up = match.doubled = match.trickless = match.talon = 0
    for each in range(MOST_PLAYERS):
        match.totals[each] = 0
    missed = _chance(mind, seat)
    match.totals[seat] = _YARDSTICK
    swing = max(_LEAST_SWING, _chance(mind, seat) - missed)
    foresee(mind.brain, match, match.before, 1)
    return Scale(seat, mind.brain.chances[seat], 2 * _YARDSTICK / swing)


@kernel
def gain(mind: Mind, scale: Scale, deal: Table) -> float:
    """Of a finished deal. Without a match, it is the seat's total."""
    total = deal[TOTAL + scale.seat]
    if not mind.match.auction:
        return float(total)
    if deal[PHASE] == REDEALT:
        foresee(mind.brain, mind.match, mind.match.before, 0)
        return scale.points * (mind.brain.chances[scale.seat] - scale.level)
    report(mind.match, deal)
    return scale.points * (_chance(mind, scale.seat) - scale.level) + _PRIDE * total


@kernel
def is_made(deal: Table) -> bool:
    return deal[PHASE] == PLAYED_OUT and deal[TOTAL + max(0, deal[DECLARER])] >= deal[CONTRACT]


@kernel
def play_on(mind: Mind, deal: Table, seat: int, habits: Habits, seed: int) -> None:
    number = 0
    while deal[PHASE] < PLAYED_OUT:
        number += 2
        own = deal[TURN] == seat
        slips = deal[PHASE] == TRICKS and not own and habits.slips > 0
        if own and deal[PHASE] == AUCTION and habits.last_word:
            move = PASS
        elif slips and random_below(seed, number, _SLIPS_IN) < _SLIPS_IN * habits.slips:
            slots = open_slots(mind.match, deal)
            card = nth_card(slots, random_below(seed, number + 1, count_bits(slots)))
            move = move_in(mind.match, deal, card)
        else:
            move = choose(mind, deal)
        act(mind.match, deal, move)
    deal[TOTAL + seat] += habits.optimism * (deal[DECLARER] == seat)


@kernel
def try_move(
    mind: Mind,
    scale: Scale,
    habits: Habits,
    worlds: Ints,
    seeds: Ints,
    move: int,
    deal: Table,
    results: Floats,
) -> None:
    """A row of results for each world. A move below 0 is the networks' own."""
    for number in range(len(worlds)):
        copy_deal(worlds[number], deal)
        if move >= 0:
            act(mind.match, deal, move)
        play_on(mind, deal, scale.seat, habits, seeds[number] * PACK_SIZE)
        results[number, GAIN], results[number, MADE] = gain(mind, scale, deal), is_made(deal)
        results[number, DECLARED] = deal[DECLARER] == scale.seat
