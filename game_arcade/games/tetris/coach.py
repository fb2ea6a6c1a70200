"""The coach for Tetris."""

import statistics
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from game_arcade.core.agent import AnyAgent, Decision
from game_arcade.core.coach import HINT_BUDGET, Coach, share_worse
from game_arcade.core.message import Message
from game_arcade.games.tetris.agents.beam import GOAL_VALUE
from game_arcade.games.tetris.agents.linear import LinearAgent
from game_arcade.games.tetris.entry import phrases
from game_arcade.games.tetris.entry.params import Paced
from game_arcade.games.tetris.rules import field, goals, make
from game_arcade.games.tetris.rules.modern import SPAWN_POSES
from game_arcade.games.tetris.rules.movement import Space, Spin
from game_arcade.games.tetris.rules.pieces import PIECES, corner_of, piece_of
from game_arcade.games.tetris.rules.scoring import Clear
from game_arcade.games.tetris.rules.state import Action, Lock, Placement, State, View
from game_arcade.storage.cards import bundled_folder
from game_arcade.storage.models import open_model

_ROUGHER, _NO_LANDING = 2, -1
_SEVERITY_OF_A_PIECE = 0.25


def _holes(rows: field.Rows) -> int:
    return sum(field.heights(rows)) - sum(field.WIDTH - row.count(field.EMPTY) for row in rows)


def _over_holes(rows: field.Rows) -> int:
    columns = ("".join(column).partition(field.EMPTY)[2] for column in zip(*rows, strict=True))
    return sum(len(above) - above.count(field.EMPTY) for above in columns)


def _steps(rows: field.Rows) -> int:
    return sum(abs(left - right) for left, right in pairwise(field.heights(rows)))


def _most_lines(rows: field.Rows, piece: str, spin: Spin) -> int:
    space = Space(rows, piece)
    landings = space.landings(SPAWN_POSES[piece]) if space.fits(SPAWN_POSES[piece]) else []
    filled = (
        field.with_cells(rows, cells, field.FILLED) for cells, kind in landings if kind == spin
    )
    return max((len(field.full_rows(each)) for each in filled), default=_NO_LANDING)


def _nearly_full(rows: field.Rows) -> int:
    return sum(row.count(field.EMPTY) == 1 for row in rows)


