"""The agents that the deep methods train."""

from typing import Any

import torch

from game_arcade.catalog.params import validate
from game_arcade.core.agent import BY_DEEP_Q, BY_POLICY, Budget, Decision, Unit
from game_arcade.core.errors import ArcadeError, DamagedFileError
from game_arcade.core.game import AnyGame
from game_arcade.core.trainer import Model
from game_arcade.learn.deep.params import NetworkShape
from game_arcade.learn.deep.scorer import Scorer
from game_arcade.learn.deep.task import Subject
from game_arcade.learn.networks import open_network


class DeepAgent:
    def __init__(self, subject: Subject, game: AnyGame, model: Model) -> None:
        entry, layout = subject.entry, model.layout
        try:
            self._method = entry.method(str(layout["method"]))
            shape = validate(self._method.params, dict(layout["parameters"]))
            trained_on = entry.make(str(layout["rules"]))
        except (ArcadeError, KeyError, TypeError, ValueError) as error:
            raise DamagedFileError(f"the model's card does not describe it ({error})") from error
        if not isinstance(shape, NetworkShape):
            raise DamagedFileError("the model's card names another kind of method")
        self._game, self._task = game, subject.make_task(trained_on, shape)
        self._scorer = open_network(lambda: Scorer(self._task, shape), model)

    def decide(self, view: Any, budget: Budget) -> Decision[Any]:
        with torch.inference_mode():
            scores = self._scorer.all_actions(self._task.states_of(view))
        if self._method.name != "dqn":
            numbers = (100 * scores.softmax(1).mean(0)).tolist()
            unit, how = str(Unit.PREFERENCE), BY_POLICY()
        else:
            numbers = (scores.mean(0) * self._task.reward_scale).tolist()
            unit, how = self._task.unit, BY_DEEP_Q()
        legal = self._game.legal_actions(view)
        known = {move: numbers[at] for move, at in self._task.action_numbers(view, legal).items()}
        return Decision.best_of(dict.fromkeys(legal) | known, unit, how)
