"""What the arcade remembers by itself between starts, unlike the settings that a user writes."""

from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, Field

from game_arcade.core.document import Document
from game_arcade.storage import paths
from game_arcade.storage.cards import name_key
from game_arcade.storage.files import taking_turns
from game_arcade.storage.stored import load_or_set_aside, store


class DailyResult(Document):
    score: float
    helped: bool = False


class Preferences(Document):
    model_config = ConfigDict(extra="allow")

    format: Literal[1] = 1
    muted: bool = False
    toured: bool = False
    tips_due: list[str] = Field(default_factory=list)
    """The games that still teach as they are played."""
    last_game: str = ""
    tutor: bool = False
    raw_values: bool = False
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
    own_agents: dict[str, list[str]] = Field(default_factory=dict)
    """The files and engines that the user has seated, by game; the latest comes first."""
    seats: dict[str, int] = Field(default_factory=dict)
    """The size of the table chosen last, by game, where the player chooses it."""
    friends: list[str] = Field(default_factory=list)
    """The names of the people who share this screen."""
    host_name: str = ""
    guests_learners: bool = False
    """In the lobby: what the host is called, and whether guests may add learning agents."""
    counts: dict[str, int] = Field(default_factory=dict)
    """For the statistics, by `game/what`."""
    dailies: dict[str, DailyResult] = Field(default_factory=dict)
    """The first result of each daily game, by `game/date`."""
    marks: dict[str, str] = Field(default_factory=dict)
    """The date on which each was earned, by `game/mark`."""
    speeds: dict[str, int] = Field(default_factory=dict)
    """Moves a second when watching, by game, or as `game/playing`; 0 is as fast as it can."""


def preferences_path() -> Path:
    return paths.user_data("preferences.json")


def learning_key(game: str, agent: str) -> str:
    return f"{game}/{name_key(agent)}"


class PreferencesFile:
    """Writes only what this window has changed, so that a second window's choices stay."""

    def __init__(self) -> None:
        self.at_start = load_or_set_aside(preferences_path(), Preferences) or Preferences()
        self._written = self.at_start.model_dump()

    def write(self, own: dict[str, Any]) -> None:
        with taking_turns("preferences"):
            theirs = load_or_set_aside(preferences_path(), Preferences)
            merged = _merged(self._written, own, theirs.model_dump()) if theirs else own
            store(preferences_path(), Preferences.model_validate(merged))
        self._written = own


def _merged(before: Any, own: Any, theirs: Any) -> Any:
    if not all(isinstance(each, dict) for each in (before, own, theirs)):
        return theirs if own == before else own
    kept = {key: value for key, value in theirs.items() if key in own or key not in before}
    return kept | {
        key: _merged(before.get(key), own[key], theirs.get(key, own[key])) for key in own
    }
