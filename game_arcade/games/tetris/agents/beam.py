"""Beam search over hold and the previews.

A node is a row of integers: ten columns, then the fields below. Garbage that rises during the
search has its hole in an unknown place, so it counts as height and is never cleared.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.bits import HASH_MULTIPLIER, bit_length, count_bits
from game_arcade.ai.jit import kernel
from game_arcade.games.tetris.agents.bitboard import place, stack_height, unpack_move
from game_arcade.games.tetris.agents.reach import FULL_SPIN, MOST_LANDINGS, landings, make_scratch
from game_arcade.games.tetris.agents.versus_value import move_reward, stack_value
from game_arcade.games.tetris.rules import scoring
from game_arcade.games.tetris.rules.field import VISIBLE_ROWS, WIDTH
from game_arcade.games.tetris.rules.goals import GOALS, Goal
from game_arcade.games.tetris.rules.modern import PREVIEWS
from game_arcade.games.tetris.rules.movement import SPINS

HELD, QUEUED, COMBO, BACK_TO_BACK, GARBAGE, TO_GO, RISEN = range(WIDTH, WIDTH + 7)
ATTACK, FULL_ROWS, PARENT, ROOT, MOVE = range(RISEN + 1, RISEN + 6)
NODE_SIZE = MOVE + 1
UNKNOWN = -1
"""In place of a piece: an empty hold, or one beyond the previews."""
REACHED = -1
"""In place of the lines to go, which are 0 where there is no goal."""
GOAL_VALUE, PIECE_VALUE = 10_000.0, 100.0
"""A line of play that reaches the goal beats any other, and by more the fewer pieces it takes."""
_DIG, _SPIN, _PERFECT = (GOALS.index(goal) for goal in ("dig", "spin", "perfect"))
MOST_ROOTS = 2 * MOST_LANDINGS
_SEEN_BITS = 14

_ATTACK_TABLE = np.array([np.resize(scoring.ATTACK[spin], 5) for spin in SPINS])
_COMBO_TABLE = np.array(scoring.COMBO_ATTACK)
_PERFECT_ATTACK, _MOST_RISEN = scoring.PERFECT_CLEAR_ATTACK, scoring.MOST_GARBAGE_AT_ONCE


class Beam(NamedTuple):
    weights: NDArray[np.float64]
    width: int
    spins: bool
    """Whether it considers them."""
    goal: int
    queue: NDArray[np.int64]
    """The current piece and the previews, padded with UNKNOWN."""
    nodes: NDArray[np.int64]
    """By depth and slot. The `width` best come first, then the best line of each first move."""
    rewards: NDArray[np.float64]
    scores: NDArray[np.float64]
    """Rewards so far plus the stack's value; minus infinity in an empty slot."""
    roots: NDArray[np.int64]
    moves: NDArray[np.int64]
    child: NDArray[np.int64]
    columns: NDArray[np.int64]
    places: NDArray[np.int64]
    seen: NDArray[np.int64]
    """By hash, the slot of a node at this depth, since many orders lead to the same stack."""


def make_beam(
    weights: NDArray[np.float64], width: int, *, spins: bool, goal: Goal = "attack"
) -> Beam:
    shape = PREVIEWS + 2, width + MOST_ROOTS
    return Beam(
        weights,
        width,
        spins,
        GOALS.index(goal),
        queue=np.full(PREVIEWS + 3, UNKNOWN, np.int64),
        nodes=np.zeros((*shape, NODE_SIZE), np.int64),
        rewards=np.zeros(shape),
        scores=np.zeros(shape),
        roots=np.zeros(MOST_ROOTS, np.int64),
        moves=np.zeros(MOST_ROOTS, np.int64),
        child=np.zeros(NODE_SIZE, np.int64),
        columns=np.zeros(WIDTH, np.int64),
        places=make_scratch(),
        seen=np.zeros(2**_SEEN_BITS, np.int64),
    )


@kernel
def _pieces(queue: NDArray[np.int64], node: NDArray[np.int64]) -> tuple[int, int]:
    """The piece in play, and the one that hold would bring."""
    return queue[node[QUEUED]], queue[node[QUEUED] + 1] if node[HELD] == UNKNOWN else node[HELD]


@kernel
def list_moves(beam: Beam, node: NDArray[np.int64], moves: NDArray[np.int64]) -> int:
    piece, other = _pieces(beam.queue, node)
    count = 0
    if piece != UNKNOWN:
        count = landings(node, piece, 0, beam.places, moves, count)
    if other != UNKNOWN and other != piece:
        count = landings(node, other, 1, beam.places, moves, count)
    return count


@kernel
def make_child(
    weights: NDArray[np.float64],
    queue: NDArray[np.int64],
    node: NDArray[np.int64],
    move: int,
    child: NDArray[np.int64],
) -> float:
    """Gives the move's reward, or minus infinity if it tops out."""
    outline, x, y, spin, hold = unpack_move(move)
    piece, other = _pieces(queue, node)
    child[FULL_ROWS], child[TO_GO] = place(node, outline, x, y, child), node[TO_GO]
    lines = count_bits(child[FULL_ROWS])
    child[HELD] = piece if hold else node[HELD]
    child[QUEUED] = node[QUEUED] + 1 + (hold and node[HELD] == UNKNOWN)
    child[MOVE] = move
    attack = risen = 0
    if lines:
        difficult = lines == 4 or spin > 0
        attack = _ATTACK_TABLE[spin, lines] + (difficult and node[BACK_TO_BACK] > 0)
        attack += _COMBO_TABLE[min(node[COMBO], len(_COMBO_TABLE) - 1)]
        if stack_height(child) + node[RISEN] == 0:
            attack = _PERFECT_ATTACK
        child[COMBO], child[BACK_TO_BACK] = node[COMBO] + 1, difficult
    else:
        risen = min(node[GARBAGE], _MOST_RISEN)
        child[COMBO], child[BACK_TO_BACK] = 0, node[BACK_TO_BACK]
    child[GARBAGE] = max(0, node[GARBAGE] - attack - risen)
    child[RISEN], child[ATTACK] = node[RISEN] + risen, attack
    under_spawn = bit_length(child[3] | child[4] | child[5] | child[6])
    if y + node[RISEN] >= VISIBLE_ROWS or under_spawn + child[RISEN] > VISIBLE_ROWS:
        return -np.inf
    return move_reward(weights, other if hold else piece, lines, spin, attack)


