"""Colours and text styles.

Screens name the colours of the dark theme. Whatever draws passes them through `shown`, which
gives the colour that stands for each in the appearance that the user has chosen.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from game_arcade.storage.config import Appearance

Colour: TypeAlias = tuple[int, int, int]
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


BACKGROUND = rgb(0x11141D)
WELL = rgb(0x0C0F16)
PANEL = rgb(0x1B2030)
CONTROL = rgb(0x283049)
MUTED = rgb(0x4A5578)
TEXT = rgb(0xE9ECF4)
QUIET = rgb(0x98A1B8)
INK = rgb(0x14110A)
"""Text on one of the four colours below."""
WHITE = rgb(0xFFFFFF)
PLAYER = rgb(0xFFB84D)
"""The player, focus and the main action."""
AI = rgb(0x4FD6C2)
"""The AI and everything it thinks."""
SECOND = rgb(0x7A8CFF)
TROUBLE = rgb(0xFF8A8A)
FELT, FELT_SHADE, FELT_TEXT = rgb(0x173F34), rgb(0x0B211B), rgb(0xB4CFC5)
PIECES = tuple(map(rgb, (0x7A8CFE, 0xFFB84C, 0xC792EA, 0x6CC0F5, 0xFF8FA3, 0x8FD694, 0xF0765A)))


def _palette(colours: tuple[Colour, ...], *codes: int) -> dict[Colour, Colour]:
    return dict(zip(colours, map(rgb, codes), strict=True))


_ACCENTS = PLAYER, AI, SECOND, TROUBLE
_LIGHT = _palette((BACKGROUND, WELL, PANEL, CONTROL), 0xE9ECF3, 0xD9DEE9, 0xFCFCFE, 0xD2D8E6)
_LIGHT |= _palette((MUTED, TEXT, QUIET, INK), 0x98A2BC, 0x171B28, 0x525B73, 0xFFFFFE)
_LIGHT |= _palette(_ACCENTS, 0xA85700, 0x05756A, 0x4353D0, 0xB82432)
_LIGHT |= _palette((FELT, FELT_SHADE, FELT_TEXT), 0xBFDDCF, 0xE4F2EB, 0x2D5045)
_LIGHT |= _palette(PIECES, 0x5568F0, 0xE89A1C, 0xA565D6, 0x2E9BE0, 0xEE6480, 0x4DAE57, 0xDD5433)
# After the palette of Okabe and Ito (2008).
_SAFE_PIECES = _palette(
    PIECES, 0x0072B2, 0xF0E442, 0xCC79A7, 0x56B4E9, 0xE69F00, 0x009E73, 0xD55E00
)
_SAFE = {
    "dark": _palette(_ACCENTS, 0xFFB000, 0x56B4E9, 0xF1F1F1, 0xE58FC4),
    "light": _palette(_ACCENTS, 0xA85700, 0x00629C, 0x30343F, 0xA03C78),
}

appearance = Appearance(
    theme="dark", colour_blind=False, four_colour_cards=False, reduced_motion=False
)
_replacements: dict[Colour, Colour] = {}
_forgetters: list[Callable[[], None]] = []


def wear(chosen: Appearance) -> None:
    global appearance, _replacements
    if chosen != appearance:
        appearance, _replacements = chosen, dict(_LIGHT) if chosen.theme == "light" else {}
        _replacements |= _SAFE[chosen.theme] | _SAFE_PIECES if chosen.colour_blind else {}
        for forget in _forgetters:
            forget()


def shown(colour: Colour) -> Colour:
    return _replacements.get(colour, colour)


def mix(base: Colour, other: Colour, share: float) -> Colour:
    pairs = zip(shown(base), shown(other), strict=True)
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return red, green, blue


def cached_picture(draw: FunctionT, most: int = 256) -> FunctionT:
    """Keeps what a function draws, until the appearance changes."""
    cached = lru_cache(maxsize=most)(draw)
    _forgetters.append(cached.cache_clear)
    return cast("FunctionT", cached)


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
    return 1.0 if appearance.reduced_motion else 1 - (1 - min(1.0, max(0.0, share))) ** 3
