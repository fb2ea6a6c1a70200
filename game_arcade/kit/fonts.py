"""Rendering, wrapping and shortening text. Sizes are in pixels."""

from functools import lru_cache

import pygame

from game_arcade.kit.theme import Rgb
from game_arcade.storage import paths


@lru_cache(maxsize=128)
def font(size: int, weight: str) -> pygame.Font:
    return pygame.Font(paths.shipped("assets", "fonts", f"Inter-{weight}.otf"), max(1, size))


@lru_cache(maxsize=1024)
def render(text: str, size: int, weight: str, colour: Rgb) -> pygame.Surface:
    try:
        return font(size, weight).render(text, True, colour)
    except pygame.error:  # text that is all invisible characters
        return pygame.Surface((0, 0))


@lru_cache(maxsize=1024)
def width(text: str, size: int, weight: str) -> int:
    return font(size, weight).size(text)[0]


@lru_cache(maxsize=256)
def shorten(text: str, size: int, weight: str, limit: int) -> str:
    if width(text, size, weight) <= limit:
        return text
    return text[: _longest_fit(text, size, weight, limit - size)].rstrip() + "…"


@lru_cache(maxsize=128)
def wrap(text: str, size: int, weight: str, limit: int) -> tuple[str, ...]:
    """Breaks at spaces, and inside a word only when it is wider than a line, as a path can be."""
    lines = []
    rest = " ".join(text.split())
    while rest:
        end = max(1, _longest_fit(rest, size, weight, limit))
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return tuple(lines)


def forget() -> None:
    """Fonts do not outlive `pygame.quit`."""
    font.cache_clear()


def _longest_fit(text: str, size: int, weight: str, limit: int) -> int:
    # Measuring is slow, so this starts from the proportional guess.
    measure = font(size, weight).size
    end = min(len(text), max(0, len(text) * limit // max(1, measure(text)[0])))
    while end < len(text) and measure(text[: end + 1])[0] <= limit:
        end += 1
    while end and measure(text[:end])[0] > limit:
        end -= 1
    return end
