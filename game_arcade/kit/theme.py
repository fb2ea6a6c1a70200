"""Colours and text styles.

Screens name a colour by its token. Whatever draws passes it through `shown`, which gives its red,
green and blue in the appearance that the user has chosen. Artwork may use those directly.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from game_arcade.storage.config import Appearance


class Token(NamedTuple):
    name: str


Rgb: TypeAlias = tuple[int, int, int]
Colour: TypeAlias = Token | Rgb
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def rgb(code: int) -> Rgb:
    return code >> 16, code >> 8 & 255, code & 255


BACKGROUND, WELL, PANEL, CONTROL = _GROUNDS = tuple(
    map(Token, ("background", "well", "panel", "control"))
)
MUTED, TEXT, QUIET = Token("muted"), Token("text"), Token("quiet")
FAINT = Token("faint")
"""The label of what cannot be used now. `MUTED` is too faint for text."""
INK = Token("ink")
"""Text on one of the four colours below."""
PLAYER = Token("player")
"""The player, focus and the main action."""
AI = Token("ai")
"""The AI and everything it thinks."""
SECOND, TROUBLE = Token("second"), Token("trouble")
FELT, FELT_SHADE, FELT_TEXT = _FELTS = Token("felt"), Token("felt-shade"), Token("felt-text")
PIECES = tuple(Token(f"piece-{number}") for number in range(7))
BLACK, WHITE, GOLD = rgb(0x000000), rgb(0xFFFFFF), rgb(0xFFD45E)


def _assign(tokens: tuple[Token, ...], *codes: int) -> dict[Token, Rgb]:
    return dict(zip(tokens, map(rgb, codes), strict=True))


_TEXTS, _ACCENTS = (MUTED, TEXT, QUIET, FAINT, INK), (PLAYER, AI, SECOND, TROUBLE)
_THEMES = {
    "dark": _assign(_GROUNDS, 0x11141D, 0x0C0F16, 0x1B2030, 0x283049)
    | _assign(_TEXTS, 0x4A5578, 0xE9ECF4, 0xA2ABC1, 0x808AA3, 0x14110A)
    | _assign(_ACCENTS, 0xFFB84D, 0x4FD6C2, 0x8F9EFF, 0xFF8A8A)
    | _assign(_FELTS, 0x164234, 0x0B211B, 0xC0D9CF)
    | _assign(PIECES, 0x7A8CFE, 0xFFB84C, 0xC792EA, 0x6CC0F5, 0xFF8FA3, 0x8FD694, 0xF0765A),
    "light": _assign(_GROUNDS, 0xE9ECF3, 0xD9DEE9, 0xFCFCFE, 0xD2D8E6)
    | _assign(_TEXTS, 0x98A2BC, 0x171B28, 0x4B546B, 0x6A7288, 0xFFFFFE)
    | _assign(_ACCENTS, 0x8A4600, 0x036158, 0x3A49C0, 0xA81F2C)
    | _assign(_FELTS, 0xD0E9DC, 0xEEF8F2, 0x28483E)
    | _assign(PIECES, 0x5568F0, 0xE89A1C, 0xA565D6, 0x2E9BE0, 0xEE6480, 0x4DAE57, 0xDD5433),
}
# After the palette of Okabe and Ito (2008).
_SAFE_PIECES = _assign(PIECES, 0x0072B2, 0xF0E442, 0xCC79A7, 0x56B4E9, 0xE69F00, 0x009E73, 0xD55E00)
_FAMILIAR_PIECES = _assign(
    PIECES, 0x2CC8E6, 0xF2D433, 0xB05CE0, 0x3E6BE8, 0xF29127, 0x52C94B, 0xE8474C
)
_SAFE = {
    "dark": _assign(_ACCENTS, 0xFFB000, 0x56B4E9, 0xF1F1F1, 0xE58FC4),
    "light": _assign(_ACCENTS, 0x8A4600, 0x005A90, 0x30343F, 0x90326B),
}

appearance = Appearance(
    theme="dark", colour_blind=False, four_colour_cards=False, reduced_motion=False
)
_palette = _THEMES["dark"]
_forgetters: list[Callable[[], None]] = []


def wear(chosen: Appearance) -> None:
    global appearance, _palette
    if chosen != appearance:
        safe = _SAFE[chosen.theme] | _SAFE_PIECES if chosen.colour_blind else {}
        familiar = _FAMILIAR_PIECES if chosen.familiar_piece_colours else {}
        appearance, _palette = chosen, _THEMES[chosen.theme] | safe | familiar
        forget_pictures()


def forget_pictures() -> None:
    for forget in _forgetters:
        forget()


def shown(colour: Colour) -> Rgb:
    return _palette[colour] if isinstance(colour, Token) else colour


def mix(base: Colour, other: Colour, share: float) -> Rgb:
    pairs = zip(shown(base), shown(other), strict=True)
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return red, green, blue


def cached_picture(draw: FunctionT, most: int = 256) -> FunctionT:
    """Keeps what a function draws, until the appearance or the language changes."""
    cached = lru_cache(maxsize=most)(draw)
    _forgetters.append(cached.cache_clear)
    return cast("FunctionT", cached)


class Style(NamedTuple):
    size: float
    weight: str = "Regular"


SHOUT = Style(56, "Bold")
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
