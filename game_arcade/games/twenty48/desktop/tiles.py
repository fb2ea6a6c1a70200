"""Drawing 2048's grid and tiles."""

from functools import partial

import pygame

from game_arcade.games.twenty48.rules import CELLS, SIDE, View
from game_arcade.kit import theme
from game_arcade.kit.art import drawing
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.theme import Rgb, Style, rgb

# By rank, from the 2 up: dusk blue warming to gold at 2048, then a second, paler range.
_FACES = [
    rgb(code)
    for code in (
        *(0x39425F, 0x45547F, 0x4265A8, 0x5759C4, 0x7D4DBE, 0xA343A3, 0xB8386F, 0xBD3E3E),
        *(0xE57A3C, 0xE8A23A, 0xF5CF4E, 0xA5DB5B, 0x5FD08A, 0x62C6F2, 0xB9B2FF, 0xFFB3DA, 0xFFFFFF),
    )
]
_DARK_INK = rgb(0x14110B)
_LAST_DULL_TILE, _FIRST_PALE_TILE = 64, 512
_TEXT_SIZE_BY_DIGITS = {1: 44, 2: 44, 3: 36, 4: 31, 5: 25, 6: 21}
_GAP_SHARE = 0.022


def colour_of(tile: int) -> Rgb:
    return _FACES[tile.bit_length() - 2]


def ink_of(tile: int) -> Rgb:
    return _DARK_INK if tile >= _FIRST_PALE_TILE else theme.WHITE


@theme.cached_picture
def _tile_picture(tile: int, pixels: int) -> pygame.Surface:
    colour = colour_of(tile)
    canvas = Canvas(drawing("table/tile", (pixels, pixels), colour), pixels / 100)
    style = Style(_TEXT_SIZE_BY_DIGITS[len(str(tile))], "Bold")
    canvas.text(str(tile), (50, 47), style, ink_of(tile), "centre")
    strength = min(1.0, (tile.bit_length() - _LAST_DULL_TILE.bit_length()) / 5)
    return _glowing(canvas.surface, colour, strength) if strength > 0 else canvas.surface


def _glowing(picture: pygame.Surface, colour: Rgb, strength: float) -> pygame.Surface:
    reach = max(1, picture.width // 24)
    area = picture.get_rect(topleft=(2 * reach, 2 * reach))
    glow = pygame.Surface(area.inflate(4 * reach, 4 * reach).size, pygame.SRCALPHA)
    glow.fill((*colour, 0))
    shine = (*colour, round(70 + 150 * strength))
    pygame.draw.rect(glow, shine, area.inflate(reach, reach), border_radius=3 * reach)
    glow = pygame.transform.box_blur(pygame.transform.box_blur(glow, reach // 2 + 1), reach)
    glow.blit(picture, area)
    return glow


# Each takes megabytes, and dragging the window's edge asks for one size after another.
@partial(theme.cached_picture, most=4)
def _grid_picture(pixels: int) -> pygame.Surface:
    canvas = Canvas(pygame.Surface((pixels, pixels), pygame.SRCALPHA), pixels / 100)
    grid = Grid(canvas, box := Box(0, 0, 100, 100))
    canvas.fill(box, theme.WELL, grid.side * 0.09 + 100 * _GAP_SHARE / 2)
    for cell in range(CELLS):
        canvas.fill(grid.cell(cell), theme.PANEL, grid.side * 0.09)
    return canvas.surface


class Grid:
    def __init__(self, canvas: Canvas, box: Box) -> None:
        self._canvas, self._box = canvas, box
        self._gap = box.w * _GAP_SHARE
        self.side = (box.w - (SIDE + 1) * self._gap) / SIDE

    def cell(self, cell: int) -> Box:
        row, column = divmod(cell, SIDE)
        left, top = self._box.x + self._gap, self._box.y + self._gap
        pitch = self.side + self._gap
        return Box(left + column * pitch, top + row * pitch, self.side, self.side)

    def draw_empty(self) -> None:
        self._canvas.picture(_grid_picture(self._canvas.length(self._box.w)), self._box.center)

    def draw_tile(self, tile: int, centre: Point, zoom: float = 1.0) -> None:
        self._canvas.picture(_tile_picture(tile, self._canvas.length(self.side)), centre, zoom)


def draw_position(canvas: Canvas, box: Box, game: object, view: View) -> None:
    grid = Grid(canvas, box)
    grid.draw_empty()
    for cell, tile in enumerate(view.board):
        if tile:
            grid.draw_tile(tile, grid.cell(cell).center)
