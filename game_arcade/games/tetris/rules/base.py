"""What the two rule sets have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from game_arcade.core.errors import IllegalActionError
from game_arcade.core.game import GAME_OVER, Game, Json
from game_arcade.core.label import tr
from game_arcade.core.message import Message, Phrase
from game_arcade.games.tetris.rules import notation
from game_arcade.games.tetris.rules.field import EMPTY, TOTAL_ROWS, VISIBLE_ROWS, Rows
from game_arcade.games.tetris.rules.goals import Goal
from game_arcade.games.tetris.rules.movement import Pose
from game_arcade.games.tetris.rules.pieces import Cells
from game_arcade.games.tetris.rules.scoring import FASTEST_LEVEL, LINES_A_LEVEL
from game_arcade.games.tetris.rules.state import (
    Action,
    End,
    Ended,
    Event,
    Garbage,
    Lock,
    Locked,
    Placement,
    State,
    Totals,
    View,
)

MOST_SOFT_DROPPED = 2 * TOTAL_ROWS
"""The rows that count for one piece. Kicks can lift it, so they may be more than its fall."""
_NO_GARBAGE = Phrase("tetris.no_garbage", "These rules have no garbage")
_OUT_OF_ORDER = Phrase(
    "tetris.out_of_order", "An action cannot come before the one that it follows"
)
_CANNOT_LOCK = Phrase("tetris.cannot_lock", "The {piece} cannot lock there")
_TOO_FAR = Phrase("tetris.too_far", "The piece cannot have been dropped that far")
_OTHER_NAMES = {
    "board": "field matrix rows grid",
    "piece": "current active mino",
    "next": "queue previews preview",
    "hold": "held",
    "back_to_back": "b2b",
    "combo": "ren",
    "garbage": "incoming",
}


class Tetris(Game[State, View, Action], ABC):
    """A game is solo, and a seat's only move is a `Placement`.

    The other actions are the referee's: it stamps a placement with the time and the rows dropped,
    passes garbage between the two games of a match, and ends a game when time is up.
    """

    name = "tetris"
    version = 1
    seats = 1
    other_names = _OTHER_NAMES
    field_notes: Mapping[str, str] = {"fumen": tr('the "board" is read instead')}
    modern: bool
    height = VISIBLE_ROWS
    goal: Goal = "attack"
    goal_lines = 0
    queue = ""
    """The pieces that come before the seed's."""
    _more_fields: tuple[str, ...]

    def __init__(self, rules: str, **options: Json) -> None:
        self.rules = rules
        self.options: Mapping[str, Json] = options
        # A limit of 0 is none.
        self.max_pieces: int = options.get("max_pieces", 0)
        self.max_lines: int = options.get("max_lines", 0)
        self.max_ticks: int = 1000 * options.get("max_seconds", 0)
        self._first_level: int = options.get("first_level", 1)
        self._last_level: int = max(self._first_level, options.get("last_level", FASTEST_LEVEL))

    @abstractmethod
    def piece_at(self, seed: int, index: int) -> str: ...

    @abstractmethod
    def spawn(self, rows: Rows, piece: str) -> Pose | None:
        """Where the piece starts, or None if it has no room."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View: ...

    @abstractmethod
    def legal_actions(self, view: View) -> Sequence[Placement]: ...

    @abstractmethod
    def tops_out(self, rows: Rows, cells: Cells, coming: str) -> bool:
        """Whether locking `cells` has ended the game, given the rows now and the next piece."""

    @abstractmethod
    def scores(self, state: State) -> tuple[float, ...]: ...

    @abstractmethod
    def parse_position(self, position: Json) -> View: ...

    @abstractmethod
    def format_position(self, view: View) -> Json: ...

    @abstractmethod
    def _lock(self, state: State, lock: Lock) -> State: ...

    def _receive(self, state: State, garbage: Garbage) -> State:
        raise IllegalActionError(_NO_GARBAGE())

    def start(self, seed: int) -> State:
        return State((), self.piece_at(seed, 0), seed)

    def level(self, state: State) -> int:
        return self.level_at(state.lines)

    def level_at(self, lines: int) -> int:
        return min(self._last_level, self._first_level + lines // LINES_A_LEVEL)

    def turn(self, state: State) -> int | None:
        at_limit = 0 < self.max_pieces <= state.pieces or 0 < self.max_lines <= state.lines
        reached = self.goal_lines and not state.to_go
        return None if state.topped_out or state.ended or at_limit or reached else 0

    def apply(self, state: State, action: Action) -> State:
        if self.turn(state) is None:
            raise IllegalActionError(GAME_OVER())
        if isinstance(action, Placement):
            action = Lock(action, state.tick)
        if action.tick < state.tick:
            raise IllegalActionError(_OUT_OF_ORDER())
        state = state._replace(tick=action.tick)
        if isinstance(action, End):
            return state._replace(ended=True, topped_out=not 0 < self.max_ticks <= action.tick)
        if isinstance(action, Garbage):
            return self._receive(state, action)
        after = self._lock(state, action)
        if action.soft_dropped > MOST_SOFT_DROPPED or not _fell_freely(state.rows, action):
            raise IllegalActionError(_TOO_FAR())
        return after

    def events(self, before: State, action: Action, after: State, seat: int | None) -> list[Event]:
        events: list[Event] = [action] if isinstance(action, Garbage) else []
        if isinstance(action, Placement | Lock) and after.last:
            placement = action.placement if isinstance(action, Lock) else action
            totals = Totals(after.pieces, after.lines, after.score, after.attack)
            events.append(Locked(placement, after.last, after.rows, totals))
        if self.turn(after) is None:
            events.append(Ended(after.topped_out, after.ended and not after.topped_out))
        return events

    def refusal(self, view: View, action: Action) -> Message:
        held = isinstance(action, Placement) and action.hold
        return _CANNOT_LOCK(piece=(held and (view.held or view.previews[:1])) or view.piece)

    def figures(self, state: State, seat: int) -> Mapping[str, float]:
        figures = {
            "mean": state.lines,
            "pieces": state.pieces,
            "final_height": len(state.rows),
            "capped": float(self.turn(state) is None and not state.topped_out),
        }
        if self.modern:
            figures["attack_per_piece"] = state.attack / max(1, state.pieces)
        return figures

    def position_fields(self, position: Mapping[str, Json]) -> Sequence[str]:
        return "board", *("fumen", "page") * ("board" not in position), "piece", *self._more_fields

    def parse_action(self, action: Json) -> Action:
        return notation.parse_action(action)

    def format_action(self, action: Action) -> Json:
        return notation.format_action(action, modern=self.modern)

    def name_action(self, action: Action) -> str:
        return notation.name_action(action, with_row=True)


def _fell_freely(rows: Rows, lock: Lock) -> bool:
    """Whether the way of its hard drop was clear, and within the field."""
    if not lock.hard_dropped:
        return True
    return all(
        y + lock.hard_dropped < TOTAL_ROWS
        and all(row[x] == EMPTY for row in rows[y : y + lock.hard_dropped + 1])
        for x, y in lock.placement.cells
    )