class _Landing(NamedTuple):
    rows: field.Rows
    clear: Clear
    tops_out: bool
    finishes: bool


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

    def value_of(self, view: View, decision: Decision[Any], action: Placement) -> float | None:
        """Finishing loses nothing, even with an evaluator that knows no goal."""
        return (
            decision.ranked()[0][1]
            if self._landing(view, action).finishes
            else decision.values[action]
        )

    def evaluation(self, score: float, best: float) -> float:
        """Reaching the goal would dwarf the rest of the graph."""
        return best if best < GOAL_VALUE / 2 else 0.0

    def severities(
        self, decision: Decision[Any], losses: dict[Any, float], scale: float
    ) -> dict[Any, float]:
        """With a race's end in sight, what counts is the pieces that a move adds."""
        reaches, pieces = (
            decision.details.get("reaches_goal", {}),
            decision.details.get("pieces", {}),
        )
        if not reaches.get(decision.action):
            return super().severities(decision, losses, scale)
        more = {
            move: pieces[move] - pieces[decision.action] for move in losses if reaches.get(move)
        }
        each = 1.0 if self.game.max_pieces else _SEVERITY_OF_A_PIECE
        return {
            move: more[move] * each if move in more else 1.0 * bool(losses[move]) for move in losses
        }

    def cost(
        self, view: View, decision: Decision[Any], played: Placement, best: Placement
    ) -> Message | None:
        details, attack = decision.details, decision.details.get("attack", {})
        if details.get("reaches_goal", {}).get(best):
            return phrases.LOSES_GOAL(count=details["pieces"][best])
        if not view.to_go and played in attack and attack[played] < attack[best]:
            return phrases.SENDS_LESS(before=attack[best], after=attack[played])
        return None

    def reasons(
        self, view: View, decision: Decision[Any], played: Placement, best: Placement
    ) -> Iterator[Message]:
        own, better = self._landing(view, played), self._landing(view, best)
        attacks = self.game.modern and self.game.goal in ("attack", "spin")
        if own.tops_out and not better.tops_out:
            yield phrases.TOPS_OUT()
        if better.finishes and not own.finishes:
            yield phrases.MISSES_FINISH()
        if attacks and best.spin == "full" and better.clear.lines and played.spin != "full":
            yield phrases.MISSES_SPIN(count=better.clear.lines)
        if (holes := _holes(own.rows) - _holes(view.rows)) > 0 and _holes(own.rows) > _holes(
            better.rows
        ):
            yield phrases.LEAVES_HOLES(count=holes)
        if better.clear.lines > own.clear.lines:
            yield phrases.MISSES_CLEAR(count=better.clear.lines)
        if attacks:
            yield from self._spoils_attack(view, own, better)
        if (
            (more := _over_holes(own.rows) - _over_holes(view.rows)) > 0
            and _holes(view.rows)
            and _over_holes(own.rows) > _over_holes(better.rows)
        ):
            yield phrases.BURIES_HOLES(count=more)
        if (kept := min(_holes(own.rows), _holes(view.rows)) - _holes(better.rows)) > 0:
            yield phrases.KEEPS_HOLES(count=kept)
        if _steps(own.rows) >= _steps(better.rows) + _ROUGHER:
            yield phrases.ROUGHENS(own=_steps(own.rows), better=_steps(better.rows))
        if len(own.rows) > len(better.rows):
            yield phrases.RAISES_STACK(own=len(own.rows), better=len(better.rows))
        piece = piece_of(played.cells) or ""
        if attacks and piece in "TI" and piece != piece_of(best.cells) and not own.clear.lines:
            yield phrases.SPENDS_PIECE(piece=piece)
        if not own.clear.lines and (ready := _nearly_full(own.rows)) < _nearly_full(better.rows):
            yield phrases.FEWER_READY(count=ready, better=_nearly_full(better.rows))
        if (row := corner_of(played.cells)[1]) > (lower := corner_of(best.cells)[1]):
            yield phrases.LANDS_HIGHER(own=row + 1, better=lower + 1)
        held, better_held = (view.piece if move.hold else view.held for move in (played, best))
        if held and better_held and held != better_held:
            yield phrases.HOLDS_OTHER(own=held, better=better_held)

    def _spoils_attack(self, view: View, own: _Landing, better: _Landing) -> Iterator[Message]:
        ends = [bool(each.clear.lines) and not each.clear.difficult for each in (own, better)]
        if view.back_to_back and ends == [True, False]:
            yield phrases.BREAKS_STREAK()
        if ends == [True, False]:
            yield phrases.CLEARS_SMALL(count=own.clear.lines)
        if (
            _most_lines(better.rows, "T", "full")
            > _NO_LANDING
            == _most_lines(own.rows, "T", "full")
        ):
            yield phrases.SPOILS_SLOT()
        if _most_lines(better.rows, "I", "none") == 4 > _most_lines(own.rows, "I", "none"):
            yield phrases.BLOCKS_WELL()

    def _landing(self, view: View, placement: Placement) -> _Landing:
        """Without the garbage that may rise, which brings holes of its own."""
        locked = field.with_cells(view.rows, placement.cells, field.FILLED)
        rows = field.without_full_rows(locked)
        coming = view.previews[placement.hold and not view.held :][:1]
        tops_out = self.game.tops_out(rows, placement.cells, coming)
        finishes = (
            view.to_go > 0 == goals.left_after(self.game.goal, view.to_go, locked, placement.spin)
        )
        return _Landing(
            rows, Clear(len(field.full_rows(locked)), placement.spin), tops_out, finishes
        )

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
