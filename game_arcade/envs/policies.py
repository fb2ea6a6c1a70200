"""A policy that was trained on an environment, as an agent. No learning library is imported."""

import inspect
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.agent import BY_DEEP_Q, BY_POLICY, AnyAgent, Budget, Decision, Unit
from game_arcade.core.codec import PLAIN
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame
from game_arcade.core.message import Text
from game_arcade.core.rng import derive_seed
from game_arcade.envs.encoding import Encoding, Mask, Observation

# These are not phrases, since the window's process would not know them.
_BY_VALUES = "Your policy · plays its highest legal value"
_BY_CHOICE = "Your policy · gives a move and no values"
_BY_DEFAULT = "Your policy chose an illegal move · plays the first legal"
_BY_DRAW = "Policy network · draws a move by its preferences"


def policy_agent(
    game: AnyGame,
    policy: Any,
    *,
    observation: str | None = None,
    deterministic: bool = True,
    unit: str = Unit.EVALUATION_POINTS,
) -> AnyAgent:
    """`policy` is a Stable-Baselines3 model, or a function of the observation that gives either an
    action's number or a value for each action, in `unit`.
    """
    return _PolicyAgent(_encoding_for(game, policy, observation), policy, deterministic, unit)


def _encoding_for(game: AnyGame, policy: Any, kind: str | None) -> Encoding:
    """A model's spaces tell which observation it was trained on."""
    encoding = Encoding(game, kind or PLAIN)
    if not hasattr(policy, "observation_space"):
        return encoding
    shape, actions = policy.observation_space.shape, getattr(policy.action_space, "n", None)
    for each in [kind] if kind else encoding.kinds:
        candidate = Encoding(game, each)
        if (candidate.shape, candidate.codec.actions) == (shape, actions):
            return candidate
    raise ArcadeError(
        f"the policy has observations of shape {shape} and {actions} actions, but {game.name} "
        f"under the rules {game.rules} has {encoding.shape} and {encoding.codec.actions}"
    )


class _PolicyAgent:
    def __init__(self, encoding: Encoding, policy: Any, deterministic: bool, unit: str) -> None:
        if not callable(getattr(policy, "predict", policy)):
            raise ArcadeError(f"a policy is a function or has `predict`; got {policy!r:.60}")
        self._encoding, self._policy, self._unit = encoding, policy, unit
        self._network = getattr(policy, "policy", policy)
        self._deterministic = deterministic
        if hasattr(self._network, "lstm_actor"):
            raise ArcadeError("a recurrent policy cannot play, since an agent is given only a view")
        if not (deterministic or hasattr(self._network, "get_distribution")):
            raise ArcadeError("deterministic=False needs a model with preferences, such as PPO")

    def decide(self, view: Any, budget: Budget) -> Decision[Any]:
        choices, network = self._encoding.choices(view), self._network
        observation, legal = self._encoding.observe(view), list(choices)

        def best(values: NDArray[Any], unit: str, how: Text) -> Decision[Any]:
            if np.isnan(values).any():
                raise ArcadeError("the policy's values include NaN")
            by_action = dict(zip(choices.values(), values.tolist(), strict=True))
            return Decision.best_of(by_action, unit, how)

        if hasattr(network, "q_net"):
            values = _first_row(network.q_net(self._tensor(observation)))
            return best(values[legal], Unit.DISCOUNTED_REWARD, BY_DEEP_Q())
        if hasattr(network, "get_distribution"):
            distribution = network.get_distribution(self._tensor(observation)).distribution
            logits = _first_row(distribution.logits)[legal]
            odds = np.exp(logits - logits.max())
            decision = best(100 * odds / odds.sum(), Unit.PREFERENCE, BY_POLICY())
            return decision if self._deterministic else self._drawn(decision, view, budget)
        answer = self._ask(observation, self._encoding.mask(legal))
        if answer.size > 1:
            if answer.size != (actions := self._encoding.codec.actions):
                raise ArcadeError(f"the policy gave {answer.size} values for {actions} actions")
            return best(answer.ravel()[legal].astype(float), self._unit, _BY_VALUES)
        number = self._encoding.number(answer.item())
        number, how = (number, _BY_CHOICE) if number in choices else (legal[0], _BY_DEFAULT)
        return Decision(choices[number], dict.fromkeys(choices.values()), Unit.NONE, how)

    def _tensor(self, observation: Observation) -> Any:
        self._network.set_training_mode(False)
        return self._network.obs_to_tensor(observation)[0]

    def _ask(self, observation: Observation, mask: Mask) -> NDArray[Any]:
        """It is given whichever further arguments it names."""
        ask = getattr(self._policy, "predict", self._policy)
        offered = {"action_mask": mask, "action_masks": mask, "deterministic": True}
        named = inspect.signature(ask).parameters
        answer = ask(observation, **{key: offered[key] for key in offered if key in named})
        if isinstance(answer, tuple) and ask is not self._policy:  # with a recurrent state
            answer = answer[0]
        return np.asarray(answer.tolist() if hasattr(answer, "detach") else answer)

    def _drawn(self, decision: Decision[Any], view: Any, budget: Budget) -> Decision[Any]:
        position = self._encoding.game.format_position(view)
        random = np.random.default_rng(derive_seed(budget.seed, position))
        actions, shares = zip(*decision.values.items(), strict=True)
        action = actions[random.choice(len(actions), p=np.divide(shares, 100))]
        return Decision(action, decision.values, decision.unit, _BY_DRAW)


def _first_row(tensor: Any) -> NDArray[np.float64]:
    return np.array(tensor[0].tolist())
