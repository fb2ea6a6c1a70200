"""What the arcade remembers by itself between starts, unlike the settings that a user writes."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from game_arcade.storage import paths
from game_arcade.storage.cards import name_key


class Preferences(BaseModel):
    model_config = ConfigDict(extra="allow")

    format: Literal[1] = 1
    muted: bool = False
    toured: bool = False
    tutor: bool = False
    modes: dict[str, str] = Field(default_factory=dict)
    """The mode played last, by game."""
    rules: dict[str, str] = Field(default_factory=dict)
    """The rules chosen last, by game, where the player chooses them."""
    agents: dict[str, str] = Field(default_factory=dict)
    """The agent chosen last, by `game/mode`."""
    house_rules: dict[str, dict[str, bool | int | str]] = Field(default_factory=dict)
    """By `game/rules`."""
    learning: list[str] = Field(default_factory=list)
    """The agents that go on learning from their games, as `game/name`."""
    speeds: dict[str, int] = Field(default_factory=dict)
    """Moves a second when watching, by game, or as `game/playing`; 0 is as fast as it can."""


def preferences_path() -> Path:
    return paths.user_data("preferences.json")


def learning_key(game: str, agent: str) -> str:
    return f"{game}/{name_key(agent)}"
