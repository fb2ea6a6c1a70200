"""The Agent protocol. Opponent, hint, overlay and `analyse` are all one call: `decide`."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

from game_arcade.core.game import ActionT
from game_arcade.core.message import Phrase, Text
from game_arcade.core.sights import SearchTree

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class Unit(StrEnum):
    """What the bundled agents' values count. `analyse` prints these ids, and reviews store them."""

    NONE = "none"
    POINTS = "points"
    CHIPS = "chips"
    RESULT = "result"
    EXACT_RESULT = "result (win 1, draw 0, loss -1)"
    EXPECTED_RESULT = "expected result (win 1, loss -1)"
    EXPECTED_REWARD = "expected reward"
    DISCOUNTED_POINTS = "discounted points"
    DISCOUNTED_REWARD = "discounted reward"
    EVALUATION_POINTS = "evaluation points"
    LINE_POINTS = "line points"
    SAFETY_POINTS = "safety points"
    PREFERENCE = "% preference"


_UNIT_NAMES = {unit.value: Phrase(f"unit.{unit.name.lower()}", unit.value) for unit in Unit}
AT_RANDOM = Phrase("how.random", "Moves at random, with no values")
BY_POLICY = Phrase("how.policy", "Policy network · plays what it prefers most")
BY_DEEP_Q = Phrase("how.deep_q", "Deep Q-network")


def unit_name(unit: str) -> Text:
    return _UNIT_NAMES[unit]() if unit in _UNIT_NAMES else unit


@dataclass(frozen=True, slots=True)
class Budget:
    """What a decision may draw on. It counts work, not seconds, so speed changes nothing.

    Another installation may still decide otherwise: floating-point functions round differently
    from system to system, and NumPy's random numbers may change with its version.
    """

    seed: int = 0
    """With the position, the source of all the decision's randomness. Never a game's seed."""
    nodes: int | None = None
    """About how many positions a searcher may evaluate; None leaves it to the agent."""
    with_tree: bool = False
    """A tree search is to hand over its tree as well."""


@dataclass(frozen=True, slots=True)
class Decision(Generic[ActionT]):
    action: ActionT
    values: Mapping[ActionT, float | None]
    """Every legal action. More is better for the mover; None where the agent has no value."""
    unit: str
    """One of `Unit`, or any words of the agent's own."""
    how: Text = ""
    """How the values were found, in a few plain words."""
    plan: tuple[ActionT, ...] = ()
    """The moves that the agent means to make after this one."""
    details: Mapping[str, Mapping[ActionT, float]] = field(default_factory=dict)
    """Further figures for some or all actions, such as `visits` and `prior`."""
    beliefs: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """For each hidden card, the chance that each seat holds it."""
    line: tuple[ActionT, ...] = ()
    """The play that a search expects of all sides, from its own next move."""
    ranges: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """Like `beliefs`, but as an onlooker sees it, who knows the strategy and neither hand."""
    tree: SearchTree | None = None

    @classmethod
    def best_of(cls, values: Mapping[ActionT, float | None], unit: str, how: Text) -> Self:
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
