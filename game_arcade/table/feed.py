"""All that reaches one viewer from one board."""

from typing import Any

from game_arcade.core.game import Interval
from game_arcade.table.referee import Table


class Feed:
    def __init__(self, table: Table, board: int, viewer: int | None) -> None:
        self._table, self._board, self._viewer = table, board, viewer
        self._present = table.entry.parts.present()
        self._events: list[object] = []
        self._counts = [0]
        """How many events there were after each move."""
        self._shown: tuple[Any, int, Any] | None = None

    def shown(self, *, resting: bool = False) -> Any:
        """What to draw. When `resting`, the viewer stays with the end of the last round."""
        table = self._table
        self._catch_up()
        view, count = table.view(self._viewer, self._board), len(self._events)
        while resting and not isinstance(self._events[count - 1], Interval):
            count -= 1
        if not (self._shown and self._shown[0] is view and self._shown[1] == count):
            self._shown = view, count, self._present(table.game, view, self._events[:count])
        return self._shown[2]

    def shown_after(self, moves: int) -> Any:
        """The board as it was then."""
        self._catch_up()
        view = self._table.view_after(self._viewer, self._board, moves)
        return self._present(self._table.game, view, self._events[: self._counts[moves]])

    def _catch_up(self) -> None:
        for move in range(len(self._counts) - 1, self._table.boards[self._board].moves):
            self._events += self._table.events(self._viewer, self._board, move)
            self._counts.append(len(self._events))

    def rewind(self, moves: int) -> None:
        del self._counts[moves + 1 :]
        del self._events[self._counts[-1] :]
