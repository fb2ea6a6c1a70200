"""The arcade's icon: four tiles, one of them the AI's."""

import pygame

from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas


def make_icon(pixels: int) -> pygame.Surface:
    canvas = Canvas(pygame.Surface((pixels, pixels), pygame.SRCALPHA), pixels / 64)
    canvas.fill(Box(0, 0, 64, 64), theme.PANEL, 14)
    canvas.fill(Box(9, 9, 21, 21), theme.PLAYER, 5)
    canvas.fill(Box(34, 9, 21, 21), theme.MUTED, 5)
    canvas.fill(Box(9, 34, 21, 21), theme.SECOND, 5)
    canvas.dot((44.5, 44.5), 10.5, theme.AI)
    return canvas.surface
