"""What the two rule sets have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from game_arcade.core.errors import IllegalActionError
from game_arcade.core.game import Json
from game_arcade.games.tetris.rules import notation
from game_arcade.games.tetris.rules.field import VISIBLE_ROWS, Rows
from game_arcade.games.tetris.rules.movement import Pose
from game_arcade.games.tetris.rules.scoring import FASTEST_LEVEL, LINES_A_LEVEL
from game_arcade.games.tetris.rules.state import Action, End, Garbage, Lock, Placement, State, View


class Tetris(ABC):
    """A game is solo. In a versus match, two of them give each other `Garbage` actions."""

    name = "tetris"
    version = 1
    seats = 1
    modern: bool
    height = VISIBLE_ROWS

    def __init__(self, rules: str, **options: int) -> None:
        self.rules = rules
        self.options: Mapping[str, Json] = options
        # A limit of 0 is none.
        self.max_pieces = options.get("max_pieces", 0)
        self.max_lines = options.get("max_lines", 0)
        self.max_ticks = 1000 * options.get("max_seconds", 0)
        self._first_level = options.get("first_level", 1)
        self._last_level = max(self._first_level, options.get("last_level", FASTEST_LEVEL))

    @abstractmethod
    def piece_at(self, seed: int, index: int) -> str: ...

    @abstractmethod
    def spawn(self, rows: Rows, piece: str) -> Pose | None:
        """Where the piece starts, or None if it has no room."""

    @abstractmethod
    def view(self, state: State, seat: int) -> View: ...

    @abstractmethod
    def legal_actions(self, view: View) -> Sequence[Placement]: ...

    @abstractmethod
    def scores(self, state: State) -> tuple[float, ...]: ...

    @abstractmethod
    def parse_position(self, position: Json) -> View: ...

    @abstractmethod
    def format_position(self, view: View) -> Json: ...

    @abstractmethod
    def _lock(self, state: State, lock: Lock) -> State: ...

    def _receive(self, state: State, garbage: Garbage) -> State:
        raise IllegalActionError("These rules have no garbage")

    def start(self, seed: int) -> State:
        return State((), self.piece_at(seed, 0), seed)

    def level(self, state: State) -> int:
        return min(self._last_level, self._first_level + state.lines // LINES_A_LEVEL)

    def turn(self, state: State) -> int | None:
        at_limit = 0 < self.max_pieces <= state.pieces or 0 < self.max_lines <= state.lines
        return None if state.topped_out or state.ended or at_limit else 0

    def apply(self, state: State, action: Action) -> State:
        if self.turn(state) is None:
            raise IllegalActionError("The game is over")
        if isinstance(action, Placement):
            action = Lock(action, state.tick)
        if action.tick < state.tick:
            raise IllegalActionError("An action cannot come before the one that it follows")
        state = state._replace(tick=action.tick)
        if isinstance(action, End):
            return state._replace(ended=True, topped_out=not 0 < self.max_ticks <= action.tick)
        if isinstance(action, Garbage):
            return self._receive(state, action)
        return self._lock(state, action)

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

    def parse_action(self, action: Json) -> Action:
        return notation.parse_action(action)

    def format_action(self, action: Action) -> Json:
        return notation.format_action(action, modern=self.modern)
