"""Drawing tic-tac-toe's grid, marks and winning lines."""

from collections.abc import Sequence

import pygame

from game_arcade.games.tictactoe.present import present
from game_arcade.games.tictactoe.rules import FREE, MARKS, Size, State, TicTacToe
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.theme import Colour

_OVERSAMPLING = 3
_ROOM_FOR_COORDINATES = 480
_STROKE = 0.11  # of a cell


@theme.cached_picture
def _mark_picture(mark: str, colour: Colour, pixels: int) -> pygame.Surface:
    side, colour = pixels * _OVERSAMPLING, theme.shown(colour)
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    stroke = side * _STROKE
    if mark == "O":
        pygame.draw.circle(picture, colour, (side / 2, side / 2), side * 0.3, round(stroke))
    else:
        near, far, edge = side * 0.29, side * 0.71, stroke / 8**0.5
        for (x, y), (end_x, end_y), lean in (
            ((near, near), (far, far), -1),
            ((near, far), (far, near), 1),
        ):
            across = pygame.Vector2(edge, lean * edge)
            start, end = pygame.Vector2(x, y), pygame.Vector2(end_x, end_y)
            pygame.draw.polygon(
                picture, colour, [start + across, end + across, end - across, start - across]
            )
            for tip in (start, end):
                pygame.draw.circle(picture, colour, tip, stroke / 2)
    return pygame.transform.smoothscale(picture, (pixels, pixels))


class Grid:
    """As large as fits in a box, with square cells."""

    def __init__(self, canvas: Canvas, box: Box, size: Size) -> None:
        self.canvas, self.size = canvas, size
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

    def draw_lines(self) -> None:
        box, thickness = self.box, max(1.0, self.side * 0.03)
        for column in range(1, self.size.width):
            line = Box(box.x + column * self.side - thickness / 2, box.y, thickness, box.h)
            self.canvas.fill(line, theme.CONTROL, thickness / 2)
        for row in range(1, self.size.height):
            line = Box(box.x, box.y + row * self.side - thickness / 2, box.w, thickness)
            self.canvas.fill(line, theme.CONTROL, thickness / 2)

    def draw_coordinates(self, gap: float) -> None:
        size, text = self.size, self.canvas.text
        for cell in range(0, size.cells, size.width):
            at = self.box.x - gap, self.cell(cell).centery
            text(size.cell_name(cell)[1:], at, theme.TINY, theme.QUIET, "centre")
        for cell in range(size.width):
            at = self.cell(cell).centerx, self.box.bottom + gap
            text(size.cell_name(cell)[0], at, theme.TINY, theme.QUIET, "centre")

    def draw_mark(self, cell: int, mark: str, colour: Colour, zoom: float = 1.0) -> None:
        picture = _mark_picture(mark, colour, max(2, self.canvas.length(self.side)))
        self.canvas.picture(picture, self.cell(cell).center, zoom)

    def draw_win(self, lines: Sequence[Sequence[int]], share: float = 1.0) -> None:
        thickness = max(2.0, self.side * 0.06)
        for line in lines:
            start, end = (pygame.Vector2(self.cell(cell).center) for cell in (line[0], line[-1]))
            ends = [(point.x, point.y) for point in (start, start.lerp(end, share))]
            self.canvas.line(ends, theme.TEXT, thickness)
            for point in ends:
                self.canvas.dot(point, thickness / 2, theme.TEXT)


def still_grid(canvas: Canvas, box: Box, game: TicTacToe) -> Grid:
    return Grid(canvas, box.inflate(-box.w / 10, -box.h / 10), game.size)


def draw_position(canvas: Canvas, box: Box, game: TicTacToe, view: State) -> None:
    canvas.fill(box, theme.WELL, 12)
    grid = still_grid(canvas, box, game)
    grid.draw_lines()
    if box.w > _ROOM_FOR_COORDINATES:
        grid.draw_coordinates(box.w / 40)
    for cell, mark in enumerate(view.board):
        if mark != FREE:
            grid.draw_mark(cell, mark, (theme.PLAYER, theme.AI)[MARKS.index(mark)])
    grid.draw_win(present(game, view, ()).winning_lines)
