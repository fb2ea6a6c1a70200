"""The coach for Tetris."""

import statistics
from typing import Any, NamedTuple

from game_arcade.core.agent import AnyAgent, Decision
from game_arcade.core.coach import HINT_BUDGET, Coach, share_worse
from game_arcade.core.message import Message
from game_arcade.games.tetris.agents.linear import LinearAgent
from game_arcade.games.tetris.entry import phrases
from game_arcade.games.tetris.entry.params import Paced
from game_arcade.games.tetris.rules import field, make
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import Action, Lock, Placement, State, View
from game_arcade.storage.cards import bundled_folder
from game_arcade.storage.models import open_model


def _holes(rows: field.Rows) -> int:
    return sum(field.heights(rows)) - sum(field.WIDTH - row.count(field.EMPTY) for row in rows)


class _Landing(NamedTuple):
    lines: int
    holes: int
    tops_out: bool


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
        self, view: View, decision: Decision[Any], played: Placement, best: Placement
    ) -> Message | None:
        own, better = self._landing(view, played), self._landing(view, best)
        if own.tops_out and not better.tops_out:
            return phrases.TOPS_OUT()
        if (holes := own.holes - _holes(view.rows)) > 0 and own.holes > better.holes:
            return phrases.LEAVES_HOLES(count=holes)
        return phrases.MISSES_CLEAR(count=better.lines) if better.lines and not own.lines else None

    def _landing(self, view: View, placement: Placement) -> _Landing:
        """Without the garbage that may rise, which brings holes of its own."""
        locked = field.with_cells(view.rows, placement.cells, field.FILLED)
        rows = field.without_full_rows(locked)
        coming = view.previews[placement.hold and not view.held :][:1]
        tops_out = self.game.tops_out(rows, placement.cells, coming)
        return _Landing(len(field.full_rows(locked)), _holes(rows), tops_out)

    def luck(self, earlier: State | None, state: State, seat: int) -> float | None:
        """How well the piece suits the stack, among those that could have come in its place."""
        possible = list(PIECES)
        if self.game.modern:
            rest_of_bag = range(state.drawn - 1, -(-state.drawn // len(PIECES)) * len(PIECES))
            possible = [self.game.piece_at(state.seed, at) for at in rest_of_bag]
        given = state.drawn <= len(self.game.queue)
        if given or len(possible) < 2 or len(state.rows) > field.VISIBLE_ROWS:
            return None
        rows = field.plain(state.rows)
        fits = {p: self._glance.decide(View(rows, p), HINT_BUDGET).value or -1e9 for p in possible}
        return share_worse(fits[state.piece], ((1 / len(fits), fit) for fit in fits.values()))
