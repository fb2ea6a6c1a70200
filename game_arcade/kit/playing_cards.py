"""Drawing playing cards and the four suits, which the font lacks."""

import re

from game_arcade.kit import theme
from game_arcade.kit.canvas import Align, Box, Canvas, Point
from game_arcade.kit.deck import ASPECT, SUIT_SIGNS, Face, card_picture, ink_of, suit_picture
from game_arcade.kit.speech import shown
from game_arcade.kit.theme import Colour, Style

_NARROWEST_FULL_FACE = 70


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
    pixels, plain = max(8, canvas.length(width)), width < _NARROWEST_FULL_FACE
    canvas.picture(card_picture(face, pixels, angle, dimmed=dimmed, plain=plain), centre)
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
    before = len(canvas.texts)
    parts = [part for part in re.split(f"([{SUIT_SIGNS}])", shown(text)) if part]
    widths = [style.size if p in SUIT_SIGNS else canvas.text_width(p, style) for p in parts]
    x = at[0] - sum(widths) * {"left": 0, "centre": 0.5, "right": 1}[align]
    for part, width in zip(parts, widths, strict=True):
        if part in SUIT_SIGNS:
            suit = SUIT_SIGNS.index(part)
            ink = (
                theme.shown(colour)
                if colour == theme.INK
                else ink_of(suit, on_dark=theme.appearance.theme == "dark")
            )
            picture = suit_picture(suit, ink, canvas.length(style.size * 0.84))
            canvas.picture(picture, (x + width / 2, at[1]))
        else:
            canvas.text(part, (x, at[1]), style, colour)
        x += width
    canvas.texts[before:] = [text]
    return sum(widths)


def draw_chip(canvas: Canvas, text: str, centre: Point, *, best: bool = False) -> None:
    """A value, where its move is."""
    box = Box(0, 0, max(56, canvas.text_width(text, theme.STRONG) + 18), 28)
    box.center = centre
    canvas.fill(box, theme.AI if best else theme.FELT_SHADE, 7)
    canvas.text(text, centre, theme.STRONG, theme.INK if best else theme.TEXT, "centre")
