"""A search's tree as plain data, for showing it grow."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game_arcade.core import sights
from game_arcade.core.message import Phrase
from game_arcade.games.tictactoe.rules import State, TicTacToe


class Branch(NamedTuple):
    """A move that has been tried. `key` is the search's own number for it."""

    key: int
    cell: int
    visits: int
    total: float
    prior: float | None = None


def tree_of(
    game: TicTacToe,
    view: State,
    branches: Callable[[int | None], Iterable[Branch]],
    path: Sequence[int],
    verdict: Phrase,
    value: float,
) -> sights.SearchTree:
    """`branches` lists those below a key, or below the root for None. `path` is in cells."""
    nodes, keys = [sights.Node(-1, None, 0, 0.0)], list[int | None]([None])
    for parent, key in enumerate(keys):  # which grows meanwhile
        for each in sorted(branches(key), key=lambda branch: branch.cell):
            nodes.append(
                sights.Node(parent, each.cell, each.visits, each.total / each.visits, each.prior)
            )
            keys.append(each.key)
    nodes[0] = nodes[0]._replace(visits=sum(node.visits for node in nodes if node.parent == 0))
    numbers = {(node.parent, node.action): at for at, node in enumerate(nodes)}
    steps, leaf, plain = [0], State(view.board), TicTacToe(game.rules, exact=game.exact)
    for cell in path:
        steps.append(numbers[steps[-1], cell])
        leaf = plain.apply(leaf, cell)
    return sights.SearchTree(view, nodes, steps[1:], leaf, verdict(value=value))
