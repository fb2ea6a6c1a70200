"""Tetris as it is played today: a 7-bag, hold, previews, spins, combos and garbage."""

from collections.abc import Sequence
from functools import lru_cache

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import Json, listed_once
from game_arcade.core.label import tr
from game_arcade.core.rng import random_below
from game_arcade.games.tetris.rules import field, goals, notation, scoring
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import TOTAL_ROWS, VISIBLE_ROWS, WIDTH, Rows
from game_arcade.games.tetris.rules.movement import Input, Pose, Space, Spin
from game_arcade.games.tetris.rules.pieces import PIECES, SHAPES, Cells, corner_of
from game_arcade.games.tetris.rules.scoring import Clear
from game_arcade.games.tetris.rules.state import Garbage, Lock, Outcome, Placement, State, View

PREVIEWS = 5
_LONGEST_QUEUE = 10_000
HOLE_STREAM = 2**40
"""Garbage holes are drawn from here on, so they do not disturb the pieces."""
SPAWN_POSES = {
    piece: Pose(4 if piece == "O" else 3, VISIBLE_ROWS - corner_of(SHAPES[piece][0])[1])
    for piece in PIECES
}


@lru_cache(maxsize=16)
def _bag(seed: int, number: int) -> str:
    left, first = list(PIECES), number * len(PIECES)
    return "".join(left.pop(random_below(seed, first + at, len(left))) for at in range(len(PIECES)))


def _spawn(space: Space) -> Pose | None:
    pose = SPAWN_POSES[space.piece]
    return (space.after(pose, Input.DOWN) or pose) if space.fits(pose) else None


@lru_cache(maxsize=256)
def _landings(rows: Rows, piece: str) -> list[tuple[Cells, Spin]]:
    space = Space(rows, piece)
    start = _spawn(space)
    return space.landings(start) if start else []


def _split(
    attacks: tuple[tuple[int, int], ...], lines: int
) -> tuple[Rows, tuple[tuple[int, int], ...]]:
    """The oldest `lines` of the waiting garbage as rows, and the attacks that are left."""
    rows: Rows = ()
    left = []
    for size, hole in attacks:
        taken = min(size, lines - len(rows))
        rows = field.garbage_rows(taken, hole) + rows
        if taken < size:
            left.append((size - taken, hole))
    return rows, tuple(left)


