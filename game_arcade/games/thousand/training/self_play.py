"""The networks' deals against themselves, and the lessons that each choice gives.

At every choice, a few moves are each played out from the very same cards. The luck of the deal is
then the same for all of them, and what remains of the differences is what the move is worth.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import lowest_bit
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.thousand.agents.appraisal import Bidder, bid_limit, contract_for, gives_up
from game_arcade.games.thousand.agents.habits import habitual_gift, habitual_move
from game_arcade.games.thousand.agents.learned.networks import Floats32, foresee, rate
from game_arcade.games.thousand.agents.learned.rollouts import (
    Habits,
    Mind,
    Scale,
    choose,
    gain,
    play_on,
    scale_for,
)
from game_arcade.games.thousand.agents.learned.scoring import FALLS, Match, settle
from game_arcade.games.thousand.agents.learned.senses import FIGURES, INPUTS, MOST_ON, describe
from game_arcade.games.thousand.agents.learned.whole_deal import (
    AUCTION,
    BID,
    BOMB,
    CONTRACT,
    FACE_DOWN,
    LOOK,
    NAMING,
    PASS,
    PHASE,
    PLAYED_OUT,
    REDEALT,
    RIGHT_FIRST,
    TRICKS,
    WHOLE,
    act,
    copy_deal,
    move_in,
    open_slots,
    report,
    shuffle,
)
from game_arcade.games.thousand.agents.table import DECLARER, HAND, TOOK, TOTAL, TURN, Table
from game_arcade.games.thousand.rules.options import MOST_PLAYERS, SEATS

TRIED = 4
"""The most moves that are played out at one choice."""
_CURIOSITY = 15.0
"""A move that is rated so many points worse is e times less likely to be among them."""
_USUAL_STAKE = 240.0
_FINEST_CHANCE, _SEEDS_A_DEAL = 2**24, 1000


class Lessons(NamedTuple):
    """A ring for the calls, and one for the cards."""

    inputs: NDArray[np.int16]
    """The numbers of those that are on, filled up with INPUTS."""
    slots: NDArray[np.int8]
    """Filled up with -1."""
    gains: Floats32
    weights: Floats32
    added: NDArray[np.int64]

    @classmethod
    def blank(cls, rows: int) -> "Lessons":
        inputs, tried = np.zeros((2, rows, MOST_ON), np.int16), (2, rows, TRIED)
        slots, gains = np.zeros(tried, np.int8), np.zeros(tried, np.float32)
        return cls(inputs, slots, gains, np.ones((2, rows), np.float32), np.zeros(2, int))


class Manner(NamedTuple):
    """How the deals are played and judged. The parameters of the method explain each."""

    blur: float
    exploration: float
    softness: float


class Course(NamedTuple):
    """Room for a match. Before each deal, each seat's figures and its chance by the outlook."""

    sheets: Floats32
    chances: Floats32
    deal: Table
    trial: Table

    @classmethod
    def blank(cls, deals: int) -> "Course":
        sheets = np.zeros((deals, MOST_PLAYERS, FIGURES), np.float32)
        return cls(sheets, sheets[..., 0].copy(), *np.zeros((2, WHOLE), np.int64))


@kernel
def _draw_slot(mind: Mind, slots: int, blur: float, seed: int, index: int) -> int:
    """The best of the ratings plus Gumbel noise is a draw from their softmax."""
    best, most = -1, -np.inf
    while slots:
        slot, slots = lowest_bit(slots), slots & slots - 1
        chance = (0.5 + random_below(seed, 64 * index + slot, _FINEST_CHANCE)) / _FINEST_CHANCE
        rating = mind.brain.ratings[slot] - blur * math.log(-math.log(chance))
        if rating > most:
            best, most = slot, rating
    return best


@kernel
def _missed_and_made(mind: Mind, scale: Scale, deal: Table) -> tuple[float, float]:
    """The gains if the declarer falls short and if not, with the others' totals as they are."""
    field = TOTAL + max(0, deal[DECLARER])
    total = deal[field]
    deal[field] = min(total, deal[CONTRACT] - 1)
    missed = gain(mind, scale, deal)
    deal[field] = max(total, deal[CONTRACT])
    made = gain(mind, scale, deal)
    deal[field] = total
    return missed, made


@kernel
def _soft_gain(mind: Mind, scale: Scale, deal: Table, softness: float) -> float:
    """A near miss counts as partly made, so every point teaches, and not only the deciding one."""
    missed, made = _missed_and_made(mind, scale, deal)
    margin = deal[TOTAL + deal[DECLARER]] - deal[CONTRACT] + 0.5
    return missed + (made - missed) * (1 + math.tanh(margin / (2 * softness))) / 2


@kernel
def _weight(mind: Mind, scale: Scale, deal: Table, trial: Table) -> float:
    """Luck grows with the stake, so a lesson counts for less where the stake is high."""
    copy_deal(deal, trial)
    trial[PHASE], trial[TOOK] = PLAYED_OUT, 2**SEATS - 1
    missed, made = _missed_and_made(mind, scale, trial)
    return 2 / (1 + ((made - missed) / _USUAL_STAKE) ** 2)


