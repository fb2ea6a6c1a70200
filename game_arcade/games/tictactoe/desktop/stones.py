"""The wooden board that large games are played on, with stones on the crossings."""

import math
from collections.abc import Sequence
from itertools import product

import pygame

from game_arcade.games.tictactoe.desktop.marks import Grid, mark_picture
from game_arcade.games.tictactoe.present import has_stones
from game_arcade.games.tictactoe.rules import Size
from game_arcade.kit import surfaces, theme
from game_arcade.kit.art import drawing
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.theme import Colour

_WINNING_LINE = theme.rgb(0xE0452B)
_LINES, _GLOW = theme.rgb(0x5E4320), theme.rgb(0xFFF3B0)
_ENGRAVING = {"X": theme.rgb(0x555A68), "O": theme.rgb(0xC4BFB2)}
_NUMBERS = {"X": theme.WHITE, "O": theme.BLACK}
_STONE = 1.12
"""Of a cell, with its shadow."""


@theme.cached_picture
def _stone(mark: str, pixels: int, *, engraved: bool) -> pygame.Surface:
    """The engraving says which side it is, since all else calls them X and O."""
    stone = drawing(f"table/stone-{mark.lower()}", (max(2, pixels),) * 2)
    if engraved:
        sign = mark_picture(mark, _ENGRAVING[mark], pixels // 4 * 2 + pixels % 2)
        Canvas(stone).picture(sign, (pixels / 2, pixels / 2))
    return stone


def _star_lines(count: int) -> list[int]:
    edge = 3 if count > 12 else 2
    return [edge, count - 1 - edge]


class StoneGrid(Grid):
    ink, faint_ink = theme.BLACK, theme.rgb(0x3D2A10)

    def heat(self, share: float) -> Colour:
        return theme.mix(surfaces.BOARD_WOOD, theme.mix(theme.AI, theme.WHITE, 0.35), share)

    def draw_ground(self, under: Box) -> None:
        canvas, (width, height, _) = self.canvas, self.size
        surfaces.draw_board(canvas, under, 10)
        box, thickness = self.box.inflate(-self.side, -self.side), max(1, 1 / canvas.scale)
        for column in range(width):
            x = box.x + column * self.side - thickness / 2
            canvas.fill(Box(x, box.y, thickness, box.h), _LINES)
        for row in range(height):
            y = box.y + row * self.side - thickness / 2
            canvas.fill(Box(box.x, y, box.w, thickness), _LINES)
        middle = [(width // 2, height // 2)] * (width % 2 and height % 2)
        for column, row in (*product(_star_lines(width), _star_lines(height)), *middle):
            canvas.dot(self.cell(row * width + column).center, self.side * 0.08, _LINES)

    def draw_mark(
        self, cell: int, mark: str, colour: Colour, zoom: float = 1.0, number: int | None = None
    ) -> None:
        """The last stone has a ring of `colour`, as has one that a move was refused on."""
        canvas, box, pixels = self.canvas, self.cell(cell), self.canvas.length(self.side * _STONE)
        canvas.picture(_stone(mark, pixels, engraved=number is None), box.center, zoom)
        if number is not None:
            self.draw_number(cell, number, _NUMBERS[mark])
        if zoom == 1 and (cell == self.last or colour == theme.TROUBLE):
            ring = box.inflate(-self.side * 0.2, -self.side * 0.2)
            canvas.outline(ring, colour, self.side, self.side * 0.08)

    def draw_expected(self, cell: int, mark: str, colour: Colour, number: int) -> None:
        """Flat, small and rimmed in the AI's colour, so as not to be taken for a stone."""
        centre, ink = self.cell(cell).center, _NUMBERS[mark]
        disc = theme.WHITE if ink == theme.BLACK else theme.BLACK
        self.canvas.dot(centre, self.side * 0.39, theme.AI)
        self.canvas.dot(centre, self.side * 0.32, theme.mix(disc, surfaces.BOARD_WOOD, 0.25))
        self.draw_number(cell, number, ink)

    def draw_choice(self, cell: int) -> None:
        """Wide enough to pass round the cell's figure."""
        self.canvas.edged_outline(self.cell(cell), theme.AI, self.side, self.side * 0.09)

    def draw_cursor(self, cell: int) -> None:
        self.canvas.edged_outline(self.cell(cell).inflate(4, 4), theme.PLAYER, self.side * 0.15, 2)

    def draw_win(self, lines: Sequence[Sequence[int]], share: float = 1.0) -> None:
        for line in lines:
            lit = line[: math.ceil(len(line) * max(0.0, share))]
            self.canvas.line(
                [self.cell(cell).center for cell in lit], _WINNING_LINE, self.side * 0.1
            )
            for cell in lit:
                ring = self.cell(cell).inflate(self.side * 0.12, self.side * 0.12)
                self.canvas.edged_outline(ring, _GLOW, self.side, self.side * 0.12)


def grid_for(canvas: Canvas, box: Box, size: Size, last: int | None = None) -> Grid:
    kind = StoneGrid if has_stones(size) else Grid
    return kind(canvas, box, size, last)
