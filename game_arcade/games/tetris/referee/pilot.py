"""Plays an agent's placement as the key presses that a person would make."""

from collections import deque

from game_arcade.games.tetris.referee.falling import Falling
from game_arcade.games.tetris.rules.movement import Input
from game_arcade.games.tetris.rules.state import Lock, Placement

_LONGEST_GAP = 110
# The piece first stands still, so that the values can be read.
_MOVING_SHARE = 0.6


class Pilot:
    def __init__(
        self, piece: Falling, placement: Placement, now: int, lock_at: int, *, hurried: bool
    ) -> None:
        """When `hurried`, no press could be seen, and the rules alone check the placement."""
        self._piece, self._placement, self._lock_at = piece, placement, lock_at
        self._presses: deque[Input] | None = None
        self._hurried = hurried
        self.due = lock_at if hurried else lock_at - int((lock_at - now) * _MOVING_SHARE)
        """The tick of its next act."""

    def act(self) -> Lock | None:
        """Make the next press. The last one is the hard drop, and gives the lock."""
        piece, placement = self._piece, self._placement
        if self._hurried:
            return Lock(placement, self._lock_at)
        if self._presses is None:
            if placement.hold:
                piece.hold()
            route = piece.space.route(piece.pose, placement.cells, placement.spin)
            assert route is not None, "every legal placement has a route"
            self._presses = deque(route)
        elif self._presses:
            height, press = piece.pose.y, self._presses.popleft()
            piece.move(press)
            if press in (Input.DOWN, Input.DROP):
                piece.soft_dropped += height - piece.pose.y
        else:
            return piece.lock(self._lock_at)
        gap = min(_LONGEST_GAP, (self._lock_at - self.due) // (len(self._presses) + 1))
        self.due = self.due + gap if self._presses else self._lock_at
        return None
