"""Input as scenes see it. Keys are named by their place, so layout and NumLock do not matter."""

import string
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import pygame

from game_arcade.kit.canvas import Point
from game_arcade.storage.keys import KEY_NAMES

SCANCODES: dict[str, int] = {key: getattr(pygame, f"KSCAN_{key.upper()}") for key in KEY_NAMES}
_KEY_NAMES = {scancode: key for key, scancode in SCANCODES.items()}

OTHER_KEY = "other"
_PUNCTUATION = set(string.punctuation.encode())
UP, DOWN = ("up", "kp_8"), ("down", "kp_2")
LEFT, RIGHT = ("left", "kp_4"), ("right", "kp_6")
ENTER = ("return", "kp_enter")


@dataclass(frozen=True)
class Press:
    key: str
    shift: bool = False
    control: bool = False
    repeat: bool = False
    """The key is being held down."""
    types: bool = False
    """A `Typed` follows."""
    printed: str = ""
    """What the layout has on a letter key that is not where a US one has it. Commands go by it."""


@dataclass(frozen=True)
class Release:
    key: str


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """An input method's text so far. A `Typed` follows if it is accepted."""

    text: str


@dataclass(frozen=True)
class PointerDown:
    at: Point


@dataclass(frozen=True)
class PointerMove:
    at: Point


@dataclass(frozen=True)
class PointerUp:
    at: Point


@dataclass(frozen=True)
class Scroll:
    lines: int


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Shortcut:
    """Ctrl+C or Ctrl+V. They follow the layout, as in every other program."""

    copies: bool
    shift: bool


class FocusLost:
    pass


Event: TypeAlias = (
    Press
    | Release
    | Typed
    | Composing
    | PointerDown
    | PointerMove
    | PointerUp
    | Scroll
    | Dropped
    | Shortcut
    | FocusLost
)


def pressed(event: Event, *keys: str) -> bool:
    return isinstance(event, Press) and event.key in keys


class Translator:
    def __init__(self) -> None:
        self._held: set[str] = set()

    def translate(self, raw: pygame.Event, to_layout: Callable[[Point], Point]) -> Event | None:
        match raw.type:
            case pygame.KEYDOWN:
                key = _KEY_NAMES.get(raw.scancode, OTHER_KEY)
                repeat = key in self._held
                self._held.add(key)
                control = bool(raw.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
                letter = chr(raw.key) if pygame.K_a <= raw.key <= pygame.K_z else key
                # On Windows, AltGr arrives as Ctrl and Alt.
                if control and letter in ("c", "v") and not raw.mod & pygame.KMOD_ALT:
                    shift = bool(raw.mod & pygame.KMOD_SHIFT)
                    return None if repeat else Shortcut(letter == "c", shift)
                types = bool(raw.unicode) and raw.unicode.isprintable() and not control
                no_letter = key in string.ascii_lowercase and raw.key in _PUNCTUATION
                printed = OTHER_KEY if no_letter else letter * (letter != key)
                return Press(
                    key, bool(raw.mod & pygame.KMOD_SHIFT), control, repeat, types, printed
                )
            case pygame.KEYUP:
                key = _KEY_NAMES.get(raw.scancode, OTHER_KEY)
                self._held.discard(key)
                return Release(key)
            case pygame.TEXTINPUT:
                return Typed(raw.text)
            case pygame.TEXTEDITING:
                return Composing(raw.text)
            case pygame.MOUSEBUTTONDOWN if raw.button == pygame.BUTTON_LEFT:
                return PointerDown(to_layout(raw.pos))
            case pygame.MOUSEBUTTONUP if raw.button == pygame.BUTTON_LEFT:
                return PointerUp(to_layout(raw.pos))
            case pygame.MOUSEMOTION:
                return PointerMove(to_layout(raw.pos))
            case pygame.MOUSEWHEEL:
                return Scroll(-raw.y)
            case pygame.DROPFILE:
                return Dropped(Path(raw.file))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return FocusLost()
        return None
