"""What everybody in the lobby is told: what there is to play, who is here, waits and plays."""

from typing import NamedTuple

from game_arcade.storage.lobby_files import Terms
from game_arcade.web.lobby import Lobby
from game_arcade.web.offers import Agreed, FormField, form_of, offers, pages
from game_arcade.web.queues import Member
from game_arcade.web.seeing import names_at


class OfferLine(NamedTuple):
    name: str
    game: str
    title: str
    summary: str
    rules: list[tuple[str, str]]
    """Each with its title."""
    seats: tuple[int, ...]


class GameLine(NamedTuple):
    name: str
    title: str
    points_title: str
    learner_form: list[FormField]


class Menu(NamedTuple):
    offers: list[OfferLine]
    games: list[GameLine]


class GuestLine(NamedTuple):
    name: str
    here: bool
    table: int | None
    is_host: bool


class Waiting(NamedTuple):
    name: str
    agent: str | None


class QueueLine(NamedTuple):
    terms: Terms
    title: str
    changes: list[str]
    waiting: list[Waiting]


class TableLine(NamedTuple):
    number: int
    title: str
    names: list[str]


class Overview(NamedTuple):
    guests: list[GuestLine]
    queues: list[QueueLine]
    tables: list[TableLine]
    allows_learners: bool


def menu() -> Menu:
    offered = [
        OfferLine(
            name,
            entry.name,
            offer.title,
            offer.summary,
            [(rules, entry.rules_title(rules)) for rules in offer.rules],
            offer.seats,
        )
        for name, entry, _, offer in offers()
    ]
    games = []
    for _, entry, page, _ in pages().values():
        learning = page.learning
        model = learning.params if learning and not entry.method(learning.method).lack else None
        form = form_of(model, model().model_dump()) if model else []
        games.append(GameLine(entry.name, entry.title, page.points_title, form))
    return Menu(offered, games)


def overview(lobby: Lobby) -> Overview:
    def waiting(agreed: Agreed, member: Member) -> Waiting:
        if not isinstance(member, str):
            return Waiting(member.name, None)
        line = lobby.agents.lines.get((agreed.entry.name, member))
        return Waiting(line.robot.name if line else member, member)

    guests = []
    for guest in lobby.guests:
        hosted, here = lobby.table_of(guest), guest.away_since is None
        if lobby.has_a_place(guest) or (here and not guest.is_host):
            number = hosted.number if hosted else None
            guests.append(GuestLine(guest.name, here, number, guest.is_host))
    queues = [
        QueueLine(terms.terms, terms.title, terms.changes, [waiting(terms, each) for each in some])
        for terms, some in lobby.queues
    ]
    tables = [
        TableLine(number, hosted.agreed.title, names_at(hosted))
        for number, hosted in sorted(lobby.tables.items())
        if not hosted.finished
    ]
    return Overview(guests, queues, tables, lobby.learners.allowed)
