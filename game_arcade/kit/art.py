"""The drawings in `assets/`, at any size."""

import io

import pygame

from game_arcade.kit.theme import Rgb
from game_arcade.storage import paths


def drawing(name: str, size: tuple[int, int], colour: Rgb = (0, 0, 0)) -> pygame.Surface:
    """`colour` stands for the drawing's `currentColor`, which pygame does not know."""
    source = paths.shipped("assets", f"{name}.svg").read_bytes()
    source = source.replace(b"currentColor", b"#%02x%02x%02x" % colour)
    picture = pygame.image.load_sized_svg(io.BytesIO(source), size)
    # pygame keeps a drawing's proportions, which can leave it a pixel short. It also orders the
    # colours' bytes in a way that is many times slower to draw.
    usual = pygame.Surface((1, 1), pygame.SRCALPHA)
    return pygame.transform.smoothscale(picture.convert(usual), size)
