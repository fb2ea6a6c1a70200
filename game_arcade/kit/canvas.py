"""Drawing in layout units. A window has at least 1280×800 of them, and more along one side."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias

import pygame

from game_arcade.kit import fonts, painting, theme
from game_arcade.kit.speech import shown
from game_arcade.kit.theme import Colour, Rgb, Style

Box = pygame.FRect
Point: TypeAlias = tuple[float, float]
Align: TypeAlias = Literal["left", "centre", "right"]

SMALLEST, _LARGEST = (1280, 800), (2000, 1100)
LINE_SPACING = 1.4
_ZOOM_STEPS = 25  # each size of a picture is kept
_SMALL_BOX = 64 * 64
_SQUEEZE, _SMALLEST_TEXT = 0.75, 11
_ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Hotspot(NamedTuple):
    box: Box
    label: str
    click: Callable[[], object]


class Written(NamedTuple):
    """A line of text in a frame."""

    text: str
    area: pygame.Rect
    picture: pygame.Surface
    shortened: bool


@lru_cache(maxsize=512)
def _small_box(size: tuple[int, int], colour: Rgb, radius: int) -> pygame.Surface:
    box = pygame.Surface(size, pygame.SRCALPHA)
    painting.paint_rounded(box, (0, 0, *size), colour, radius)
    return box


@lru_cache(maxsize=32)
def _veil(size: tuple[int, int], colour: Rgb, radius: int) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA if radius else 0)
    painting.paint_rounded(veil, (0, 0, *size), colour, radius)
    return veil


@lru_cache(maxsize=128)
def _zoomed(picture: pygame.Surface, steps: int) -> pygame.Surface:
    return pygame.transform.smoothscale_by(picture, steps / _ZOOM_STEPS)


class _Lens(NamedTuple):
    """From layout units to pixels."""

    scale: float
    left: float
    top: float

    def length(self, units: float) -> int:
        return max(0, round(units * self.scale))

    def point(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def area(self, x: float, y: float, width: float, height: float) -> painting.Area:
        left, top = self.point(x, y)
        return round(left), round(top), self.length(width), self.length(height)


# A frame is mostly the same words and boxes as the last, so their strokes are kept.
@partial(theme.cached_picture, most=1024)
def _filling(
    lens: _Lens, x: float, y: float, width: float, height: float, colour: Colour, radius: float
) -> painting.Stroke:
    area, corner, rgb = lens.area(x, y, width, height), lens.length(radius), theme.shown(colour)
    if not radius:
        return area, painting.paint_fill, (rgb,)
    if width * height <= _SMALL_BOX:  # one copy is quicker than three strips and four corners
        return area, painting.paint_picture, (_small_box(area[2:], rgb, corner),)
    return area, painting.paint_rounded, (rgb, corner)


@partial(theme.cached_picture, most=1024)
def _line(
    lens: _Lens,
    whole: str,
    at: Point,
    style: Style,
    colour: Colour,
    align: Align,
    room: float | None,
) -> tuple[Written, painting.Stroke]:
    size, text = lens.length(style.size), whole
    if room is not None:
        smallest = min(size, lens.length(max(_SMALLEST_TEXT, style.size * _SQUEEZE)))
        while size > smallest and fonts.width(text, size, style.weight) > lens.length(room):
            size -= 1
        text = fonts.shorten(text, size, style.weight, lens.length(room))
    picture = fonts.render(text, size, style.weight, theme.shown(colour))
    x, y = lens.point(*at)
    # The picture's own height varies with its letters, and would make baselines uneven.
    top = y - fonts.font(size, style.weight).get_height() / 2
    left = x - picture.width * _ALIGN_SHARE[align]
    area = round(left), round(top), *picture.size
    line = Written(text, pygame.Rect(area), picture, text != whole)
    return line, (area, painting.paint_picture, (picture,))


class Canvas:
    """A picture or a frame being drawn. It also collects what can be clicked in it."""

    def __init__(self, surface: pygame.Surface, scale: float = 1.0, origin: Point = (0, 0)) -> None:
        self.surface, self.scale = surface, scale
        self._lens = _Lens(scale, *origin)
        self.size = (
            (surface.width - 2 * origin[0]) / scale,
            (surface.height - 2 * origin[1]) / scale,
        )
        self.pointer: Point | None = None
        self.typing_at: Box | None = None
        """The caret, if a text field has the focus."""
        self.hotspots: list[Hotspot] = []
        self.texts: list[str] = []
        """All that has been written in this frame, as labels, and the cards that it shows."""
        self.lines_written: list[Written] = []
        self.strokes: list[painting.Stroke] | None = None
        """A window's frame is collected here for its painter. Pictures are painted at once."""

    @classmethod
    def for_window(cls, surface: pygame.Surface) -> "Canvas":
        scale = min(surface.width / SMALLEST[0], surface.height / SMALLEST[1])
        left, top = (max(0, surface.size[axis] - _LARGEST[axis] * scale) / 2 for axis in (0, 1))
        canvas = cls(surface, scale, (left, top))
        canvas.strokes = []
        canvas._add(surface.get_rect(), painting.paint_fill, theme.shown(theme.BACKGROUND))
        return canvas

    def to_pixels(self, point: Point) -> Point:
        return self._lens.point(*point)

    def to_layout(self, pixel: Point) -> Point:
        scale, left, top = self._lens
        return (pixel[0] - left) / scale, (pixel[1] - top) / scale

    def area(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self._lens.area(box.x, box.y, box.w, box.h))

    def length(self, units: float) -> int:
        return self._lens.length(units)

    def hotspot(self, box: Box, label: str, click: Callable[[], object]) -> bool:
        """Make `box` clickable in this frame. Gives whether the pointer is over it."""
        self.hotspots.append(Hotspot(box, label, click))
        return self.pointer is not None and box.collidepoint(self.pointer)

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        self._put(_filling(self._lens, box.x, box.y, box.w, box.h, colour, radius))

    def outline(self, box: Box, colour: Colour, radius: float, thickness: float = 2) -> None:
        shape = theme.shown(colour), self.length(radius), max(1, self.length(thickness))
        self._add(self.area(box), painting.paint_rounded, *shape)

    def edged_outline(self, box: Box, colour: Colour, radius: float, thickness: float) -> None:
        """For grounds such as wood, on which a bright outline alone would be lost."""
        self.outline(box.inflate(2, 2), theme.INK, radius, thickness + 2)
        self.outline(box, colour, radius, thickness)

    def veil(self, box: Box | None, colour: Colour, opacity: float, radius: float = 0) -> None:
        """A see-through fill; of the whole window if there is no box."""
        area = self.surface.get_rect() if box is None else self.area(box)
        self.stamp(
            _veil(area.size, theme.shown(colour), self.length(radius)), area.topleft, opacity
        )

    def line(self, points: Sequence[Point], colour: Colour, thickness: float = 1) -> None:
        if len(points) < 2:
            return
        pixels, width = tuple(map(self.to_pixels, points)), max(1, self.length(thickness))
        xs, ys = zip(*pixels, strict=True)
        area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        reach = 2 * width + 6
        self._add(
            area.inflate(reach, reach), painting.paint_line, pixels, theme.shown(colour), width
        )

    def dot(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self.fill(Box(x - radius, y - radius, 2 * radius, 2 * radius), colour, radius)

    def picture(
        self, picture: pygame.Surface, centre: Point, zoom: float = 1.0, opacity: float = 1.0
    ) -> None:
        if (steps := round(zoom * _ZOOM_STEPS)) != _ZOOM_STEPS:
            picture = _zoomed(picture, steps)
        x, y = self.to_pixels(centre)
        self.stamp(picture, (round(x - picture.width / 2), round(y - picture.height / 2)), opacity)

    def stamp(self, picture: pygame.Surface, pixel: tuple[int, int], opacity: float = 1.0) -> None:
        """With its top left corner on that pixel."""
        area = pixel + picture.size
        if opacity < 1:
            self._put((area, painting.paint_faded, (picture, round(255 * opacity))))
        else:
            self._put((area, painting.paint_picture, (picture,)))

    def text_width(self, text: str, style: Style) -> float:
        return fonts.width(shown(text), round(style.size * self.scale), style.weight) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        """One line, centred on the height of `at`. Gives its width.

        To fit in `room` it is made a little smaller, and failing that it is cut short.
        """
        line, stroke = _line(self._lens, shown(text), at, style, colour, align, room)
        self.texts.append(line.text if line.shortened else text)
        self.lines_written.append(line)
        self._put(stroke)
        return line.area.w / self.scale

    def lines(self, text: str, style: Style, room: float) -> tuple[str, ...]:
        return fonts.wrap(shown(text), self.length(style.size), style.weight, self.length(room))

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
        (x, y), before = at, len(self.texts)
        step = style.size * LINE_SPACING
        for line in self.lines(text, style, room):
            self.text(line, (x, y + step / 2), style, colour, align)
            y += step
        self.texts[before:] = [text]
        return y

    def _add(self, area: Iterable[int], paint: Callable[..., None], *arguments: object) -> None:
        x, y, width, height = area
        self._put(((x, y, width, height), paint, arguments))

    def _put(self, stroke: painting.Stroke) -> None:
        if self.strokes is None:
            painting.paint_all(self.surface, [stroke])
        else:
            self.strokes.append(stroke)
