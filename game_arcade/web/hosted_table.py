"""A table in the lobby: its guests' seats, the agents' pace, rests, and a race's clock."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game_arcade.catalog.robots import robots_at
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import IllegalActionError
from game_arcade.core.game import Interval, Json
from game_arcade.core.label import tr
from game_arcade.table.clock import OUT_OF_TIME
from game_arcade.table.feed import Feed
from game_arcade.table.referee import NOT_YOUR_TURN, Table
from game_arcade.web import phrases
from game_arcade.web.guests import Guest
from game_arcade.web.house import House, warn_host
from game_arcade.web.offers import Agreed
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Question

# In the house's pauses.
_REST_FOR_AGENTS, _REST_FOR_STRAGGLERS, _COUNTDOWN, _HURRY = 4, 20, 3.75, 0.3
_WAITS_FOR_AN_IDLER = 4
_RETRY_SECONDS = _RELOAD_SECONDS = 5.0


@dataclass
class Seat:
    guest: Guest | None
    """None is an agent's, or that of a guest who has left."""
    stood_in_for: bool = False
    ready: bool = False
    claimed: bool = False
    """The rest of the round plays itself."""
    ticket: Ticket | None = None
    asked_at: int = -1
    """The move number that the ticket is about."""

    def stop_asking(self) -> None:
        if self.ticket:
            self.ticket.cancelled = True
        self.ticket = None


