"""The lobby on disk: its guests, its tables as they stand, and finished games for the history."""

import logging
from collections.abc import Iterator
from functools import partial

from game_arcade.core.errors import ArcadeError, DamagedFileError
from game_arcade.core.game import actor
from game_arcade.core.label import tr
from game_arcade.core.seats import Occupant
from game_arcade.storage.files import set_aside, sweep
from game_arcade.storage.history import History
from game_arcade.storage.lobby_files import (
    KeptLobby,
    KeptTable,
    lobby_folder,
    lobby_path,
    table_path,
)
from game_arcade.storage.saves import LOBBY, SavedBoard, SavedGame, SavedSeat
from game_arcade.storage.stored import load_or_set_aside, spare_of, store
from game_arcade.storage.writer import Writer
from game_arcade.table.referee import new_table
from game_arcade.table.setup import TAKEOVER
from game_arcade.web.guests import Guests
from game_arcade.web.hosted_table import HostedTable, Seat
from game_arcade.web.house import House
from game_arcade.web.offers import agree


def saved_game(hosted: HostedTable) -> SavedGame:
    table = hosted.table
    return SavedGame(
        id=hosted.id,
        game=table.entry.name,
        mode=LOBBY,
        seats=[
            SavedSeat(**each.model_dump(), result=table.result(seat))
            for seat, each in enumerate(table.occupants)
        ],
        boards=[SavedBoard(record=record) for record in table.records()],
        helped_by=[TAKEOVER] * hosted.helped,
        score=table.scores()[0],
        finished=table.finished,
        clock=table.clock,
    )


def past_games(hosted: HostedTable) -> list[SavedGame]:
    """A review follows one board, so a race is kept as a game for each person in it."""
    saved, scores = saved_game(hosted), hosted.table.scores()
    if not hosted.is_race:
        return [saved] * saved.has_moves
    return [
        saved.model_copy(
            update={"id": f"{saved.id}-{at}", "seats": [seat], "boards": [board], "score": score}
        )
        for at, (seat, board, score) in enumerate(
            zip(saved.seats, saved.boards, scores, strict=True)
        )
        if board.record.actions and not seat.is_agent
    ]


def _kept(hosted: HostedTable) -> KeptTable:
    seats = list(enumerate(hosted.seats))
    return KeptTable(
        number=hosted.number,
        terms=hosted.agreed.terms,
        game=saved_game(hosted),
        resting=hosted.resting,
        stood_in_for=[at for at, seat in seats if seat.stood_in_for],
        left=[at for at, seat in seats if not (seat.guest or at in hosted.robots)],
    )


def _resumed(house: House, guests: Guests, kept: KeptTable) -> HostedTable:
    agreed, saved = agree(kept.terms), kept.game
    record = saved.boards[0].record
    game = agreed.entry.game_of(record)
    if not len(saved.seats) == agreed.seats == game.seats * len(saved.boards):
        raise DamagedFileError(tr("it has the wrong number of seats"))
    occupants = [Occupant(**seat.model_dump(exclude={"result"})) for seat in saved.seats]
    seats = [
        Seat(
            None if each.is_agent or at in kept.left else guests.expect(each.name),
            at in kept.stood_in_for,
        )
        for at, each in enumerate(occupants)
    ]
    table = new_table(agreed.entry, game, occupants, record.seed)
    hosted = HostedTable(house, kept.number, saved.id, agreed, table, seats)
    for number, board in enumerate(saved.boards):
        for action in map(game.parse_action, board.record.actions):
            side = actor(game, table.boards[number].state, action) or 0
            hosted.replay(table.seats_at(number)[side], action)
    table.clock, hosted.helped = saved.clock, bool(saved.helped_by)
    hosted.resting &= kept.resting
    return hosted


class Keeper:
    """Writes on a thread of its own, and only the latest state of what has changed."""

    def __init__(self) -> None:
        sweep(lobby_folder())
        self.at_start = load_or_set_aside(lobby_path(), KeptLobby) or KeptLobby()
        self._writer, self._history = Writer(), History()
        self._lobby: KeptLobby | None = None
        self._revisions: dict[str, int] = {}

    @property
    def idle(self) -> bool:
        self._writer.retry_when_due()
        return self._writer.idle

    def tables(self, house: House, guests: Guests) -> Iterator[HostedTable]:
        for path in sorted(lobby_folder().glob(table_path("*").name)):
            try:
                if kept := load_or_set_aside(path, KeptTable):
                    yield _resumed(house, guests, kept)
            except ArcadeError as error:
                text = tr("A table cannot go on: {error}. It is kept as {path}.")
                logging.getLogger(__name__).warning(text.format(error=error, path=set_aside(path)))

    def save_lobby(self, kept: KeptLobby) -> None:
        if kept != self._lobby:
            self._lobby = kept = kept.model_copy(deep=True)
            self._writer.submit(tr("The lobby"), None, partial(store, lobby_path(), kept))

    def save_table(self, hosted: HostedTable) -> None:
        if self._revisions.get(hosted.id) == hosted.revision:
            return
        self._revisions[hosted.id], kept = hosted.revision, _kept(hosted)
        self._writer.submit(tr("A table"), hosted.id, partial(store, table_path(hosted.id), kept))

    def finish_table(self, hosted: HostedTable) -> None:
        """Agents alone would bury the people's games, so theirs are not kept."""
        people = len(hosted.robots) < len(hosted.seats)
        games, kept, path = past_games(hosted) * people, _kept(hosted), table_path(hosted.id)
        self._revisions.pop(hosted.id, None)

        def move_to_history() -> None:
            store(path, kept)  # or after a kill, a game that the history has would be played on
            self._history.keep_games(games)
            spare_of(path).unlink(missing_ok=True)
            path.unlink()

        self._writer.submit(tr("A table"), hosted.id, move_to_history)

    def flush(self) -> None:
        self._writer.flush()

    def close(self) -> None:
        for problem in self._writer.close():
            logging.getLogger(__name__).warning(problem)
