"""Every action that has a key, and the keys that it has unless the settings say otherwise."""

import string
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game_arcade.core.label import caption_of, tr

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

# By place, from the widest to the narrowest; a narrower place has the last word on a key. Each
# game's own keys come between the two tables. Places and actions are ids that settings store.
_WIDE_KEYS = {
    "anywhere": {
        "up": "up kp_8",
        "down": "down kp_2",
        "left": "left kp_4",
        "right": "right kp_6",
        "confirm": "return kp_enter",
        "second_confirm": "space",
        "back": "escape kp_period",
        "next_tab": "tab",
        "next_page": "f2 kp_divide",
        "page_up": "pageup",
        "page_down": "pagedown",
        "first": "home",
        "last": "end",
        "more": "equals kp_plus",
        "less": "minus kp_minus",
        "yes": "y",
        "help": "f1",
        "mute": "m",
        "full_screen": "f11",
    },
    "home": {
        "watch": "v",
        "train": "t",
        "your_games": "r",
        "demo": "d",
        "settings": "s",
        "climb": "c",
        "friends": "f",
    },
    "game": {
        "new": "n",
        "hint": "h kp_period",
        "undo": "u z backspace kp_0",
        "values": "q kp_multiply",
        "raw_values": "f3",
        "tutor": "g",
        "review": "r kp_1",
        "choose_the_ai": "i",
        "choose_the_second_ai": "o",
        "variant": "v",
        "rules": "b",
        "set_up_a_position": "e",
        "take_over_or_hand_back": "t",
        "reload_your_own_agent": "f5",
    },
}
_NARROW_KEYS = {
    "watching": {"pause": "space p kp_0", "step": "period kp_period"},
    "replay": {
        "play": "space kp_0",
        "review": "r kp_5",
        "take_over": "t kp_enter",
        "same_start_again": "a",
        "show_why": "w kp_multiply",
        "export": "x",
        "leap_on": "pagedown kp_3",
        "leap_back": "pageup kp_9",
        "start": "home kp_7",
        "end": "end kp_1",
    },
    "past_games": {
        "review": "r kp_5",
        "retry_mistakes": "p kp_0",
        "set_up_a_position": "e",
        "import": "o",
        "next_mode": "v kp_multiply",
    },
    "retry": {"next_move": "tab", "show_the_answer": "h kp_multiply"},
    "why": {"try_a_move": "t kp_multiply"},
    "climb": {"daily_game": "d kp_5", "copy": "c kp_0", "rules": "b kp_multiply"},
    "friends": {
        "play_here": "p kp_5",
        "new_code": "c",
        "guests_ai": "a",
        "network": "n",
        "stop_hosting": "s",
    },
    "friends_table": {"leave_the_game": "x"},
    "editor": {
        "raise": "equals kp_plus space kp_5",
        "empty_the_cell": "delete backspace kp_0",
        "clear_all": "c",
        "next_cell": "comma tab",
    },
    "lab": {
        "stop_or_snapshots": "s",
        "curve": "c kp_5",
        "export": "x",
        "export_a_picture": "p",
        "watch": "v",
        "rename": "r",
        "delete": "delete",
        "import": "o",
        "another_position": "n",
        "rules": "b",
        "start_or_pause": "space kp_0",
        "see_it_learn": "l kp_9",
        "axis": "a kp_multiply",
        "search_tree": "t",
    },
    "steps": {
        "play": "space kp_0",
        "skip_ahead": "s kp_9",
        "change_rates": "r kp_5",
        "another_position": "n",
    },
}

# Where an id would not explain itself.
_PLACE_TITLES = {
    "retry": tr("Puzzles"),
    "why": tr("Show why"),
    "steps": tr("See it learn"),
    "past_games": tr("Your games"),
    "game": tr("In a game"),
    "friends": tr("Lobby"),
    "friends_table": tr("At a lobby's table"),
}
_ACTION_TITLES = {
    "confirm": tr("choose, or press the filled button"),
    "second_confirm": tr("choose or tick"),
    "next_page": tr("next page, or a game's tips"),
    "first": tr("first in a list"),
    "last": tr("last in a list"),
    "more": tr("more, or faster"),
    "less": tr("less, or slower"),
    "yes": tr("answer yes"),
    "new": tr("new game"),
    "values": tr("the AI's thoughts"),
    "raw_values": tr("the AI's raw values"),
    "variant": tr("next variant of the mode"),
    "retry_mistakes": tr("puzzles"),
    "retry": tr("restart"),
    "friends": tr("play with friends"),
    "guests_ai": tr("let guests add AIs"),
    "daily_game": tr("today's game"),
}


def _in_words(name: str) -> str:
    return tr(name.replace("_ai", " AI").replace("_", " "))


class KeyAction(NamedTuple):
    place: str
    name: str
    usual: tuple[str, ...]
    place_title: str
    of_one_game: bool = False

    @property
    def setting(self) -> str:
        """Its name under `keys` in the settings."""
        return f"{self.place}_{self.name}"

    @property
    def label(self) -> str:
        return tr("{}: {}", self.place_title, _ACTION_TITLES.get(self.name, _in_words(self.name)))


def key_actions(games: Iterable[tuple[str, str, Mapping[str, str]]]) -> tuple[KeyAction, ...]:
    """All there are, given each game's name, title and keys."""
    wide, narrow = (
        [
            (place, _PLACE_TITLES.get(place, caption_of(place)), keys)
            for place, keys in table.items()
        ]
        for table in (_WIDE_KEYS, _NARROW_KEYS)
    )
    return tuple(
        KeyAction(place, name, tuple(usual.split()), title, place not in _WIDE_KEYS | _NARROW_KEYS)
        for place, title, keys in (*wide, *games, *narrow)
        for name, usual in keys.items()
    )


def keys_of(action: KeyAction, settings: Mapping[str, str]) -> list[str]:
    return settings[action.setting].split()


def conflicts(
    action: KeyAction, actions: Iterable[KeyAction], settings: Mapping[str, str]
) -> list[tuple[str, KeyAction]]:
    """The other actions that one of its keys means on the same screen, unless that is by design."""

    def meets(other: KeyAction) -> bool:
        pair = action, other
        at_a_table = all(each.of_one_game or each.place in ("game", "watching") for each in pair)
        at_one_table = at_a_table and not (action.of_one_game and other.of_one_game)
        return (
            at_one_table or other.place in (action.place, "anywhere") or action.place == "anywhere"
        )

    return [
        (key, other)
        for other in actions
        if other is not action and meets(other)
        for key in keys_of(action, settings)
        if key in keys_of(other, settings) and not (key in action.usual and key in other.usual)
    ]
