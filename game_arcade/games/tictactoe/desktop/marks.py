"""Tic-tac-toe's ruled grid, with its marks and winning lines."""

from collections.abc import Sequence

import pygame

from game_arcade.games.tictactoe.rules import Size
from game_arcade.kit import theme
from game_arcade.kit.art import drawing
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.theme import Colour, Style


@theme.cached_picture
def mark_picture(mark: str, colour: Colour, pixels: int) -> pygame.Surface:
    return drawing(f"table/mark-{mark.lower()}", (max(2, pixels),) * 2, theme.shown(colour))


class Grid:
    """As large as fits in a box, with square cells. `last` is the cell of the last move."""

    ink: Colour = theme.TEXT
    faint_ink: Colour = theme.QUIET

    def __init__(self, canvas: Canvas, box: Box, size: Size, last: int | None) -> None:
        self.canvas, self.size, self.last = canvas, size, last
        self.side = min(box.w / size.width, box.h / size.height)
        self.box = Box(0, 0, self.side * size.width, self.side * size.height)
        self.box.center = box.center

    def cell(self, cell: int) -> Box:
        row, column = divmod(cell, self.size.width)
        return Box(
            self.box.x + column * self.side, self.box.y + row * self.side, self.side, self.side
        )

    def cell_at(self, point: Point) -> int | None:
        column, row = (int((point[axis] - self.box.topleft[axis]) // self.side) for axis in (0, 1))
        inside = 0 <= column < self.size.width and 0 <= row < self.size.height
        return row * self.size.width + column if inside else None

    def heat(self, share: float) -> Colour:
        """Of a cell in a heat map, where the best has 1."""
        return theme.mix(theme.PANEL, theme.AI, 0.34 * share)

    def draw_ground(self, under: Box) -> None:
        self.canvas.fill(under, theme.WELL, 14)
        if self.last is not None:
            self.canvas.fill(self.cell(self.last), theme.PANEL)
        box, thickness = self.box, max(1.0, self.side * 0.03)
        for column in range(1, self.size.width):
            line = Box(box.x + column * self.side - thickness / 2, box.y, thickness, box.h)
            self.canvas.fill(line, theme.MUTED, thickness / 2)
        for row in range(1, self.size.height):
            line = Box(box.x, box.y + row * self.side - thickness / 2, box.w, thickness)
            self.canvas.fill(line, theme.MUTED, thickness / 2)

    def draw_coordinates(self, gap: float, colour: Colour) -> None:
        size, text = self.size, self.canvas.text
        for cell in range(0, size.cells, size.width):
            at = self.box.x - gap, self.cell(cell).centery
            text(size.cell_name(cell)[1:], at, theme.TINY, colour, "centre")
        for cell in range(size.width):
            at = self.cell(cell).centerx, self.box.bottom + gap
            text(size.cell_name(cell)[0], at, theme.TINY, colour, "centre")

    def draw_mark(
        self, cell: int, mark: str, colour: Colour, zoom: float = 1.0, number: int | None = None
    ) -> None:
        """Only a stone has room for its move's `number`."""
        picture = mark_picture(mark, colour, self.canvas.length(self.side))
        self.canvas.picture(picture, self.cell(cell).center, zoom)

    def draw_expected(self, cell: int, mark: str, colour: Colour, number: int) -> None:
        """A move of the line that an agent expects. X's are discs, and O's are rings."""
        centre, radius = self.cell(cell).center, self.side * 0.42
        self.canvas.dot(centre, radius, theme.mix(theme.WELL, colour, 0.45))
        if mark == "O":
            self.canvas.dot(centre, radius * 0.8, theme.WELL)
        self.draw_number(cell, number, theme.TEXT)

    def draw_number(self, cell: int, number: int, colour: Colour) -> None:
        style = Style(min(20, self.side * 0.4), "SemiBold")
        self.canvas.text(str(number), self.cell(cell).center, style, colour, "centre")

    def draw_choice(self, cell: int) -> None:
        box = self.cell(cell).inflate(-self.side * 0.09, -self.side * 0.09)
        self.canvas.outline(box, theme.AI, self.side * 0.08, max(2.0, self.side * 0.022))

    def draw_cursor(self, cell: int) -> None:
        self.canvas.outline(self.cell(cell).inflate(-2, -2), theme.PLAYER, self.side * 0.1)

    def draw_win(self, lines: Sequence[Sequence[int]], share: float = 1.0) -> None:
        thickness = max(2.0, self.side * 0.06)
        for line in lines:
            start, end = (pygame.Vector2(self.cell(cell).center) for cell in (line[0], line[-1]))
            ends = [(point.x, point.y) for point in (start, start.lerp(end, share))]
            self.canvas.line(ends, theme.TEXT, thickness)
            for point in ends:
                self.canvas.dot(point, thickness / 2, theme.TEXT)
