"""The table of Tetris: one clock for a person's keys, the agents' paces and the garbage."""

from collections.abc import Callable, Sequence
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.record import GameRecord
from game_arcade.core.seats import Occupant
from game_arcade.games.tetris.entry.controls import Handling
from game_arcade.games.tetris.entry.params import Paced
from game_arcade.games.tetris.referee import races
from game_arcade.games.tetris.referee.controller import Control, Controller
from game_arcade.games.tetris.referee.falling import Falling, Piece
from game_arcade.games.tetris.referee.finesse import is_fault
from game_arcade.games.tetris.referee.pilot import Pilot
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.state import End, Garbage, Lock, Placement
from game_arcade.table.board import Board
from game_arcade.table.referee import Table

SOLO_TICKS = 500
"""What an agent takes over a piece outside a match, where it has a pace of its own."""


class TetrisTable(Table):
    """Only the first board can be a person's. In a match a seat's number is its board's."""

    game: Tetris
    controller: Controller

    def __init__(
        self, entry: GameEntry, occupants: Sequence[Occupant], boards: list[Board], clock: int = 0
    ) -> None:
        super().__init__(entry, occupants, boards, max(clock, *(b.state.tick for b in boards)))
        self.before_move: Callable[[int, Placement | None], None] = lambda board, placement: None
        """Told when a piece is about to lock, or with None to end its game."""
        self._appeared = [(self.clock, board.state) for board in boards]
        """When each board's piece appeared, and the state then."""
        self._pieces: dict[int, Falling] = {}
        self._pilots: dict[int, Pilot] = {}
        self._dropped = 0, 0
        self.faults = 0
        """Of finesse."""

    @property
    def finished(self) -> bool:
        """The classic rules have no garbage, so there each board plays to its own end."""
        return (any if self.game.modern else all)(board.turn is None for board in self.boards)

    def standings(self) -> list[float]:
        if len(self.boards) == 1 or not self.game.modern:
            return self.scores()
        return [not board.state.topped_out for board in self.boards]

    def view_to_decide(self, seat: int) -> Any:
        """In a match an agent decides as its piece appears, so later garbage surprises it."""
        if len(self.boards) == 1:
            return super().view_to_decide(seat)
        return self.game.view(self._appeared[seat][1], 0)

    def await_mover(self) -> int | None:
        if len(self.boards) == 1 or self.finished:
            return None if self.finished else self.turn()
        going = (seat for seat, board in enumerate(self.boards) if board.turn is not None)
        self.clock, _, seat = min((self._due(s), self._appeared[s][0], s) for s in going)
        return seat

    @classmethod
    def cut(cls, records: Sequence[GameRecord], moves: int) -> tuple[list[GameRecord], int]:
        """A second board goes by the clock."""
        own, *others = records
        clock = own.actions[moves - 1].get("tick", 0) if moves else 0
        cut = [r.up_to(sum(a.get("tick", 0) <= clock for a in r.actions)) for r in others]
        return [own.up_to(moves), *cut], clock

    # In real time

    def set_handling(self, handling: Handling, *, untimed: bool = False) -> None:
        """Has to be called before the clock runs."""
        self.controller = Controller(handling, untimed=untimed)
        self._hand_over()

    def piece(self, board: int) -> Piece:
        piece = self.falling(board)
        return piece.shown(self.controller.lock_share if self.controller.piece is piece else None)

    def falling(self, board: int) -> Falling:
        if board not in self._pieces:
            self._pieces[board] = Falling(self.game, self.boards[board].state)
        return self._pieces[board]

    def press(self, control: Control) -> bool:
        """The person's key. Gives whether anything happened to the piece."""
        acted = self.controller.press(control)
        self._settle()
        return acted

    def splits(self) -> list[float]:
        return races.splits(self.boards[0].states, self.game.goal_lines)

    def is_steered(self, board: int) -> bool:
        return board in self._pilots

    def steer(self, board: int, placement: Placement, *, hurried: bool) -> None:
        """Fly an agent's piece there, to lock when it is due."""
        lock_at = max(self.clock, self._due(board))
        self._pilots[board] = Pilot(
            self.falling(board), placement, self.clock, lock_at, hurried=hurried
        )

    def run_until(self, tick: int) -> None:
        """Stops at the first act of any agent, if that is sooner."""
        self.clock = min([tick, *(pilot.due for pilot in self._pilots.values())])
        self.controller.tick()
        self._settle()
        for board, pilot in sorted(self._pilots.items()):
            while pilot.due <= self.clock and board in self._pilots and not self.finished:
                if lock := pilot.act():
                    del self._pilots[board]
                    self._lock(board, lock)
        if 0 < self.game.max_ticks <= self.clock and not self.finished:
            self.boards[0].play(End(self.clock))

    def reinstate(self) -> None:
        super().reinstate()
        self._hand_over()

    def rewind(self, moves: int) -> None:
        super().rewind(moves)
        self._next_piece(0)
        self._hand_over()

    def swap_control(self) -> None:
        super().swap_control()
        # The piece starts again, since a plan made at its spawn may be out of reach by now.
        self._pilots.pop(0, None)
        self._next_piece(0)
        self.controller.release_all()
        self._hand_over()

    def _due(self, board: int) -> int:
        pace = self.occupants[board].params.get("pace", Paced().pace)
        return self._appeared[board][0] + (
            SOLO_TICKS if len(self.boards) == 1 else round(1000 / pace)
        )

    def _settle(self) -> None:
        """Act on what the person's piece has come to."""
        if (piece := self.controller.piece) and piece.blocked:
            self.before_move(0, None)
            self.boards[0].play(End(self.clock))
            self._hand_over()
        elif piece and self.controller.wants_lock:
            self.faults += is_fault(piece, self.controller.presses)
            self._lock(0, piece.lock(self.clock))

    def _lock(self, board: int, lock: Lock) -> None:
        self.before_move(board, lock.placement)
        seat, self._dropped = self.turn(board) or 0, (lock.soft_dropped, lock.hard_dropped)
        self.submit(seat, lock.placement, self.move_number(seat))
        if board == 0:
            self._hand_over()

    def _play(self, board: int, action: Placement) -> None:
        played, lock = self.boards[board], Lock(action, self.clock, *self._dropped)
        played.play(lock if any(lock[1:]) else action)
        self._dropped = 0, 0
        self._next_piece(board)
        if len(self.boards) > 1 and (sent := played.state.last.sent) and not self.finished:
            self.boards[1 - board].play(Garbage(sent, self.clock))

    def _next_piece(self, board: int) -> None:
        self._appeared[board] = self.clock, self.boards[board].state
        self._pieces.pop(board, None)

    def _hand_over(self) -> None:
        seat = self.turn()
        mine = seat is not None and self.is_person(seat) and not self.finished
        level = self.game.level(self.boards[0].state) if self.game.modern else None
        self.controller.take(self.falling(0) if mine else None, level)
