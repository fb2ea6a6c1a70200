"""Pictures made without a window."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.curves import Axis
from game_arcade.core.game import AnyGame
from game_arcade.kit import fonts, theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.storage.cards import Card
from game_arcade.storage.files import replacing
from game_arcade.ui.lab.comparison import Comparison, grouped

_SIDE = 400


def _blank(width: int, height: int, scale: float = 1.0) -> Canvas:
    pygame.font.init()
    fonts.forget()  # another library may have called `pygame.quit` since the last picture
    surface = pygame.Surface((round(width * scale), round(height * scale)), depth=32)
    surface.fill(theme.shown(theme.BACKGROUND))
    return Canvas(surface, scale)


def position_pixels(entry: GameEntry, game: AnyGame, view: Any) -> NDArray[np.uint8]:
    """By row, column and colour."""
    canvas = _blank(_SIDE, _SIDE)
    entry.parts.desktop().draw_position(canvas, Box(0, 0, _SIDE, _SIDE), game, view)
    return np.ascontiguousarray(pygame.surfarray.array3d(canvas.surface).swapaxes(0, 1), np.uint8)


def save_curves(
    path: Path, entry: GameEntry, agents: Sequence[Card], curve: str, axis: Axis
) -> None:
    canvas = _blank(900, 560, 2)
    Comparison(entry, grouped(agents), curve, axis).draw(canvas, Box(10, 10, 880, 540))
    with replacing(path) as scratch, scratch.open("wb") as file:
        pygame.image.save(canvas.surface, file, "png")
