"""Every action that has a key, and the keys that it has unless the settings say otherwise."""

import string
from collections.abc import Mapping
from typing import NamedTuple

KEY_NAMES = (
    *string.ascii_lowercase,
    *string.digits,
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete"),
    *("space", "tab", "escape", "backspace", "return", "comma", "period", "minus", "equals"),
    *("slash", "backslash", "semicolon", "apostrophe", "grave", "leftbracket", "rightbracket"),
    *("lshift", "rshift", "lctrl", "rctrl", "lalt", "ralt", *(f"f{n}" for n in range(1, 13))),
    *(f"kp_{key}" for key in string.digits),
    *("kp_enter", "kp_plus", "kp_minus", "kp_multiply", "kp_divide", "kp_period"),
)

# By place, from the widest to the narrowest; a narrower place has the last word on a key.
_KEYS = {
    "anywhere": {
        "up": "up kp_8",
        "down": "down kp_2",
        "left": "left kp_4",
        "right": "right kp_6",
        "confirm": "return kp_enter",
        "second confirm": "space",
        "back": "escape kp_period",
        "next tab": "tab",
        "next page": "f2 kp_divide",
        "page up": "pageup",
        "page down": "pagedown",
        "first": "home",
        "last": "end",
        "more": "equals kp_plus",
        "less": "minus kp_minus",
        "yes": "y",
        "help": "f1",
        "mute": "m",
        "full screen": "f11",
    },
    "home": {"watch": "v", "train": "t", "your games": "r", "demo": "d", "settings": "s"},
    "game": {
        "new": "n",
        "hint": "h kp_period",
        "undo": "u z backspace kp_0",
        "values": "q kp_multiply",
        "tutor": "g",
        "review": "r kp_1",
        "choose the AI": "i",
        "choose the second AI": "o",
        "variant": "v",
        "rules": "b",
        "set up a position": "e",
        "take over or hand back": "t",
    },
    "2048": {
        "up": "up w kp_8",
        "down": "down s kp_2",
        "left": "left a kp_4",
        "right": "right d kp_6",
        "hint": "h kp_5",
    },
    "tetris": {
        "left": "left kp_4",
        "right": "right kp_6",
        "soft drop": "down kp_2",
        "hard drop": "space kp_8",
        "turn right": "up x kp_1 kp_5 kp_9",
        "turn left": "z lctrl rctrl kp_3 kp_7",
        "hold": "c lshift rshift kp_0",
        "pause": "p kp_minus",
    },
    "tictactoe": {"earlier move": "comma pageup", "later move": "period pagedown"}
    | {f"cell {digit}": f"{digit} kp_{digit}" for digit in range(1, 10)},
    "thousand": {
        "declare": "d kp_5",
        "tricks": "l kp_7",
        "score sheet": "s kp_9",
        "open cards": "c",
        "keep dealing": "k",
    },
    "watching": {"pause": "space p kp_0", "step": "period kp_period"},
    "replay": {
        "play": "space kp_0",
        "review": "r kp_5",
        "take over": "t kp_enter",
        "same start again": "a",
        "export": "x",
        "leap on": "pagedown kp_3",
        "leap back": "pageup kp_9",
        "start": "home kp_7",
        "end": "end kp_1",
    },
    "past games": {
        "review": "r kp_5",
        "retry mistakes": "p kp_0",
        "set up a position": "e",
        "import": "o",
    },
    "retry": {"next move": "tab kp_5", "show the answer": "s kp_0"},
    "editor": {
        "raise": "equals kp_plus space kp_5",
        "empty the cell": "delete backspace kp_0",
        "clear all": "c",
    },
    "lab": {
        "stop or snapshots": "s",
        "curve": "c kp_5",
        "export": "x",
        "export a picture": "p",
        "watch": "v",
        "rename": "r",
        "delete": "delete",
        "import": "o",
        "another position": "n",
        "rules": "b",
        "start or pause": "space kp_0",
    },
}


class KeyAction(NamedTuple):
    place: str
    what: str
    usual: tuple[str, ...]

    @property
    def setting(self) -> str:
        """Its name under `keys` in the settings."""
        return f"{self.place} {self.what}".lower().replace(" ", "_")

    @property
    def label(self) -> str:
        return f"{self.place.capitalize().replace('Tictactoe', 'Tic-tac-toe')}: {self.what}"


ACTIONS = tuple(
    KeyAction(place, what, tuple(keys.split()))
    for place, actions in _KEYS.items()
    for what, keys in actions.items()
)
USUAL_KEYS = {action.setting: " ".join(action.usual) for action in ACTIONS}
_GAMES = {"2048", "tetris", "tictactoe", "thousand"}


def keys_of(action: KeyAction, settings: Mapping[str, str]) -> list[str]:
    return settings[action.setting].split()


def conflicts(action: KeyAction, settings: Mapping[str, str]) -> list[tuple[str, KeyAction]]:
    """The other actions that one of its keys means on the same screen, unless that is by design."""

    def meet(one: str, other: str) -> bool:
        at_a_table = {one, other} <= {*_GAMES, "game", "watching"} and not {one, other} <= _GAMES
        return one == other or "anywhere" in (one, other) or at_a_table

    return [
        (key, other)
        for other in ACTIONS
        if other is not action and meet(action.place, other.place)
        for key in keys_of(action, settings)
        if key in keys_of(other, settings) and not (key in action.usual and key in other.usual)
    ]
