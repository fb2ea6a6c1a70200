"""What `cfr` and `mccfr` share: the tables, regret matching, and reporting exploitability."""

import itertools
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game_arcade.ai.game_tree import (
    Floats,
    Layout,
    Tree,
    blank,
    exploitability,
    find_values,
    normalised,
)
from game_arcade.ai.jit import kernel
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.trainer import Checkpoint, Model, Start, Step

_STEP_SECONDS = 0.1


class Tables(NamedTuple):
    regrets: Floats
    """How much better each action would have done than the strategies that were played."""
    sums: Floats
    """The strategies played, added up. It is their average that nears an equilibrium."""
    strategy: Floats


@kernel
def match_regrets(tree: Tree, tables: Tables, info_set: int) -> None:
    """Play each action in proportion to the regret of not having played it."""
    total, count = 0.0, tree.actions[info_set]
    for action in range(count):
        total += max(0.0, tables.regrets[info_set, action])
    for action in range(count):
        regret = max(0.0, tables.regrets[info_set, action])
        tables.strategy[info_set, action] = regret / total if total > 0 else 1 / count


def minimise(
    game: AnyGame,
    layout: Layout,
    iterate: Callable[[Tables, int, int], None],
    iterations: int,
    start: Start,
) -> Iterator[Step]:
    """`iterate` runs the iterations between two numbers. Each counts as a game."""
    tree, state, done = layout.tree, start.state, start.games
    regrets, sums = (state[name].copy() if state else blank(tree) for name in ("regrets", "sums"))
    tables = Tables(regrets, sums, normalised(tree, regrets.clip(0)))

    def checkpoint() -> Checkpoint:
        return Checkpoint(
            Model({"strategy": normalised(tree, sums)}, {}), {"regrets": regrets, "sums": sums}
        )

    def exam() -> dict[str, float]:
        average = normalised(tree, sums)
        return {
            "mean": exploitability(tree, average),
            "first_player_wins": find_values(tree, average),
        }

    def show_games() -> Iterator[Json]:
        random = np.random.default_rng(0)
        for _ in itertools.count():
            node = random.choice(len(tree.chances), p=tree.chances)
            while (info_set := tree.info_set[node]) >= 0:
                yield from [
                    game.format_position(layout.views[info_set])
                ] * 8  # slow enough to follow
                node = tree.first_child[node] + random.choice(
                    sums.shape[1], p=normalised(tree, sums)[info_set]
                )

    preview = show_games().__next__
    iterate(tables, done, done)  # compiles the kernels before the clock starts
    exam()
    yield Step(checkpoint, preview=preview)

    last, batch = done + iterations if iterations else np.inf, 1
    while done < last:
        count, began = int(min(batch, last - done)), time.perf_counter()
        iterate(tables, done, done + count)
        done += count
        # The first iterations matter most, so the steps start small.
        batch *= 1 + (time.perf_counter() - began < _STEP_SECONDS / 2)
        yield Step(checkpoint, count, count, [exam()], preview, exam=True)
