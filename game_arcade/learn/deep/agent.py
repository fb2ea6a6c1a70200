"""The agents that the deep methods train."""

from itertools import pairwise
from typing import Any

import numpy as np

from game_arcade.catalog.params import validate
from game_arcade.core.agent import BY_DEEP_Q, BY_POLICY, Budget, Decision, Unit
from game_arcade.core.errors import ArcadeError, DamagedFileError
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model
from game_arcade.learn.deep.params import CHANNELS, LEAK, NetworkShape
from game_arcade.learn.deep.task import ILLEGAL, Floats, States, Subject, Task
from game_arcade.learn.forward import Convolution, Perceptron, relu, softmax


class PlainScorer:
    """What `scorer.Scorer` computes, without torch."""

    def __init__(self, task: Task, shape: NetworkShape, model: Model) -> None:
        self._task, self._afterstates, self._dueling = (
            task,
            shape.afterstates,
            getattr(shape, "dueling", False),
        )
        convolved = getattr(shape, "network", "") == "conv"
        self._leak = LEAK * getattr(shape, "leaky", False)
        self._convolutions = [
            Convolution.of(model.tensors, f"body.stack.{2 * at}", *pair, 2)
            for at, pair in enumerate(pairwise(CHANNELS) if convolved else ())
        ]
        widths = CHANNELS[-1:] if convolved else (task.input_size, *[shape.width] * shape.layers)
        outputs = (1 if shape.afterstates else task.actions) + self._dueling
        self._layers = Perceptron(model.tensors, "body", "head", (*widths, outputs))

    def all_actions(self, states: States) -> Floats:
        options, value = self._task.options(states), None
        if self._afterstates:
            scores, going_on = options.rewards, options.legal & ~options.ends
            scores[going_on] += self._outputs(options.afterstates[going_on])[:, 0]
            value = self._outputs(states)[:, 1:] if self._dueling else None
        else:
            scores = self._outputs(states)
            value, scores = (scores[:, :1], scores[:, 1:]) if self._dueling else (None, scores)
        if value is not None:
            scores = value + scores - scores.mean(axis=1, where=options.legal, keepdims=True)
        return np.where(options.legal, scores, np.float32(ILLEGAL))

    def _outputs(self, states: States) -> Floats:
        values = self._task.inputs(states)
        if self._convolutions:
            values = values[:, : 4 * 4 * CHANNELS[0]].reshape(-1, 4, 4, CHANNELS[0])
            for layer in self._convolutions:
                values = relu(layer(values), self._leak)
            values = values[:, 0, 0]
        return self._layers(values)


class DeepAgent:
    def __init__(self, subject: Subject, game: AnyGame, model: Model) -> None:
        entry, layout = subject.entry, model.layout
        try:
            self._method = entry.method(str(layout["method"]))
            shape = validate(self._method.params, dict(layout["parameters"]))
            trained_on = entry.make(str(layout["rules"]))
        except (ArcadeError, KeyError, TypeError, ValueError) as error:
            raise DamagedFileError(
                tr("the model's card does not describe it ({error})", error=error)
            ) from error
        if not isinstance(shape, NetworkShape):
            raise DamagedFileError(tr("the model's card names another kind of method"))
        self._game, self._task = game, subject.make_task(trained_on, shape.for_exams())
        self._scorer = PlainScorer(self._task, shape, model)

    def decide(self, view: Any, budget: Budget) -> Decision[Any]:
        scores = self._scorer.all_actions(self._task.states_of(view))
        if self._method.name != "dqn":
            numbers = (100 * softmax(scores).mean(0)).tolist()
            unit, how = str(Unit.PREFERENCE), BY_POLICY()
        else:
            numbers = (scores.mean(0) * self._task.reward_scale).tolist()
            unit, how = self._task.unit, BY_DEEP_Q()
        legal = self._game.legal_actions(view)
        known = {move: numbers[at] for move, at in self._task.action_numbers(view, legal).items()}
        return Decision.best_of(dict.fromkeys(legal) | known, unit, how)
