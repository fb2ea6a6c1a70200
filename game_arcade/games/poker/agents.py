"""The poker agents: a strategy, with the values and beliefs that follow from it."""

from collections import defaultdict

import numpy as np

from game_arcade.ai.game_tree import blank, find_reach, find_values, lay_out, normalised
from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.rng import derive_seed, random_below
from game_arcade.core.trainer import Model
from game_arcade.games.poker.entry import MIXES, STRATEGY
from game_arcade.games.poker.rules import RANKS, Action, Poker, View

_TREMBLE = 1e-9
"""After a move that the strategy never makes, Bayes' rule still needs something to divide by."""
_DRAWS = 2**30


class PokerAgent:
    def __init__(self, game: Poker, params: object, model: Model) -> None:
        self._game = game
        self._tree, self._states, views = lay_out(Poker(game.rules))
        self._sets = {view: number for number, view in enumerate(views)}
        self._alike = defaultdict(list)
        for node in np.flatnonzero(self._tree.info_set >= 0):
            seen = views[self._tree.info_set[node]]
            self._alike[seen.history, seen.public].append(node)
        stored = model.tensors.get("strategy")
        if stored is None or stored.shape != blank(self._tree).shape or not (stored >= 0).all():
            raise DamagedFileError(
                tr("the model is no strategy for {rules} poker", rules=game.rules)
            )
        legal = normalised(self._tree, blank(self._tree)) > 0
        self._strategy = normalised(self._tree, stored * legal)
        find_reach(self._tree, self._strategy + _TREMBLE)
        find_values(self._tree, self._strategy)

    def decide(self, view: View, budget: Budget) -> Decision[Action]:
        tree, actions = self._tree, self._game.legal_actions(view)
        info_set = self._sets[view._replace(number=0)]
        (nodes,) = np.nonzero(tree.info_set == info_set)
        player = int(tree.player[nodes[0]])
        # Bayes' rule: the chance of the deal, times that of the other player's actions with it.
        weights = tree.reach[nodes, 1 - player] * tree.reach[nodes, 2]
        weights /= weights.sum()
        children = tree.first_child[nodes, None] + np.arange(len(actions))
        values = (1 - 2 * player) * weights @ tree.values[children] + 0.0
        others = np.array([self._states[node].hand.cards[1 - player] for node in nodes])
        held = {rank: round(float(weights[others == rank].sum()), 6) for rank in RANKS}
        chances = self._strategy[info_set, : len(actions)]
        draw = random_below(derive_seed(budget.seed, self._game.format_position(view)), 0, _DRAWS)
        chosen = min(
            int(np.searchsorted(chances.cumsum(), draw / _DRAWS, "right")), len(actions) - 1
        )
        return Decision(
            actions[chosen],
            dict(zip(actions, values.round(6).tolist(), strict=True)),
            Unit.CHIPS,
            MIXES(),
            details={"probability": dict(zip(actions, chances.tolist(), strict=True))},
            beliefs={rank: (share * player, share * (1 - player)) for rank, share in held.items()},
            ranges=self._ranges(view),
        )

    def _ranges(self, view: View) -> dict[str, tuple[float, ...]]:
        """By Bayes' rule from the actions and the shared card alone."""
        nodes = self._alike[view.history, view.public]
        weights = self._tree.reach[nodes].prod(axis=1)
        cards = np.array([[*self._states[node].hand.cards[:2]] for node in nodes])
        shares = (weights @ (cards == rank) / weights.sum() for rank in RANKS)
        return {
            rank: tuple(each.round(6).tolist()) for rank, each in zip(RANKS, shares, strict=True)
        }


AGENTS = Agents(AgentCode(STRATEGY, PokerAgent))
