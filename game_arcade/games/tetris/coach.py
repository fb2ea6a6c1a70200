"""The coach for Tetris."""

import statistics
from typing import Any

from game_arcade.core.agent import AnyAgent, Decision
from game_arcade.core.coach import HINT_BUDGET, Coach, share_worse
from game_arcade.games.tetris.agents.linear import LinearAgent
from game_arcade.games.tetris.entry.params import Paced
from game_arcade.games.tetris.rules import field, make
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import Action, Lock, Placement, State, View
from game_arcade.storage.cards import bundled_folder
from game_arcade.storage.models import open_model

_COUNTS = ("no", "a", "two", "three", "four", "five", "six")


def _holes(rows: field.Rows) -> int:
    return sum(field.heights(rows)) - sum(field.WIDTH - row.count(field.EMPTY) for row in rows)


def _counted(count: int, thing: str) -> str:
    return f"{_COUNTS[count] if count < len(_COUNTS) else count} {thing}{'s' * (count > 1)}"


class TetrisCoach(Coach):
    def __init__(self, game: Any, agent: AnyAgent) -> None:
        super().__init__(game, agent)
        self._glance = LinearAgent(
            make("classic"), Paced(), open_model(bundled_folder(game.name, "linear"), None)
        )

    def choice(self, action: Action) -> Placement | None:
        if isinstance(action, Lock):
            return action.placement
        return action if isinstance(action, Placement) else None

    def blunder(self, values: list[float]) -> float:
        """As bad as the middling placement, which is what dropping at random gives."""
        return max(values[0] - statistics.median(values), (values[0] - values[-1]) / 4)

    def reason(
        self, state: State, decision: Decision[Any], played: Placement, best: Placement
    ) -> str:
        calm = state._replace(incoming=())  # rising garbage brings holes of its own
        own, better = self.game.apply(calm, played), self.game.apply(calm, best)
        if own.topped_out and not better.topped_out:
            return "tops out"
        holes = _holes(own.rows) - _holes(state.rows)
        if holes > 0 and _holes(own.rows) > _holes(better.rows):
            return f"leaves {_counted(holes, 'hole')}"
        if own.lines == state.lines < better.lines:
            return f"misses a clear of {_counted(better.lines - state.lines, 'line')}"
        return ""

    def luck(self, earlier: State | None, state: State, seat: int) -> float | None:
        """How well the piece suits the stack, among those that could have come in its place."""
        possible = list(PIECES)
        if self.game.modern:
            rest_of_bag = range(state.drawn - 1, -(-state.drawn // len(PIECES)) * len(PIECES))
            possible = [self.game.piece_at(state.seed, at) for at in rest_of_bag]
        if len(possible) < 2 or len(state.rows) > field.VISIBLE_ROWS:
            return None
        rows = field.plain(state.rows)
        fits = {p: self._glance.decide(View(rows, p), HINT_BUDGET).value or -1e9 for p in possible}
        return share_worse(fits[state.piece], ((1 / len(fits), fit) for fit in fits.values()))
