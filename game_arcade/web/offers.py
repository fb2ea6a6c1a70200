"""The kinds of table that the lobby has, and checking the terms that a guest asks for."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game_arcade.catalog.entries import GameEntry, find
from game_arcade.catalog.hosting import Offer, Page
from game_arcade.catalog.params import (
    Params,
    choice_label,
    choices_of,
    range_text,
    title_of,
    validate,
)
from game_arcade.core.errors import IllegalActionError, unknown
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.label import joined, tr
from game_arcade.registry import GAMES
from game_arcade.storage.lobby_files import Terms
from game_arcade.web import phrases


class Offered(NamedTuple):
    name: str
    entry: GameEntry
    page: Page
    offer: Offer


@cache
def offers() -> tuple[Offered, ...]:
    """Card games come first, since they gain most from a screen for each player."""
    return tuple(
        Offered(offer.name, entry, page, offer)
        for entry in sorted(GAMES, key=lambda entry: not entry.hidden_cards)
        if (page := entry.parts.page())
        for offer in page.offers
    )


@cache
def pages() -> dict[str, Offered]:
    """By game, its first offer."""
    return {each.entry.name: find("game", each.page.offers[0].name, offers()) for each in offers()}


class FormField(NamedTuple):
    key: str
    title: str
    about: str
    value: Json
    choices: list[tuple[Json, str]]
    """Each with its label. Without any, it is typed."""
    allowed: str


def form_of(model: type[Params], values: Mapping[str, Json]) -> list[FormField]:
    return [
        FormField(
            key,
            title_of(key, about),
            about.description or "",
            values[key],
            [(choice, choice_label(choice)) for choice in choices_of(about)],
            range_text(about),
        )
        for key, about in ((key, model.model_fields[key]) for key in values)
    ]


def usual_switches(offer: Offer, rules: str) -> Mapping[str, Json]:
    return offer.usual(rules) if offer.usual else offer.switches().model_dump()


@dataclass(frozen=True)
class Agreed:
    """Terms that have been checked. Two that mean the same table are equal."""

    entry: GameEntry
    page: Page
    offer: Offer
    rules: str
    seats: int
    changed: Mapping[str, Json]

    @property
    def terms(self) -> Terms:
        switches = dict(self.changed)
        return Terms(offer=self.offer.name, rules=self.rules, seats=self.seats, switches=switches)

    @property
    def values(self) -> dict[str, Json]:
        return {**usual_switches(self.offer, self.rules), **self.changed}

    @property
    def title(self) -> str:
        rules = [self.entry.rules_title(self.rules)] * (len(self.offer.rules) > 1)
        return joined(" · ", [self.offer.title, *rules])

    @property
    def changes(self) -> list[str]:
        fields = form_of(self.offer.switches, self.changed)
        return [tr("{}: {}", each.title, choice_label(each.value)) for each in fields]

    def form(self) -> list[FormField]:
        values, applies = self.values, self.offer.applies
        offered = {key: values[key] for key in values if applies(self.seats, key, values)}
        return form_of(self.offer.switches, offered)

    def game(self, *, agents_alone: bool = False) -> AnyGame:
        """Agents alone play as in `eval`, whose house rules see to it that a game ends."""
        bounds = self.entry.eval_options.get(self.rules, {}) if agents_alone else {}
        options = {**bounds, **self.offer.house_rules(self.seats, self.changed)}
        return self.entry.make(self.rules, options)


def agree(terms: Terms) -> Agreed:
    _, entry, page, offer = find("game", terms.offer, offers())
    rules = offer.rules[0] if terms.rules is None else terms.rules
    seats = offer.seats[0] if terms.seats is None else terms.seats
    if rules not in offer.rules:
        raise unknown("rules", rules, offer.rules)
    if seats not in offer.seats:
        sizes = joined(tr(" or "), map(str, sorted(offer.seats)))
        raise IllegalActionError(phrases.NO_SUCH_SEATS(title=offer.title, seats=sizes))
    usual = usual_switches(offer, rules)
    for key in terms.switches.keys() - usual.keys():
        raise unknown(tr("house rule"), key, usual)
    values = validate(offer.switches, {**usual, **terms.switches}, tr("house rule")).model_dump()
    changed = {
        key: values[key]
        for key in usual
        if values[key] != usual[key] and offer.applies(seats, key, values)
    }
    agreed = Agreed(entry, page, offer, rules, seats, changed)
    agreed.game()
    return agreed
