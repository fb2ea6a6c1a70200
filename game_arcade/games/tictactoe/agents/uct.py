"""The agent `mcts`: UCT with random playouts, and proven results backed up (Winands et al., 2008).

It knows the rules and nothing else. A node's total and proof are for the player who moved into it.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core import sights
from game_arcade.core.agent import Budget, Decision
from game_arcade.core.rng import derive_seed
from game_arcade.games.tictactoe.agents.geometry import (
    EMPTY,
    Cells,
    Geometry,
    make_geometry,
    to_cells,
)
from game_arcade.games.tictactoe.agents.trees import Branch, tree_of
from game_arcade.games.tictactoe.agents.verdict import Edge, decide_from
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.entry.params import UctPlay
from game_arcade.games.tictactoe.rules import State, TicTacToe

_UNPROVEN = 2
_MOST_NODES = 3_000_000  # about 50 MB; beyond that, leaves stay leaves
_SPOILED = 64  # added to a line's count, which then never equals its length


class _Tree(NamedTuple):
    cell: NDArray[np.uint16]
    first_child: NDArray[np.int32]
    """0 for a leaf. A node's children lie side by side, one for each free cell."""
    visits: NDArray[np.int32]
    total: NDArray[np.int32]
    proof: NDArray[np.int8]
    path: NDArray[np.int64]


class _Position(NamedTuple):
    marks: NDArray[np.uint8]
    """By player, how many marks each line has."""
    free: NDArray[np.uint16]
    """The free cells come first."""


@kernel
def _mark(geometry: Geometry, marks: NDArray[np.uint8], cell: int, player: int) -> bool:
    """Gives whether it wins."""
    won = False
    for line in geometry.flanked[cell]:
        if line >= 0:
            marks[player, line] += _SPOILED
    for at in range(geometry.line_counts[cell]):
        line = geometry.through[cell, at]
        marks[player, line] += 1
        won |= marks[player, line] == geometry.lines.shape[1]
    return won


@kernel
def _set_up(geometry: Geometry, board: Cells, position: _Position) -> int:
    """Gives the number of free cells."""
    count = 0
    for cell in range(len(board)):
        if board[cell] == EMPTY:
            position.free[count] = cell
            count += 1
        else:
            _mark(geometry, position.marks, cell, np.int64(board[cell]))  # type: ignore[arg-type]
    return count


@kernel
def _select(tree: _Tree, node: int, children: int, exploration: float) -> int:
    reach = exploration * math.sqrt(math.log(tree.visits[node] + 1))
    best, best_score = tree.first_child[node], -np.inf
    for child in range(tree.first_child[node], tree.first_child[node] + children):
        if tree.visits[child] == 0:
            return child
        if tree.proof[child] == _UNPROVEN:
            spread = 1 / math.sqrt(tree.visits[child])
            score = (tree.total[child] * spread + reach) * spread
        else:
            score = 0.0 if tree.proof[child] == 0 else -np.inf
        if score > best_score:
            best, best_score = child, score
    return best  # type: ignore[no-any-return]


@kernel
def _expand(
    tree: _Tree, node: int, first: int, free: NDArray[np.uint16], seed: int, draw: int
) -> None:
    """In random order, which is the order in which they are first tried."""
    tree.first_child[node] = first
    for at in range(len(free)):
        child, swap = first + at, first + random_below(seed, draw + at, at + 1)
        tree.cell[child] = tree.cell[swap]
        tree.cell[swap] = free[at]
        tree.first_child[child] = tree.visits[child] = tree.total[child] = 0
        tree.proof[child] = _UNPROVEN


@kernel
def _play_out(
    geometry: Geometry, position: _Position, free: int, player: int, seed: int, draw: int
) -> int:
    """The result for the player who has just moved."""
    result = -1
    for left in range(free, 0, -1):
        at = random_below(seed, draw + left, left)
        cell, position.free[at] = position.free[at], position.free[left - 1]
        if _mark(geometry, position.marks, np.int64(cell), player):  # type: ignore[arg-type]
            return result
        player, result = 1 - player, -result
    return 0


@kernel
def _back_up(tree: _Tree, depth: int, free_at_root: int, result: int) -> None:
    for level in range(depth, -1, -1):
        node = tree.path[level]
        tree.visits[node] += 1
        tree.total[node] += result
        result = -result
        if level < depth and tree.proof[tree.path[level + 1]] != _UNPROVEN:
            # One winning reply settles a node; otherwise all replies have to be known.
            first, best = tree.first_child[node], -1
            for child in range(first, first + free_at_root - level):
                best = max(best, np.int64(tree.proof[child]))  # type: ignore[assignment]
            if tree.proof[tree.path[level + 1]] == 1:
                tree.proof[node] = -1
            elif best != _UNPROVEN:
                tree.proof[node] = -best


