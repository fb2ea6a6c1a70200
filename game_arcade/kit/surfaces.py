"""What the games are played on: felt in a wooden rim, and a wooden board."""

from functools import partial

import pygame

from game_arcade.kit import theme
from game_arcade.kit.art import drawing
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.theme import Rgb

BOARD_WOOD, _RIM_WOOD = theme.rgb(0xDDB470), theme.rgb(0x6E4326)
_RIM_SHARE = 0.013
_WEAVE_PIXELS = 8
# Soft pictures are drawn small and stretched, which is many times quicker.
_GRAIN_PIXELS, _VIGNETTE_PIXELS = 800, 128
_few_kept = partial(theme.cached_picture, most=8)


def draw_table(canvas: Canvas, box: Box) -> None:
    """Its rim lies around the box."""
    rim = min(box.size) * _RIM_SHARE
    draw_felt(canvas, box.inflate(2 * rim, 2 * rim), 24 + rim)


def draw_felt(canvas: Canvas, box: Box, radius: float) -> None:
    area = canvas.area(box)
    canvas.stamp(_felt(area.size, canvas.length(radius)), area.topleft)


def draw_board(canvas: Canvas, box: Box, radius: float) -> None:
    area = canvas.area(box)
    canvas.stamp(_board(area.size, canvas.length(radius)), area.topleft)


def _rounded(picture: pygame.Surface, radius: int) -> pygame.Surface:
    mask = Canvas(pygame.Surface(picture.size, pygame.SRCALPHA))
    mask.fill(Box(picture.get_rect()), theme.WHITE, radius)
    mask.surface.blit(picture, special_flags=pygame.BLEND_RGB_MIN)
    return mask.surface


def _wood(size: tuple[int, int], radius: int, colour: Rgb) -> pygame.Surface:
    side = min(max(size), _GRAIN_PIXELS)
    grain = pygame.transform.smoothscale(drawing("table/wood", (side, side), colour), size)
    canvas, edge = Canvas(_rounded(grain, radius)), theme.mix(colour, theme.BLACK, 0.35)
    canvas.outline(Box((0, 0), size), edge, radius, side / 400)
    return canvas.surface


@_few_kept
def _board(size: tuple[int, int], radius: int) -> pygame.Surface:
    return _wood(size, radius, BOARD_WOOD)


@_few_kept
def _felt(size: tuple[int, int], radius: int) -> pygame.Surface:
    rim = max(2, round(min(size) * _RIM_SHARE))
    inside = Box((0, 0), size).inflate(-2 * rim, -2 * rim)
    cloth = pygame.Surface(inside.size)
    weave = drawing("table/weave", (_WEAVE_PIXELS,) * 2, theme.shown(theme.FELT))
    row = pygame.Surface((cloth.width, _WEAVE_PIXELS))
    row.fblits((weave, (x, 0)) for x in range(0, cloth.width, _WEAVE_PIXELS))
    cloth.fblits((row, (0, y)) for y in range(0, cloth.height, _WEAVE_PIXELS))
    shade = drawing("table/vignette", (_VIGNETTE_PIXELS,) * 2)
    shade = pygame.transform.smoothscale(shade, cloth.size)
    shade.set_alpha(255 if theme.appearance.theme == "dark" else 35)  # dark text needs light felt
    cloth.blit(shade)
    canvas = Canvas(_wood(size, radius, _RIM_WOOD))
    canvas.surface.blit(_rounded(cloth, max(0, radius - rim)), inside)
    canvas.outline(inside, theme.mix(_RIM_WOOD, theme.BLACK, 0.6), radius - rim, rim / 5)
    return canvas.surface
