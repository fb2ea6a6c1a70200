"""Counterfactual regret minimisation (Zinkevich et al., 2007), with CFR+ and discounting.

The players take turns. One walks the whole tree, and adds to each action's regret how much better
it would have done than the current strategy, weighted by the chance that the other player and the
cards lead there. CFR+ (Tammelin, 2014) forgets negative regret and weighs later strategies more;
discounted CFR (Brown and Sandholm, 2019) lets old regrets fade.
"""

from collections.abc import Iterator

from game_arcade.ai.game_tree import Tree, find_reach, find_values, lay_out
from game_arcade.ai.jit import kernel
from game_arcade.core.game import AnyGame
from game_arcade.core.trainer import Start, Step
from game_arcade.learn.regret.params import CfrTraining
from game_arcade.learn.regret.tables import Tables, match_regrets, minimise

_ITERATIONS_A_STEP = 1000


@kernel
def add_regrets(tree: Tree, tables: Tables, player: int, weight: float) -> None:
    find_reach(tree, tables.strategy)
    find_values(tree, tables.strategy)
    for node, mover in enumerate(tree.player):
        if mover == player:
            info_set = tree.info_set[node]
            others = (1 - 2 * player) * tree.reach[node, 1 - player] * tree.reach[node, 2]
            for action in range(tree.actions[info_set]):
                gain = tree.values[tree.first_child[node] + action] - tree.values[node]
                tables.regrets[info_set, action] += others * gain
                share = tree.reach[node, player] * tables.strategy[info_set, action]
                tables.sums[info_set, action] += weight * share


@kernel
def iterate(
    tree: Tree, tables: Tables, first: int, last: int, plus: bool, discounted: bool
) -> None:
    for iteration in range(first + 1, last + 1):
        weight = float(iteration) ** (2 if discounted else 1 if plus else 0)
        for player in range(2):
            add_regrets(tree, tables, player, weight)
            for info_set in range(len(tree.actions)):
                match_regrets(tree, tables, info_set)
        kept_gain = iteration**1.5 / (iteration**1.5 + 1) if discounted else 1.0
        kept_loss = 0.0 if plus else 0.5 if discounted else 1.0
        for info_set, count in enumerate(tree.actions):
            for action in range(count):
                regret = tables.regrets[info_set, action]
                tables.regrets[info_set, action] *= kept_gain if regret > 0 else kept_loss


def train(game: AnyGame, params: CfrTraining, start: Start) -> Iterator[Step]:
    layout = lay_out(game)

    def run(tables: Tables, first: int, last: int) -> None:
        iterate(layout.tree, tables, first, last, params.plus, params.discounted)

    return minimise(game, layout, run, _ITERATIONS_A_STEP, start)
