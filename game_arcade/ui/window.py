"""Opening the window, and putting what has been painted on the screen."""

import ctypes
import os
import sys
from collections.abc import Sequence
from functools import cache

import pygame

from game_arcade.core.errors import ArcadeError
from game_arcade.kit.art import drawing
from game_arcade.storage.config import Config

TITLE = "Game Arcade"
SMALLEST_WINDOW = (960, 600)
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


def open_window(config: Config, *, visible: bool) -> pygame.Window:
    # SDL falls back on a driver that shows nothing, unless that is what the user asked for.
    needs_display = visible and "SDL_VIDEODRIVER" not in os.environ
    try:
        pygame.display.init()
        if needs_display and pygame.display.get_driver() in _INVISIBLE_DRIVERS:
            raise pygame.error("no display was found")
        if pygame.display.get_driver() == "x11":
            # Frames are drawn in memory. Showing one through OpenGL gains nothing, and costs
            # 10 ms where OpenGL is emulated. Other drivers have no other way.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
        size = config.window.width, config.window.height
        if pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
            size = min(size[0], desktop_width), min(size[1], desktop_height)
        window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        pygame.quit()
        raise ArcadeError(
            f"cannot open a window: {error}. The commands train, eval, analyse and agents need none"
        ) from error
    window.minimum_size = SMALLEST_WINDOW
    pygame.font.init()
    window.set_icon(drawing("icon", (128, 128)))
    pygame.key.stop_text_input()
    pygame.key.set_repeat(350, 70)
    return window


def present(window: pygame.Window, patches: Sequence[pygame.Rect]) -> None:
    """pygame can only send a whole window, which at 4K takes half a frame."""
    whole = window.get_surface().get_rect()
    sides = [side for patch in patches for side in patch.clip(whole)]
    handle = ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id))
    _sdl().SDL_UpdateWindowSurfaceRects(handle, (ctypes.c_int * len(sides))(*sides), len(patches))


@cache
def _sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded. Except on Windows, any of its modules leads there."""
    sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl
