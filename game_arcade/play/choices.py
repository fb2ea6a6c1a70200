"""From what the user asks for, and what they chose last time, to a Setup."""

from collections.abc import Callable

from game_arcade.catalog import GAMES
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player, is_trained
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
    rival: str | None = None,
) -> Setup:
    """In a mode without an agent at the table, `agent` is the adviser.

    An agent that cannot be found is reported, and the usual one takes its place.
    """

    last = preferences.modes.get(entry.name)
    mode = entry.mode(mode_name or next((m.name for m in entry.modes if m.name == last), None))

    def available(name: str, usual: str) -> str:
        try:
            return find_player(entry, name, mode.rules).name
        except (ArcadeError, OSError) as error:
            notify(f"{entry.title} uses {usual!r} instead of {name!r}: {error}.")
            return usual

    def seated(seat: str, asked: str | None, usual: str) -> str:
        key = f"{entry.name}/{mode.name}{seat}"
        if not (wanted := asked or preferences.agents.get(key)):
            return usual
        preferences.agents[key] = available(wanted, usual)
        return preferences.agents[key]

    # One setting serves all games, so the agent that it names may belong to another.
    hinter = config.play.hint_agent
    elsewhere = not _knows(entry, hinter) and any(_knows(other, hinter) for other in GAMES)
    adviser = FALLBACK_ADVISER if elsewhere else available(hinter, FALLBACK_ADVISER)
    if not mode.has_agent:
        return Setup(entry, mode, "", seated("", agent, adviser))
    second = seated("/rival", rival, mode.rival) if mode.rival else ""
    return Setup(entry, mode, seated("", agent, mode.agent), adviser, second)


def remember_mode(setup: Setup, preferences: Preferences) -> None:
    """Watching is not remembered, since a home tile says Play."""
    if setup.mode.has_person:
        preferences.modes[setup.entry.name] = setup.mode.name


def _knows(entry: GameEntry, name: str) -> bool:
    return is_trained(entry, name) or any(each.name == name.lower() for each in entry.agents)