@kernel
def _search(
    geometry: Geometry,
    tree: _Tree,
    root: _Position,
    position: _Position,
    free_at_root: int,
    mover: int,
    simulations: int,
    exploration: float,
    seed: int,
) -> tuple[int, int]:
    """Gives the depth and the result of the last simulation."""
    depth = result = 0
    tree.visits[0] = tree.total[0] = 0
    tree.proof[0] = _UNPROVEN
    _expand(tree, 0, 1, root.free[:free_at_root], seed, 0)
    size, draws = 1 + free_at_root, max(256, len(root.free))
    for simulation in range(1, simulations + 1):
        for player in range(2):
            for line in range(root.marks.shape[1]):
                position.marks[player, line] = root.marks[player, line]
        for at in range(free_at_root):
            position.free[at] = root.free[at]
        node, depth, player, draw = 0, 0, mover, 2 * draws * simulation
        while tree.first_child[node] and tree.proof[node] == _UNPROVEN:
            free = free_at_root - depth
            node = _select(tree, node, free, exploration)
            depth += 1
            tree.path[depth] = node
            at = 0
            while position.free[at] != tree.cell[node]:
                at += 1
            position.free[at] = position.free[free - 1]
            if _mark(geometry, position.marks, np.int64(tree.cell[node]), player):  # type: ignore[arg-type]
                tree.proof[node] = 1
            elif free == 1:
                tree.proof[node] = 0
            elif tree.visits[node] and not tree.first_child[node] and size + free <= len(tree.cell):
                _expand(tree, node, size, position.free[: free - 1], seed, draw + draws)
                size += free - 1
            player = 1 - player
        result = np.int64(tree.proof[node])  # type: ignore[assignment]
        if result == _UNPROVEN:
            result = _play_out(geometry, position, free_at_root - depth, player, seed, draw)
        _back_up(tree, depth, free_at_root, result)
        if tree.proof[0] != _UNPROVEN:
            break
    return depth, result


class UctAgent:
    def __init__(self, game: TicTacToe, params: UctPlay, model: object = None) -> None:
        self._game, self._params, self._geometry = game, params, make_geometry(game)
        nodes = (np.zeros(_MOST_NODES, kind) for kind in ("u2", "i4", "i4", "i4", "i1"))
        self._tree = _Tree._make((*nodes, np.zeros(game.size.cells + 1, np.int64)))

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        tree, geometry = self._tree, self._geometry
        root, position = (
            _Position(
                np.zeros((2, len(geometry.lines)), np.uint8), np.zeros(len(view.board), np.uint16)
            )
            for _ in range(2)
        )
        free = _set_up(geometry, to_cells(view), root)
        effort = budget.nodes or self._params.simulations, self._params.exploration
        depth, result = _search(
            geometry,
            tree,
            root,
            position,
            free,
            view.mover,
            *effort,
            derive_seed(budget.seed, view.board),
        )
        children = (
            array[1 : 1 + free].tolist()
            for array in (tree.cell, tree.visits, tree.total, tree.proof)
        )
        edges = {
            cell: Edge(visits, total, None if proof == _UNPROVEN else float(proof))
            for cell, visits, total, proof in sorted(zip(*children, strict=True))
        }
        decision = decide_from(edges, phrases.TREE_SEARCH(count=int(tree.visits[0])))
        return (
            replace(decision, tree=self._shown(view, free, depth, result))
            if budget.with_tree
            else decision
        )

    def _shown(self, view: State, free: int, depth: int, result: int) -> sights.SearchTree:
        tree, widths = self._tree, {0: free}

        def branches(key: int | None) -> Iterator[Branch]:
            first, width = int(tree.first_child[key or 0]), widths[key or 0]
            for child in range(first, first + width * bool(first)):
                if visits := int(tree.visits[child]):
                    widths[child] = width - 1
                    yield Branch(child, int(tree.cell[child]), visits, int(tree.total[child]))

        path = tree.path[1 : depth + 1]
        verdict = sights.BY_PLAYOUT if tree.proof[path[-1]] == _UNPROVEN else sights.BY_PROOF
        return tree_of(self._game, view, branches, tree.cell[path].tolist(), verdict, result)
