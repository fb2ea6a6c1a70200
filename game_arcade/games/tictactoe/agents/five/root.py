"""Choosing a move: a try at a forced win, then ever deeper searches until the nodes are spent."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import inlined, kernel
from game_arcade.ai.records import Record
from game_arcade.ai.rng_kernel import random_below
from game_arcade.games.tictactoe.agents.five.board import (
    DOUBLE,
    FIVE,
    NO_POINT,
    next_threat,
    place,
    take_back,
    top_threat,
)
from game_arcade.games.tictactoe.agents.five.forcing import proof_key, prove
from game_arcade.games.tictactoe.agents.five.lines import MOST_CELLS
from game_arcade.games.tictactoe.agents.five.moves import (
    POINT_BITS,
    certainty,
    list_defences,
    list_free,
    list_threats,
    point_of,
    rate,
    take_best,
)
from game_arcade.games.tictactoe.agents.five.search import OVERDRAFT, PLY, cost_of, score_of
from game_arcade.games.tictactoe.agents.five.state import (
    PROVED,
    WIN,
    Engine,
    forget,
    remembered_move,
    spent,
)

_MOST_THREATS, _PROOF_SHARE = 20, 0.07
_DEPTH_A_PASS, _DEEPEST_PASS = 7, 31 * PLY
_WINDOW = 21


class Root(Record):
    """The moves that need a thought, in the order of the network's preference."""

    points: Annotated[NDArray[np.int64], MOST_CELLS]
    surprises: Annotated[NDArray[np.int64], MOST_CELLS]
    whims: Annotated[NDArray[np.int64], MOST_CELLS]
    """A small bonus for each, so that games differ. The scores include it."""
    scores: Annotated[NDArray[np.int64], MOST_CELLS]
    depths: Annotated[NDArray[np.int64], MOST_CELLS]
    """At which each score was found, or 0 if the move has none."""
    count: int
    best: int


@kernel
def _list_moves(engine: Engine, root: Root, seed: int, whim: int) -> None:
    board, moves = engine.board, engine.search.moves[0]
    own, other = top_threat(board, board.mover), top_threat(board, 1 - board.mover)
    if own < FIVE <= other:
        count, moves[0] = 1, next_threat(board, 1 - board.mover, FIVE, NO_POINT)
    elif own >= DOUBLE:
        count = list_threats(board, FIVE if own >= FIVE else DOUBLE, moves)
    elif other < DOUBLE:
        count = list_free(board, moves)
    else:
        count = list_defences(board, moves)
    if not count:
        count, moves[0] = 1, next_threat(board, 1 - board.mover, DOUBLE, NO_POINT)
    rate(engine.network, board, moves, count)
    sure = certainty(moves, count)
    root.count, root.best = count, 0
    for at in range(count):
        move = take_best(moves, count - at)
        root.points[at], root.surprises[at] = point_of(move), sure - (move >> POINT_BITS)
        root.whims[at] = random_below(seed, point_of(move), whim + 1) if count > 1 else 0
        root.scores[at], root.depths[at] = WIN, 0


@inlined
def _try(engine: Engine, root: Root, at: int, alpha: int, beta: int, depth: int) -> int:
    whim = (
        root.whims[at] if abs(alpha) < PROVED or abs(beta) < PROVED or beta - alpha > PROVED else 0
    )
    place(engine.board, root.points[at])
    score = -score_of(engine, whim - beta, whim - alpha, depth, 1)
    take_back(engine.board)
    return score + whim * (abs(score) < PROVED)


@inlined
def _measure(engine: Engine, root: Root, at: int, depth: int) -> None:
    """A narrow window about the last score is quicker, and is widened if the score is outside."""
    guess, margin = root.scores[at], _WINDOW
    alpha, beta = (guess - margin, guess + margin) if abs(guess) < PROVED else (-WIN, WIN)
    while True:
        score = _try(engine, root, at, alpha, beta, depth)
        if spent(engine.search):
            return
        root.scores[at], root.depths[at] = score, depth + PLY
        margin = WIN if abs(score) > PROVED else 2 * margin
        if score <= alpha:
            alpha = max(-WIN, score - margin)
        elif score >= beta:
            beta = min(WIN, score + margin)
        else:
            return


@kernel
def _deepen(engine: Engine, root: Root, depth: int, measured: int) -> None:
    """The first so many moves get a score. The others only have to beat the best one."""
    leader = root.best
    _measure(engine, root, leader, depth)
    for at in range(root.count):
        alpha = root.scores[root.best]
        if spent(engine.search) or alpha > PROVED:
            return
        less = depth - cost_of(root.surprises[at]) // 2
        if at == leader or root.scores[at] < min(alpha, -PROVED):
            continue
        if at < measured:
            _measure(engine, root, at, depth)
            if root.depths[at] > depth and root.scores[at] > alpha:
                root.best = at
        elif less + OVERDRAFT >= 0 or alpha < -PROVED:
            score = _try(engine, root, at, alpha, alpha + 1, less)
            if score > alpha:
                score = _try(engine, root, at, alpha, alpha + 1, depth)
            if spent(engine.search):
                return
            if score > alpha:
                root.best, root.scores[at], root.depths[at] = at, score, depth + PLY
                _measure(engine, root, at, depth)
            elif score < root.scores[at] and (root.depths[at] or score < -PROVED):
                root.scores[at], root.depths[at] = score, depth + PLY


def _find_forced_win(engine: Engine, root: Root) -> bool:
    attacker = int(engine.board.mover)
    for threats in range(1, _MOST_THREATS):
        if score := prove(engine, attacker, threats, 0):
            point = remembered_move(engine, proof_key(engine.board, attacker))
            # Without a choice, which is where nothing is remembered, the first move is right.
            root.best = best = int((root.points[: root.count] == point).argmax())
            root.scores[best], root.depths[best] = score, PLY * (WIN - score - engine.board.count)
            return True
        if spent(engine.search):
            break
    return False


def think(engine: Engine, root: Root, nodes: int, seed: int, whim: int, measured: int) -> None:
    """Fills in the root for the engine's board, on which the game is not over."""
    search = engine.search
    forget(engine, nodes)
    _list_moves(engine, root, seed, whim)
    search.most_nodes = int(_PROOF_SHARE * nodes)
    if _find_forced_win(engine, root):
        return
    for depth in range(0, _DEEPEST_PASS, _DEPTH_A_PASS):
        # The first pass is always finished, so that there is a move.
        search.most_nodes = 2**62 if depth == 0 else nodes if root.count > 1 else nodes // 8
        _deepen(engine, root, depth, measured if search.nodes <= nodes // 16 else 0)
        if spent(search) or abs(root.scores[root.best]) > PROVED:
            return
