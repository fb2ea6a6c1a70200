"""The Agent protocol. Opponent, hint, overlay and `analyse` are all one call: `decide`."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

from game_arcade.core.game import ActionT

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Budget:
    """What a decision may draw on. It counts work, not seconds, so every machine agrees."""

    seed: int = 0
    """With the position, the source of all the decision's randomness. Never a game's seed."""
    nodes: int | None = None
    """About how many positions a searcher may evaluate; None leaves it to the agent."""


@dataclass(frozen=True, slots=True)
class Decision(Generic[ActionT]):
    action: ActionT
    values: Mapping[ActionT, float | None]
    """Every legal action. More is better for the mover; None where the agent has no value."""
    unit: str
    how: str = ""
    """How the values were found, in a few plain words."""
    plan: tuple[ActionT, ...] = ()
    """The moves that the agent means to make after this one."""
    details: Mapping[str, Mapping[ActionT, float]] = field(default_factory=dict)
    """Further figures for some or all actions, such as `visits` and `prior`."""
    beliefs: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """For each hidden card, the chance that each seat holds it."""

    @classmethod
    def best_of(cls, values: Mapping[ActionT, float | None], unit: str, how: str) -> Self:
        """Chooses the first of the highest values."""

        def worth(action: ActionT) -> float:
            return -math.inf if (value := values[action]) is None else value

        return cls(max(values, key=worth), values, unit, how)

    def ranked(self) -> list[tuple[ActionT, float | None]]:
        """The values, best first. Among equals the chosen action leads."""
        return sorted(
            self.values.items(),
            key=lambda item: (item[1] is None, -(item[1] or 0.0), item[0] != self.action),
        )

    @property
    def value(self) -> float | None:
        return self.values[self.action]


class Agent(Protocol[ViewT_contra, ActionT]):
    def decide(self, view: ViewT_contra, budget: Budget) -> Decision[ActionT]:
        """Choose in a position that has a legal action. The same arguments give the same answer."""


AnyAgent: TypeAlias = Agent[Any, Any]
