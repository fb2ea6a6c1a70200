"""The agent `random`, for every game."""

from typing import Any

from game_arcade.catalog.parts import UNIFORM, AgentCode
from game_arcade.core.agent import AT_RANDOM, Budget, Decision, Unit
from game_arcade.core.game import AnyGame
from game_arcade.core.rng import derive_seed, random_below


class UniformAgent:
    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def decide(self, view: Any, budget: Budget) -> Decision[Any]:
        actions = self._game.legal_actions(view)
        seed = derive_seed(budget.seed, self._game.format_position(view))
        action = actions[random_below(seed, 0, len(actions))]
        return Decision(action, dict.fromkeys(actions), Unit.NONE, AT_RANDOM())


UNIFORM_CODE = AgentCode(UNIFORM, lambda game, params, model: UniformAgent(game))
