"""A game in which two players share one board, and its earlier positions can be looked at."""

from game_arcade.catalog.entries import Seat
from game_arcade.storage.saves import SavedBoard, SavedGame
from game_arcade.table.board import Board
from game_arcade.table.session import Setup
from game_arcade.table.turns import Moved, Refused, TurnSession
from game_arcade.workers.agent_worker import AgentWorker


class SeatedSession(TurnSession):
    default_speed = 1

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self._earlier: Board | None = None

    @property
    def shown(self) -> Board:
        """The board, or a copy of it as it was. Play waits while that is shown."""
        return self._earlier or self.boards[0]

    @property
    def looking_back(self) -> bool:
        return self._earlier is not None

    def look_at(self, move: int) -> None:
        """Show the position after this many moves."""
        board, move = self.boards[0], max(0, move)
        if self._earlier:
            self._earlier.forget_thoughts()
        self._earlier = None
        if move < board.moves:
            past = board.saved([]).record.up_to(move)
            self._earlier = Board(self.game, board.seats, SavedBoard(record=past))

    def look_at_present(self) -> None:
        self.look_at(self.boards[0].moves)

    def submit(self, action: object) -> None:
        if self._earlier:
            self.look_at_present()
            self._events.append(Refused(action, "Back to the game as it stands"))
        elif self.mover(self.boards[0]) is Seat.AGENT and not self.watching:
            # Held over, as a slide in 2048 is, it would be played without seeing the reply.
            self._events.append(Refused(action, "Wait for the AI's move"))
        else:
            super().submit(action)

    def undo(self) -> bool:
        self.look_at_present()
        return super().undo()

    def update(self, seconds: float) -> list[Moved | Refused]:
        if not self._earlier:
            return super().update(seconds)
        self._earlier.collect_thoughts()
        if self.show_values:
            self._request_thoughts(self._earlier)
        return []

    def close(self) -> None:
        self.look_at_present()
        super().close()

    def _plot(self, board: Board) -> None:
        """There is no score to expect."""
