"""A game clock for a turn-based table: each seat's time runs down on its own turns."""

from game_arcade.core.label import tr
from game_arcade.storage.saves import SavedClock
from game_arcade.table.referee import Table

OUT_OF_TIME = tr("out of time")
"""The cause of such a forfeit."""
_LEAST_AFTER_UNDO = 10.0


class GameClock:
    def __init__(self, table: Table, saved: SavedClock) -> None:
        self._table, self.left, self.increment = table, list(saved.left), saved.increment

    def charge(self, seat: int, seconds: float) -> bool:
        """Gives whether the seat still has time. If it has none, it has lost."""
        self.left[seat] = max(0.0, self.left[seat] - seconds)
        if not self.left[seat]:
            self._table.forfeit(seat, OUT_OF_TIME)
        return bool(self.left[seat])

    def moved(self, seat: int) -> None:
        self.left[seat] += self.increment

    def rewound(self) -> None:
        """Time that was used is not given back, but there must be some to play on with."""
        self.left = [max(left, _LEAST_AFTER_UNDO) for left in self.left]

    def saved(self) -> SavedClock:
        return SavedClock(left=self.left, increment=self.increment)
