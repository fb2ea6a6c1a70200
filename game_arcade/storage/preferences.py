"""What the arcade remembers by itself between starts, unlike the settings that a user writes."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from game_arcade.storage import paths


class Preferences(BaseModel):
    model_config = ConfigDict(extra="allow")

    format: Literal[1] = 1
    muted: bool = False
    modes: dict[str, str] = Field(default_factory=dict)
    """The mode played last, by game."""
    rules: dict[str, str] = Field(default_factory=dict)
    """The rules chosen last, by game, where the player chooses them."""
    agents: dict[str, str] = Field(default_factory=dict)
    """The agent chosen last, by `game/mode`."""
    speeds: dict[str, int] = Field(default_factory=dict)
    """Moves a second when watching, by game; 0 is as fast as it can."""


def preferences_path() -> Path:
    return paths.user_data("preferences.json")