class HostedTable:
    def __init__(
        self,
        house: House,
        number: int,
        game_id: str,
        agreed: Agreed,
        table: Table,
        seats: list[Seat],
    ) -> None:
        self._house, self.number, self.id, self.agreed = house, number, game_id, agreed
        self.table, self.seats = table, seats
        self.robots = robots_at(agreed.entry, table.occupants, agreed.rules)
        self.revision = 0
        """Counts the changes that any viewer may see, or that are worth saving."""
        self.resting = self.ended_early = self.helped = False
        self.on_move: Callable[[Sequence[Any]], object] = lambda events: None
        """It is given each move's public events."""
        self.is_held: Callable[[], bool] = lambda: False
        """While it says so, agents alone do not deal again."""
        self._filler = find_player(agreed.entry, agreed.page.filler, agreed.rules).seated({})
        self._seconds = agreed.offer.seconds(agreed.values)
        self._countdown = _COUNTDOWN * house.pause * bool(self._seconds)
        self._feeds: dict[tuple[int, int | None], Feed] = {}
        self._moved_at = self._ticked_at = house.clock()
        self._due = [self._moved_at + house.pause] * len(table.boards)
        self._rest_ends = math.inf
        self._timed: object = None

    @property
    def finished(self) -> bool:
        return self.ended_early or self.table.finished

    @property
    def is_race(self) -> bool:
        return len(self.table.boards) > 1

    @property
    def has_people(self) -> bool:
        return any(seat.guest for seat in self.seats)

    @property
    def seconds_left(self) -> int | None:
        left = max(0, math.ceil(self._seconds - self.table.clock / 1000))
        return left if self._seconds else None

    @property
    def starts_in(self) -> int:
        return math.ceil(self._countdown)

    def seat_of(self, guest: Guest) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.guest is guest), None)

    def feed(self, board: int, viewer: int | None) -> Feed:
        if (board, viewer) not in self._feeds:
            self._feeds[board, viewer] = Feed(self.table, board, viewer)
        return self._feeds[board, viewer]

    def may_move(self, seat: int) -> bool:
        table, board = self.table, self.table.board_of(seat)
        held = self.finished or self.resting or self._countdown
        return not held and seat in (table.turn(board), table.private_turn(board))

    def awaits(self, guest: Guest) -> bool:
        return self.awaits_seat(self.seat_of(guest))

    def awaits_seat(self, seat: int | None) -> bool:
        return seat is not None and self.may_move(seat) and not self.seats[seat].stood_in_for

    def may_be_replaced(self, seat: int) -> bool:
        """A race waits for nobody, so it needs no stand-in."""
        guest, now, wait = self.seats[seat].guest, self._house.clock(), self._house.wait
        if not guest or self.seats[seat].stood_in_for or self.finished or self.is_race:
            return False
        is_awaited = self.table.turn() == seat and not self.resting
        idles = is_awaited and now - self._moved_at >= _WAITS_FOR_AN_IDLER * wait
        return idles or (guest.away_since is not None and guest.away_for(now) >= wait)

    # What guests do

    def move(self, seat: int, action: Json, number: int) -> None:
        if self.seats[seat].stood_in_for:
            raise IllegalActionError(phrases.STOOD_IN_FOR())
        if not self.may_move(seat):
            raise IllegalActionError(NOT_YOUR_TURN())
        self._play(seat, self.table.game.parse_action(action), number)

    def get_ready(self, seat: int) -> None:
        if self.resting or self.finished:
            self.seats[seat].ready = True
            self._end_rest_within(_REST_FOR_STRAGGLERS)
            self.revision += 1

    def claim(self, seat: int) -> None:
        if not (self.may_move(seat) and self.agreed.page.may_claim(self._shown_to(seat))):
            raise IllegalActionError(phrases.NO_CLAIM())
        self.seats[seat].claimed = True

    def stand_in(self, seat: int) -> None:
        if seat not in range(len(self.seats)) or not self.may_be_replaced(seat):
            raise IllegalActionError(phrases.TOO_SOON())
        self.seats[seat].stood_in_for = True
        self.revision += 1

    def hand_back(self, seat: int) -> None:
        if self.seats[seat].stood_in_for:
            self.seats[seat].stood_in_for = False
            self._moved_at = self._house.clock()
            self.revision += 1

    def leave(self, seat: int) -> None:
        """For good. An agent plays on, but not in a race or with nobody left to play with."""
        self.seats[seat].stop_asking()
        self.seats[seat] = Seat(None, stood_in_for=not (self.finished or self.is_race))
        self.ended_early |= not (self.finished or self.has_people)
        self.revision += 1

    def end(self) -> None:
        self.ended_early = not self.table.finished
        self.revision += 1

    # What the table does

    def replay(self, seat: int, action: Any) -> None:
        """A move that no guest has just sent: an agent's, a forced one, or one from a file."""
        self._play(seat, action, self.table.move_number(seat))

    def update(self) -> None:
        now = self._house.clock()
        seconds, self._ticked_at = now - self._ticked_at, now
        if not self.finished and self._seconds:
            self._run_clock(seconds)
        if self.resting and self._has_rested(now):
            self._go_on(now)
        for seat in range(len(self.seats)):
            if self.may_move(seat):
                self._move_for(seat, now)
        replaceable = list(map(self.may_be_replaced, range(len(self.seats))))
        if (timed := (self.seconds_left, self.starts_in, replaceable)) != self._timed:
            self._timed = timed
            self.revision += 1

    def _run_clock(self, seconds: float) -> None:
        """It stands while all the guests are away, and until the agents have woken up."""
        guests = [seat.guest for seat in self.seats if seat.guest]
        for seat in self.robots:
            if self.seats[seat].asked_at < 0 and self.table.turn(seat) is not None:
                self._ask(seat)
        asleep = any(each.ticket and not each.ticket.answer for each in self.seats)
        deserted = guests and all(guest.away_since is not None for guest in guests)
        if deserted or (asleep and self._countdown):
            self._countdown = _COUNTDOWN * self._house.pause or math.ulp(0)
        elif self._countdown:
            self._countdown = max(0.0, self._countdown - seconds)
        else:
            self.table.clock += round(1000 * seconds)
        racing = (at for at, seat in enumerate(self.seats) if seat.guest or at in self.robots)
        if not self.seconds_left or all(self.table.turn(at) is None for at in racing):
            for seat in range(len(self.seats)):
                self.table.forfeit(seat, OUT_OF_TIME)

    def _end_rest_within(self, pauses: float) -> None:
        self._rest_ends = min(self._rest_ends, self._house.clock() + pauses * self._house.pause)

    def _has_rested(self, now: float) -> bool:
        """Once anybody is ready, the others have a while to read the result."""
        playing = [seat for seat in self.seats if seat.guest and not seat.stood_in_for]
        if not playing:
            self._end_rest_within(_REST_FOR_AGENTS)
            return now >= self._rest_ends and not self.is_held()
        awaited = [
            s
            for s in playing
            if not s.ready and s.guest and s.guest.away_for(now) < _RELOAD_SECONDS
        ]
        return any(seat.ready for seat in playing) and (not awaited or now >= self._rest_ends)

    def _go_on(self, now: float) -> None:
        self.resting, self._moved_at = False, now
        self._due = [now + self._house.pause] * len(self._due)
        for seat in self.seats:
            seat.ready = False
        self.revision += 1

    def _shown_to(self, seat: int) -> Any:
        return self.feed(self.table.board_of(seat), seat).shown()

    def _move_for(self, number: int, now: float) -> None:
        table, seat, board = self.table, self.seats[number], self.table.board_of(number)
        # A wait before a private choice would tell the others that there was one.
        due = now >= self._due[board] or table.private_turn(board) == number
        if seat.guest and not seat.stood_in_for:
            if due and (seat.claimed or self.agreed.page.plays_itself(self._shown_to(number))):
                self.replay(number, table.game.legal_actions(table.view_to_decide(number))[0])
            return
        if not (seat.stood_in_for or number in self.robots):
            return
        if not seat.ticket or seat.asked_at != table.move_number(number):
            self._ask(number)
        if not (seat.ticket and (answer := seat.ticket.answer) and due):
            return
        seat.ticket = None
        if answer.error:
            warn_host(
                tr(
                    "An AI at table {number} cannot play: {error}.",
                    number=self.number,
                    error=answer.error,
                )
            )
            self._due[board] = now + _RETRY_SECONDS * seat.stood_in_for
            seat.stood_in_for = True
            self.revision += 1
        else:
            self.helped |= seat.stood_in_for
            self.replay(number, answer.thoughts[0].decision.action)

    def _ask(self, number: int) -> None:
        table, seat = self.table, self.seats[number]
        seat.stop_asking()
        agent = self._filler if seat.stood_in_for else table.occupants[number]
        view = table.view_to_decide(number)
        question = Question(table.entry, table.game, view, agent, table.agent_seed, number)
        seat.ticket, seat.asked_at = self._house.ask(question), table.move_number(number)

    def _play(self, seat: int, action: Any, number: int) -> None:
        table, board, now = self.table, self.table.board_of(seat), self._house.clock()
        table.submit(seat, action, number)
        self.revision += 1
        if not (events := table.events(None, board, table.boards[board].moves - 1)):
            return
        hurry = _HURRY if any(each.claimed for each in self.seats) else 1
        self._moved_at = now
        self._due[board] = now + self._house.pause * self.agreed.page.beats(events) * hurry
        self.resting = not self.finished and any(isinstance(each, Interval) for each in events)
        if self.resting:
            self._rest_ends = math.inf
            for each in self.seats:
                each.claimed = False
        self.on_move(events)
