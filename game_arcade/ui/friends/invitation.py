"""What friends need in order to join: the QR code, the address and the code."""

import pygame
import segno

from game_arcade.kit import theme
from game_arcade.kit.canvas import Canvas, Point
from game_arcade.web.networks import join_url

_QUIET_ZONE = 3


@theme.cached_picture
def _qr_code(url: str, pixels: int) -> pygame.Surface:
    """Black on white in every theme, and with whole pixels to a module, as cameras like it."""
    rows = list(segno.make(url, micro=False).matrix_iter(border=_QUIET_ZONE))
    modules = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            modules.set_at((x, y), theme.BLACK if dark else theme.WHITE)
    return pygame.transform.scale_by(modules, max(1, pixels // len(rows)))


def draw_qr_code(canvas: Canvas, address: str, code: str, centre: Point, side: float) -> None:
    canvas.picture(_qr_code(join_url(address, code), canvas.length(side)), centre)


def as_typed(address: str) -> str:
    return address.removeprefix("http://")
