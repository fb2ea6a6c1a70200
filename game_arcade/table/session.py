"""A sitting at a table on this computer: whose eyes the screen has, the pace, and help."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game_arcade.core.errors import DamagedFileError, ForfeitError
from game_arcade.core.label import tr
from game_arcade.core.message import Text
from game_arcade.core.seats import Occupant
from game_arcade.storage.saves import SavedBoard, SavedGame
from game_arcade.table.board import Board
from game_arcade.table.clock import OUT_OF_TIME
from game_arcade.table.feed import Feed
from game_arcade.table.referee import referee_of
from game_arcade.table.setup import TAKEOVER, Setup, new_game_id
from game_arcade.table.thinking import Thinking
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.messages import Thought

UNLIMITED = 0
SPEEDS = (1, 2, 4, 8, 15, 30, 60, 200, UNLIMITED)
"""Moves a second when watching."""


class Moved(NamedTuple):
    board: int
    events: Sequence[Any]
    """As the viewer sees them."""


class Refused(NamedTuple):
    action: Any
    reason: Text


class Session(ABC):
    """Board 0 is the person's, or the one being watched. A screen draws `shown` and `thought`."""

    default_speed = 4
    most_moves_ahead = 100
    """How far an agent that plays alone may think ahead of the screen."""

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        if len(saved.boards) != setup.mode.boards:
            raise DamagedFileError(tr("it has the wrong number of boards"))
        self.setup, self._worker, self.id = setup, worker, saved.id
        self.game = setup.entry.game_of(saved.boards[0].record)
        boards = [Board.of(self.game, board.record) for board in saved.boards]
        self.table = referee_of(setup.entry)(setup.entry, setup.occupants, boards, saved.clock)
        self.table.taken_over = saved.taken_over
        self.boards = range(len(boards))
        self.viewer: int | None = next(iter(setup.mode.people), 0)
        self.thinking = [Thinking(self.table, worker, board.outlook) for board in saved.boards]
        self.helped_by = set(saved.helped_by)
        self.speed = self.default_speed
        self.paused = self.show_hint = False
        self.show_values = not setup.mode.people
        self.open_cards = True
        """For watching agents alone."""
        self.resting = False
        """The end of a round is being shown, and play waits for `go_on`."""
        self.revision = 0
        """Counts the changes worth saving."""
        self.unhelped: SavedGame | None = None
        """The game just before its first help, whose score still counts as unaided."""
        self._feeds: dict[tuple[int, int | None], Feed] = {}
        self._news: list[Moved | Refused] = []
        self._told = [board.moves for board in boards]
        self._steps_owed = 0

    def update(self, seconds: float) -> list[Moved | Refused]:
        """Call it once a frame. Gives what has happened since the last call."""
        self._advance(seconds)
        self._note_advice()
        self._note_forfeits()
        news, self._news = self._news, []
        return news

    @abstractmethod
    def _advance(self, seconds: float) -> None: ...

    # What the screen is given

    def shown(self, board: int = 0) -> Any:
        """From the game's `present`."""
        return self._shown_to(self.viewer, board)

    def shown_to_agent(self, seat: int) -> Any | None:
        """Only to somebody who watches with open cards."""
        return self._shown_to(seat, self.table.board_of(seat)) if self.sees_all else None

    def thought(self, board: int = 0) -> Thought | None:
        """If it is wanted, and gives away no card."""
        wanted = self.show_values or (board == 0 and self.hinting)
        own = not self.setup.entry.hidden_cards or self.mover(board) == self.viewer
        visible = (own or self.sees_all) and not self.resting
        return self.thinking[board].thought if wanted and visible else None

    @property
    def forfeits(self) -> dict[int, str]:
        """By seat, the cause, for those that a reload may mend."""
        return {seat: cause for seat, cause in self.table.forfeits.items() if cause != OUT_OF_TIME}

    def faults(self) -> Iterator[str]:
        """Of the agents from outside: forfeits, failures to start, and an adviser's."""
        yield from self.forfeits.values()
        for board, thinking in enumerate(self.thinking):
            if (fault := thinking.fault) and not isinstance(fault, ForfeitError):
                yield str(fault)
            elif fault and board == 0 and self.my_turn:
                yield str(fault).replace(" forfeits: ", " gives no advice: ", 1)

    def moves(self, board: int = 0) -> int:
        return self.table.boards[board].moves

    def board_score(self, board: int = 0) -> float:
        return self.table.scores()[self.table.seats_at(board)[0]]

    def is_over(self, board: int) -> bool:
        return self.table.turn(board) is None

    @property
    def finished(self) -> bool:
        return self.table.finished

    @property
    def score(self) -> float:
        """What counts towards the mode's best."""
        return self.board_score()

    @property
    def sets_records(self) -> bool:
        return "start" not in self.game.options

    @property
    def reviewable_from(self) -> int | None:
        """The first move that a review would grade now, if one is on offer."""
        return 0 if self.finished else None

    @property
    def watching(self) -> bool:
        return not (self.setup.mode.people or self.table.taken_over)

    @property
    def sees_all(self) -> bool:
        return self.watching and self.open_cards

    @property
    def my_turn(self) -> bool:
        seat = self.mover()
        sees_own = seat == self.viewer or not self.setup.entry.hidden_cards
        return seat is not None and self.table.is_person(seat) and sees_own and not self.resting

    @property
    def hinting(self) -> bool:
        return (self.show_hint or self.setup.mode.guided) and self.my_turn

    @property
    def waiting(self) -> bool:
        """Whether the person is held up by a thought that has not come."""
        return any(self._needs_thought(b) and not self.thinking[b].thoughts for b in self.boards)

    def mover(self, board: int = 0) -> int | None:
        """A person's private choice waits until that person has the screen."""
        private = self.table.private_turn(board)
        if private is not None and (private == self.viewer or not self.table.is_person(private)):
            return private
        return self.table.turn(board)

    def agent_moves(self, board: int = 0) -> bool:
        return (seat := self.mover(board)) is not None and not self.table.is_person(seat)

    def thinker(self, board: int = 0) -> Occupant:
        """The agent whose values belong to the board's position."""
        seat = self.mover(board)
        occupant = self.setup.occupants[self.table.seats_at(board)[0] if seat is None else seat]
        return occupant if occupant.is_agent else self.setup.adviser

    # What the person does

    def step(self) -> None:
        self.paused = True
        self._steps_owed += 1

    def swap_control(self) -> None:
        """Take over from the agent being watched, or hand back."""
        self.table.swap_control()
        self.paused, self._steps_owed = False, 0
        self.revision += 1

    def reload_agents(self) -> None:
        """Those from outside start afresh. After a forfeit, play goes on from where it stopped."""
        self._worker.send_outsiders_away()
        if self.forfeits:
            if self.finished:
                self.id = new_game_id()  # the forfeited game stays in the history as it was
                self.helped_by.add(TAKEOVER)
            self.table.reinstate()
            self.revision += 1
        for board, thinking in enumerate(self.thinking):
            if not self._is_committed(board):
                thinking.forget()

    def saved(self) -> SavedGame:
        seats = self.setup.seats
        if self.setup.mode.has_winner:
            seats = [
                s.model_copy(update={"result": self.table.result(at)}) for at, s in enumerate(seats)
            ]
        pairs = zip(self.table.records(), self.thinking, strict=True)
        return SavedGame(
            id=self.id,
            game=self.setup.entry.name,
            mode=self.setup.kind,
            seats=seats,
            boards=[SavedBoard(record=record, outlook=each.outlook) for record, each in pairs],
            helped_by=sorted(self.helped_by),
            taken_over=self.table.taken_over,
            score=self.score,
            finished=self.finished,
            clock=self.table.clock,
        )

    def close(self) -> None:
        for thinking in self.thinking:
            thinking.forget()

    def _shown_to(self, viewer: int | None, board: int) -> Any:
        if (board, viewer) not in self._feeds:
            self._feeds[board, viewer] = Feed(self.table, board, viewer)
        return self._feeds[board, viewer].shown(resting=self.resting)

    def _rewind(self, move: int) -> None:
        """On every board. It counts as help."""
        self._note_help("undo")
        if self.finished:
            self.id = new_game_id()  # the finished game stays in the history as it was
        self.table.rewind(move)
        for feed in self._feeds.values():
            feed.rewind(move)
        for thinking in self.thinking:
            thinking.forget()
            thinking.outlook = [point for point in thinking.outlook if point[0] <= move]
        self._news, self._told = [], [self.moves(board) for board in self.boards]
        self.revision += 1

    def _note_moves(self) -> None:
        """Call it whenever the table may have moved on."""
        for board in self.boards:
            for move in range(self._told[board], self.moves(board)):
                self.revision += 1
                if events := self.table.events(self.viewer, board, move):
                    self._news.append(Moved(board, events))
            self._told[board] = self.moves(board)

    def _is_committed(self, board: int) -> bool:
        """Whether the thought in hand is already being played."""
        return False

    def _note_forfeits(self) -> None:
        for board, thinking in enumerate(self.thinking):
            seat, fault = self.mover(board), thinking.fault
            due = self.agent_moves(board) and not (
                thinking.thoughts or self.resting or self.finished
            )
            if due and seat is not None and isinstance(fault, ForfeitError):
                self.table.forfeit(seat, str(fault))
                self.revision += 1

    def _needs_thought(self, board: int) -> bool:
        advised = self.my_turn and (self.show_values or self.hinting)
        return self.agent_moves(board) or (board == 0 and advised)

    def _note_help(self, kind: str) -> None:
        if kind not in self.helped_by:
            if not self.helped_by:
                self.unhelped = self.saved()
            self.helped_by.add(kind)
            self.revision += 1

    def _note_choice(self, action: Any) -> None:
        """Before the person's move is made."""
        if self.table.taken_over:
            self._note_help(TAKEOVER)
        if (thought := self.thought()) and thought.decision.action == action:
            self.table.boards[0].hinted.append(self.moves())
        self.thinking[0].forget()

    def _note_advice(self) -> None:
        expected = self.table.taken_over or self.setup.mode.guided
        if self.my_turn and self.thought() and not expected:
            self._note_help("hints")

    def _plays_alone(self, board: int) -> bool:
        """Whether nothing but one agent's own moves can change the board."""
        seats = self.table.seats_at(board)
        return len(seats) == 1 and self.setup.occupants[seats[0]].is_agent

    def _request_thoughts(self, board: int) -> None:
        if (seat := self.mover(board)) is not None:
            slow = self.watching and 0 < self.speed <= 30
            moves = (2 if slow else self.most_moves_ahead) if self._plays_alone(board) else 1
            self.thinking[board].request(seat, self.thinker(board), moves)
