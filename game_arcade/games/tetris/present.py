"""What a viewer is shown of a Tetris board between two placements."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import Rows
from game_arcade.games.tetris.rules.state import Ended, Event, Locked, Totals, View


class Shown(NamedTuple):
    rows: Rows
    """With each cell's piece, which a view leaves out."""
    totals: Totals
    level: int
    garbage: int
    topped_out: bool
    out_of_time: bool
    to_go: int
    last: Locked | None


def present(game: Tetris, view: View, events: Sequence[Event]) -> Shown:
    last = next((event for event in reversed(events) if isinstance(event, Locked)), None)
    rows, totals = (last.rows, last.totals) if last else (view.rows, Totals())
    end = events[-1] if events and isinstance(events[-1], Ended) else Ended(False, False)
    return Shown(rows, totals, game.level_at(totals.lines), view.garbage, *end, view.to_go, last)
