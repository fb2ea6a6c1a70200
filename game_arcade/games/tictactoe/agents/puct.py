"""Tree search led by priors and a value estimate (PUCT), whoever supplies them.

A simulation is `descend`, then an estimate for the leaf, then `grow`. They are apart so that a
network can judge the leaves of many trees at once. Totals and proofs are for the player to move.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.core import sights
from game_arcade.games.tictactoe.agents.geometry import EMPTY, Cells, Geometry, to_view
from game_arcade.games.tictactoe.agents.survey import (
    FORKS,
    NOTHING,
    OTHER,
    OWN,
    WINS,
    Survey,
    take_survey,
)
from game_arcade.games.tictactoe.agents.trees import Branch, tree_of
from game_arcade.games.tictactoe.agents.verdict import Edge
from game_arcade.games.tictactoe.rules import TicTacToe

WON, OPEN, LOST = 1, 0, -1
ANY_MOVE = -1
_EXPLORATION = 1.5
_UNTRIED_PENALTY = 0.2


class Forest(NamedTuple):
    """Several trees, indexed by tree, node and cell. Node 0 is the root."""

    prior: NDArray[np.float32]
    visits: NDArray[np.int32]
    total: NDArray[np.float32]
    child: NDArray[np.int32]
    proof: NDArray[np.int8]
    estimate: NDArray[np.float32]
    """By tree and node."""
    size: NDArray[np.int64]
    """By tree, as are the rest. 0 starts a new search."""
    root: NDArray[np.int8]
    leaf: NDArray[np.int8]
    mover: NDArray[np.int64]
    """At the leaf."""
    depth: NDArray[np.int64]
    path: NDArray[np.int64]
    """The node and the cell at each depth."""


def make_forest(trees: int, simulations: int, cells: int) -> Forest:
    edges = (
        np.zeros((trees, simulations + 2, cells), kind) for kind in ("f4", "i4", "f4", "i4", "i1")
    )
    size, mover, depth = np.zeros((3, trees), np.int64)
    root, leaf = np.full((2, trees, cells), EMPTY, np.int8)
    estimate, path = (
        np.zeros((trees, simulations + 2), np.float32),
        np.zeros((trees, cells + 1, 2), np.int64),
    )
    return Forest._make((*edges, estimate, size, root, leaf, mover, depth, path))


def root_edges(forest: Forest) -> dict[int, Edge]:
    visits, total, proof, prior = (
        a[0, 0].tolist() for a in (forest.visits, forest.total, forest.proof, forest.prior)
    )
    return {
        cell: Edge(visits[cell], total[cell], float(proof[cell]) or None, prior[cell])
        for cell in np.flatnonzero(forest.root[0] == EMPTY).tolist()
    }


def first_tree(game: TicTacToe, forest: Forest, depth: int) -> sights.SearchTree:
    """After a simulation that went so deep."""

    def branches(key: int | None) -> Iterator[Branch]:
        if key != 0:  # which is no node, but a drawn position
            node = key or 0
            columns = (
                a[0, node].tolist()
                for a in (forest.child, forest.visits, forest.total, forest.prior)
            )
            for cell, (child, visits, total, prior) in enumerate(zip(*columns, strict=True)):
                if visits:
                    yield Branch(child, cell, visits, total, prior)

    path = forest.path[0, :depth]
    leaf = int(forest.child[0, *path[-1]]) if depth else 0
    drawn = bool(depth and not leaf)
    how = sights.BY_PROOF if drawn or verdict(forest, 0, leaf) != OPEN else sights.BY_NETWORK
    value = 0.0 if drawn else -float(forest.estimate[0, leaf])
    return tree_of(game, to_view(forest.root[0]), branches, path[:, 1].tolist(), how, value)


@kernel
def verdict(forest: Forest, tree: int, node: int) -> int:
    """Taken cells count as lost moves, so a node's proof is the best of its cells'."""
    proofs = forest.proof[tree, node]
    return np.int64(proofs[proofs.argmax()])  # type: ignore[return-value]


@kernel
def _select(forest: Forest, tree: int, node: int) -> int:
    visits, total = forest.visits[tree, node], forest.total[tree, node]
    all_visits, all_total = 1, np.float64(forest.estimate[tree, node])
    for cell in range(len(visits)):
        all_visits += visits[cell]
        all_total += total[cell]
    untried, reach = all_total / all_visits - _UNTRIED_PENALTY, _EXPLORATION * math.sqrt(all_visits)
    best, best_score = 0, -np.inf
    for cell in range(len(visits)):
        if forest.proof[tree, node, cell] == OPEN:
            mean = total[cell] / visits[cell] if visits[cell] else untried
            score = mean + reach * forest.prior[tree, node, cell] / (1 + visits[cell])
            if score > best_score:
                best, best_score = cell, score
    return best


@kernel
def descend(forest: Forest, tree: int, first_move: int) -> bool:
    """Put a new leaf's board in `leaf`. Gives False if the root is already proven."""
    marks = 0
    for cell in range(forest.root.shape[1]):
        forest.leaf[tree, cell] = forest.root[tree, cell]
        marks += forest.root[tree, cell] != EMPTY
    node = depth = 0
    searching = forest.size[tree] == 0 or verdict(forest, tree, 0) == OPEN
    while searching and forest.size[tree] and (node or not depth):
        forced = depth == 0 and first_move != ANY_MOVE
        cell = first_move if forced else _select(forest, tree, node)
        forest.path[tree, depth, 0], forest.path[tree, depth, 1] = node, cell
        forest.leaf[tree, cell] = (marks + depth) & 1
        node, depth = forest.child[tree, node, cell], depth + 1
    forest.depth[tree] = depth if searching else -1
    forest.mover[tree] = (marks + depth) & 1
    return searching


