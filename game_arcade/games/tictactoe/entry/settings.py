"""Tic-tac-toe's section of the settings: the clock, how long Champion thinks, and move numbers."""

from typing import cast

from pydantic import Field

from game_arcade.catalog.entries import SettingRow
from game_arcade.core.label import tr
from game_arcade.games.tictactoe.entry.params import USUAL_SECONDS
from game_arcade.games.tictactoe.rules import TicTacToe
from game_arcade.storage.config import Config, Section


class Settings(Section):
    thinking_seconds: float = Field(ge=0.05, le=60)
    clock_minutes: int = Field(ge=0, le=600)
    increment_seconds: int = Field(ge=0, le=600)
    move_numbers: bool

    @property
    def effort(self) -> float:
        return self.thinking_seconds / USUAL_SECONDS


def settings_of(config: Config) -> Settings:
    return cast("Settings", getattr(config, TicTacToe.name))


SETTING_ROWS = (
    SettingRow(
        "tictactoe",
        "thinking_seconds",
        tr("Five in a row: Champion thinks for"),
        (0.1, 0.5, 1, 2, 5, 10, 30),
        tr("Longer is stronger. It counts positions, so a slow computer takes longer than this."),
        tr("About {:g} s"),
    ),
    SettingRow(
        "tictactoe",
        "clock_minutes",
        tr("Tic-tac-toe: clock"),
        (0, 1, 2, 3, 5, 10, 15, 30, 60),
        tr("Each player's time for the whole game. Whoever runs out of it loses."),
        tr("{} min each"),
        tr("No clock"),
    ),
    SettingRow(
        "tictactoe",
        "increment_seconds",
        tr("Tic-tac-toe: time added a move"),
        (0, 1, 2, 3, 5, 10, 30),
        tr("Added to a player's clock after each of their moves."),
        tr("+{} s"),
        tr("None added"),
    ),
    SettingRow(
        "tictactoe",
        "move_numbers",
        tr("Five in a row: move numbers"),
        (False, True),
        tr("On boards of 9×9 and larger, each stone shows the move on which it was played."),
    ),
)
