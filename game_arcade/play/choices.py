"""From what the user asks for, and what they chose last time, to a Setup."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from game_arcade.catalog import GAMES
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player, is_trained
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.play.session import Setup
from game_arcade.storage.config import Config
from game_arcade.storage.preferences import Preferences

FALLBACK_ADVISER = "best"


@dataclass(frozen=True)
class Wish:
    """What the user asks for. Whatever is None stays as it was last time."""

    mode: str | None = None
    rules: str | None = None
    agent: str | None = None
    """In a mode without an agent at the table, the adviser."""
    second: str | None = None
    """The rival where two agents play, and the adviser where one helps against another."""
    third: str | None = None
    adviser: str | None = None
    """For a table where `second` is a rival."""
    options: Mapping[str, Json] | None = None
    """House rules, which are remembered for these rules."""


def choose_setup(
    entry: GameEntry,
    preferences: Preferences,
    config: Config,
    notify: Callable[[str], None],
    wish: Wish,
) -> Setup:
    """An agent that cannot play is reported, and the usual one takes its place."""
    last = preferences.modes.get(entry.name)
    mode = entry.mode(wish.mode or next((m.name for m in entry.modes if m.name == last), None))
    rules = mode.rules or _choose_rules(entry, preferences, wish)

    def available(name: str, usual: str, *, quietly: bool, under: str | None = rules) -> str:
        try:
            return find_player(entry, name, under).name
        except (ArcadeError, OSError) as error:
            if not quietly:
                notify(f"{entry.title} uses {usual!r} instead of {name!r}: {error}.")
            return usual

    def seated(seat: str, asked: str | None, usual: str) -> str:
        key = f"{entry.name}/{entry.variants(mode)[0].name}{seat}"
        if not (wanted := asked or preferences.agents.get(key)):
            return usual
        # An agent for other rules stays chosen for them; one that has gone is reported once.
        exists = available(wanted, "", quietly=True, under=None)
        name = available(wanted, usual, quietly=bool(exists))
        preferences.agents[key] = exists or name
        return name

    # One setting serves all games, so the agent that it names may belong to another.
    hinter = config.play.hint_agent
    adviser = available(hinter, FALLBACK_ADVISER, quietly=any(_knows(e, hinter) for e in GAMES))
    options = _choose_options(entry, rules, preferences, wish)
    if not mode.has_agent:
        adviser = seated(
            "/hints" * bool(mode.variant and entry.variants(mode)[0].has_agent),
            wish.agent or wish.adviser,
            adviser,
        )
        return Setup(entry, mode, rules, "", adviser, options=options, effort=config.play.effort)
    if mode.guided:
        adviser = seated("/adviser", wish.adviser or (None if mode.rival else wish.second), adviser)
    rival = seated("/rival", wish.second, mode.rival) if mode.rival else ""
    third = seated("/third", wish.third, mode.third) if mode.third else ""
    agent = seated("", wish.agent, mode.agent)
    return Setup(
        entry, mode, rules, agent, adviser, rival, third, options=options, effort=config.play.effort
    )


def _choose_options(
    entry: GameEntry, rules: str, preferences: Preferences, wish: Wish
) -> Mapping[str, Json]:
    key = f"{entry.name}/{rules}"
    if wish.options is not None:
        preferences.house_rules[key] = dict(wish.options)
    try:
        return (
            entry.make(rules, options).options
            if (options := preferences.house_rules.get(key))
            else {}
        )
    except ArcadeError:
        return {}


def _choose_rules(entry: GameEntry, preferences: Preferences, wish: Wish) -> str:
    """Asking for an agent that knows only other rules is asking for those."""
    try:
        rules = entry.make(wish.rules or preferences.rules.get(entry.name)).rules
    except ArcadeError:
        rules = entry.rules[0]
    if not wish.rules and (name := wish.agent or wish.second):
        with suppress(ArcadeError, OSError):
            rules = find_player(entry, name).home_rules(entry, rules)
    preferences.rules[entry.name] = rules
    return rules


def remember_mode(setup: Setup, preferences: Preferences) -> None:
    """Watching is not remembered, since a home tile says Play."""
    if setup.mode.has_person:
        preferences.modes[setup.entry.name] = setup.mode.name


def _knows(entry: GameEntry, name: str) -> bool:
    return is_trained(entry, name) or any(each.name == name.lower() for each in entry.agents)