@kernel
def _prove_moves(board: Cells, survey: Survey, sees_forks: bool, proof: NDArray[np.int8]) -> None:
    """What follows at once from the rules: take a win, and otherwise stop one."""
    own, other = survey.effect[OWN], survey.effect[OTHER]
    most_own, most_other = NOTHING, NOTHING
    for cell in range(len(board)):
        most_own, most_other = max(most_own, own[cell]), max(most_other, other[cell])
    for cell in range(len(board)):
        proof[cell] = OPEN
        if board[cell] != EMPTY:
            proof[cell] = LOST
        elif most_own == WINS:
            proof[cell] = WON if own[cell] == WINS else OPEN
        elif most_other == WINS:
            proof[cell] = OPEN if other[cell] == WINS else LOST
        elif sees_forks and most_own == FORKS:
            proof[cell] = WON if own[cell] == FORKS else OPEN
        elif sees_forks and most_other == FORKS and own[cell] == other[cell] == NOTHING:
            proof[cell] = LOST  # it neither touches the fork's lines nor makes a threat of its own


@kernel
def grow(
    forest: Forest,
    tree: int,
    survey: Survey,
    sees_forks: bool,
    prior: NDArray[np.float32],
    estimate: float,
) -> None:
    """Add the leaf, of which `survey` has been taken, and pass its value up."""
    depth, node, board = forest.depth[tree], forest.size[tree], forest.leaf[tree]
    value, proven = 0.0, OPEN
    # Where no line is open, the game is drawn and needs no node.
    if depth == 0 or survey.potential[OWN] + survey.potential[OTHER] > 0:
        forest.size[tree] += 1
        _prove_moves(board, survey, sees_forks, forest.proof[tree, node])
        weight = 1e-30
        for cell in range(len(board)):
            weight += prior[cell] * (forest.proof[tree, node, cell] != LOST)
        for cell in range(len(board)):
            forest.prior[tree, node, cell] = (
                prior[cell] * (forest.proof[tree, node, cell] != LOST) / weight
            )
            forest.visits[tree, node, cell] = forest.child[tree, node, cell] = 0
            forest.total[tree, node, cell] = 0
        proven = verdict(forest, tree, node)
        value = forest.estimate[tree, node] = estimate if proven == OPEN else float(proven)
        if depth:
            forest.child[tree, forest.path[tree, depth - 1, 0], forest.path[tree, depth - 1, 1]] = (
                node
            )
    for level in range(depth - 1, -1, -1):
        parent, cell = forest.path[tree, level, 0], forest.path[tree, level, 1]
        value = -value
        forest.visits[tree, parent, cell] += 1
        forest.total[tree, parent, cell] += value
        if proven != OPEN:
            forest.proof[tree, parent, cell] = -proven
            proven = verdict(forest, tree, parent)


@kernel
def descend_all(forest: Forest, first_moves: NDArray[np.int64]) -> None:
    for tree in range(len(first_moves)):
        descend(forest, tree, first_moves[tree])


@kernel
def grow_all(
    geometry: Geometry,
    forest: Forest,
    survey: Survey,
    priors: NDArray[np.float32],
    estimates: NDArray[np.float32],
) -> None:
    """For a network, which is left to find forks for itself."""
    for tree in range(len(estimates)):
        if forest.depth[tree] >= 0:
            take_survey(geometry, forest.leaf[tree], forest.mover[tree], survey)
            grow(forest, tree, survey, False, priors[tree], np.float64(estimates[tree]))
