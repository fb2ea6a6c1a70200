"""The research protocol: random pieces, no preview and no hold, dropped straight down."""

from collections.abc import Sequence
from functools import lru_cache

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.rng import random_below
from game_arcade.games.tetris.rules import field, notation
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import WIDTH, Rows
from game_arcade.games.tetris.rules.movement import Pose
from game_arcade.games.tetris.rules.pieces import OUTLINES, PIECES, Cells, at_origin, corner_of
from game_arcade.games.tetris.rules.scoring import Clear
from game_arcade.games.tetris.rules.state import Lock, Outcome, Placement, State, View

_TALLEST_PIECE = 4


def _dropped(heights: Sequence[int], outline: Cells, left: int) -> Cells:
    bottom = max([heights[left + dx] - dy for dx, dy in outline])
    return tuple([(left + dx, bottom + dy) for dx, dy in outline])


@lru_cache(maxsize=4)  # the table asks again for what an agent has just been told
def _drops(rows: Rows, piece: str) -> list[Placement]:
    heights = field.heights(rows)
    return [
        Placement(_dropped(heights, outline, left))
        for outline in OUTLINES[piece]
        for left in range(WIDTH - outline[-1][0])
    ]


class Classic(Tetris):
    modern = False

    def __init__(self, rules: str, **options: Json) -> None:
        super().__init__(rules, **options)
        if rules == "classic-10x10":
            self.height = 10
        self._preview = bool(options.get("preview"))
        self._more_fields = ("next",) * self._preview
        if options.keys() & {"start", "queue", "hold"}:
            raise ArcadeError(tr("only the modern rules can start from a position"))

    def piece_at(self, seed: int, index: int) -> str:
        return PIECES[random_below(seed, index, len(PIECES))]

    def spawn(self, rows: Rows, piece: str) -> Pose:
        """Wholly above the board, where every rotation and column can be reached."""
        return Pose(4 if piece == "O" else 3, self.height)

    def view(self, state: State, seat: int | None) -> View:
        coming = self.piece_at(state.seed, state.drawn) if self._preview else ""
        return View(field.plain(state.rows), state.piece, coming, waiting=seat is None)

    def legal_actions(self, view: View) -> Sequence[Placement]:
        over = view.waiting or len(view.rows) > self.height
        return [] if over else list(_drops(view.rows, view.piece))

    def tops_out(self, rows: Rows, cells: Cells, coming: str) -> bool:
        return len(rows) > self.height

    def scores(self, state: State) -> tuple[float, ...]:
        return (state.lines,)

    def parse_position(self, position: Json) -> View:
        whole = notation.spelt_out(position)
        rows = notation.parse_rows(whole["board"], self.height + _TALLEST_PIECE)
        # A fumen may name more pieces than these rules show.
        most = 1 if "next" in position else notation.MOST_PREVIEWS
        coming = whole.get("next", []) if self._preview else []
        previews = notation.parse_pieces(coming, "next", most)[:1]
        return View(rows, notation.parse_piece(whole["piece"], "piece"), previews)

    def format_position(self, view: View) -> Json:
        position = {"board": list(view.rows[::-1]), "piece": view.piece}
        return position | {"next": list(view.previews)} if self._preview else position

    def _lock(self, state: State, lock: Lock) -> State:
        cells = lock.placement.cells
        outline, (left, _) = at_origin(cells), corner_of(cells)
        if (
            outline not in OUTLINES[state.piece]
            or not 0 <= left < WIDTH - outline[-1][0]
            or lock.placement != Placement(_dropped(field.heights(state.rows), outline, left))
        ):
            raise IllegalActionError(self.refusal(View((), state.piece), Placement(cells)))
        locked = field.with_cells(state.rows, cells, state.piece)
        rows, clear = field.without_full_rows(locked), Clear(len(field.full_rows(locked)))
        return state._replace(
            rows=rows,
            piece=self.piece_at(state.seed, state.drawn),
            drawn=state.drawn + 1,
            pieces=state.pieces + 1,
            lines=state.lines + clear.lines,
            topped_out=self.tops_out(rows, cells, ""),
            last=Outcome(locked, clear),
        )
