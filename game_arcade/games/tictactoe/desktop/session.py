"""A sitting at tic-tac-toe, whose earlier positions can be looked at."""

from game_arcade.core.message import Phrase
from game_arcade.games.tictactoe.rules import TicTacToe
from game_arcade.storage.saves import SavedBoard, SavedGame
from game_arcade.table.session import Refused
from game_arcade.table.setup import Setup
from game_arcade.table.turns import TurnSession
from game_arcade.workers.agent_worker import AgentWorker

_BACK = Phrase("tictactoe.back_to_present", "Back to the game as it stands")
_WAIT = Phrase("tictactoe.wait", "Wait for the AI's move")


class TicTacToeSession(TurnSession):
    default_speed = 1
    game: TicTacToe

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self._earlier: TicTacToeSession | None = None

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
        return super().undo()

    def close(self) -> None:
        self.look_at_present()
        super().close()

    def _advance(self, seconds: float) -> None:
        if not (earlier := self._earlier):
            super()._advance(seconds)
            return
        earlier.show_values = self.show_values
        earlier.thinking[0].collect()
        if self.show_values:
            earlier._request_thoughts(0)