@kernel
def _approach_goal(goal: int, child: NDArray[np.int64]) -> bool:
    """As `goals.left_after`. Gives whether the goal can still be reached."""
    to_go, lines = child[TO_GO], count_bits(child[FULL_ROWS])
    if goal == _DIG:
        to_go -= count_bits(child[FULL_ROWS] & (1 << to_go) - 1)
    elif goal == _SPIN:
        to_go *= unpack_move(child[MOVE])[3] != FULL_SPIN or lines < to_go
    elif goal == _PERFECT and stack_height(child) + lines > to_go:
        return False
    elif goal == _PERFECT and stack_height(child) == 0:
        to_go = 0
    else:
        to_go -= lines
    child[TO_GO] = to_go if to_go > 0 else REACHED
    return True


@kernel
def _slot_for(beam: Beam, depth: int, worst: int) -> int:
    """The slot of the child's twin if the beam has one, and otherwise the worst slot."""
    child, key = beam.child, 0
    for at in range(RISEN + 1):
        key = (key + child[at]) * HASH_MULTIPLIER
    entry = key >> 40 & 2**_SEEN_BITS - 1
    twin = beam.seen[entry]
    same = beam.scores[depth, twin] > -np.inf
    for at in range(RISEN + 1):
        same &= beam.nodes[depth, twin, at] == child[at]
    if not same:
        beam.seen[entry] = worst
    return beam.seen[entry]  # type: ignore[no-any-return]


@kernel
def _keep(beam: Beam, depth: int, slot: int, reward: float, score: float) -> None:
    if score > beam.scores[depth, slot]:
        beam.rewards[depth, slot], beam.scores[depth, slot] = reward, score
        for at in range(NODE_SIZE):
            beam.nodes[depth, slot, at] = beam.child[at]


@kernel
def _expand(beam: Beam, depth: int, parent: int, count: int, every_root: bool) -> None:
    """Offer the children of one node to the next depth."""
    node, child, weights, queue = beam.nodes[depth, parent], beam.child, beam.weights, beam.queue
    moves = beam.moves if depth else beam.roots
    scores, best = beam.scores[depth + 1], beam.scores[depth + 1, : beam.width]
    worst = best.argmin()
    for number in range(count):
        if not beam.spins and unpack_move(moves[number])[3]:
            continue
        reward = beam.rewards[depth, parent] + make_child(
            weights, queue, node, moves[number], child
        )
        if reward == -np.inf or (child[TO_GO] and not _approach_goal(beam.goal, child)):
            continue
        child[PARENT], child[ROOT] = parent, node[ROOT] if depth else number
        garbage = child[GARBAGE] + child[RISEN]
        streak = child[BACK_TO_BACK]
        score = reward + stack_value(weights, child, child[HELD], streak, garbage, beam.columns)
        if child[TO_GO] == REACHED:
            score = GOAL_VALUE - PIECE_VALUE * depth
        if every_root and score > scores[beam.width + child[ROOT]]:
            _keep(beam, depth + 1, beam.width + child[ROOT], reward, score)
        if score > best[worst]:
            _keep(beam, depth + 1, _slot_for(beam, depth + 1, worst), reward, score)  # type: ignore[arg-type]
            worst = best.argmin()


@kernel
def _rest(beam: Beam, depth: int, slot: int) -> None:
    """A first move's best line has reached the goal, and is passed on with no further move."""
    for at in range(NODE_SIZE):
        beam.child[at] = beam.nodes[depth, slot, at] * (at < ATTACK or at == ROOT)
    beam.child[PARENT], beam.child[MOVE] = slot, UNKNOWN
    _keep(beam, depth + 1, slot, 0.0, beam.scores[depth, slot])


@kernel
def search(beam: Beam, root_count: int, most_depth: int, every_root: bool) -> int:
    """Search from node 0 of depth 0, whose moves are `beam.roots`. Gives the depth reached.

    With `every_root`, each first move keeps its best line to the end, so all get a value.
    """
    slots = beam.width + every_root * root_count
    for depth in range(most_depth):
        for slot in range(slots):
            beam.scores[depth + 1, slot] = -np.inf
        if depth == 0:
            _expand(beam, depth, 0, root_count, every_root)
        for parent in range(slots if depth else 0):
            if beam.scores[depth, parent] == -np.inf:
                continue
            if beam.nodes[depth, parent, TO_GO] != REACHED:
                count = list_moves(beam, beam.nodes[depth, parent], beam.moves)
                _expand(beam, depth, parent, count, every_root)
            elif parent >= beam.width:
                _rest(beam, depth, parent)
        if beam.scores[depth + 1, beam.scores[depth + 1, :slots].argmax()] == -np.inf:
            return depth
    return most_depth
