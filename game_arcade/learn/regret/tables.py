"""What `cfr` and `mccfr` share: the tables, regret matching, and reporting exploitability."""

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
from game_arcade.core.sights import Regret, Regrets
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step

_SHOWN_TIMES = 8
"""A show game is then slow enough to follow."""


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


def judge(tree: Tree, strategy: Floats) -> Figures:
    """Exact, so it takes the place of a whole exam's games."""
    return {
        "mean": exploitability(tree, strategy),
        "first_player_wins": find_values(tree, strategy),
    }


def show_games(game: AnyGame, layout: Layout, strategy: Callable[[], Floats]) -> Callable[[], Json]:
    def positions() -> Iterator[Json]:
        tree, random = layout.tree, np.random.default_rng(0)
        while True:
            node = random.choice(len(tree.chances), p=tree.chances)
            while (info_set := tree.info_set[node]) >= 0:
                yield from [game.format_position(layout.views[info_set])] * _SHOWN_TIMES
                chances = strategy()[info_set]
                node = tree.first_child[node] + random.choice(len(chances), p=chances)

    return positions().__next__


def minimise(
    game: AnyGame,
    layout: Layout,
    iterate: Callable[[Tables, int, int], None],
    most_at_once: int,
    start: Start,
) -> Iterator[Step]:
    """`iterate` runs the iterations between two numbers. Each counts as a game."""
    tree, state = layout.tree, start.state
    regrets, sums = (state[name].copy() if state else blank(tree) for name in ("regrets", "sums"))
    tables = Tables(regrets, sums, normalised(tree, regrets.clip(0)))

    def checkpoint() -> Checkpoint:
        return Checkpoint(
            Model({"strategy": normalised(tree, sums)}, {}), {"regrets": regrets, "sums": sums}
        )

    def iterate_in_sight(number: int) -> list[Regrets]:
        played, before = normalised(tree, regrets.clip(0)), regrets.copy()
        iterate(tables, number, number + 1)
        columns = np.stack([played, before, regrets, normalised(tree, sums)], axis=2).tolist()
        by_view = {
            view: [Regret(a, *row) for a, row in zip(game.legal_actions(view), rows, strict=False)]
            for view, rows in zip(layout.views, columns, strict=True)
        }
        return [Regrets(number + 1, by_view)]

    exam = Exam(lambda *_: [[judge(tree, normalised(tree, sums))]], 1, 1, most_at_once, fineness=50)
    iterate(tables, start.games, start.games)  # compiles the kernels before the clock starts
    exam.play(0, 1)
    yield Step(
        checkpoint, preview=show_games(game, layout, lambda: normalised(tree, sums)), exam=exam
    )

    for numbers in start.batches(exam):
        if start.watched():
            yield Step(checkpoint, 1, 1, sights=iterate_in_sight(numbers.start))
        else:
            iterate(tables, numbers.start, numbers.stop)
            yield Step(checkpoint, len(numbers), len(numbers))
