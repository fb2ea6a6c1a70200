"""The Task protocol: a game as a batch of arrays, for one learner.

A state is a row of integers. A move has two halves: the choice, which leads to an afterstate, and
then whatever the learner does not control, such as a new tile or the opponent's reply.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.agent import AnyAgent
from game_arcade.core.game import AnyGame
from game_arcade.core.trainer import Model, Start, Step, Trainer

States: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]

ILLEGAL = -1e9
"""The score of an action that is not legal."""
_METHODS = ("dqn", "ppo", "a2c", "imitation")


class Options(NamedTuple):
    """By state and action."""

    legal: Flags
    afterstates: States
    rewards: Floats
    ends: Flags

    @classmethod
    def blank(cls, states: States, actions: int) -> "Options":
        shape = len(states), actions
        afterstates = np.empty((*shape, states.shape[1]), np.int64)
        legal, ends = np.zeros((2, *shape), bool)
        return cls(legal, afterstates, np.zeros(shape, np.float32), ends)


class Task(Protocol):
    actions: int
    input_size: int
    reward_scale: float
    """Rewards are divided by it, so that the network's values stay near 1."""
    unit: str

    def start(self, count: int, random: np.random.Generator) -> States: ...

    def options(self, states: States) -> Options: ...

    def go_on(self, afterstates: States, random: np.random.Generator) -> tuple[Floats, Flags]:
        """Turns afterstates into states, in place. Gives further rewards, and which have ended."""

    def inputs(self, states: States) -> Floats:
        """For states and afterstates alike."""

    def figures(self, state: States) -> Mapping[str, float]: ...

    def states_of(self, view: Any) -> States:
        """One row, or several equally likely ones if the view lacks something that it reads."""

    def action_numbers(self, view: Any, legal: Sequence[Any]) -> Mapping[Any, int]:
        """For the legal actions that it knows."""

    def view_of(self, state: States) -> Any: ...


class Subject(NamedTuple):
    """What a game hands to the deep methods and their agent, which are imported when used."""

    entry: GameEntry
    make_task: Callable[[Any, Any], Task]
    """Called with the game and the method's parameters."""

    def agent(self, game: AnyGame, params: object, model: Model) -> AnyAgent:
        from game_arcade.learn.deep.agent import DeepAgent

        return DeepAgent(self, game, model)

    def trainers(self) -> dict[str, Trainer]:
        return {method: partial(self._train, method) for method in _METHODS}

    def _train(self, method: str, game: AnyGame, params: Any, start: Start) -> Iterator[Step]:
        from game_arcade.learn.deep import a2c, dqn, imitation, ppo

        learners = dqn.Dqn, ppo.Ppo, a2c.A2c, imitation.Imitation
        learner: Any = next(each for each in learners if each.method == method)
        yield from learner(self, game, params, start).train()
