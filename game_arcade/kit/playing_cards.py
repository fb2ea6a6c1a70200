"""Drawing playing cards and the four suits, which the font lacks."""

import math
import re
from typing import NamedTuple

import pygame

from game_arcade.kit import fonts, theme
from game_arcade.kit.canvas import Align, Box, Canvas, Point
from game_arcade.kit.theme import Colour, Rgb, Style

SUIT_SIGNS = "♠♣♦♥"
ASPECT = 148 / 104
_PAPER, _BACK, _EDGE = theme.rgb(0xFAF7F0), theme.rgb(0x34406E), theme.rgb(0xD9DEEC)
_INKS = tuple(map(theme.rgb, (0x1A1D2B, 0x137A3F, 0x1F5FD0, 0xC92A3A)))
_INKS_ON_DARK = tuple(map(theme.rgb, (0xE9ECF5, 0x6FDC9A, 0x86B6FF, 0xFF8A8B)))
_SHADOW = theme.rgb(0x0B211C)
_OVERSAMPLING = 3


class Face(NamedTuple):
    rank: str
    suit: int

    def __str__(self) -> str:
        return self.rank + SUIT_SIGNS[self.suit]


def _ink_of(suit: int, *, on_dark: bool = False) -> Rgb:
    kind = suit if theme.appearance.four_colour_cards else 3 * (suit >= 2)
    return (_INKS_ON_DARK if on_dark else _INKS)[kind]


def _heart() -> list[Point]:
    turns = (math.tau * step / 72 for step in range(72))
    waves = ((13, 1), (-5, 2), (-2, 3), (-1, 4))
    return [
        (0.5 + 0.48 * math.sin(t) ** 3, 0.42 - sum(a * math.cos(k * t) for a, k in waves) / 31)
        for t in turns
    ]


@theme.cached_picture
def _suit_picture(suit: int, colour: Rgb, pixels: int) -> pygame.Surface:
    side = max(1, pixels) * _OVERSAMPLING
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    stem = [(0.5, 0.45), (0.55, 0.8), (0.68, 0.99), (0.32, 0.99), (0.45, 0.8)]
    shapes = {
        "♠": [[(0.5 + (x - 0.5) * 0.92, 0.84 - 0.86 * y) for x, y in _heart()], stem],
        "♣": [stem, [(0.5, 0.3), (0.7, 0.6), (0.3, 0.6)]],
        "♦": [[(0.5, 0.0), (0.88, 0.5), (0.5, 1.0), (0.12, 0.5)]],
        "♥": [_heart()],
    }
    for shape in shapes[SUIT_SIGNS[suit]]:
        pygame.draw.polygon(picture, colour, [(x * side, y * side) for x, y in shape])
    if SUIT_SIGNS[suit] == "♣":
        for x, y in ((0.5, 0.24), (0.24, 0.6), (0.76, 0.6)):
            pygame.draw.circle(picture, colour, (x * side, y * side), 0.225 * side)
    return pygame.transform.smoothscale_by(picture, 1 / _OVERSAMPLING)


@theme.cached_picture
def _card_picture(face: Face | None, width: int, angle: int, dimmed: bool) -> pygame.Surface:
    height, margin = round(width * ASPECT), 2
    picture = pygame.Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    picture.fill((*_SHADOW, 0))
    canvas, box = Canvas(picture), Box(margin, margin, width, height)
    canvas.fill(box.inflate(2, 2), _SHADOW, width * 0.11)
    if face is None:
        canvas.fill(box, _EDGE, width * 0.1)
        canvas.fill(box.inflate(-width * 0.08, -width * 0.08), _BACK, width * 0.07)
    else:
        paper, ink = _PAPER, _ink_of(face.suit)
        if dimmed:
            paper, ink = (theme.mix(colour, _SHADOW, 0.45) for colour in (paper, ink))
        canvas.fill(box, paper, width * 0.1)
        corner = 0.28 if width > 80 else 0.4
        rank = fonts.render(face.rank, round(width * corner), "Bold", ink)
        picture.blit(rank, (box.x + width * 0.08, box.y + width * 0.03))
        small = box.x + width * (0.08 + corner * 0.38), box.y + width * corner * 1.72
        canvas.picture(_suit_picture(face.suit, ink, round(width * corner * 0.68)), small)
        large = box.right - width * 0.3, box.bottom - width * 0.33
        canvas.picture(_suit_picture(face.suit, ink, round(width * 0.42)), large)
    return pygame.transform.rotozoom(picture, angle, 1) if angle else picture


def card_box(centre: Point, width: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - width * ASPECT / 2, width, width * ASPECT)


def draw_card(
    canvas: Canvas,
    face: Face | None,
    centre: Point,
    width: float,
    angle: int = 0,
    *,
    dimmed: bool = False,
) -> None:
    """With no face, its back."""
    canvas.picture(_card_picture(face, max(8, canvas.length(width)), angle, dimmed), centre)
    if face:
        canvas.texts.append(str(face))


def suited_text(
    canvas: Canvas,
    text: str,
    at: Point,
    style: Style = theme.BODY,
    colour: Colour = theme.TEXT,
    align: Align = "left",
) -> float:
    """Like `Canvas.text`, on a dark ground, for text with suit signs in it."""
    parts = [part for part in re.split(f"([{SUIT_SIGNS}])", text) if part]
    widths = [style.size if p in SUIT_SIGNS else canvas.text_width(p, style) for p in parts]
    x = at[0] - sum(widths) * {"left": 0, "centre": 0.5, "right": 1}[align]
    for part, width in zip(parts, widths, strict=True):
        if part in SUIT_SIGNS:
            suit = SUIT_SIGNS.index(part)
            ink = (
                theme.shown(colour)
                if colour == theme.INK
                else _ink_of(suit, on_dark=theme.appearance.theme == "dark")
            )
            picture = _suit_picture(suit, ink, canvas.length(style.size * 0.84))
            canvas.picture(picture, (x + width / 2, at[1]))
        else:
            canvas.text(part, (x, at[1]), style, colour)
        x += width
    return sum(widths)


def draw_chip(canvas: Canvas, text: str, centre: Point, *, best: bool = False) -> None:
    """A value, where its move is."""
    box = Box(0, 0, max(56, canvas.text_width(text, theme.STRONG) + 18), 28)
    box.center = centre
    canvas.fill(box, theme.AI if best else theme.FELT_SHADE, 7)
    canvas.text(text, centre, theme.STRONG, theme.INK if best else theme.TEXT, "centre")