@kernel
def _study(
    mind: Mind, deal: Table, slots: int, lessons: Lessons, trial: Table, softness: float, seed: int
) -> None:
    """The mover's senses and ratings are in place."""
    which = int(deal[PHASE] == TRICKS)
    row = lessons.added[which] % lessons.gains.shape[1]
    lessons.added[which] += 1
    for at in range(MOST_ON):
        lessons.inputs[which, row, at] = mind.senses.on[at] if at < mind.senses.count else INPUTS
    tried = lessons.slots[which, row]
    for at in range(TRIED):
        tried[at] = _draw_slot(mind, slots, _CURIOSITY * (2 - which), seed, at)
        slots ^= 1 << tried[at] if slots else 0
    scale, for_contract = scale_for(mind, deal[TURN]), which and mind.match.auction
    lessons.weights[which, row] = _weight(mind, scale, deal, trial) if for_contract else 1.0
    for at in range(TRIED):
        if tried[at] >= 0:
            copy_deal(deal, trial)
            slot: int = np.int64(tried[at])  # type: ignore[assignment]
            act(mind.match, trial, move_in(mind.match, trial, slot))
            play_on(mind, trial, scale.seat, Habits(0.0, 0, False), 0)
            if for_contract and softness:
                lessons.gains[which, row, at] = _soft_gain(mind, scale, trial, softness)
            else:
                lessons.gains[which, row, at] = gain(mind, scale, trial)


@kernel
def _play_deal(
    mind: Mind, deal: Table, trial: Table, lessons: Lessons, manner: Manner, seed: int
) -> None:
    shuffle(mind.match, deal, 0, 0, 0, seed)
    deal[RIGHT_FIRST] = random_below(seed, 99, 4) == 0
    while deal[PHASE] < PLAYED_OUT:
        seed, slots = seed + 1, open_slots(mind.match, deal)
        slot = lowest_bit(slots)
        if slots & slots - 1:
            rate(mind.brain, mind.senses, mind.match, deal)
            whim = random_below(seed, -1, _FINEST_CHANCE) < manner.exploration * _FINEST_CHANCE
            slot = _draw_slot(mind, slots, 4 * _CURIOSITY if whim else manner.blur, seed, TRIED)
            _study(mind, deal, slots, lessons, trial, manner.softness, seed)
        act(mind.match, deal, move_in(mind.match, deal, slot))


@kernel
def pass_the_deal(match: Match, deal: Table) -> int:
    """Settles it, and turns the sheet to the next forehand. Gives a bit for each winner."""
    report(match, deal)
    winners = settle(match)
    for seat in range(match.players):
        for field in range(FALLS + 1):
            match.before[seat, field] = match.after[(seat + 1) % match.players, field]
    return winners


@kernel
def play_match(
    mind: Mind, course: Course, lessons: Lessons, manner: Manner, seed: int
) -> tuple[int, int]:
    """Gives the number of deals in the `course`, and a bit for each winner."""
    match, deals, winners = mind.match, 0, 0
    while not winners and deals < len(course.sheets):
        seed += _SEEDS_A_DEAL
        _play_deal(mind, course.deal, course.trial, lessons, manner, seed)
        if not match.auction:
            break
        if course.deal[PHASE] != REDEALT:
            foresee(mind.brain, match, match.before, 0)
            for seat in range(match.players):
                describe(match, match.before, seat, seat, course.sheets[deals, seat])
                course.chances[deals, seat] = mind.brain.chances[seat]
            deals, winners = deals + 1, pass_the_deal(match, course.deal)
    return deals, winners


@kernel
def _by_habit(mind: Mind, bidder: Bidder, deal: Table) -> int:
    seat, phase = deal[TURN], deal[PHASE]
    hand, raised = deal[HAND + seat], deal[BID] + bidder.step
    if phase == TRICKS:
        return habitual_move(deal)
    if phase == FACE_DOWN:
        return LOOK
    if phase == AUCTION:
        return raised if raised <= bid_limit(bidder, seat, hand) else PASS
    if phase == NAMING:
        return contract_for(bidder, seat, hand, deal[BID])
    gift = habitual_gift(hand, bidder.duties)
    kept = hand ^ 1 << gift
    kept ^= 1 << habitual_gift(kept, bidder.duties)
    bombs = open_slots(mind.match, deal) >> BOMB & 1 and gives_up(bidder, seat, kept, deal[BID])
    return BOMB if bombs else move_in(mind.match, deal, gift)


@kernel
def examine(mind: Mind, deal: Table, bidder: Bidder, seat: int, seed: int) -> None:
    """One deal of the networks, with no search, against the rules of thumb."""
    shuffle(mind.match, deal, 0, 0, 0, seed)
    while deal[PHASE] < PLAYED_OUT:
        own = deal[TURN] == seat
        act(mind.match, deal, choose(mind, deal) if own else _by_habit(mind, bidder, deal))
