"""Rebound keys. Scenes know only the usual keys, and a press is translated before they see it."""

from collections.abc import Mapping, Sequence

from game_arcade.kit.events import OTHER_KEY
from game_arcade.storage.keys import KeyAction, keys_of

_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_CAPS = {"return": "Enter", "escape": "Esc", "delete": "Del", "equals": "+", "minus": "−"}
_CAPS |= {"period": ".", "comma": ",", "pageup": "PgUp", "pagedown": "PgDn", **_ARROWS}
_CAPS |= {
    side + key: f"{side.upper()} {key.title()}" for side in "lr" for key in ("shift", "ctrl", "alt")
}


def cap_of(key: str) -> str:
    """The key as it is written on screen."""
    if key.startswith("kp_"):
        return f"Num {cap_of(key[3:])}"
    return _CAPS.get(key, key.capitalize())


class Bindings:
    """For one screen's places."""

    def __init__(
        self, actions: Sequence[KeyAction], settings: Mapping[str, str], places: Sequence[str]
    ) -> None:
        self._meanings: dict[str, str] = {}
        self._caps: dict[str, str] = {}
        added: dict[str, str] = {}
        for action in (each for each in actions if each.place in ("anywhere", *places)):
            keys, usual = keys_of(action, settings), action.usual
            self._meanings |= {key: key if key in keys else OTHER_KEY for key in usual}
            added |= {key: usual[0] for key in keys if key not in usual}
            self._caps[cap_of(usual[0])] = cap_of(keys[0])
        self._meanings |= added

    def meaning(self, key: str) -> str:
        return self._meanings.get(key, key)

    def cap(self, usual: str) -> str:
        """A cap may name several keys, as `←→` and `+ −` do."""
        parts = list(usual) if set(usual) <= set(_ARROWS.values()) else usual.split()
        caps = [self._caps.get(part, part) for part in parts]
        return usual if caps == parts else " ".join(caps)
