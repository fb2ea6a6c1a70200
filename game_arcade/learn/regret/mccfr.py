"""Monte Carlo CFR (Lanctot et al., 2009): regrets from a sample of the tree.

External sampling draws the cards and the other player's moves, and tries all of one's own. Outcome
sampling draws a single game, and divides by the chance of having drawn it.
"""

from collections.abc import Iterator

import numpy as np

from game_arcade.ai.game_tree import NOBODY, Floats, Ints, Tree, lay_out
from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.game import AnyGame
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Start, Step
from game_arcade.learn.regret.params import SampledCfrTraining
from game_arcade.learn.regret.tables import Tables, match_regrets, minimise

_DRAWS = 2**30
_ITERATIONS_A_STEP = 20_000


@kernel
def _draw(chances: Floats, evenness: float, seed: int, index: int) -> int:
    """From `chances`, mixed with an even draw."""
    left = random_below(seed, index, _DRAWS) / _DRAWS
    for at, chance in enumerate(chances):
        left -= (1 - evenness) * chance + evenness / len(chances)
        if left < 0:
            return at
    return len(chances) - 1


@kernel
def external(tree: Tree, tables: Tables, player: int, seed: int, index: int, visited: Ints) -> None:
    visited[0], count, at = _draw(tree.chances, 0.0, seed, index), 1, 0
    while at < count:
        node = visited[at]
        at += 1
        if tree.player[node] != NOBODY:
            info_set, own = tree.info_set[node], tree.player[node] == player
            match_regrets(tree, tables, info_set)
            chances = tables.strategy[info_set, : tree.actions[info_set]]
            drawn = _draw(chances, 0.0, seed, index + at)
            for action, chance in enumerate(chances):
                # Values are cleared, so that an action that was not drawn adds nothing below.
                tree.values[tree.first_child[node] + action] = 0
                tables.sums[info_set, action] += 0 if own else chance
                if own or action == drawn:
                    visited[count] = tree.first_child[node] + action
                    count += 1
    for node in visited[:count][::-1]:
        if tree.player[node] == NOBODY:
            tree.values[node] = (1 - 2 * player) * tree.payoff[node]
            continue
        info_set, own, value = tree.info_set[node], tree.player[node] == player, 0.0
        later = tree.values[tree.first_child[node] :][: tree.actions[info_set]]
        for action, worth in enumerate(later):
            value += worth * (tables.strategy[info_set, action] if own else 1)
        tree.values[node] = value
        for action, worth in enumerate(later):
            tables.regrets[info_set, action] += worth - value if own else 0


@kernel
def outcome(
    tree: Tree, tables: Tables, player: int, exploration: float, seed: int, index: int, path: Ints
) -> None:
    path[0], depth, drawn = _draw(tree.chances, 0.0, seed, index), 0, 1.0
    while tree.player[path[depth]] != NOBODY:
        node = path[depth]
        info_set, own = tree.info_set[node], tree.player[node] == player
        match_regrets(tree, tables, info_set)
        chances = tables.strategy[info_set, : tree.actions[info_set]]
        depth += 1
        action = _draw(chances, exploration * own, seed, index + depth)
        path[depth] = tree.first_child[node] + action
        if own:
            drawn *= (1 - exploration) * chances[action] + exploration / len(chances)
        else:
            for each, chance in enumerate(chances):
                tables.sums[info_set, each] += chance / drawn
    value = (1 - 2 * player) * tree.payoff[path[depth]] / drawn
    for at in range(depth - 1, -1, -1):
        if tree.player[path[at]] == player:
            info_set, taken = tree.info_set[path[at]], path[at + 1] - tree.first_child[path[at]]
            mean = value * tables.strategy[info_set, taken]
            for action in range(tree.actions[info_set]):
                tables.regrets[info_set, action] += value * (action == taken) - mean
            value = mean


@kernel
def iterate(
    tree: Tree, tables: Tables, first: int, last: int, exploration: float, seed: int, room: Ints
) -> None:
    """With no exploration, the sampling is external."""
    for turn in range(2 * first, 2 * last):
        index = turn * (len(room) + 1)
        if exploration:
            outcome(tree, tables, turn % 2, exploration, seed, index, room)
        else:
            external(tree, tables, turn % 2, seed, index, room)


def train(game: AnyGame, params: SampledCfrTraining, start: Start) -> Iterator[Step]:
    layout, seed = lay_out(game), derive_seed(start.seed, "train")
    room = np.zeros(len(layout.states), np.int64)
    exploration = params.exploration if params.sampling == "outcome" else 0.0

    def run(tables: Tables, first: int, last: int) -> None:
        iterate(layout.tree, tables, first, last, exploration, seed, room)

    return minimise(game, layout, run, _ITERATIONS_A_STEP, start)
