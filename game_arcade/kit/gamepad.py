"""Gamepads, as keys. One that is plugged in late is opened when it is announced."""

import logging
from collections.abc import Mapping

import pygame
from pygame._sdl2 import controller

from game_arcade.kit.events import Press, Release

MENU = "pad_menu"
"""Opens a list of all that the screen can do, so that every command is within a pad's reach."""
STICK = "stick_"
"""Before a direction, the stick's. It means what the cross does, unless a scene says otherwise."""
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "l",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "r",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_DIRECTIONS = ("up", "down", "left", "right")
_USUAL = {
    "a": "return",
    "b": "escape",
    "x": "h",
    "y": "u",
    "l": "q",
    "r": "tab",
    "back": "f1",
    "start": MENU,
}
# A stick has to come most of the way back before it counts again, or it would chatter.
_PUSHED, _LET_GO = 20_000, 10_000
_CLEARLY_UP = 2
_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.09


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._held: dict[str, str] = {}
        """The key that each held button pressed."""
        self._stick = dict.fromkeys(_AXES, 0)
        self._until_repeat = 0.0

    def start(self) -> None:
        try:
            controller.init()
        except pygame.error as error:
            logging.getLogger(__name__).info("Running without gamepads: %s", error)

    def translate(self, raw: pygame.Event, keys: Mapping[str, str]) -> list[Press | Release]:
        """`keys` are the scene's own meanings for buttons."""
        match raw.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(raw.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._stick = dict.fromkeys(_AXES, 0)
                return [event for button in list(self._held) for event in self._release(button)]
            case pygame.CONTROLLERBUTTONDOWN if raw.button in _BUTTONS:
                return self._press(_BUTTONS[raw.button], keys)
            case pygame.CONTROLLERBUTTONUP if raw.button in _BUTTONS:
                return self._release(_BUTTONS[raw.button])
            case pygame.CONTROLLERAXISMOTION if raw.axis in _AXES:
                # A flick can be over within one frame.
                events = (
                    self._lean(keys)
                    if abs(raw.value) < _LET_GO < _PUSHED < abs(self._stick[raw.axis])
                    else []
                )
                self._stick[raw.axis] = raw.value
                return events + self._centre()
        return []

    def update(self, seconds: float, keys: Mapping[str, str]) -> list[Press | Release]:
        """After a frame's events, since the stick's two axes arrive one by one."""
        self._until_repeat -= seconds
        if (leant := self._lean(keys)) or self._until_repeat > 0:
            return leant
        self._until_repeat = _REPEAT_EVERY
        return [
            Press(key, repeat=True)
            for button, key in self._held.items()
            if button.removeprefix(STICK) in _DIRECTIONS
        ]

    def _plug_in(self, index: int) -> None:
        try:
            self._open = [
                *(pad for pad in self._open if pad.attached()),
                controller.Controller(index),
            ]
        except pygame.error as error:
            logging.getLogger(__name__).info("A gamepad cannot be opened: %s", error)

    def _press(self, button: str, keys: Mapping[str, str]) -> list[Press | Release]:
        earlier = self._release(button)
        plain = button.removeprefix(STICK)
        key = self._held[button] = keys.get(button) or keys.get(plain) or _USUAL.get(plain, plain)
        self._until_repeat = _REPEAT_AFTER
        return [*earlier, Press(key)]

    def _release(self, button: str) -> list[Press | Release]:
        return [Release(self._held.pop(button))] if button in self._held else []

    def _centre(self) -> list[Press | Release]:
        stick = self._stick
        return [
            event
            for axis, directions in _AXES.items()
            for direction, sign in zip(directions, (-1, 1), strict=True)
            if sign * stick[axis] < _LET_GO
            for event in self._release(STICK + direction)
        ]

    def _lean(self, keys: Mapping[str, str]) -> list[Press | Release]:
        """Only the way that it leans most is pressed, and up only if that is clearly meant."""
        axis, other = sorted(_AXES, key=lambda axis: -abs(self._stick[axis]))
        lean, direction = abs(self._stick[axis]), _AXES[axis][self._stick[axis] > 0]
        clear = direction != "up" or lean > _CLEARLY_UP * abs(self._stick[other])
        if lean > _PUSHED and clear and STICK + direction not in self._held:
            return self._press(STICK + direction, keys)
        return []
