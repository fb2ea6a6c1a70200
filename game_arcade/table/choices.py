"""From what the user asks for, and what they chose last time, to a Setup."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from game_arcade.catalog.entries import GameEntry, Mode
from game_arcade.catalog.roster import effort_params, find_player, is_trained
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.message import Phrase, Text
from game_arcade.core.seats import Occupant, agent
from game_arcade.storage.config import Config
from game_arcade.storage.preferences import Preferences
from game_arcade.storage.saves import agents_in
from game_arcade.table.setup import SEATS_RULE, Setup

USUAL_ADVISER = "best"
_SEAT_KEYS = ("", "/rival", "/third", "/fourth")
"""How the preferences name a mode's agents, in order."""
_REPLACED = Phrase("table.replaced", "{game} uses {usual!r} instead of {name!r}: {error}.")


@dataclass(frozen=True)
class TableChoice:
    """What the user asks for. Whatever is None stays as it was last time."""

    mode: str | None = None
    rules: str | None = None
    agents: Sequence[str | None] = ()
    """For the agents' seats, in order. In a mode without any, the first is the adviser."""
    adviser: str | None = None
    options: Mapping[str, Json] | None = None
    """House rules, which are remembered for these rules."""
    seats: int | None = None
    """In a game with several sizes of table."""


def choose_setup(
    games: Sequence[GameEntry],
    entry: GameEntry,
    preferences: Preferences,
    config: Config,
    notify: Callable[[Text], None],
    choice: TableChoice,
) -> Setup:
    """An agent that cannot play is reported, and the usual one takes its place."""
    last = preferences.modes.get(entry.name)
    mode = entry.mode(choice.mode or next((m.name for m in entry.modes if m.name == last), None))
    rules = mode.rules or _choose_rules(entry, preferences, choice)
    mode, usual = _choose_table(entry, mode, rules, preferences, choice)
    usual_agents = agents_in(usual)

    def available(name: str, usual: str, *, quietly: bool, under: str | None = rules) -> str:
        try:
            return find_player(entry, name, under).name
        except (ArcadeError, OSError) as error:
            if not quietly:
                notify(_REPLACED(game=entry.title, usual=usual, name=name, error=str(error)))
            return usual

    def seated(seat: str, asked: str | None, usual: str) -> str:
        key = f"{entry.name}/{mode.tab}{seat}"
        if not (wanted := asked or preferences.agents.get(key)):
            return usual
        # An agent for other rules stays chosen for them; one that has gone is reported once.
        exists = available(wanted, "", quietly=True, under=None)
        name = available(wanted, usual, quietly=bool(exists))
        preferences.agents[key] = exists or name
        return name

    # One setting serves all games, so the agent that it names may belong to another.
    hinter = config.play.hint_agent
    adviser = available(hinter, USUAL_ADVISER, quietly=any(_knows(e, hinter) for e in games))
    specialist = entry.specialist(entry.make(rules, {**mode.options, **mode.seeded_options(0)}))
    adviser = specialist if adviser == USUAL_ADVISER else adviser
    options = _choose_options(entry, rules, preferences, choice)
    if entry.table_sizes(rules) and len(usual) != entry.make(rules).seats:
        options = {**options, SEATS_RULE: len(usual)}
    asked = [*choice.agents, *[None] * len(usual)]
    if not usual_agents:
        beside_agents = entry.mode(mode.tab).agents
        adviser = seated("/hints" * bool(beside_agents), choice.adviser or asked[0], adviser)
    elif mode.guided:
        adviser = seated("/adviser", choice.adviser, adviser)
    longer = entry.effort(getattr(config, entry.name), rules) if entry.effort else 1.0
    effort = effort_params(entry, rules, config.play.effort * longer)

    def occupant(name: str) -> Occupant:
        return find_player(entry, name, rules).seated(
            effort if name in (USUAL_ADVISER, specialist) else {}
        )

    agents = (
        occupant(seated(*each)) for each in zip(_SEAT_KEYS, asked, usual_agents, strict=False)
    )
    occupants = tuple(next(agents) if each.is_agent else each for each in usual)
    return Setup(entry, mode, rules, occupants, occupant(adviser), options).with_settings(config)


def _choose_table(
    entry: GameEntry, mode: Mode, rules: str, preferences: Preferences, choice: TableChoice
) -> tuple[Mode, Sequence[Occupant]]:
    """The mode, and its usual occupants. Agents join or leave to make up the wanted size."""
    if not (sizes := entry.table_sizes(rules)):
        return mode, mode.occupants
    if choice.seats and choice.seats in sizes and len(sizes) > 1:
        preferences.seats[entry.name] = choice.seats
    size = choice.seats or max(len(mode.people), preferences.seats.get(entry.name, 0))
    if size not in sizes or not (choice.seats or entry.name in preferences.seats):
        size = len(mode.occupants) if len(mode.occupants) in sizes else entry.make(rules).seats
    if len(mode.people) > size:
        mode = next(each for each in entry.variants(mode) if len(each.people) == size)
    spare = agent((mode.agents or entry.mode(mode.tab).agents)[-1])
    occupants = [*mode.occupants, *[spare] * size][:size]
    if len(mode.people) > 1:
        for seat, name in zip(mode.people, preferences.friends, strict=False):
            occupants[seat] = Occupant(kind="person", name=name)
    return mode, occupants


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
    if not choice.rules and (name := next(filter(None, (*choice.agents, choice.adviser)), None)):
        with suppress(ArcadeError, OSError):
            rules = find_player(entry, name).home_rules(entry, rules)
    preferences.rules[entry.name] = rules
    return rules


def remember_mode(setup: Setup, preferences: Preferences) -> None:
    """Watching is not remembered, since a home tile says Play."""
    if setup.mode.people and not setup.day:
        preferences.modes[setup.entry.name] = setup.mode.name


def _knows(entry: GameEntry, name: str) -> bool:
    return is_trained(entry, name) or any(each.name == name.lower() for each in entry.agents)
