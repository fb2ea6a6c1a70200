"""The keys of Tetris, and its settings."""

from pydantic import Field

from game_arcade.catalog.entries import SettingRow
from game_arcade.core.label import tr
from game_arcade.games.tetris.rules.scoring import FASTEST_LEVEL
from game_arcade.storage.config import Section

KEYS = {
    "left": "left kp_4",
    "right": "right kp_6",
    "soft_drop": "down kp_2",
    "hard_drop": "space kp_8",
    "turn_right": "up x kp_1 kp_5 kp_9",
    "turn_left": "z lctrl rctrl kp_3 kp_7",
    "turn_around": "a kp_plus",
    "hold": "c lshift rshift kp_0",
    "pause": "p kp_minus",
    "retry": "r",
    "review": "e kp_period",
    "undo": "u backspace",
}
_YES_NO = (False, True)


class Handling(Section):
    das_ms: int = Field(ge=0, le=1000)
    arr_ms: int = Field(ge=0, le=500)
    soft_drop_factor: int = Field(ge=0, le=1000)
    soft_drop_carries: bool = False
    drop_guard_ms: int = Field(default=150, ge=0, le=1000)
    resume_countdown: bool = True
    stick_drops: bool = True
    start_level: int = Field(default=1, ge=1, le=FASTEST_LEVEL)
    wins_needed: int = Field(default=1, ge=1, le=99)


HANDLING_ROWS = (
    SettingRow(
        "tetris",
        "das_ms",
        tr("Delay before repeating (DAS)"),
        (0, *range(50, 310, 10)),
        tr("How long you hold left or right before the piece moves on by itself."),
        tr("{} ms"),
    ),
    SettingRow(
        "tetris",
        "arr_ms",
        tr("Repeat rate (ARR)"),
        (0, 8, 16, 25, 33, 50, 67, 83, 100),
        tr("The time that it then takes for each column."),
        tr("{} ms"),
        tr("Straight to the wall"),
    ),
    SettingRow(
        "tetris",
        "soft_drop_factor",
        tr("Soft drop speed (SDF)"),
        (5, 10, 20, 40, 0),
        tr("How much faster than gravity a piece falls while you hold down."),
        "× {}",
        tr("Straight down"),
    ),
    SettingRow(
        "tetris",
        "soft_drop_carries",
        tr("Soft drop carries over"),
        _YES_NO,
        tr("With No, each new piece needs a new press of down."),
    ),
    SettingRow(
        "tetris",
        "drop_guard_ms",
        tr("Guard against a late drop"),
        (0, 50, 100, 150, 200, 300),
        tr("After a piece has locked by itself, a hard drop does nothing for this long."),
        tr("{} ms"),
        tr("Off"),
    ),
    SettingRow(
        "tetris",
        "resume_countdown",
        tr("Countdown after a pause"),
        _YES_NO,
        tr("It gives you a moment to find your place again."),
    ),
    SettingRow(
        "tetris",
        "stick_drops",
        tr("Stick up is a hard drop"),
        _YES_NO,
        tr("With No, only up on a gamepad's cross drops the piece."),
    ),
)
