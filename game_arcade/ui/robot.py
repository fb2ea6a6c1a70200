"""Works the arcade through real key and mouse events, for the self-test, benchmarks and tests."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game_arcade.core.errors import ArcadeError
from game_arcade.kit.canvas import Point
from game_arcade.kit.events import SCANCODES
from game_arcade.ui.app import App

FRAME_SECONDS = 1 / 60
# Enough for a slow machine to compile every kernel.
_PATIENCE_SECONDS = 180
# Drawing every frame of a wait would take a core from the process that is waited for.
_FRAMES_A_DRAWING = 19


class Robot:
    def __init__(self, app: App) -> None:
        self.app = app
        self.advance()

    def advance(self, seconds: float = FRAME_SECONDS) -> None:
        """Let game time pass, without waiting for it."""
        for to_come in reversed(range(max(1, round(seconds / FRAME_SECONDS)))):
            self.app.frame(FRAME_SECONDS, draw=to_come % _FRAMES_A_DRAWING == 0)

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise ArcadeError(f"gave up waiting for {what}")
            time.sleep(0.005)
            self.app.frame(FRAME_SECONDS, draw=self.app.frames % _FRAMES_A_DRAWING == 0)
        self.app.draw()

    def shows(self, text: str) -> bool:
        return text in " ".join(self.app.canvas.texts)

    def key_down(self, key: str, modifiers: int = 0, text: str = "") -> None:
        """Queued until the next frame, as is `key_up`."""
        _post(pygame.KEYDOWN, scancode=SCANCODES[key], key=0, mod=modifiers, unicode=text)

    def key_up(self, key: str) -> None:
        _post(pygame.KEYUP, scancode=SCANCODES[key], key=0, mod=0, unicode="")

    def tap(self, *keys: str, modifiers: int = 0) -> None:
        """Queues the presses for the next frame."""
        for key in keys:
            self.key_down(key, modifiers)
            self.key_up(key)

    def press(self, *keys: str) -> None:
        """One press a frame, and each is meant."""
        for key in keys:
            self.app.doubles.forget()
            self.tap(key)
            self.advance()

    def type(self, text: str) -> None:
        for letter in text:
            if (key := "space" if letter == " " else letter.lower()) in SCANCODES:
                self.key_down(key, text=letter)
                self.key_up(key)
            _post(pygame.TEXTINPUT, text=letter)
        self.advance()

    def click(self, label: str) -> None:
        """Click the first thing on screen that has this label."""
        for hotspot in self.app.canvas.hotspots:
            if hotspot.label == label:
                self.app.doubles.forget()
                self.drag(hotspot.box.center, hotspot.box.center)
                return
        raise ArcadeError(f"there is no {label!r} to click")

    def drag(self, start: Point, end: Point) -> None:
        density = self.app.canvas.surface.width / self.app.window.size[0]
        first, last = (
            [round(part / density) for part in self.app.canvas.to_pixels(point)]
            for point in (start, end)
        )
        _post(pygame.MOUSEBUTTONDOWN, pos=first, button=pygame.BUTTON_LEFT)
        _post(pygame.MOUSEMOTION, pos=last)
        _post(pygame.MOUSEBUTTONUP, pos=last, button=pygame.BUTTON_LEFT)
        self.advance()

    def screenshot(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            pygame.image.save(self.app.canvas.surface, file, "png")


def _post(kind: int, **fields: object) -> None:
    pygame.event.post(pygame.Event(kind, fields))
