"""The Game protocol: rules as pure functions over immutable states."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

Json: TypeAlias = Any
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")


class Game(Protocol[StateT, ViewT, ActionT]):
    """One game under one set of rules.

    A state holds everything, the seed included. A view holds only what one seat may know, and
    is all that an agent is ever given.
    """

    name: str
    rules: str
    version: int
    """Raised whenever the same seed and actions would lead to another game."""
    seats: int
    options: Mapping[str, Json]
    """The house rules in force."""

    def start(self, seed: int) -> StateT: ...

    def turn(self, state: StateT) -> int | None:
        """The seat to move, or None once the game is over."""

    def view(self, state: StateT, seat: int) -> ViewT: ...

    def legal_actions(self, view: ViewT) -> Sequence[ActionT]:
        """What the seat to move may do; empty once the game is over."""

    def apply(self, state: StateT, action: ActionT) -> StateT:
        """The next state. Raises IllegalActionError, saying why, if the rules refuse."""

    def scores(self, state: StateT) -> tuple[float, ...]:
        """Each seat's score so far; more is better."""

    def figures(self, state: StateT, seat: int) -> Mapping[str, float]:
        """What `eval` averages for a seat. Its headline figure is named `mean`."""

    def parse_position(self, position: Json) -> ViewT:
        """Raises ArcadeError, saying why, for a malformed or impossible position."""

    def format_position(self, view: ViewT) -> Json: ...

    def parse_action(self, action: Json) -> ActionT: ...

    def format_action(self, action: ActionT) -> Json: ...


AnyGame: TypeAlias = Game[Any, Any, Any]
