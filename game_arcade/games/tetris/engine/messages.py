"""The protocol's moves and positions. It locates a piece by the cell that it turns about."""

import json
from typing import Annotated, Literal, NamedTuple, Self, TypeAlias, get_args

from pydantic import BaseModel, Field

from game_arcade.core.game import Json
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.field import EMPTY, FILLED, TOTAL_ROWS, WIDTH, Rows
from game_arcade.games.tetris.rules.modern import PREVIEWS
from game_arcade.games.tetris.rules.movement import Spin
from game_arcade.games.tetris.rules.pieces import SHAPES, Cells, corner_of
from game_arcade.games.tetris.rules.scoring import Clear
from game_arcade.games.tetris.rules.state import View

Piece: TypeAlias = Literal["I", "O", "T", "J", "L", "S", "Z"]
Orientation: TypeAlias = Literal["north", "east", "south", "west"]
_ORIENTATIONS = get_args(Orientation)
_CENTRES = {"I": (1, 2), "O": (0, 0)}
"""In the box of a piece that points north, where it is not the middle."""


def line_of(kind: str, **fields: Json) -> str:
    return json.dumps({"type": kind, **fields})


def _offsets(piece: str, turns: int) -> Cells:
    centre_x, centre_y = _CENTRES.get(piece, (1, 1))
    offsets = [(x - centre_x, y - centre_y) for x, y in SHAPES[piece][0]]
    for _ in range(turns):
        offsets = [(y, -x) for x, y in offsets]
    return tuple(sorted(offsets))


class Location(BaseModel):
    type: Piece
    orientation: Orientation
    x: int
    y: int

    @classmethod
    def of(cls, piece: str, turns: int, cells: Cells) -> Self:
        (left, bottom), (dx, dy) = corner_of(cells), corner_of(_offsets(piece, turns))
        place = {"x": left - dx, "y": bottom - dy}
        return cls.model_validate({"type": piece, "orientation": _ORIENTATIONS[turns], **place})

    @property
    def cells(self) -> Cells:
        offsets = _offsets(self.type, _ORIENTATIONS.index(self.orientation))
        return tuple((self.x + dx, self.y + dy) for dx, dy in offsets)


class Move(BaseModel):
    location: Location
    spin: Spin = "none"


class Start(BaseModel):
    board: list[Annotated[list[str | None], Field(min_length=WIDTH, max_length=WIDTH)]] = Field(
        max_length=TOTAL_ROWS
    )
    queue: list[Piece]
    hold: Piece | None = None
    combo: int = Field(0, ge=0, le=10**6)
    back_to_back: bool = False


class Position(NamedTuple):
    """What both ends keep. The piece in play is the first of the queue."""

    rows: Rows
    queue: str
    held: str | None
    combo: int
    back_to_back: bool

    @classmethod
    def of_view(cls, view: View) -> Self:
        return cls(view.rows, view.piece + view.previews, view.held, view.combo, view.back_to_back)

    @classmethod
    def of_start(cls, start: Start) -> Self:
        rows = tuple("".join(FILLED if cell else EMPTY for cell in row) for row in start.board)
        queue = "".join(start.queue)
        return cls(
            field.without_full_rows(rows), queue, start.hold, start.combo, start.back_to_back
        )

    def view(self) -> View:
        return View(self.rows, self.queue[0], self.queue[1 : 1 + PREVIEWS], *self[2:])

    def start_fields(self) -> dict[str, Json]:
        rows = [*self.rows, *[EMPTY * WIDTH] * (TOTAL_ROWS - len(self.rows))]
        return {
            "board": [[None if cell == EMPTY else "G" for cell in row] for row in rows],
            "queue": list(self.queue),
            "hold": self.held,
            "combo": self.combo,
            "back_to_back": self.back_to_back,
        }

    def after(self, move: Move) -> "Position":
        """A hold shows in the piece that is placed."""
        held, queue = self.held, self.queue[1:]
        if move.location.type != self.queue[0]:
            held, queue = self.queue[0], queue[0 if self.held else 1 :]
        locked = field.with_cells(self.rows, move.location.cells, FILLED)
        clear = Clear(len(field.full_rows(locked)), move.spin)
        streaks = (self.combo + 1, clear.difficult) if clear.lines else (0, self.back_to_back)
        return Position(field.without_full_rows(locked), queue, held, *streaks)
