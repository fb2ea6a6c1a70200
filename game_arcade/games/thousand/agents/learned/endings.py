"""The last tricks, worked out in full over every way that the cards can lie.

The seat's later choices may differ only between worlds that it can tell apart by then, so this is
no open-handed solver. The others choose as the card network would with their own hands.
"""

from typing import NamedTuple

import numpy as np

from game_arcade.ai.bits import lowest_bit
from game_arcade.ai.jit import kernel
from game_arcade.games.thousand.agents.learned.networks import rate
from game_arcade.games.thousand.agents.learned.rollouts import Mind, Scale, gain, is_made, soften
from game_arcade.games.thousand.agents.learned.whole_deal import (
    PHASE,
    PLAYED_OUT,
    WHOLE,
    act,
    copy_deal,
    move_in,
    open_slots,
)
from game_arcade.games.thousand.agents.table import DECLARE, HAND, TURN, Floats, Ints
from game_arcade.games.thousand.rules.options import SEATS

MOST_CARDS = 4
"""In the seat's hand."""
_MOST_STEPS = 200_000
"""Cards played, over all worlds. Where nobody can follow suit, an ending can take millions."""
_BLUR, _LEAST_CHANCE = 2.0, 0.03
_MOVES = 2 * DECLARE


class _Levels(NamedTuple):
    """For each card from now on, the worlds in which the play has gone that way."""

    worlds: Ints
    weights: Floats
    chances: Floats
    """By world and move."""
    steps_left: Ints
    """One number, which the kernels count down."""


def solve(
    mind: Mind, scale: Scale, worlds: Ints, weights: Floats, moves: list[int]
) -> list[tuple[float, float]] | None:
    """Each move's gain, and the chance that the contract is then made. None if it takes long."""
    order = np.argsort(-weights, kind="stable")
    hands = worlds[order, HAND : HAND + SEATS]
    _, likeliest, kinds = np.unique(hands, return_index=True, return_inverse=True, axis=0)
    shape = MOST_CARDS * SEATS + 2, len(likeliest)
    levels = _Levels(
        np.zeros((*shape, WHOLE), np.int64),
        np.zeros(shape),
        np.zeros((*shape, _MOVES)),
        np.array([_MOST_STEPS], np.int64),
    )
    levels.worlds[0] = worlds[order[likeliest]]
    levels.weights[0] = np.bincount(kinds.ravel(), weights[order])
    levels.chances[0] = 1
    found = [_worth(mind, scale, levels, 1, _follow(mind, levels, 0, shape[1], m)) for m in moves]
    return found if levels.steps_left[0] > 0 else None


@kernel
def _follow(mind: Mind, levels: _Levels, level: int, count: int, move: int) -> int:
    """Plays the move into the next level, and gives the number of worlds there."""
    kept = 0
    for number in range(count):
        chance = levels.chances[level, number, move]
        if chance:
            copy_deal(levels.worlds[level, number], levels.worlds[level + 1, kept])
            act(mind.match, levels.worlds[level + 1, kept], move)
            levels.weights[level + 1, kept] = chance * levels.weights[level, number]
            kept += 1
    levels.steps_left[0] -= kept
    return kept


@kernel
def _list_moves(mind: Mind, own: bool, levels: _Levels, level: int, count: int) -> int:
    """Fills in the level's chances, and gives a bit for each move that has any."""
    moves = 0
    for number in range(count):
        deal, chances = levels.worlds[level, number], levels.chances[level, number]
        slots, total = open_slots(mind.match, deal), 0.0
        weighs = not own and slots & slots - 1 != 0
        if weighs:
            rate(mind.brain, mind.senses, mind.match, deal)
            soften(mind.brain, slots, _BLUR)
        for move in range(_MOVES):
            chances[move] = 0
        while slots:
            slot, slots = lowest_bit(slots), slots & slots - 1
            chance = mind.brain.ratings[slot] if weighs else 1.0
            if chance >= _LEAST_CHANCE:
                move = move_in(mind.match, deal, slot)
                chances[move], total, moves = chance, total + chance, moves | 1 << move
        for move in range(_MOVES if weighs else 0):
            chances[move] /= total
    return moves


@kernel
def _worth(
    mind: Mind, scale: Scale, levels: _Levels, level: int, count: int
) -> tuple[float, float]:
    """The weighted sums of the gains, and of the contracts made."""
    gains = made = 0.0
    if levels.worlds[level, 0, PHASE] == PLAYED_OUT:
        for number in range(count):
            deal, weight = levels.worlds[level, number], levels.weights[level, number]
            gains, made = gains + weight * gain(mind, scale, deal), made + weight * is_made(deal)
        return gains, made
    own = levels.worlds[level, 0, TURN] == scale.seat
    moves, gains = _list_moves(mind, own, levels, level, count), -np.inf if own else 0.0
    while moves and levels.steps_left[0] > 0:
        move, moves = lowest_bit(moves), moves & moves - 1
        later = _worth(mind, scale, levels, level + 1, _follow(mind, levels, level, count, move))
        if not own:
            gains, made = gains + later[0], made + later[1]
        elif later[0] > gains:
            gains, made = later
    return gains, made
