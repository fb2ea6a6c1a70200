"""From what the user asks for, and what they chose last time, to a Setup."""

from collections.abc import Callable

from game_arcade.catalog.entries import GameEntry, Mode
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.play.session import Setup
from game_arcade.storage.config import Config
from game_arcade.storage.preferences import Preferences

FALLBACK_ADVISER = "best"


def choose_setup(
    entry: GameEntry,
    preferences: Preferences,
    config: Config,
    notify: Callable[[str], None],
    mode_name: str | None = None,
    agent: str | None = None,
) -> Setup:
    """In a mode without an agent at the table, `agent` is the adviser.

    An agent that cannot be found is reported, and the usual one takes its place.
    """

    def available(name: str | None, usual: str) -> str:
        try:
            return find_player(entry, name or usual).name
        except (ArcadeError, OSError) as error:
            notify(f"{entry.title} uses {usual!r} instead of {name!r}: {error}.")
            return usual

    last = preferences.modes.get(entry.name)
    mode = entry.mode(mode_name or next((m.name for m in entry.modes if m.name == last), None))
    chosen = agent or preferences.agents.get(_key(entry, mode))
    adviser = available(config.play.hint_agent, FALLBACK_ADVISER)
    if agent:
        preferences.agents[_key(entry, mode)] = agent
    name = available(chosen, mode.agent if mode.has_agent else adviser)
    if chosen and name.casefold() != chosen.casefold():
        preferences.agents.pop(_key(entry, mode))  # so that it is reported once
    return Setup(entry, mode, name, adviser) if mode.has_agent else Setup(entry, mode, "", name)


def remember_mode(setup: Setup, preferences: Preferences) -> None:
    """Watching is not remembered, since a home tile says Play."""
    if setup.mode.has_person:
        preferences.modes[setup.entry.name] = setup.mode.name


def _key(entry: GameEntry, mode: Mode) -> str:
    return f"{entry.name}/{mode.name}"
