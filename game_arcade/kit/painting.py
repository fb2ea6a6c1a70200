"""Putting strokes on a surface, and in a window only those that have changed."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import Any, TypeAlias

import pygame

from game_arcade.kit.theme import Rgb

Area: TypeAlias = tuple[int, int, int, int]
Stroke: TypeAlias = tuple[Area, Callable[..., None], tuple[Any, ...]]
"""The pixels that it may touch, one of the functions below, and that function's last arguments."""

_OVERSAMPLING = 4
_MOST_PATCHES = 16


def paint_fill(surface: pygame.Surface, area: Area, colour: Rgb) -> None:
    surface.fill(colour, surface.get_clip().clip(area))


def paint_picture(surface: pygame.Surface, area: Area, picture: pygame.Surface) -> None:
    surface.blit(picture, area)


def paint_faded(surface: pygame.Surface, area: Area, picture: pygame.Surface, alpha: int) -> None:
    picture.set_alpha(alpha)
    surface.blit(picture, area)
    picture.set_alpha(255)


def paint_line(
    surface: pygame.Surface, area: Area, pixels: Sequence[Any], colour: Rgb, width: int
) -> None:
    for start, end in pairwise(pixels):
        pygame.draw.aaline(surface, colour, start, end, width)


def paint_rounded(
    surface: pygame.Surface, area: Area, colour: Rgb, radius: int, ring: int = 0
) -> None:
    x, y, width, height = area
    radius, right, bottom = min(radius, width // 2, height // 2), x + width, y + height
    across, down = width - 2 * radius, height - 2 * radius
    if ring:
        strips = [(x + radius, top, across, ring) for top in (y, bottom - ring)]
        strips += [(left, y + radius, ring, down) for left in (x, right - ring)]
    else:
        strips = [(x + radius, top, across, radius) for top in (y, bottom - radius)]
        strips.append((x, y + radius, width, down))
    for strip in strips:
        paint_fill(surface, strip, colour)
    if radius > 0:
        disc = _disc(radius, colour, ring)
        for left, from_x in ((x, 0), (right - radius, radius)):
            for top, from_y in ((y, 0), (bottom - radius, radius)):
                surface.blit(disc, (left, top), (from_x, from_y, radius, radius))


@lru_cache(maxsize=512)
def _disc(radius: int, colour: Rgb, ring: int) -> pygame.Surface:
    """Its quarters are the corners of rounded boxes."""
    large = radius * _OVERSAMPLING
    disc = pygame.Surface((2 * large, 2 * large), pygame.SRCALPHA)
    disc.fill((*colour, 0))
    pygame.draw.circle(disc, colour, (large, large), large, ring * _OVERSAMPLING)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def paint_all(surface: pygame.Surface, strokes: Iterable[Stroke]) -> None:
    for area, paint, arguments in strokes:
        paint(surface, area, *arguments)


class Painter:
    """Most of a frame is the same as the one before, and stays on the surface as it is.

    Pictures are compared by identity, so none may change once it has been drawn.
    """

    def __init__(self) -> None:
        self._strokes: list[Stroke] = []

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._strokes = []

    def show(self, surface: pygame.Surface, strokes: list[Stroke]) -> list[pygame.Rect]:
        """The first stroke must cover the surface. Gives the patches that were painted."""
        before, self._strokes = self._strokes, strokes
        if strokes == before:
            return []
        areas, changes = [pygame.Rect(stroke[0]) for stroke in strokes], _changes(before, strokes)
        # A line is rounded differently when it is cut, so it is painted whole or not at all.
        lines = [pygame.Rect(area) for area, paint, _ in strokes if paint is paint_line]
        patches = _patches(changes, lines) if before else [surface.get_rect()]
        for patch in patches:
            surface.set_clip(patch)
            touching = [strokes[at] for at in patch.collidelistall(areas)]
            paint_all(surface, _in_sight(touching, patch))
        surface.set_clip(None)
        return patches


def _in_sight(strokes: list[Stroke], patch: pygame.Rect) -> list[Stroke]:
    """From the last one that hides all below it. Within the patch, that is a plain fill."""
    for at in reversed(range(len(strokes))):
        area, paint, arguments = strokes[at]
        if paint is paint_fill or (paint is paint_rounded and len(arguments) == 2):
            corners = -2 * arguments[1] if paint is paint_rounded else 0
            box = pygame.Rect(area)
            if box.inflate(corners, 0).contains(patch) or box.inflate(0, corners).contains(patch):
                return [(area, paint_fill, arguments[:1]), *strokes[at + 1 :]]
    return strokes


def _changes(before: list[Stroke], after: list[Stroke]) -> list[Area]:
    """Where a stroke has come, gone, or changed places with another."""
    old, new = set(before), set(after)
    kept = zip_longest(filter(new.__contains__, before), filter(old.__contains__, after))
    moved = (stroke for pair in kept if pair[0] != pair[1] for stroke in pair if stroke)
    return [stroke[0] for stroke in (*(old ^ new), *moved)]


def _patches(changes: list[Area], whole: list[pygame.Rect]) -> list[pygame.Rect]:
    """A few boxes that cover the changes, and cut neither each other nor any of `whole`."""
    patches: list[pygame.Rect] = []
    for area in sorted(changes):
        patch = pygame.Rect(area)
        if len(patches) >= _MOST_PATCHES and patch.collidelist(patches) < 0:
            patch.union_ip(min(patches, key=lambda other: _waste(patch, other)))
        while touched := patch.collidelistall(patches) or patch.collidelistall(whole):
            source = patches if patch.collidelist(patches) >= 0 else whole
            patch.unionall_ip([source.pop(at) for at in reversed(touched)])
        patches.append(patch)
    return patches


def _waste(patch: pygame.Rect, other: pygame.Rect) -> int:
    both = patch.union(other)
    return both.w * both.h - other.w * other.h
