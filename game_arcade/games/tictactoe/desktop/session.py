"""A sitting at tic-tac-toe, with its clock and a look at earlier positions."""

import math
from typing import Any

from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.core.seats import Occupant
from game_arcade.games.tictactoe.rules import TicTacToe
from game_arcade.storage.saves import SavedBoard, SavedClock, SavedGame
from game_arcade.table.clock import GameClock
from game_arcade.table.session import Refused
from game_arcade.table.setup import Setup
from game_arcade.table.turns import TurnSession
from game_arcade.workers.agent_worker import AgentWorker

_MOVES_TO_SAVE_FOR = 20
_BACK = Phrase("tictactoe.back_to_present", "Back to the game as it stands")
_WAIT = Phrase("tictactoe.wait", "Wait for the AI's move")


class TicTacToeSession(TurnSession):
    default_speed = 1
    game: TicTacToe

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self._earlier: TicTacToeSession | None = None
        self.clock: GameClock | None = None
        self._haste: dict[int, int] = {}
        """By seat, how many times less than usual an agent searches, to keep to the clock."""
        if saved.game_clock:
            if len(saved.game_clock.left) != self.game.seats:
                raise DamagedFileError(tr("its clock is not for two players"))
            self.clock = GameClock(self.table, saved.game_clock)

    def set_clock(self, minutes: int, increment: int) -> None:
        """A game that has begun keeps the clock that it has."""
        if not self.moves():
            wound = SavedClock(left=[60 * minutes] * self.game.seats, increment=increment)
            self.clock = GameClock(self.table, wound) if minutes else None

    def saved(self) -> SavedGame:
        return super().saved().model_copy(update={"game_clock": self.clock and self.clock.saved()})

    def thinker(self, board: int = 0) -> Occupant:
        thinker, seat = super().thinker(board), self.mover()
        if seat in self._haste and self.agent_moves():
            params = dict(thinker.params)
            if key := find_player(self.setup.entry, thinker.name, self.setup.rules).kind.effort:
                params[key] = max(1, params[key] // self._haste[seat])
            return thinker.model_copy(update={"params": params})
        return thinker

    @property
    def on_screen(self) -> "TicTacToeSession":
        """This sitting, or a copy of it as it was. Play waits while that is shown."""
        return self._earlier or self

    @property
    def looking_back(self) -> bool:
        return self._earlier is not None

    def look_at(self, move: int) -> None:
        """Show the position after this many moves."""
        if self._earlier:
            self._earlier.close()
        self._earlier, move = None, max(0, move)
        if move < self.moves():
            saved = self.saved()
            saved.boards = [SavedBoard(record=saved.boards[0].record.up_to(move))]
            self._earlier = TicTacToeSession(self.setup, saved, self._worker)

    def look_at_present(self) -> None:
        self.look_at(self.moves())

    def submit(self, action: object) -> None:
        if self._earlier:
            self.look_at_present()
            self._news.append(Refused(action, _BACK()))
        elif self.agent_moves() and not self.watching:
            # Held over, it would be played without seeing the reply.
            self._news.append(Refused(action, _WAIT()))
        else:
            super().submit(action)

    def undo(self) -> bool:
        self.look_at_present()
        if (undone := super().undo()) and self.clock:
            self.clock.rewound()
        return undone

    def close(self) -> None:
        self.look_at_present()
        super().close()

    def _agent_is_due(self, board: int) -> bool:
        """An agent is charged for its thinking alone, and not for loading or for the pace."""
        due, seat, thought = super()._agent_is_due(board), self.mover(), self.thinking[0].thought
        if not (due and self.clock and thought and seat is not None):
            return due
        affordable = self.clock.left[seat] / _MOVES_TO_SAVE_FOR + self.clock.increment / 2
        if thought.seconds > affordable:
            self._haste[seat] = self._haste.get(seat, 1) * math.ceil(thought.seconds / affordable)
        return self._charge(seat, thought.seconds)

    def _charge(self, seat: int, seconds: float) -> bool:
        if clock := self.clock:
            before = clock.left[seat]
            if not clock.charge(seat, seconds):
                self.thinking[0].forget()
            # It is saved by the second, so that leaving the table wins no time.
            self.revision += math.ceil(before) != math.ceil(clock.left[seat])
        return not self.finished

    def _play(self, board: int, action: Any) -> None:
        if self.clock:
            self.clock.moved(self.mover() or 0)
        super()._play(board, action)

    def _advance(self, seconds: float) -> None:
        if self.my_turn and self.moves():
            self._charge(self.mover() or 0, seconds)
        if not (earlier := self._earlier):
            super()._advance(seconds)
            return
        earlier.show_values = self.show_values
        earlier.thinking[0].collect()
        if self.show_values:
            earlier._request_thoughts(0)