class Modern(Tetris):
    modern = True
    _more_fields = "next", "hold", "combo", "back_to_back", "garbage", "to_go"

    def __init__(self, rules: str, **options: Json) -> None:
        super().__init__(rules, **options)
        self.goal, self.goal_lines = goals.goal_of(options)
        self._scores_drops: bool = options.get("drop_points", True)
        drawn = options.get("start", "")
        self._first_rows = notation.parse_rows(drawn.split("/") if drawn else [], TOTAL_ROWS)
        self._first_held = notation.parse_pieces(options.get("hold", ""), "hold", 1) or None
        self.queue = notation.parse_pieces(options.get("queue", ""), "queue", _LONGEST_QUEUE)
        if not all(self.spawn(self._first_rows, piece) for piece in self.queue[:1] or PIECES):
            raise ArcadeError(tr("the stack leaves no room for the first piece"))

    def start(self, seed: int) -> State:
        rows = self._first_rows or goals.rows_to_dig(seed, self.goal_lines * (self.goal == "dig"))
        piece = self.piece_at(seed, 0)
        return State(rows, piece, seed, held=self._first_held, to_go=self.goal_lines)

    def piece_at(self, seed: int, index: int) -> str:
        if index < len(self.queue):
            return self.queue[index]
        number, at = divmod(index, len(PIECES))
        return _bag(seed, number)[at]

    def previews(self, state: State) -> str:
        return "".join(self.piece_at(state.seed, state.drawn + at) for at in range(PREVIEWS))

    def spawn(self, rows: Rows, piece: str) -> Pose | None:
        return _spawn(Space(rows, piece))

    def after_hold(self, state: State) -> State:
        if state.held:
            return state._replace(piece=state.held, held=state.piece)
        piece = self.piece_at(state.seed, state.drawn)
        return state._replace(piece=piece, held=state.piece, drawn=state.drawn + 1)

    def view(self, state: State, seat: int | None) -> View:
        streaks = state.combo, state.back_to_back
        rows = field.plain(state.rows)
        return View(
            rows,
            state.piece,
            self.previews(state),
            state.held,
            *streaks,
            state.garbage,
            seat is None,
            state.to_go,
        )

    @listed_once
    def legal_actions(self, view: View) -> Sequence[Placement]:
        if view.waiting:
            return []
        actions = [
            Placement(cells, False, spin) for cells, spin in _landings(view.rows, view.piece)
        ]
        if actions and (other := view.held or view.previews[:1]):
            actions += [Placement(cells, True, spin) for cells, spin in _landings(view.rows, other)]
        return actions

    def tops_out(self, rows: Rows, cells: Cells, coming: str) -> bool:
        locked_out = all(y >= VISIBLE_ROWS for _, y in cells)
        blocked_out = len(rows) > VISIBLE_ROWS and bool(coming) and not self.spawn(rows, coming)
        return locked_out or blocked_out or len(rows) > TOTAL_ROWS

    def scores(self, state: State) -> tuple[float, ...]:
        return (state.score,)

    def parse_position(self, position: Json) -> View:
        position = notation.spelt_out(position)
        held = position.get("hold")
        return View(
            notation.parse_rows(position["board"], TOTAL_ROWS),
            notation.parse_piece(position["piece"], "piece"),
            notation.parse_pieces(position.get("next", []), "next", notation.MOST_PREVIEWS),
            None if held is None else notation.parse_piece(held, "hold"),
            notation.parse_count(position, "combo"),
            notation.parse_flag(position, "back_to_back"),
            notation.parse_count(position, "garbage"),
            to_go=notation.parse_count(position, "to_go"),
        )

    def format_position(self, view: View) -> Json:
        return {
            "board": list(view.rows[::-1]),
            "piece": view.piece,
            "next": list(view.previews),
            "hold": view.held,
            "combo": view.combo,
            "back_to_back": view.back_to_back,
            "garbage": view.garbage,
        } | ({"to_go": view.to_go} if view.to_go else {})

    def _receive(self, state: State, garbage: Garbage) -> State:
        hole = random_below(state.seed, HOLE_STREAM + state.attacks_received, WIDTH)
        incoming = (*state.incoming, (garbage.lines, hole))
        return state._replace(incoming=incoming, attacks_received=state.attacks_received + 1)

    def _lock(self, state: State, lock: Lock) -> State:
        cells, hold, spin = lock.placement
        if hold:
            state = self.after_hold(state)
        if (cells, spin) not in _landings(field.plain(state.rows), state.piece):
            raise IllegalActionError(self.refusal(View((), state.piece), Placement(cells)))
        locked = field.with_cells(state.rows, cells, state.piece)
        rows, lines = field.without_full_rows(locked), len(field.full_rows(locked))
        clear = Clear(lines, spin)
        if lines:
            streak = state.back_to_back and clear.difficult
            clear = Clear(lines, spin, state.combo, streak, perfect=not rows)
            cancelled, incoming = _split(state.incoming, clear.attack)
            outcome = Outcome(locked, clear, sent=clear.attack - len(cancelled))
        else:
            risen, incoming = _split(state.incoming, scoring.MOST_GARBAGE_AT_ONCE)
            rows, outcome = risen + rows, Outcome(locked, clear, risen=len(risen))

        piece = self.piece_at(state.seed, state.drawn)
        dropped = scoring.SOFT_DROP_POINTS * lock.soft_dropped
        dropped += scoring.HARD_DROP_POINTS * lock.hard_dropped
        return state._replace(
            rows=rows,
            piece=piece,
            drawn=state.drawn + 1,
            combo=state.combo + 1 if lines else 0,
            back_to_back=clear.difficult if lines else state.back_to_back,
            incoming=incoming,
            pieces=state.pieces + 1,
            lines=state.lines + lines,
            score=state.score + clear.points * self.level(state) + dropped * self._scores_drops,
            attack=state.attack + clear.attack,
            topped_out=self.tops_out(rows, cells, piece),
            last=outcome,
            to_go=goals.left_after(self.goal, state.to_go, locked, spin),
        )
