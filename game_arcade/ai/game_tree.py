"""A whole game as arrays, and what a strategy is worth in it.

All chance is at the roots, one for each deal, and views hide what a player has not seen. Nodes with
the same view form an information set. A strategy has a row for each set, and a column for each of
its actions.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
NOBODY = -1
MOST_NODES = 200_000


class Tree(NamedTuple):
    """Nodes are in order of depth, and a node's children stand together."""

    chances: Floats
    """Of the roots, which come first."""
    levels: Ints
    """Where each depth starts, and then the end."""
    player: Ints
    info_set: Ints
    first_child: Ints
    payoff: Floats
    """To player 0, where the game has ended."""
    actions: Ints
    """How many each information set has."""
    reach: Floats
    """Room for working: by node, each player's share of the chance of getting there, and luck's."""
    values: Floats


class Layout(NamedTuple):
    tree: Tree
    states: list[Any]
    views: list[Any]
    """Of each information set."""


def lay_out(game: AnyGame) -> Layout:
    """A game with chance lists its deals in `starts`."""
    starts = game.starts() if hasattr(game, "starts") else [(1.0, game.start(0))]
    states, levels, rows = [state for _, state in starts], [0], []
    numbers: dict[Any, int] = {}
    while levels[-1] < len(states):
        levels.append(len(states))
        for state in states[levels[-2] : levels[-1]]:
            if (seat := game.turn(state)) is None:
                rows.append((NOBODY, NOBODY, NOBODY))
                continue
            view = game.view(state, seat)
            rows.append((seat, numbers.setdefault(view, len(numbers)), len(states)))
            states += [game.apply(state, action) for action in game.legal_actions(view)]
            if len(states) > MOST_NODES:
                raise ArcadeError(
                    tr(
                        "{name} has over {most_nodes:,} positions: too many to walk",
                        name=game.name,
                        most_nodes=MOST_NODES,
                    )
                )
    player, info_set, first_child = np.array(rows).T.copy()
    tree = Tree(
        np.array([chance for chance, _ in starts]),
        np.array(levels),
        player,
        info_set,
        first_child,
        np.array([game.scores(state)[0] for state in states], float),
        np.array([len(game.legal_actions(view)) for view in numbers]),
        np.zeros((len(states), 3)),
        np.zeros(len(states)),
    )
    return Layout(tree, states, list(numbers))


def normalised(tree: Tree, weights: Floats) -> Floats:
    """A strategy in proportion to `weights`, which is even where they are all zero."""
    legal = np.arange(weights.shape[1]) < tree.actions[:, None]
    weights = np.where(weights.sum(axis=1, keepdims=True) > 0, weights, legal)
    strategy: Floats = weights / weights.sum(axis=1, keepdims=True)
    return strategy


def blank(tree: Tree) -> Floats:
    return np.zeros((len(tree.actions), tree.actions.max()))


@kernel
def find_reach(tree: Tree, strategy: Floats) -> None:
    for root, chance in enumerate(tree.chances):
        tree.reach[root, 0], tree.reach[root, 1], tree.reach[root, 2] = 1.0, 1.0, chance
    for node, player in enumerate(tree.player):
        if player != NOBODY:
            info_set = tree.info_set[node]
            for action in range(tree.actions[info_set]):
                child = tree.first_child[node] + action
                for part in range(3):
                    tree.reach[child, part] = tree.reach[node, part]
                tree.reach[child, player] *= strategy[info_set, action]


@kernel
def _value_of(tree: Tree, strategy: Floats, node: int) -> float:
    if tree.player[node] == NOBODY:
        return float(tree.payoff[node])
    value = 0.0
    for action in range(tree.actions[tree.info_set[node]]):
        value += (
            strategy[tree.info_set[node], action] * tree.values[tree.first_child[node] + action]
        )
    return value


@kernel
def find_values(tree: Tree, strategy: Floats) -> float:
    """Each node's value to player 0. Gives the game's."""
    for node in range(len(tree.player) - 1, -1, -1):
        tree.values[node] = _value_of(tree, strategy, node)
    total = 0.0
    for root, chance in enumerate(tree.chances):
        total += chance * tree.values[root]
    return total


@kernel
def _best_response(tree: Tree, strategy: Floats, responder: int, gains: Floats) -> float:
    """Deepest first, since the best action at an information set depends on all of its nodes."""
    sign = 1 - 2 * responder
    for level in range(len(tree.levels) - 2, -1, -1):
        nodes = range(tree.levels[level], tree.levels[level + 1])
        for node in nodes:
            if tree.player[node] == responder:
                weight = sign * tree.reach[node, 1 - responder] * tree.reach[node, 2]
                for action in range(tree.actions[tree.info_set[node]]):
                    gains[tree.info_set[node], action] += (
                        weight * tree.values[tree.first_child[node] + action]
                    )
        for node in nodes:
            if tree.player[node] == responder:
                best = gains[tree.info_set[node], : tree.actions[tree.info_set[node]]].argmax()
                tree.values[node] = tree.values[tree.first_child[node] + best]
            else:
                tree.values[node] = _value_of(tree, strategy, node)
    total = 0.0
    for root, chance in enumerate(tree.chances):
        total += sign * chance * tree.values[root]
    return total


def exploitability(tree: Tree, strategy: Floats) -> float:
    """What a best response wins against the strategy, on average over the two seats."""
    find_reach(tree, strategy)
    return sum(_best_response(tree, strategy, player, blank(tree)) for player in range(2)) / 2
