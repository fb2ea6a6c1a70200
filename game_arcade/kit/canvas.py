"""Drawing in layout units. Every screen is laid out on 1280×800 and drawn at the real size."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

import pygame

from game_arcade.kit import fonts, theme
from game_arcade.kit.theme import Colour, Rgb, Style

Box = pygame.FRect
Point: TypeAlias = tuple[float, float]
Align: TypeAlias = Literal["left", "centre", "right"]

WIDTH, HEIGHT = 1280, 800
LINE_SPACING = 1.4
_OVERSAMPLING = 4
_SMALL_BOX = 64 * 64
_ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Hotspot(NamedTuple):
    box: Box
    label: str
    click: Callable[[], object]


@lru_cache(maxsize=512)
def _disc(radius: int, colour: Rgb, ring: int) -> pygame.Surface:
    """Its quarters are the corners of rounded boxes."""
    large = radius * _OVERSAMPLING
    disc = pygame.Surface((2 * large, 2 * large), pygame.SRCALPHA)
    disc.fill((*colour, 0))
    pygame.draw.circle(disc, colour, (large, large), large, ring * _OVERSAMPLING)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def _paint_rounded(
    surface: pygame.Surface, area: pygame.Rect, colour: Rgb, radius: int, ring: int = 0
) -> None:
    radius = min(radius, area.width // 2, area.height // 2)
    x, y, width, height = area
    across, down = width - 2 * radius, height - 2 * radius
    if ring:
        strips = [(x + radius, top, across, ring) for top in (y, area.bottom - ring)]
        strips += [(left, y + radius, ring, down) for left in (x, area.right - ring)]
    else:
        strips = [(x + radius, top, across, radius) for top in (y, area.bottom - radius)]
        strips.append((x, y + radius, width, down))
    for strip in strips:
        surface.fill(colour, surface.get_clip().clip(strip))
    if radius > 0:
        disc = _disc(radius, colour, ring)
        for left, from_x in ((x, 0), (area.right - radius, radius)):
            for top, from_y in ((y, 0), (area.bottom - radius, radius)):
                surface.blit(disc, (left, top), (from_x, from_y, radius, radius))


@lru_cache(maxsize=512)
def _small_box(size: tuple[int, int], colour: Rgb, radius: int) -> pygame.Surface:
    box = pygame.Surface(size, pygame.SRCALPHA)
    _paint_rounded(box, box.get_rect(), colour, radius)
    return box


@lru_cache(maxsize=32)
def _veil(size: tuple[int, int], colour: Rgb, radius: int) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA if radius else 0)
    _paint_rounded(veil, veil.get_rect(), colour, radius)
    return veil


class Canvas:
    """A frame being drawn. It also collects what can be clicked in it."""

    def __init__(self, surface: pygame.Surface, scale: float = 1.0, origin: Point = (0, 0)) -> None:
        self.surface, self.scale, self._origin = surface, scale, origin
        self.pointer: Point | None = None
        self.hotspots: list[Hotspot] = []
        self.texts: list[str] = []
        """All that has been written in this frame."""
        self.lines_written: list[tuple[str, pygame.Rect]] = []
        """Each line of text, with the pixels that it takes."""

    @classmethod
    def centred_on(cls, surface: pygame.Surface) -> "Canvas":
        width, height = surface.get_size()
        scale = min(width / WIDTH, height / HEIGHT)
        return cls(surface, scale, ((width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2))

    def to_pixels(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale

    def to_layout(self, pixel: Point) -> Point:
        return (pixel[0] - self._origin[0]) / self.scale, (pixel[1] - self._origin[1]) / self.scale

    def area(self, box: Box) -> pygame.Rect:
        left, top = self.to_pixels(box.topleft)
        return pygame.Rect(round(left), round(top), self.length(box.w), self.length(box.h))

    def length(self, units: float) -> int:
        return max(0, round(units * self.scale))

    def hotspot(self, box: Box, label: str, click: Callable[[], object]) -> bool:
        """Make `box` clickable in this frame. Gives whether the pointer is over it."""
        self.hotspots.append(Hotspot(box, label, click))
        return self.pointer is not None and box.collidepoint(self.pointer)

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        area, colour = self.area(box), theme.shown(colour)
        if not radius:
            self.surface.fill(colour, area.clip(self.surface.get_rect()))
        elif box.w * box.h <= _SMALL_BOX:  # one copy is quicker than three strips and four corners
            self.surface.blit(_small_box(area.size, colour, self.length(radius)), area)
        else:
            _paint_rounded(self.surface, area, colour, self.length(radius))

    def outline(self, box: Box, colour: Colour, radius: float, thickness: float = 2) -> None:
        ring = max(1, self.length(thickness))
        _paint_rounded(self.surface, self.area(box), theme.shown(colour), self.length(radius), ring)

    def edged_outline(self, box: Box, colour: Colour, radius: float, thickness: float) -> None:
        """For grounds such as wood, on which a bright outline alone would be lost."""
        self.outline(box.inflate(2, 2), theme.INK, radius, thickness + 2)
        self.outline(box, colour, radius, thickness)

    def veil(self, box: Box | None, colour: Colour, opacity: float, radius: float = 0) -> None:
        """A see-through fill; of the whole window if there is no box."""
        area = self.surface.get_rect() if box is None else self.area(box)
        veil = _veil(area.size, theme.shown(colour), self.length(radius))
        veil.set_alpha(round(255 * opacity))
        self.surface.blit(veil, area)

    def line(self, points: Sequence[Point], colour: Colour, thickness: float = 1) -> None:
        pixels = [self.to_pixels(point) for point in points]
        width = max(1, self.length(thickness))
        for start, end in pairwise(pixels):
            pygame.draw.aaline(self.surface, theme.shown(colour), start, end, width)

    def dot(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self.fill(Box(x - radius, y - radius, 2 * radius, 2 * radius), colour, radius)

    def picture(self, picture: pygame.Surface, centre: Point, zoom: float = 1.0) -> None:
        if zoom != 1:
            picture = pygame.transform.smoothscale_by(picture, zoom)
        x, y = self.to_pixels(centre)
        self.surface.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))

    def text_width(self, text: str, style: Style) -> float:
        return fonts.width(text, self.length(style.size), style.weight) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        """One line, centred on the height of `at` and cut short to `room`. Gives its width."""
        size = self.length(style.size)
        if room is not None:
            text = fonts.shorten(text, size, style.weight, self.length(room))
        self.texts.append(text)
        picture = fonts.render(text, size, style.weight, theme.shown(colour))
        x, y = self.to_pixels(at)
        # The picture's own height varies with its letters, and would make baselines uneven.
        top = y - fonts.font(size, style.weight).get_height() / 2
        left = x - picture.width * _ALIGN_SHARE[align]
        area = picture.get_rect(topleft=(round(left), round(top)))
        self.lines_written.append((text, area))
        self.surface.blit(picture, area)
        return picture.width / self.scale

    def lines(self, text: str, style: Style, room: float) -> tuple[str, ...]:
        return fonts.wrap(text, self.length(style.size), style.weight, self.length(room))

    def paragraph_height(self, text: str, style: Style, room: float) -> float:
        return len(self.lines(text, style, room)) * style.size * LINE_SPACING

    def paragraph(
        self,
        text: str,
        at: Point,
        room: float,
        style: Style = theme.BODY,
        colour: Colour = theme.QUIET,
        align: Align = "left",
    ) -> float:
        """Wrapped text that starts below `at`. Gives the height at which it ends."""
        x, y = at
        step = style.size * LINE_SPACING
        for line in self.lines(text, style, room):
            self.text(line, (x, y + step / 2), style, colour, align)
            y += step
        return y
