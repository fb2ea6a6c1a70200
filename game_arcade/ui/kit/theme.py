"""Colours and text styles."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


BACKGROUND = rgb(0x11141D)
WELL = rgb(0x0C0F16)
PANEL = rgb(0x1B2030)
CONTROL = rgb(0x283049)
MUTED = rgb(0x4A5578)
TEXT = rgb(0xE9ECF4)
QUIET = rgb(0x98A1B8)
INK = rgb(0x14110A)
"""Text on a bright colour."""
WHITE = rgb(0xFFFFFF)
PLAYER = rgb(0xFFB84D)
"""The player, focus and the main action."""
AI = rgb(0x4FD6C2)
"""The AI and everything it thinks."""
SECOND = rgb(0x7A8CFF)
TROUBLE = rgb(0xFF8A8A)


class Style(NamedTuple):
    size: float
    weight: str = "Regular"


LOGO = Style(42, "Bold")
FIGURE = Style(32, "Bold")
TITLE = Style(28, "Bold")
HEADING = Style(21, "Bold")
LEAD = Style(18)
STRONG = Style(16, "SemiBold")
BODY = Style(16)
SMALL = Style(14)
CAPTION = Style(13, "SemiBold")
TINY = Style(13)


def ease_out(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3
