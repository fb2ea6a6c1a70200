"""Whole modern games inside a kernel, against a stream of random garbage, for training."""

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.tetris.agents.beam import (
    ATTACK,
    GARBAGE,
    HELD,
    NODE_SIZE,
    QUEUED,
    RISEN,
    ROOT,
    UNKNOWN,
    Beam,
    list_moves,
    make_child,
    search,
)
from game_arcade.games.tetris.agents.bitboard import stack_height
from game_arcade.games.tetris.rules.field import VISIBLE_ROWS, WIDTH
from game_arcade.games.tetris.rules.modern import HOLE_STREAM, PREVIEWS


@kernel
def spar(
    beam: Beam,
    depth: int,
    pieces: NDArray[np.int64],
    count: int,
    pressure: float,
    largest: int,
    seed: int,
) -> tuple[int, int, int]:
    """Play `count` of `pieces`, while `pressure` lines arrive a piece in attacks up to `largest`.

    Gives the pieces, the attack, and the sum of the free rows above the stack.
    """
    root, child = beam.nodes[0, 0], beam.child
    for at in range(NODE_SIZE):
        root[at] = 0
    root[HELD] = UNKNOWN
    drawn = attack = room = 0
    for placed in range(count):
        for at in range(PREVIEWS + 1):
            beam.queue[at] = pieces[drawn + at]
        draws = HOLE_STREAM + 3 * placed
        if random_below(seed, draws, 1000) < 1000 * pressure / ((1 + largest) / 2):
            root[GARBAGE] += 1 + random_below(seed, draws + 1, largest)
        reached = search(beam, list_moves(beam, root, beam.roots), depth, False)
        if reached == 0:
            return placed, attack, room
        best = beam.nodes[reached, beam.scores[reached, : beam.width].argmax(), ROOT]
        make_child(beam.weights, beam.queue, root, beam.roots[best], child)
        for at in range(NODE_SIZE):
            root[at] = child[at]
        attack, drawn = attack + child[ATTACK], drawn + child[QUEUED]
        hole, garbage = random_below(seed, draws + 2, WIDTH), (1 << child[RISEN]) - 1
        for x in range(WIDTH):
            root[x] = root[x] << child[RISEN] | garbage * (x != hole)
        root[QUEUED] = root[RISEN] = 0
        room += VISIBLE_ROWS - stack_height(root)
    return count, attack, room
