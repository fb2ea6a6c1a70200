"""The piece in play."""

from typing import NamedTuple

from game_arcade.games.tetris.rules.base import MOST_SOFT_DROPPED, Tetris
from game_arcade.games.tetris.rules.modern import Modern
from game_arcade.games.tetris.rules.movement import Input, Pose, Space
from game_arcade.games.tetris.rules.pieces import Cells
from game_arcade.games.tetris.rules.state import Lock, Placement, State


class Piece(NamedTuple):
    """What viewers are shown of the piece in play."""

    name: str
    cells: Cells
    ghost: Cells
    held: str | None
    used_hold: bool
    previews: str
    resting: float | None
    """In a person's hands, how much of the lock delay has gone."""


class Falling:
    pose: Pose

    def __init__(self, game: Tetris, state: State) -> None:
        self._game = game
        self.used_hold = False
        self.soft_dropped = 0
        self._spawn(state)

    @property
    def cells(self) -> Cells:
        return self.space.cells(self.pose)

    @property
    def ghost(self) -> Cells:
        return self.space.cells(self.space.landed(self.pose))

    @property
    def grounded(self) -> bool:
        return self.space.after(self.pose, Input.DOWN) is None

    def move(self, press: Input) -> bool:
        """Gives whether it could."""
        pose = self.space.after(self.pose, press)
        self.pose = pose or self.pose
        return pose is not None

    def turn_around(self) -> bool:
        pose = self.space.turned_around(self.pose, self._start)
        self.pose = pose or self.pose
        return pose is not None

    def hold(self) -> bool:
        """Gives whether it could. Afterwards the new piece may be `blocked`."""
        if self.used_hold or not isinstance(self._game, Modern):
            return False
        self.used_hold, self.soft_dropped = True, 0
        self._spawn(self._game.after_hold(self.state))
        return True

    def lock(self, tick: int) -> Lock:
        """A hard drop, which for a grounded piece is no distance."""
        landed = self.space.landed(self.pose)
        placement = Placement(self.space.cells(landed), self.used_hold, self.space.spin(landed))
        return Lock(
            placement, tick, min(self.soft_dropped, MOST_SOFT_DROPPED), self.pose.y - landed.y
        )

    def shown(self, resting: float | None) -> Piece:
        state, game = self.state, self._game
        previews = game.previews(state) if isinstance(game, Modern) else ""
        return Piece(
            state.piece, self.cells, self.ghost, state.held, self.used_hold, previews, resting
        )

    def _spawn(self, state: State) -> None:
        self.state = state
        """With the hold and the queue as they are shown."""
        self.space = Space(state.rows, state.piece)
        pose = self._game.spawn(state.rows, state.piece)
        self.blocked = pose is None
        self.pose = self._start = pose or Pose(0, 0)
