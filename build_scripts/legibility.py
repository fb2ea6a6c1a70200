"""Finds the text in a frame that is cut off, lies on other text, or has too little contrast."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game_arcade.kit import painting
from game_arcade.kit.canvas import Canvas, Written

LEAST_CONTRAST = 4.5
_STRAY_SHARE = 0.05
"""Of a line's pixels, which may lie on a rule or a speck."""
_TINGE = 40
"""Of 255, by which a glow or a shadow may change a letter."""


def contrast(one: ArrayLike, other: ArrayLike) -> NDArray[np.float64]:
    """Of colours, by the formula of WCAG 2."""
    first, second = (_luminance(np.asarray(each) / 255) + 0.05 for each in (one, other))
    ratio: NDArray[np.float64] = np.maximum(first / second, second / first)
    return ratio


def _luminance(colour: NDArray[np.float64]) -> NDArray[np.float64]:
    linear = np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ np.array((0.2126, 0.7152, 0.0722)))


def _ink(line: Written) -> pygame.Rect:
    return line.picture.get_bounding_rect(128).move(line.area.topleft)


def _under(surface: pygame.Surface, line: Written) -> NDArray[np.uint8]:
    """The surface's colours where the line's letters are most solid."""
    alpha = pygame.surfarray.array_alpha(line.picture)
    colours = np.zeros((*alpha.shape, 3), np.uint8)
    part = line.area.clip(surface.get_rect())
    x, y = part.x - line.area.x, part.y - line.area.y
    colours[x : x + part.w, y : y + part.h] = pygame.surfarray.array3d(surface.subsurface(part))
    return np.asarray(colours[alpha >= 0.8 * alpha.max()])


def faults(canvas: Canvas) -> Iterator[str]:
    """Paints a window's frame on its surface, and looks at each line as it is written."""
    surface, lines = canvas.surface, [line for line in canvas.lines_written if _ink(line)]
    for line in lines:
        if line.shortened or not surface.get_rect().contains(_ink(line)):
            yield f"{line.text!r} is cut off"
    for one, other in combinations(lines, 2):
        if _ink(one).colliderect(_ink(other)):
            yield f"{one.text!r} overlaps {other.text!r}"
    shown = {
        (*line.area, line.picture): line
        for line in lines
        if line.area.colliderect(surface.get_rect())
    }
    boxes: list[pygame.Rect] = []
    as_written = []
    for area, paint, arguments in canvas.strokes or ():
        written = shown.get((*area, *arguments))
        if written:
            ink = written.picture.get_at((0, 0))[:3]
            ratio = np.quantile(contrast(ink, _under(surface, written)), _STRAY_SHARE)
            if ratio < LEAST_CONTRAST:
                yield f"{written.text!r} has a contrast of {ratio:.2f}"
            ground = next((box for box in reversed(boxes) if box.colliderect(_ink(written))), None)
            if ground and not ground.contains(_ink(written)):
                yield f"{written.text!r} sticks out of its box"
        elif paint is painting.paint_rounded and len(arguments) == 2:
            boxes.append(pygame.Rect(area))
        paint(surface, area, *arguments)
        if written:
            as_written.append((written, _under(surface, written)))
    for line, before in as_written:
        changed = np.abs(before.astype(int) - _under(surface, line)).max(axis=1) > _TINGE
        if changed.mean() > _STRAY_SHARE:
            yield f"{line.text!r} is covered"
