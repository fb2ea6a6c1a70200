"""The keys of Tetris, and the settings for how a held key moves the piece."""

from pydantic import Field

from game_arcade.catalog.entries import SettingRow
from game_arcade.storage.config import Section

KEYS = {
    "left": "left kp_4",
    "right": "right kp_6",
    "soft_drop": "down kp_2",
    "hard_drop": "space kp_8",
    "turn_right": "up x kp_1 kp_5 kp_9",
    "turn_left": "z lctrl rctrl kp_3 kp_7",
    "hold": "c lshift rshift kp_0",
    "pause": "p kp_minus",
}


class Handling(Section):
    das_ms: int = Field(ge=0, le=1000)
    arr_ms: int = Field(ge=0, le=500)
    soft_drop_factor: int = Field(ge=0, le=1000)


SETTING_ROWS = (
    SettingRow(
        "tetris",
        "das_ms",
        "Tetris: delay before repeating",
        (0, *range(50, 310, 10)),
        "How long left or right is held before the piece moves on by itself.",
        "{} ms",
    ),
    SettingRow(
        "tetris",
        "arr_ms",
        "Tetris: time between repeats",
        (0, 8, 16, 25, 33, 50, 67, 83, 100),
        "How fast it then moves.",
        "{} ms",
        "Straight to the wall",
    ),
    SettingRow(
        "tetris",
        "soft_drop_factor",
        "Tetris: soft drop",
        (5, 10, 20, 40, 0),
        "How much faster than gravity a piece falls while down is held.",
        "× {}",
        "Straight down",
    ),
)
