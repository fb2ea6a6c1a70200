"""A sitting at poker, which stops after each hand to show how it ended."""

from game_arcade.games.poker.rules import Poker
from game_arcade.table.session import UNLIMITED
from game_arcade.table.turns import TurnSession

_RESULT_MOVES = 3


class PokerSession(TurnSession):
    default_speed, reply_seconds, keeps_early_moves = 1, 0.6, False
    game: Poker

    def _advance(self, seconds: float) -> None:
        rested = self.speed == UNLIMITED or self._waited * self.speed >= _RESULT_MOVES
        if self.resting and self.watching and rested and not self.paused:
            self.go_on()
        super()._advance(seconds)

    def _last_own_move(self) -> None:
        """There is no undo: the opponent's reply has told something about its card."""
