"""Nim's perfect player."""

from game_arcade.games.nim.entry import PERFECT
from game_arcade.games.nim.rules import MOST, Nim, View

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.core.agent import Budget, Decision, Unit


class Perfect:
    def __init__(self, game: Nim, params: object, model: object) -> None:
        self._game = game

    def decide(self, view: View, budget: Budget) -> Decision[int]:
        legal = self._game.legal_actions(view)
        values = {take: -1.0 if (view.sticks - take) % (MOST + 1) else 1.0 for take in legal}
        return Decision.best_of(values, Unit.EXACT_RESULT, "")


AGENTS = Agents(AgentCode(PERFECT, Perfect))
