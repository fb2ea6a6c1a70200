"""The lobby itself: guests queue, tables start and end, and all of it is kept.

Nothing here waits or knows of the network. Call `update` many times a second.
"""

import logging
from contextlib import suppress
from random import Random

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.label import tr
from game_arcade.core.rng import derive_seed, fresh_seed
from game_arcade.core.seats import Occupant
from game_arcade.storage.lobby_files import KeptLobby
from game_arcade.table.referee import new_table
from game_arcade.table.setup import new_game_id
from game_arcade.web import limits, phrases
from game_arcade.web.agent_list import AgentList
from game_arcade.web.guests import Guest, Guests
from game_arcade.web.hosted_table import HostedTable, Seat
from game_arcade.web.house import House, warn_host
from game_arcade.web.keeping import Keeper
from game_arcade.web.learners import Learners
from game_arcade.web.offers import Agreed, agree
from game_arcade.web.queues import Member, Queues

_CHORES_EVERY_SECONDS = 1.0
_WAITS_IN_A_QUEUE = 4


class Lobby:
    def __init__(self, house: House) -> None:
        self.house, self._keeper = house, Keeper()
        kept = self._keeper.at_start
        self.port, self._started = kept.port, kept.tables_started
        self.guests = Guests(kept, house.clock, self.has_a_place)
        self.agents = AgentList(kept.standings)
        self.learners = Learners(house, self.agents, kept.learners)
        self.queues = Queues(self._start_table)
        self.tables: dict[int, HostedTable] = {}
        """By number. A finished one stays while it is on somebody's screen."""
        self.revision = 0
        """Counts the changes outside the tables."""
        self._playing: list[HostedTable] = []
        self._saved_revision, self._chores_at = -1, 0.0
        for hosted in self._keeper.tables(house, self.guests):
            self._open(hosted)
        for guest in self.guests:
            if guest.is_host:  # the window may be in everybody's sight
                guest.watching = None

    def table_of(self, guest: Guest) -> HostedTable | None:
        """Where they have a seat in a game that is still on."""
        playing = (each for each in self._playing if not each.finished)
        return next((each for each in playing if each.seat_of(guest) is not None), None)

    def has_a_place(self, guest: Guest) -> bool:
        return bool(self.table_of(guest) or self.queues.awaited_by(guest))

    def table(self, number: int) -> HostedTable:
        if number not in self.tables:
            raise IllegalActionError(phrases.NO_SUCH_TABLE())
        return self.tables[number]

    def note_presence(self, guest: Guest, *, here: bool) -> None:
        """Whoever comes back has their seat again at once."""
        guest.away_since = None if here else self.house.clock()
        self.revision += 1
        for hosted in self.tables.values():
            if (seat := hosted.seat_of(guest)) is not None:
                hosted.revision += 1
                if here:
                    hosted.hand_back(seat)

    def queue(self, guest: Guest, agreed: Agreed, agents: list[str]) -> None:
        if hosted := self.table_of(guest):
            raise IllegalActionError(phrases.SEATED(number=hosted.number))
        self.queues.add(agreed, [guest, *agents])
        if not self.table_of(guest):
            guest.watching = None

    def queue_agent(self, agreed: Agreed, name: str) -> None:
        self.agents.seated(agreed, name)
        self.queues.add(agreed, [name])

    def fill(self, guest: Guest) -> None:
        if not (agreed := self.queues.awaited_by(guest)):
            raise IllegalActionError(phrases.NOT_QUEUED())
        self.queues.add(agreed, [agreed.page.filler] * agreed.seats)

    def play_again(self, guest: Guest, hosted: HostedTable) -> None:
        """The first to ask brings the same agents, and leaves the other people's seats free."""
        agents = [each.name for each in hosted.table.occupants if each.is_agent]
        first = not self.queues.members(hosted.agreed)
        self.queue(guest, hosted.agreed, agents * first)

    def dismiss(self, guest: Guest) -> None:
        self.queues.withdraw(guest)
        for hosted in self.tables.values():
            if (seat := hosted.seat_of(guest)) is not None:
                hosted.leave(seat)
        self.guests.forget(guest)

    def update(self) -> None:
        for hosted in tuple(self._playing):
            self._run(hosted)
        self.revision += self.learners.update()
        if self.house.clock() >= self._chores_at:
            self._chores_at = self.house.clock() + _CHORES_EVERY_SECONDS
            self._do_chores()
        if self._keeper.idle:
            self._save()

    def flush(self) -> None:
        """Waits until all that has happened is on disk, or has been refused by it."""
        self._save()
        self._keeper.flush()

    def close(self) -> None:
        """With no game left to finish, the guests are forgotten, and the code with them."""
        self.learners.close()
        self.house.close()
        for hosted in [each for each in self._playing if each.finished]:
            self._finish(hosted)
        for guest in () if self._playing else self.guests:
            self.guests.forget(guest)
        self.revision += 1
        self._save()
        self._keeper.close()

    def _run(self, hosted: HostedTable) -> None:
        try:
            hosted.update()
        except Exception:  # one table's trouble must not stop the others
            logging.getLogger(__name__).exception("Unexpected error at a table")
            warn_host(
                tr("Table {number} has failed. Its game is in your history.", number=hosted.number)
            )
            hosted.end()
        if hosted.finished:
            self._finish(hosted)

    def _finish(self, hosted: HostedTable) -> None:
        self._playing.remove(hosted)
        for seat in hosted.seats:
            seat.stop_asking()
        self.agents.count(hosted)
        self._keeper.finish_table(hosted)
        self.revision += 1

    def _do_chores(self) -> None:
        now, watched = self.house.clock(), {guest.watching for guest in self.guests}
        self.tables = {n: t for n, t in self.tables.items() if t in self._playing or n in watched}
        for guest in self.guests:
            is_gone = guest.away_for(now) > _WAITS_IN_A_QUEUE * self.house.wait
            if is_gone and self.queues.awaited_by(guest):
                self.queues.withdraw(guest)
                self.revision += 1
        if self.agents.refresh():
            self.learners.forget_deleted()
            self.revision += 1
        for learner in self.learners.eager():
            if not self._is_busy(learner.game, learner.name):
                with suppress(ArcadeError):  # it tries again when there is room
                    self.queue_agent(agree(learner.terms), learner.name)
                    self.revision += 1

    def _is_busy(self, game: str, agent: str) -> bool:
        tables = (each.table for each in self._playing if each.table.entry.name == game)
        seated = any(o.is_agent and o.name == agent for each in tables for o in each.occupants)
        return seated or any(t.entry.name == game and agent in some for t, some in self.queues)

    def _start_table(self, agreed: Agreed, members: list[Member]) -> None:
        agents_alone = all(isinstance(each, str) for each in members)
        if len(self._playing) >= limits.MOST_TABLES:
            raise IllegalActionError(phrases.NO_FREE_TABLE(most=limits.MOST_TABLES))
        without_people = sum(not each.has_people for each in self._playing)
        if agents_alone and without_people >= limits.MOST_TABLES_OF_AGENTS:
            raise IllegalActionError(phrases.NO_TABLE_FOR_AGENTS(most=limits.MOST_TABLES_OF_AGENTS))
        number = self._started + 1
        seed = fresh_seed() if self.house.seed is None else derive_seed(self.house.seed, number)
        members = Random(derive_seed(seed, "seats")).sample(members, len(members))
        occupants = [
            self.agents.seated(agreed, each)
            if isinstance(each, str)
            else Occupant(kind="person", name=each.name)
            for each in members
        ]
        table = new_table(agreed.entry, agreed.game(agents_alone=agents_alone), occupants, seed)
        seats = [Seat(None if isinstance(each, str) else each) for each in members]
        self._open(HostedTable(self.house, number, new_game_id(), agreed, table, seats))

    def _open(self, hosted: HostedTable) -> None:
        """A shared screen that shows a finished game moves on to this one."""
        self.tables[hosted.number], self._started = hosted, max(self._started, hosted.number)
        self._playing.append(hosted)
        self.learners.sit_at(hosted)
        for guest in self.guests:
            shown = self.tables.get(guest.watching or 0) if guest.is_host else None
            is_over = shown and shown.finished and shown.seat_of(guest) is None
            if hosted.seat_of(guest) is not None or (is_over and hosted.has_people):
                guest.watching = hosted.number

    def _save(self) -> None:
        if self._saved_revision != self.revision:
            self._saved_revision = self.revision
            kept = KeptLobby(
                code=self.guests.code,
                port=self.port,
                tables_started=self._started,
                guests=self.guests.kept(),
                learners=self.learners.kept(),
                standings=self.agents.standings,
            )
            self._keeper.save_lobby(kept)
        for hosted in self._playing:
            self._keeper.save_table(hosted)
