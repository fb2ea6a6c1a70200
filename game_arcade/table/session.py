"""One game in one mode: its boards, what the agents think of them, and what help was used."""

import uuid
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game_arcade.catalog.entries import GameEntry, Mode, Seat
from game_arcade.catalog.roster import effort_params
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.record import GameRecord
from game_arcade.core.rng import agent_seed
from game_arcade.storage.saves import SavedBoard, SavedGame
from game_arcade.table.board import Board
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.messages import Question

TAKEOVER = "takeover"
"""The help of starting from a position that one did not reach. Such games join no tally."""
UNLIMITED = 0
SPEEDS = (1, 2, 4, 8, 15, 30, 60, 200, UNLIMITED)
"""Moves a second when watching."""


def new_game_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class Setup:
    entry: GameEntry
    mode: Mode
    rules: str
    agent: str
    """Empty in a mode without one."""
    adviser: str
    """The agent whose values are shown on the person's turn."""
    rival: str = ""
    """The second agent, where two play each other."""
    third: str = ""
    params: Mapping[str, Json] = field(default_factory=dict)
    """For `first_agent`."""
    options: Mapping[str, Json] = field(default_factory=dict)
    """House rules beyond the mode's own."""
    effort: float = 1.0

    @property
    def first_agent(self) -> str:
        """The agent at the table, or in a mode without one the adviser."""
        return self.agent or self.adviser

    @property
    def agents(self) -> list[str]:
        """Those at the table, in the order of their seats."""
        return [name for name in (self.agent, self.rival, self.third) if name]

    def blank_game(self, seed: int) -> SavedGame:
        game = self.entry.make(self.rules, {**self.mode.options, **self.options})
        return SavedGame(
            id=new_game_id(),
            game=self.entry.name,
            mode=self.mode.name,
            agent=self.agent,
            rival=self.rival,
            third=self.third,
            boards=[SavedBoard(record=GameRecord.of(game, seed, ()))] * len(self.mode.boards),
            helped_by=["house rules"] * bool(self.options) + [TAKEOVER] * ("start" in self.options),
            score=0,
            finished=False,
        )


