"""Rebound keys. Scenes know only the usual keys, and a press is translated before they see it."""

from collections.abc import Mapping, Sequence

from game_arcade.core.label import joined, trc
from game_arcade.kit.events import OTHER_KEY, Press
from game_arcade.storage.keys import KeyAction, keys_of

SPACE = trc("key", "Space")
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_CAPS = {
    "return": "Enter",
    "escape": "Esc",
    "delete": "Del",
    "space": SPACE,
    "equals": "+",
    "minus": "−",
}
_CAPS |= {"period": ".", "comma": ",", "pageup": "PgUp", "pagedown": "PgDn", **_ARROWS}
_CAPS |= {"divide": "/", "multiply": "*", "plus": "+"}
_CAPS |= {
    side + key: f"{side.upper()} {key.title()}" for side in "lr" for key in ("shift", "ctrl", "alt")
}


def cap_of(key: str) -> str:
    """The key as it is written on screen."""
    if key.startswith("kp_"):
        return f"Num {cap_of(key[3:])}"
    return _CAPS.get(key, key.capitalize())


def keys_on(cap: str) -> list[str]:
    """Those of the arrows, + and − that a cap names."""
    return [key for key in (*_ARROWS, "equals", "minus") if cap_of(key) in cap]


class Bindings:
    """For one screen's places."""

    def __init__(
        self, actions: Sequence[KeyAction], settings: Mapping[str, str], places: Sequence[str]
    ) -> None:
        self._meanings: dict[str, str] = {}
        self._caps: dict[str, str] = {}
        added: dict[str, str] = {}
        here = [each for each in actions if each.place in ("anywhere", *places)]
        # A game may give a shared action another key.
        standing = {action.name: action.usual[0] for action in here if action.of_one_game}
        for action in here:
            keys, usual = keys_of(action, settings), action.usual
            self._meanings |= {key: key if key in keys else OTHER_KEY for key in usual}
            meant = standing.get(action.name, usual[0]) if action.place == "game" else usual[0]
            added |= {key: meant for key in keys if key not in usual}
            self._caps[cap_of(usual[0])] = cap_of(keys[0])
        self._meanings |= added
        self._added = added

    def meaning(self, key: str) -> str:
        return self._meanings.get(key, key)

    def printed_meaning(self, press: Press) -> str:
        """A key that the user has bound is known by its place alone."""
        if not press.printed or press.key in self._added:
            return ""
        return OTHER_KEY if press.printed in self._added else self.meaning(press.printed)

    def cap(self, usual: str) -> str:
        """A cap may name several keys, as `←→` and `+ −` do."""
        parts = list(usual) if set(usual) <= set(_ARROWS.values()) else usual.split()
        caps = [self._caps.get(part, part) for part in parts]
        return usual if caps == parts else joined(" ", caps)
