"""The states, views, actions and events that both rule sets share."""

from typing import NamedTuple, TypeAlias

from game_arcade.games.tetris.rules.field import Rows
from game_arcade.games.tetris.rules.movement import Spin
from game_arcade.games.tetris.rules.pieces import Cells
from game_arcade.games.tetris.rules.scoring import Clear


class Placement(NamedTuple):
    """A move. Its cells are those before any lines clear."""

    cells: Cells
    hold: bool = False
    spin: Spin = "none"


class Lock(NamedTuple):
    """A placement as it was played: when, and how far the piece was dropped by hand."""

    placement: Placement
    tick: int
    soft_dropped: int = 0
    hard_dropped: int = 0


class Garbage(NamedTuple):
    """An opponent's attack arrives."""

    lines: int
    tick: int = 0


class End(NamedTuple):
    """The game ends between two placements: time is up, or a held piece has no room."""

    tick: int


Action: TypeAlias = Placement | Lock | Garbage | End


class View(NamedTuple):
    rows: Rows
    piece: str
    previews: str = ""
    held: str | None = None
    combo: int = 0
    back_to_back: bool = False
    garbage: int = 0
    waiting: bool = False
    """It is a spectator's."""
    to_go: int = 0
    """The lines that are left of the game's goal, if it has one."""


class Outcome(NamedTuple):
    """What the last placement did."""

    rows: Rows
    """With the piece in, before lines cleared."""
    clear: Clear
    sent: int = 0
    """Its attack, less what that cancelled."""
    risen: int = 0


class State(NamedTuple):
    rows: Rows
    piece: str
    seed: int
    drawn: int = 1
    """How many pieces have come out of the queue."""
    held: str | None = None
    combo: int = 0
    back_to_back: bool = False
    incoming: tuple[tuple[int, int], ...] = ()
    """Each waiting attack's lines and hole, oldest first."""
    attacks_received: int = 0
    pieces: int = 0
    lines: int = 0
    score: int = 0
    attack: int = 0
    tick: int = 0
    """Milliseconds of play at the last recorded action."""
    topped_out: bool = False
    ended: bool = False
    last: Outcome | None = None
    to_go: int = 0

    @property
    def garbage(self) -> int:
        return sum(lines for lines, _ in self.incoming)


class Totals(NamedTuple):
    pieces: int = 0
    lines: int = 0
    score: int = 0
    attack: int = 0


class Locked(NamedTuple):
    placement: Placement
    outcome: Outcome
    rows: Rows
    """Afterwards, with each cell's piece."""
    totals: Totals


class Ended(NamedTuple):
    topped_out: bool
    out_of_time: bool


Event: TypeAlias = Locked | Garbage | Ended