class Session(ABC):
    """Board 0 is the person's, or the one being watched. Call `update` once a frame."""

    default_speed = 4
    most_moves_ahead = 100
    """How far an agent that plays alone may think ahead of the screen."""

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        if len(saved.boards) != len(setup.mode.boards):
            raise DamagedFileError("it has the wrong number of boards")
        self.setup, self._worker, self.id = setup, worker, saved.id
        self.game: AnyGame = setup.entry.make(setup.rules, saved.boards[0].record.options)
        self.boards = [
            Board(self.game, seats, board)
            for seats, board in zip(setup.mode.boards, saved.boards, strict=True)
        ]
        self.helped_by = set(saved.helped_by)
        self.taken_over = saved.taken_over
        self.speed = self.default_speed
        self.paused = False
        self.show_values = not setup.mode.has_person
        self.show_hint = False
        self.revision = 0
        """Counts the changes worth saving."""
        self.unhelped: SavedGame | None = None
        """The game just before its first help, whose score still counts as unaided."""
        self._steps_owed = 0
        self._effort = effort_params(setup.entry, setup.rules, setup.effort)

    @classmethod
    def cut(cls, saved: SavedGame, moves: int) -> SavedGame:
        """The game as it was after so many moves on its first board."""
        boards = [SavedBoard(record=board.record.up_to(moves)) for board in saved.boards]
        return saved.model_copy(update={"boards": boards})

    @abstractmethod
    def update(self, seconds: float) -> Sequence[object]:
        """Gives what has happened since the last call."""

    @property
    def finished(self) -> bool:
        return all(board.turn is None for board in self.boards)

    @property
    def score(self) -> float:
        """What counts towards the mode's best."""
        return self.boards[0].score

    @property
    def result(self) -> float | None:
        """See `SavedGame.result`. A race is won on points."""
        if self.setup.mode.measure == "result":
            return self.score
        return self.boards[0].score - self.boards[1].score if len(self.boards) > 1 else None

    @property
    def reviewable_from(self) -> int | None:
        """The first move that a review would grade now, if one is on offer."""
        return 0 if self.finished else None

    @property
    def watching(self) -> bool:
        return not (self.setup.mode.has_person or self.taken_over)

    @property
    def hinting(self) -> bool:
        wanted = self.show_hint or self.setup.mode.guided
        return wanted and self.mover(self.boards[0]) is Seat.PERSON

    @property
    def waiting(self) -> bool:
        """Whether the person is held up by a thought that has not come."""
        return any(not board.thoughts and self._needs_thought(board) for board in self.boards)

    def mover(self, board: Board, move: int | None = None) -> Seat | None:
        seat = board.mover(move)
        if self.setup.entry.hidden_cards and self.game.turn(
            board.states[-1 if move is None else move]
        ):
            return seat
        return Seat.PERSON if seat and self.taken_over and board is self.boards[0] else seat

    def agent_at(self, board: Board, seat: int | None = None) -> str:
        """By default in the seat that is to move."""
        earlier = board.seats[: (board.turn or 0) if seat is None else seat]
        if board in self.boards[1:]:
            earlier += self.boards[0].seats
        agents = self.setup.agents or [""]
        return agents[min(earlier.count(Seat.AGENT), len(agents) - 1)]

    def thinker(self, board: Board) -> str:
        """The agent whose values belong to the board's position."""
        advised = board.mover() is Seat.PERSON or not self.setup.agent
        return self.setup.adviser if advised else self.agent_at(board)

    def params_of(self, agent: str) -> Mapping[str, Json]:
        own = self.setup.params if agent == self.setup.first_agent else {}
        return {**self._effort, **own} if agent == "best" else own

    def step(self) -> None:
        self.paused = True
        self._steps_owed += 1

    def swap_control(self) -> None:
        """Take over from the agent being watched, or hand back."""
        self.taken_over = not self.taken_over
        self.paused, self._steps_owed = False, 0
        self.revision += 1

    def saved(self) -> SavedGame:
        def players(board: Board) -> list[str]:
            names = {Seat.PERSON: "you", Seat.AGENT: "{}", Seat.SHARED: "you and {}"}
            return [
                names[kind].format(self.agent_at(board, at)) for at, kind in enumerate(board.seats)
            ]

        return SavedGame(
            id=self.id,
            game=self.setup.entry.name,
            mode=self.setup.mode.name,
            agent=self.setup.agent,
            rival=self.setup.rival,
            third=self.setup.third,
            boards=[each.saved(players(each)) for each in self.boards],
            helped_by=sorted(self.helped_by),
            taken_over=self.taken_over,
            score=self.score,
            finished=self.finished,
            result=self.result,
        )

    def close(self) -> None:
        for board in self.boards:
            board.forget_thoughts()

    def _needs_thought(self, board: Board) -> bool:
        mover = self.mover(board)
        return mover is Seat.AGENT or (mover is not None and (self.show_values or self.hinting))

    def _note_help(self, kind: str) -> None:
        if kind not in self.helped_by:
            if not self.helped_by:
                self.unhelped = self.saved()
            self.helped_by.add(kind)
            self.revision += 1

    def _note_choice(self, action: Any) -> None:
        """Before the person's move is made."""
        board = self.boards[0]
        if self.taken_over:
            self._note_help(TAKEOVER)
        shown = board.thought if self.hinting or self.show_values else None
        if shown and shown.decision.action == action:
            board.hinted.append(board.moves)

    def _note_advice(self) -> None:
        board = self.boards[0]
        advised = board.thought and self.mover(board) is Seat.PERSON
        expected = self.taken_over or self.setup.mode.guided
        if advised and (self.show_hint or self.show_values) and not expected:
            self._note_help("hints")

    def _plays_alone(self, board: Board) -> bool:
        """Whether nothing but the agent's own moves can change the board."""
        return board.seats == (Seat.AGENT,)

    def _to_ask(self, state: Any) -> Any:
        """The state as it is sent to an agent."""
        return state

    def _after_thoughts(self, board: Board) -> Any:
        state = board.state
        for thought in board.thoughts:
            state = self.game.apply(state, thought.decision.action)
        return state

    def _request_thoughts(self, board: Board) -> None:
        slow = self.watching and 0 < self.speed <= 30
        moves = (2 if slow else self.most_moves_ahead) if self._plays_alone(board) else 1
        if board.ticket or board.turn is None or len(board.thoughts) > moves // 2:
            return
        state = self._after_thoughts(board)
        if self.game.turn(state) is not None:
            agent = self.thinker(board)
            seed = 0 if board.mover() is Seat.PERSON else agent_seed(board.seed)
            question = Question(
                self.setup.entry,
                self.game,
                self._to_ask(state),
                agent,
                self.params_of(agent),
                seed,
                moves,
            )
            board.ticket = self._worker.ask(question)
