"""Drawing Tetris's blocks, wells and loose pieces."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

import pygame

from game_arcade.core.label import tr
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import EMPTY, FILLED, WIDTH, Rows
from game_arcade.games.tetris.rules.notation import name_action
from game_arcade.games.tetris.rules.pieces import OUTLINES, PIECES, Cell
from game_arcade.games.tetris.rules.state import Action, End, Garbage, Lock, State, View
from game_arcade.kit import theme
from game_arcade.kit.art import drawing
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.theme import Colour, rgb

COLOURS = dict(zip(PIECES, theme.PIECES, strict=True)) | {FILLED: rgb(0x5C678C)}
_SMALLEST_NUMBERED_CELL = 17
_POSTER = ("JJJTTTLLL.", "JOOSTIOOL.", "LOOSSIOOT.", "LLLS.I.TT.", ".....I..T.")


@theme.cached_picture
def _block(colour: Colour, pixels: int, ring: float) -> pygame.Surface:
    if not ring:
        return drawing("table/block", (pixels, pixels), theme.shown(colour))
    canvas = Canvas(pygame.Surface((pixels, pixels), pygame.SRCALPHA), pixels / 100)
    canvas.outline(Box(4, 4, 92, 92), colour, 22, ring)
    return canvas.surface


@partial(theme.cached_picture, most=96)
def _row(row: str, pixels: int) -> pygame.Surface:
    picture = pygame.Surface((WIDTH * pixels, pixels), pygame.SRCALPHA)
    filled = ((x, mark) for x, mark in enumerate(row) if mark != EMPTY)
    picture.fblits((_block(COLOURS[mark], pixels, 0), (x * pixels, 0)) for x, mark in filled)
    return picture


class Well:
    """Ten columns of cells. Their size is whole pixels, so that all gaps are equal."""

    def __init__(self, canvas: Canvas, bottom_centre: Point, cell: float, rows: int) -> None:
        self.canvas, self.rows = canvas, rows
        self._pixels = max(2, canvas.length(cell))
        self.cell = self._pixels / canvas.scale
        self.box = Box(0, 0, WIDTH * self.cell, rows * self.cell)
        self.box.midbottom = bottom_centre
        self.frame = self.box.inflate(self.cell / 2, self.cell / 2)
        self._left, self._floor = map(round, canvas.to_pixels(self.box.bottomleft))
        self.clearing: tuple[Sequence[int], float] = (), 0.0
        """The rows that are clearing, and the share of their fall that the others have left."""

    def settling(self, cells: Iterable[Cell]) -> list[tuple[int, float]]:
        """Where to draw cells of the stack as it is now, while it is still shown falling."""
        (full, left), moved = self.clearing, list[tuple[int, float]]()
        for x, y in cells:
            before = y
            for row in full:
                before += row <= before
            moved.append((x, y + left * (before - y)))
        return moved

    def at(self, x: float, y: float) -> Box:
        box = self.box
        return Box(box.x + x * self.cell, box.bottom - (y + 1) * self.cell, self.cell, self.cell)

    def draw_background(self, *, guides: bool = False) -> None:
        self.canvas.fill(self.frame, theme.WELL, self.cell / 2.5)
        if guides:
            self.canvas.outline(self.frame, theme.CONTROL, self.cell / 2.5)
        for x in range(1, WIDTH if guides else 0):
            line = Box(self.box.x + x * self.cell, self.box.y, 1, self.box.h)
            self.canvas.fill(line, theme.mix(theme.WELL, theme.PANEL, 0.7))

    def number_columns(self) -> None:
        """Words about a move name its columns."""
        for x in range(WIDTH):
            at = self.at(x, 0).centerx, self.box.bottom + self.cell / 4 + 8
            self.canvas.text(str(x + 1), at, theme.TINY, theme.QUIET, "centre")

    def draw_cells(
        self, cells: Iterable[tuple[int, float]], colour: Colour, ring: float = 0
    ) -> None:
        block, size = _block(colour, self._pixels, ring), self._pixels
        for x, y in cells:
            self.canvas.stamp(block, (self._left + x * size, self._floor - round((y + 1) * size)))

    def draw_row(self, row: str, y: float, *, grey: bool = False) -> None:
        picture = _row(re.sub(r"\w", FILLED, row) if grey else row, self._pixels)
        self.canvas.stamp(picture, (self._left, self._floor - round((y + 1) * self._pixels)))

    def draw_stack(self, rows: Rows, headroom: int = 0, *, grey: bool = False) -> None:
        for y, row in enumerate(rows[: self.rows + headroom]):
            self.draw_row(row, y, grey=grey)


def draw_piece(
    canvas: Canvas, centre: Point, cell: float, piece: str, *, dim: bool = False
) -> None:
    cells: tuple[Cell, ...] = OUTLINES[piece][0]
    width, height = (1 + max(each[axis] for each in cells) for axis in (0, 1))
    x, y = centre
    well = Well(canvas, (x + (WIDTH - width) * cell / 2, y + height * cell / 2), cell, height)
    well.draw_cells(cells, COLOURS[FILLED if dim else piece])


def well_in(canvas: Canvas, box: Box, height: int) -> Well:
    below = max(box.h / 24, 22 * (box.h > 300))  # for the columns' numbers
    return Well(canvas, (box.centerx, box.bottom - below), (box.h - below) / (height + 0.5), height)


def _draw_in_square(canvas: Canvas, box: Box, rows: Rows, piece: str, height: int) -> Well:
    well = well_in(canvas, box, height)
    canvas.fill(box, theme.WELL, 12)
    well.draw_stack(rows)
    well.draw_cells(((x + 4, y + height - 2) for x, y in OUTLINES[piece][0]), COLOURS[piece])
    return well


def draw_position(canvas: Canvas, box: Box, game: Tetris, view: View) -> None:
    well = _draw_in_square(canvas, box, view.rows, view.piece, game.height + 2)
    canvas.outline(well.box.inflate(6, 6), theme.CONTROL, 4, 1)
    draw_trays(canvas, box, well, view)
    if well.cell > _SMALLEST_NUMBERED_CELL:
        well.number_columns()


def draw_trays(canvas: Canvas, box: Box, well: Well, view: View) -> None:
    if box.w > 300 and (view.previews or view.held):
        margin = (box.w - well.box.w) / 4
        for caption, x, shown in (
            (tr("HOLD"), box.x + margin, view.held or ""),
            (tr("NEXT"), box.right - margin, view.previews),
        ):
            canvas.text(caption, (x, box.y + 24), theme.CAPTION, theme.QUIET, "centre")
            for at, piece in enumerate(shown):
                draw_piece(canvas, (x, box.y + 64 + 54 * at), min(18, margin / 2.5), piece)


def describe(game: Tetris, action: Action) -> str:
    return name_action(action, with_row=False)  # the picture shows the row


def spots(canvas: Canvas, box: Box, game: Tetris, view: View, action: Action) -> list[Box]:
    if isinstance(action, Garbage | End):
        return []
    placement = action.placement if isinstance(action, Lock) else action
    well = well_in(canvas, box, game.height + 2)
    return [well.at(x, y) for x, y in placement.cells]


def draw_miniature(canvas: Canvas, box: Box, game: Tetris, state: State) -> None:
    """The top of the stack, in its colours."""
    well = well_in(canvas, box, WIDTH)
    canvas.fill(box, theme.WELL, 12)
    well.draw_stack(state.rows[max(0, len(state.rows) + 3 - WIDTH) :])
    piece = ((x + 3, y + WIDTH - 2) for x, y in OUTLINES[state.piece][0])
    well.draw_cells(piece, COLOURS[state.piece])


def draw_poster(canvas: Canvas, box: Box) -> None:
    _draw_in_square(canvas, box, _POSTER, "I", 10)
