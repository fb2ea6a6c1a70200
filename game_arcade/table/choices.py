"""From what the user asks for, and what they chose last time, to a Setup."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player, is_trained
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.storage.config import Config
from game_arcade.storage.preferences import Preferences
from game_arcade.table.session import Setup

FALLBACK_ADVISER = "best"


@dataclass(frozen=True)
class TableChoice:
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
    games: Sequence[GameEntry],
    entry: GameEntry,
    preferences: Preferences,
    config: Config,
    notify: Callable[[str], None],
    choice: TableChoice,
) -> Setup:
    """An agent that cannot play is reported, and the usual one takes its place."""
    last = preferences.modes.get(entry.name)
    mode = entry.mode(choice.mode or next((m.name for m in entry.modes if m.name == last), None))
    rules = mode.rules or _choose_rules(entry, preferences, choice)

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
    adviser = available(hinter, FALLBACK_ADVISER, quietly=any(_knows(e, hinter) for e in games))
    options = _choose_options(entry, rules, preferences, choice)
    if not mode.has_agent:
        adviser = seated(
            "/hints" * bool(mode.variant and entry.variants(mode)[0].has_agent),
            choice.agent or choice.adviser,
            adviser,
        )
        return Setup(entry, mode, rules, "", adviser, options=options, effort=config.play.effort)
    if mode.guided:
        adviser = seated(
            "/adviser", choice.adviser or (None if mode.rival else choice.second), adviser
        )
    rival = seated("/rival", choice.second, mode.rival) if mode.rival else ""
    third = seated("/third", choice.third, mode.third) if mode.third else ""
    agent = seated("", choice.agent, mode.agent)
    return Setup(
        entry, mode, rules, agent, adviser, rival, third, options=options, effort=config.play.effort
    )


def _choose_options(
    entry: GameEntry, rules: str, preferences: Preferences, choice: TableChoice
) -> Mapping[str, Json]:
    key = f"{entry.name}/{rules}"
    if choice.options is not None:
        preferences.house_rules[key] = dict(choice.options)
    try:
        return (
            entry.make(rules, options).options
            if (options := preferences.house_rules.get(key))
            else {}
        )
    except ArcadeError:
        return {}


def _choose_rules(entry: GameEntry, preferences: Preferences, choice: TableChoice) -> str:
    """Asking for an agent that knows only other rules is asking for those."""
    try:
        rules = entry.make(choice.rules or preferences.rules.get(entry.name)).rules
    except ArcadeError:
        rules = entry.rules[0]
    if not choice.rules and (name := choice.agent or choice.second):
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
