"""A game of Tetris in the window: one clock for the person's keys, the agents and garbage."""

import math
from dataclasses import dataclass

from game_arcade.catalog.entries import Seat
from game_arcade.catalog.roster import find_player
from game_arcade.games.tetris.entry.controls import Handling
from game_arcade.games.tetris.entry.params import piece_ticks
from game_arcade.games.tetris.referee.controller import Control, Controller
from game_arcade.games.tetris.referee.falling import Falling
from game_arcade.games.tetris.referee.pilot import Pilot
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.state import End, Garbage, Lock, State
from game_arcade.storage.saves import SavedBoard, SavedGame
from game_arcade.table.board import Board
from game_arcade.table.session import UNLIMITED, Session, Setup
from game_arcade.workers.agent_worker import AgentWorker

COUNTDOWN_SECONDS = 1.5
_MOST_LOCKS_A_FRAME = 4
_FASTEST_VISIBLE_RATE = 4


@dataclass(frozen=True)
class Locked:
    board: int
    lock: Lock
    after: State


class TetrisSession(Session):
    default_speed = 2
    most_moves_ahead = 2 * _MOST_LOCKS_A_FRAME
    game: Tetris
    controller: Controller

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self.clock = max(saved.clock, *(board.state.tick for board in self.boards))
        """Milliseconds of play."""
        self.paused = self.clock > 0 and not self.watching
        self.countdown = 0.0 if self.clock or self.watching else COUNTDOWN_SECONDS
        self.pieces = [Falling(self.game, board.state, self.clock) for board in self.boards]
        self._intervals = [self._interval(board) for board in self.boards]
        self._pilots: dict[int, Pilot] = {}
        self._events: list[Locked] = []
        self._spare_ticks = 0.0

    @classmethod
    def cut(cls, saved: SavedGame, moves: int) -> SavedGame:
        """A second board goes by the clock."""
        own, *others = (board.record for board in saved.boards)
        clock = own.actions[moves - 1].get("tick", 0) if moves else 0
        records = [own.up_to(moves)]
        records += [r.up_to(sum(a["tick"] <= clock for a in r.actions)) for r in others]
        boards = [SavedBoard(record=record) for record in records]
        return saved.model_copy(update={"boards": boards, "clock": clock})

    def set_handling(self, handling: Handling) -> None:
        """Has to be called before the first update."""
        self.controller = Controller(handling)
        self._hand_over()

    @property
    def finished(self) -> bool:
        return any(board.turn is None for board in self.boards)

    @property
    def running(self) -> bool:
        return not (self.paused or self.countdown > 0 or self.finished)

    @property
    def score(self) -> float:
        if self.setup.mode.measure == "result":
            return int(self.boards[1].state.topped_out) - int(self.boards[0].state.topped_out)
        if self.setup.mode.measure != "time":
            return super().score
        return -self.clock / 1000 if 0 < self.game.max_lines <= self.boards[0].state.lines else 0

    def pace(self, board: Board) -> float:
        """Pieces a second."""
        return float(1000 * board.state.pieces / self.clock) if self.clock else 0.0

    def press(self, control: Control) -> bool:
        """Gives whether anything happened to the piece."""
        if not self.running:
            self.controller.note_held(control)
            return False
        acted = self.controller.press(control)
        self._settle()
        return acted

    def pause(self) -> None:
        if not (self.watching or self.finished):
            self.paused = True
            self.revision += 1
        self.controller.release_all()

    def swap_control(self) -> None:
        super().swap_control()
        # The piece starts again, since a plan made at its spawn may be out of reach by now.
        self._pilots.pop(0, None)
        self.pieces[0] = Falling(self.game, self.boards[0].state, self.clock)
        self.controller.release_all()
        self._hand_over()

    def update(self, seconds: float) -> list[Locked]:
        for board in self.boards:
            board.collect_thoughts()
        if self.running or (self._steps_owed and not self.finished):
            self._run(seconds)
        elif not self.paused:
            # The match does not start before the agent is ready.
            unready = any(self.mover(b) is Seat.AGENT and not b.thoughts for b in self.boards)
            self.countdown = max(self.countdown - seconds, COUNTDOWN_SECONDS * unready)
        for board in self.boards:
            if self._needs_thought(board) and not self.finished:
                self._request_thoughts(board)
        self._note_advice()
        events, self._events = self._events, []
        return events

    def saved(self) -> SavedGame:
        timing = {"clock": self.clock, "pace": round(self.pace(self.boards[0]), 3)}
        return super().saved().model_copy(update=timing)

    def close(self) -> None:
        super().close()
        self.revision += 1  # the clock has run since the last placement

    def _plays_alone(self, board: Board) -> bool:
        return len(self.boards) == 1 and self.watching

    def _interval(self, board: Board) -> int:
        """In a match an agent keeps its own pace."""
        if len(self.boards) == 1:
            return 1000 // self.default_speed
        name = self.agent_at(board)
        player = find_player(self.setup.entry, name, self.game.rules)
        return piece_ticks(player.checked(self.params_of(name)))

    def _rate(self) -> float:
        if not self.watching or self.paused:
            return 1.0
        return math.inf if self.speed == UNLIMITED else self.speed / self.default_speed

    def _run(self, seconds: float) -> None:
        ticks = min(self._spare_ticks + 1000 * seconds * self._rate(), 10**6) if seconds else 0
        end, self._spare_ticks = self.clock + int(ticks), ticks % 1
        while self.clock < end and len(self._events) < _MOST_LOCKS_A_FRAME:
            all_ready = self._launch_pilots()
            if not self.watching:
                self.clock += 1
                self.controller.tick()
                self._settle()
            elif all_ready:
                self.clock = min(end, *(pilot.due for pilot in self._pilots.values()))
            else:
                return  # a watched game waits for its agents, so a slow machine changes nothing
            self._fly_pilots()
            if 0 < self.game.max_ticks <= self.clock and not self.finished:
                self.boards[0].play(End(self.clock))
                self.revision += 1
            if self.finished or (self.paused and not self._steps_owed):
                return

    def _launch_pilots(self) -> bool:
        """Gives whether every board has one."""
        for number, board in enumerate(self.boards):
            if number not in self._pilots and board.thought and self.mover(board) is Seat.AGENT:
                piece, placement = self.pieces[number], board.thought.decision.action
                lock_at = max(self.clock, piece.since + self._intervals[number])
                hurried = self._rate() > _FASTEST_VISIBLE_RATE
                self._pilots[number] = Pilot(piece, placement, self.clock, lock_at, hurried=hurried)
        return len(self._pilots) == len(self.boards)

    def _fly_pilots(self) -> None:
        for number, pilot in sorted(self._pilots.items()):
            while pilot.due <= self.clock and number in self._pilots and not self.finished:
                if lock := pilot.act():
                    del self._pilots[number]
                    self.boards[number].thoughts.popleft()
                    self._steps_owed = max(0, self._steps_owed - 1)
                    self._lock(number, lock._replace(tick=self.clock))

    def _settle(self) -> None:
        """Act on what the person's piece has come to."""
        if not (piece := self.controller.piece) or not (
            piece.blocked or self.controller.wants_lock
        ):
            return
        self._note_choice(None if piece.blocked else piece.lock(self.clock).placement)
        self.boards[0].forget_thoughts()
        if piece.blocked:
            self.boards[0].play(End(self.clock))
            self.revision += 1
            self._hand_over()
        else:
            self._lock(0, piece.lock(self.clock))

    def _lock(self, number: int, lock: Lock) -> None:
        board = self.boards[number]
        board.play(lock)
        self.revision += 1
        self._events.append(Locked(number, lock, board.state))
        self.pieces[number] = Falling(self.game, board.state, self.clock)
        if (sent := board.state.last.sent) and len(self.boards) > 1 and not self.finished:
            self.boards[1 - number].play(Garbage(sent, self.clock))
        if number == 0:
            self._hand_over()

    def _hand_over(self) -> None:
        board = self.boards[0]
        mine = self.mover(board) is Seat.PERSON and not self.finished
        level = self.game.level(board.state) if self.game.modern else None
        self.controller.take(self.pieces[0] if mine else None, level)
