"""The Game protocol: rules as pure functions over immutable states."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import wraps
from typing import Any, Protocol, TypeAlias, TypeVar

from game_arcade.core.message import Message, Phrase

Json: TypeAlias = Any
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")
_GameT = TypeVar("_GameT")


GAME_OVER = Phrase("game.over", "The game is over")


class Interval:
    """Marks an event that ends a round. A viewer may stay with it, though the next is dealt."""


class Game(Protocol[StateT, ViewT, ActionT]):
    """One game under one set of rules.

    A state holds everything, the seed included. A view holds only what one seat may know, and
    is all that an agent is ever given. In place of a seat, None stands for a spectator.
    """

    name: str
    rules: str
    version: int
    """Raised whenever the same seed and actions would lead to another game."""
    seats: int
    options: Mapping[str, Json]
    """The house rules in force."""
    other_names: Mapping[str, str] = {}
    """For a position's field, the words that people use for it by mistake."""
    field_notes: Mapping[str, str] = {}
    """Why a field that people may expect is not read."""

    def start(self, seed: int) -> StateT: ...

    def turn(self, state: StateT) -> int | None:
        """The seat to move, as everybody knows; or None once the game is over."""

    def private_turn(self, state: StateT) -> int | None:
        """A seat that may make a choice out of turn, which the others must not learn of."""
        return None

    def view(self, state: StateT, seat: int | None) -> ViewT: ...

    def events(
        self, before: StateT, action: ActionT, after: StateT, seat: int | None
    ) -> Sequence[object]:
        """What the seat sees happen in one step of the game, as plain data."""

    def legal_actions(self, view: ViewT) -> Sequence[ActionT]:
        """What the view's seat may do; nothing while it waits, or once the game is over."""

    def refusal(self, view: ViewT, action: ActionT) -> Message:
        """Why the seat may not take an action that is not legal."""

    def apply(self, state: StateT, action: ActionT) -> StateT:
        """The next state. Raises IllegalActionError, saying why, if the rules refuse."""

    def scores(self, state: StateT) -> tuple[float, ...]:
        """Each seat's score so far; more is better."""

    def figures(self, state: StateT, seat: int) -> Mapping[str, float]:
        """What `eval` averages for a seat. Its headline figure is named `mean`."""

    def parse_position(self, position: Json) -> ViewT:
        """Raises ArcadeError, saying why, for a malformed or impossible position."""

    def position_fields(self, position: Mapping[str, Json]) -> Collection[str]:
        """Those that `parse_position` would read in this object."""
        return position.keys()

    def format_position(self, view: ViewT) -> Json: ...

    def parse_action(self, action: Json) -> ActionT: ...

    def format_action(self, action: ActionT) -> Json: ...

    def name_action(self, action: ActionT) -> str:
        """For people, as the window names it."""
        written = self.format_action(action)
        return written if isinstance(written, str) else json.dumps(written)


AnyGame: TypeAlias = Game[Any, Any, Any]


def actor(game: AnyGame, state: Any, action: Any) -> int | None:
    """The seat that takes this action, which need not be the one whose turn it is."""
    seat = game.private_turn(state)
    if seat is not None and action in game.legal_actions(game.view(state, seat)):
        return seat
    return game.turn(state)


def listed_once(
    legal_actions: Callable[[_GameT, ViewT], Sequence[ActionT]],
) -> Callable[[_GameT, ViewT], list[ActionT]]:
    """Remembers the last view's actions, since the referee asks just after the agent has."""
    last: tuple[object, object, Sequence[ActionT]] = None, None, ()

    @wraps(legal_actions)
    def remembering(game: _GameT, view: ViewT) -> list[ActionT]:
        nonlocal last
        asked, about, actions = last
        if about is not view or asked is not game:
            last = game, view, (actions := legal_actions(game, view))
        return list(actions)

    return remembering
