"""Rendering, wrapping and shortening text. Sizes are in pixels."""

import re
from functools import cache, lru_cache

import pygame

from game_arcade.kit.theme import Rgb
from game_arcade.storage import paths

_EAST_ASIAN = re.compile(
    "([\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7ff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]+)"
)
_HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7ff]")
_KANA = re.compile("[\u3040-\u30ff\uff66-\uff9f]")
# Those of Windows, macOS and Linux. Each script falls back on the others' fonts.
_KOREAN = "malgungothic applesdgothicneo notosanscjkkr nanumgothic"
_JAPANESE = "yugothic meiryo msgothic hiraginosans notosanscjkjp ipagothic"
_CHINESE = "microsoftyahei simsun pingfangsc notosanscjksc wenquanyizenhei droidsansfallback"


@lru_cache(maxsize=128)
def font(size: int, weight: str) -> pygame.Font:
    return pygame.Font(paths.shipped("assets", "fonts", f"Inter-{weight}.otf"), max(1, size))


@lru_cache(maxsize=1024)
def render(text: str, size: int, weight: str, colour: Rgb) -> pygame.Surface:
    try:
        pictures = [
            (face, face.render(run, True, colour)) for face, run in _runs(text, size, weight)
        ]
    except pygame.error:  # text that is all invisible characters
        return pygame.Surface((0, 0))
    own, x = font(size, weight), 0
    if pictures[0][0] is own and len(pictures) == 1:
        return pictures[0][1]
    line = pygame.Surface((sum(p.width for _, p in pictures), own.get_linesize()), pygame.SRCALPHA)
    line.fill((*colour, 0))
    for face, picture in pictures:
        x = line.blit(picture, (x, own.get_ascent() - face.get_ascent())).right
    return line


@lru_cache(maxsize=1024)
def width(text: str, size: int, weight: str) -> int:
    return _measure(text, size, weight)


@lru_cache(maxsize=256)
def shorten(text: str, size: int, weight: str, limit: int) -> str:
    if width(text, size, weight) <= limit:
        return text
    return text[: _longest_fit(text, size, weight, limit - size)].rstrip() + "…"


@lru_cache(maxsize=128)
def wrap(text: str, size: int, weight: str, limit: int) -> tuple[str, ...]:
    """Breaks at spaces, and inside a word only when it is wider than a line, as a path can be."""
    lines = []
    rest = re.sub(r"[^\S\N{NO-BREAK SPACE}]+", " ", text).strip()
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
    _system_font.cache_clear()


@cache
def _system_font_file(names: str) -> str | None:
    return pygame.font.match_font(f"{names} {_CHINESE} {_JAPANESE} {_KOREAN}".split())


@lru_cache(maxsize=32)
def _system_font(names: str, size: int) -> pygame.Font | None:
    file = _system_font_file(names)
    return pygame.Font(file, max(1, size)) if file else None


def _runs(text: str, size: int, weight: str) -> list[tuple[pygame.Font, str]]:
    """Our own font has no Chinese, Japanese or Korean, so those stretches take the system's."""
    own, (first, *others) = font(size, weight), _EAST_ASIAN.split(text)
    runs = [(own, first)] * bool(first or not others)
    for foreign, rest in zip(others[::2], others[1::2], strict=True):
        names = (
            _KOREAN if _HANGUL.search(foreign) else _JAPANESE if _KANA.search(text) else _CHINESE
        )
        runs += [(_system_font(names, size) or own, foreign), *[(own, rest)] * bool(rest)]
    return runs


def _measure(text: str, size: int, weight: str) -> int:
    return sum(face.size(run)[0] for face, run in _runs(text, size, weight))


def _longest_fit(text: str, size: int, weight: str, limit: int) -> int:
    # Measuring is slow, so this starts from the proportional guess.
    end = min(len(text), max(0, len(text) * limit // max(1, _measure(text, size, weight))))
    while end < len(text) and _measure(text[: end + 1], size, weight) <= limit:
        end += 1
    while end and _measure(text[:end], size, weight) > limit:
        end -= 1
    return end
