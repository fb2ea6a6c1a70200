"""Every agent that can play now: bundled, trained by the user, or from outside."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game_arcade.catalog.counts import so_many
from game_arcade.catalog.entries import BundledAgent, GameEntry, describe_rules
from game_arcade.catalog.outside import AgentFile, EngineCommand, parse_name, short_name
from game_arcade.catalog.params import Params, validate
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.errors import ArcadeError, unknown
from game_arcade.core.game import Json
from game_arcade.core.label import tr, trn
from game_arcade.core.seats import Occupant
from game_arcade.storage import cards

MAX_NAME_LENGTH = 60
SNAPSHOT_SIGN = "@"
"""`NAME@best` is an agent at its best, and `NAME@500` as it was after 500 games."""
_UNSEEN_CATEGORIES = ("Zs", "Zl", "Zp", "Cf", "Mn", "Me")
"""Spaces, format characters, and marks that need a letter to sit on."""
_BLANK = re.compile(
    r"[\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
"""Letters and symbols that draw nothing, and the code points reserved for more of them."""


@dataclass(frozen=True)
class Player:
    name: str
    title: str
    summary: str
    kind: AgentKind[Any]
    folder: Path | None
    params: Mapping[str, Json] = field(default_factory=dict)
    bundled: bool = True
    rules: Container[str] | None = None
    practice: cards.Practice | None = None
    """For an agent that can go on learning from its games."""
    weights: cards.TensorFile | None = None
    """A snapshot's, instead of the latest."""
    source: AgentFile | EngineCommand | None = None
    """For an agent from outside."""

    def plays(self, rules: str | None) -> bool:
        return rules is None or self.rules is None or rules in self.rules

    def home_rules(self, entry: GameEntry, wanted: str) -> str:
        """`wanted` if it can play them, and otherwise some that it can."""
        own = self.rules if isinstance(self.rules, tuple) else entry.rules
        if self.source:  # an engine is made for the largest board, and may know no other
            own = own[::-1]
        return next(rules for rules in (wanted, *own) if self.plays(rules))

    def seated(self, overrides: Mapping[str, Json]) -> Occupant:
        return Occupant(kind="agent", name=self.name, params=self.checked(overrides).model_dump())

    def checked(self, overrides: Mapping[str, Json]) -> Params:
        schema: type[Params] = self.kind.params
        return validate(schema, {**self.params, **overrides})


@dataclass(frozen=True)
class Roster:
    players: list[Player]
    problems: list[str]
    """One line for each trained agent that cannot be read."""


def figure_text(figure: float) -> str:
    return tr("{:,.0f}" if abs(figure) >= 100 else "{:.3g}", figure)


def roster(entry: GameEntry, rules: str | None = None, outside: Iterable[str] = ()) -> Roster:
    """Those that can play under `rules`; with none, every name once.

    The agents named in `outside` are added, if they are still there.
    """
    players: dict[str, Player] = {}
    for agent in entry.agents:
        if (player := _bundled(entry, agent)).plays(rules):
            players.setdefault(agent.name, player)
    problems = []
    for folder in cards.user_folders(entry.name):
        try:
            player = _trained(entry, folder)
            if folder != cards.user_folder(entry.name, player.name):
                raise ArcadeError(
                    tr(
                        "{folder} holds a second agent named {name!r}",
                        folder=folder,
                        name=player.name,
                    )
                )
            if player.plays(rules):
                players[cards.name_key(player.name)] = player
        except (ArcadeError, OSError) as error:
            problems.append(tr("a trained agent is left out: {error}", error=error))
    for name in outside:
        with suppress(ArcadeError, OSError):
            players[name] = find_player(entry, name, rules)
    return Roster(list(players.values()), problems)


def find_player(entry: GameEntry, name: str, rules: str | None = None) -> Player:
    # The user's own comes first, in case a later release bundles an agent of the same name.
    if is_trained(entry, name):
        found = [_trained(entry, cards.user_folder(entry.name, name))]
    elif SNAPSHOT_SIGN in name and is_trained(entry, name.rpartition(SNAPSHOT_SIGN)[0]):
        found = [_snapshot(entry, name)]
    elif source := parse_name(name):
        found = [_from_outside(entry, source)]
    else:
        found = [_bundled(entry, a) for a in entry.agents if a.name == cards.name_key(name)]
    if not found:
        raise unknown(tr("agent"), name, (player.name for player in roster(entry).players))
    for player in found:
        if player.plays(rules):
            return player
    raise ArcadeError(
        tr(
            "{name!r} plays only {allowed}, not {rules}",
            name=name,
            allowed=describe_rules(found[0].rules or ()),
            rules=rules,
        )
    )


