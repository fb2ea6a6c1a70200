"""A request to train, checked before any work starts."""

import math
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from game_arcade.catalog.entries import GameEntry, Method, describe_rules
from game_arcade.catalog.params import Params, validate
from game_arcade.catalog.roster import check_new_name, is_trained
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.storage import cards

MAX_MINUTES, MOST_GAMES = 60 * 24 * 30, 10**12
_PROCESS_BYTES = 350 * 10**6


def check_minutes(minutes: float) -> None:
    if not 0 < minutes <= MAX_MINUTES:
        raise ArcadeError(
            tr("minutes must be above 0 and at most {max_minutes:,}", max_minutes=MAX_MINUTES)
        )


def check_games(games: int) -> None:
    if not (isinstance(games, int) and 0 < games <= MOST_GAMES):
        raise ArcadeError(
            tr("games must be a whole number from 1 to {most_games:,}", most_games=MOST_GAMES)
        )


@dataclass(frozen=True)
class TrainingPlan:
    entry: GameEntry
    method: str
    name: str
    minutes: float | None
    """It ends after these or after `games`, whichever comes first."""
    preset: str | None = None
    overrides: Mapping[str, Json] = field(default_factory=dict)
    rules: str | None = None
    seed: int | None = None
    resume: bool = False
    parent: str | None = None
    """The agent whose weights the new one starts from."""
    games: int | None = None
    group: str | None = None
    """See `Card.group`."""

    @property
    def folder(self) -> Path:
        return cards.user_folder(self.entry.name, self.name)

    def command(self) -> str:
        """The command line that does the same."""
        words = [
            "game-arcade",
            "train",
            self.entry.name,
            "--method",
            self.method,
            "--name",
            self.name,
        ]
        optional = {
            "--from": self.parent,
            "--rules": self.rules,
            "--preset": self.preset,
            "--seed": self.seed,
            "--games": self.games,
        }
        for flag, value in optional.items():
            if value is not None:
                words += [flag, str(value)]
        for key, value in self.overrides.items():
            words += ["--set", f"{key}={value}"]
        if self.minutes is not None:
            words += ["--minutes", f"{self.minutes:g}"]
        return shlex.join(words + ["--resume"] * self.resume)

    def check(self) -> "CheckedPlan":
        entry = self.entry
        method = entry.method(self.method)
        if method.lack:
            raise ArcadeError(method.lack)
        if self.games is not None:
            check_games(self.games)
        if self.minutes is not None or self.games is None:
            check_minutes(self.minutes or 0)
        if self.resume and self.parent is not None:
            raise ArcadeError(tr("--from starts a new agent, so it does not go with --resume"))
        earlier = self._earlier_card(entry, method) or self._inherited_card(method)
        rules = entry.make(self.rules or (earlier.rules if earlier else method.rules[0])).rules
        if rules not in (allowed := method.other_rules or method.rules):
            raise ArcadeError(
                tr(
                    "{name} trains only for {rules}",
                    name=method.name,
                    rules=describe_rules(allowed),
                )
            )
        values = dict(earlier.parameters) if earlier else {}
        if self.preset or not earlier:
            values.update(method.preset(self.preset).params)
        if self.parent is not None and _copies_networks(method):
            values["start_from"] = self.parent
        params = validate(method.params, {**values, **self.overrides})
        seed = self.seed if self.seed is not None else earlier.seed if earlier else 0
        if earlier:
            _check_same_model(earlier, rules, params)
        _check_memory(params)
        games = self.games or params.most_games() or math.inf
        return CheckedPlan(entry, method, rules, params, seed, earlier, games)

    @property
    def parent_folder(self) -> Path | None:
        entry, parent = self.entry, self.parent
        if parent is None or _copies_networks(entry.method(self.method)):
            return None
        if is_trained(entry, parent):
            return cards.user_folder(entry.name, parent)
        models = {each.name: each.model for each in entry.agents if each.model}
        if model := models.get(cards.name_key(parent)):
            return cards.bundled_folder(entry.name, model)
        raise ArcadeError(
            tr(
                "no agent {parent!r} has weights to start from; use one of yours, or {models}",
                parent=parent,
                models=", ".join(models),
            )
        )

    def _inherited_card(self, method: Method) -> cards.Card | None:
        """The parent's card keeps its commands and its curve, since they made these weights."""
        if (folder := self.parent_folder) is None:
            return None
        if not method.inherits:
            raise ArcadeError(
                tr("the method {name} cannot start from another agent", name=method.name)
            )
        card = cards.read_card(folder)
        if card.method in method.inherits_from:
            card.parameters, card.training = dict(method.presets[0].params), cards.Training()
        elif card.method != method.name:
            raise ArcadeError(
                tr(
                    "{parent!r} was trained with the method {method}",
                    parent=self.parent,
                    method=card.method,
                )
            )
        own: dict[str, object] = {
            "name": self.name.strip(),
            "state": None,
            "best": None,
            "snapshots": [],
        }
        return card.model_copy(update=own)

    def _earlier_card(self, entry: GameEntry, method: Method) -> cards.Card | None:
        exists = is_trained(entry, self.name)
        if not self.resume:
            check_new_name(entry, self.name)
            if exists:
                raise ArcadeError(
                    tr(
                        "you already have an agent {name!r}; add --resume to train it further, or "
                        "choose another name",
                        name=self.name,
                    )
                )
            return None
        if not exists:
            raise ArcadeError(tr("you have no agent {name!r} to resume", name=self.name))
        card = cards.read_card(self.folder)
        if card.method != method.name:
            raise ArcadeError(
                tr(
                    "{name!r} was trained with the method {method}",
                    name=self.name,
                    method=card.method,
                )
            )
        if card.state is None:
            raise ArcadeError(tr("{name!r} has no trainer state to resume from", name=self.name))
        return card


@dataclass(frozen=True)
class CheckedPlan:
    entry: GameEntry
    method: Method
    rules: str
    params: Params
    seed: int
    earlier: cards.Card | None
    games: float
    """The most that this spell plays."""


def _copies_networks(method: Method) -> bool:
    """Its trainer can take a network from an agent of another method, and nothing else of it."""
    return "start_from" in method.params.model_fields


def _check_same_model(earlier: cards.Card, rules: str, params: Params) -> None:
    before = {**earlier.parameters, "rules": earlier.rules}
    fixed = {key for key, about in type(params).model_fields.items() if about.frozen}
    for key, value in {**params.model_dump(include=fixed), "rules": rules}.items():
        if before.get(key, value) != value:
            raise ArcadeError(
                tr(
                    "{key} cannot change: {name!r} has {before}",
                    key=key,
                    name=earlier.name,
                    before=before[key],
                )
            )


def _check_memory(params: Params) -> None:
    needed, free = _PROCESS_BYTES + params.memory_bytes(), psutil.virtual_memory().available
    if needed > free:
        raise ArcadeError(
            tr(
                "this run needs about {needed:,.1f} GB of memory and {free:,.1f} GB is free; "
                "choose a smaller network, table or buffer",
                needed=needed / 1e9,
                free=free / 1e9,
            )
        )
