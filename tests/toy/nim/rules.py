"""Two players take one to three sticks in turn. Whoever takes the last one wins."""

from collections.abc import Mapping
from typing import NamedTuple

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import Game, Json
from game_arcade.core.message import Message, Phrase

STICKS, MOST = 10, 3
_TOO_MANY = Phrase("nim.too_many", "Only {count} stick can be taken", "Up to {count} can be taken")


class State(NamedTuple):
    sticks: int
    mover: int


class View(NamedTuple):
    sticks: int
    waiting: bool = False


class Taken(NamedTuple):
    seat: int
    sticks: int


class Nim(Game[State, View, int]):
    name, version, seats = "nim", 1, 2

    def __init__(self, rules: str) -> None:
        self.rules, self.options = rules, {}

    def start(self, seed: int) -> State:
        return State(STICKS, 0)

    def turn(self, state: State) -> int | None:
        return state.mover if state.sticks else None

    def view(self, state: State, seat: int | None) -> View:
        return View(state.sticks, seat != state.mover)

    def events(self, before: State, action: int, after: State, seat: int | None) -> list[Taken]:
        return [Taken(before.mover, action)]

    def legal_actions(self, view: View) -> list[int]:
        return [] if view.waiting else list(range(1, min(MOST, view.sticks) + 1))

    def refusal(self, view: View, action: int) -> Message:
        return _TOO_MANY(count=min(MOST, view.sticks))

    def apply(self, state: State, action: int) -> State:
        if action not in self.legal_actions(view := View(state.sticks)):
            raise IllegalActionError(self.refusal(view, action))
        return State(state.sticks - action, 1 - state.mover)

    def scores(self, state: State) -> tuple[float, ...]:
        return tuple(float(not state.sticks and seat != state.mover) for seat in range(2))

    def figures(self, state: State, seat: int) -> Mapping[str, float]:
        return {"mean": self.scores(state)[seat]}

    def parse_position(self, position: Json) -> View:
        match position:
            case {"sticks": int(sticks)} if 0 <= sticks <= STICKS:
                return View(sticks)
        raise ArcadeError(f'a position has from 0 to {STICKS} "sticks"')

    def format_position(self, view: View) -> Json:
        return {"sticks": view.sticks}

    def parse_action(self, action: Json) -> int:
        if type(action) is not int:
            raise ArcadeError("an action is a number of sticks")
        return action

    def format_action(self, action: int) -> Json:
        return action