def is_visible(text: str) -> bool:
    return not all(unicodedata.category(c) in _UNSEEN_CATEGORIES or _BLANK.match(c) for c in text)


def check_new_name(entry: GameEntry, name: str) -> None:
    """Raises ArcadeError unless `name` can be given to a new agent."""
    if not name.strip():
        raise ArcadeError(tr("the agent needs a name"))
    if len(name) > MAX_NAME_LENGTH:
        raise ArcadeError(
            tr("a name has at most {max_name_length} characters", max_name_length=MAX_NAME_LENGTH)
        )
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise ArcadeError(tr("a name cannot hold control characters"))
    if not is_visible(name):
        raise ArcadeError(tr("a name needs at least one visible character"))
    if any(agent.name == cards.name_key(name) for agent in entry.agents):
        raise ArcadeError(tr("{name!r} is a bundled agent; choose another name", name=name))


def is_trained(entry: GameEntry, name: str) -> bool:
    return (cards.user_folder(entry.name, name) / cards.CARD_FILE).exists()


def _bundled(entry: GameEntry, agent: BundledAgent) -> Player:
    folder = cards.bundled_folder(entry.name, agent.model) if agent.model else None
    return Player(
        agent.name, agent.title, agent.summary, agent.kind, folder, agent.params, rules=agent.rules
    )


def _trained(entry: GameEntry, folder: Path) -> Player:
    card = cards.read_card(folder)
    method = entry.method(card.method)
    summary = tr("Yours, after {games}", games=so_many(method.counts, card.training.games))
    if card.training.curve:
        summary += tr(
            ": {measure} about {curve}",
            measure=method.measure,
            curve=figure_text(card.training.curve[-1][1]),
        )
    if card.practice.games:
        summary += tr("; has since played {summary}", summary=card.practice.summary)
    rules = (card.rules,) if method.other_rules else None
    practice = card.practice if method.practises and card.state and not method.lack else None
    return Player(
        card.name, card.name, summary, method.plays_as, folder, {}, False, rules, practice
    )


def _from_outside(entry: GameEntry, source: AgentFile | EngineCommand) -> Player:
    kind: AgentKind[Any]
    if isinstance(source, AgentFile):
        if not source.path.is_file():
            raise ArcadeError(tr("there is no file {path}", path=source.path))
        source = source._replace(path=source.path.resolve())
        name, summary, rules = (
            source.name,
            tr("Your own, in {parent}", parent=source.path.parent),
            None,
        )
        kind = AgentKind("file", entry.file_params)
    elif (protocol := entry.protocol) and protocol.name == source.protocol:
        source.check()
        name, summary, rules = (
            ":".join(source),
            tr("Speaks {protocol}", protocol=protocol.title),
            protocol.rules,
        )
        kind = AgentKind(protocol.name, protocol.params)
    else:
        raise ArcadeError(
            tr(
                "a {protocol} engine does not play {game}",
                protocol=source.protocol,
                game=entry.title,
            )
        )
    title = short_name(name)
    return Player(name, title, summary, kind, None, bundled=False, rules=rules, source=source)


def _snapshot(entry: GameEntry, name: str) -> Player:
    agent, _, label = name.rpartition(SNAPSHOT_SIGN)
    folder = cards.user_folder(entry.name, agent)
    card = cards.read_card(folder)
    kept = {"best": card.best} if card.best else {}
    kept |= {str(snapshot.games): snapshot for snapshot in card.snapshots}
    if not (snapshot := kept.get(label.lower())):
        raise unknown(tr("snapshot of {name!r}", name=card.name), label, kept)
    name = f"{card.name}{SNAPSHOT_SIGN}{label.lower()}"
    summary = trn(
        "As it was after {count:,} game", "As it was after {count:,} games", count=snapshot.games
    )
    latest = _trained(entry, folder)
    return replace(
        latest, name=name, title=name, summary=summary, practice=None, weights=snapshot.weights
    )


def effort_params(entry: GameEntry, rules: str, effort: float) -> dict[str, Json]:
    """What makes `best` search so many times its usual amount."""
    best = find_player(entry, "best", rules)
    key = best.kind.effort
    return {key: round(effort * getattr(best.checked({}), key))} if key and effort != 1 else {}
