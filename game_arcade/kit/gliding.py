"""Things that ease towards where they belong, as cards do between a hand and the table."""

import math
from collections.abc import Hashable

from game_arcade.kit.canvas import Box, Point
from game_arcade.kit.effects import between

_NEAR_ENOUGH = 0.3


class Glider:
    def __init__(self) -> None:
        self._places: dict[Hashable, Point] = {}
        self._table = Box()
        self._before: dict[Hashable, Point] = {}
        self._approach, self._step, self._age = 1.0, 1.0, math.inf

    def update(self, seconds: float, animation_seconds: float) -> None:
        """The seconds add up until the next frame, since not every one is drawn."""
        left = math.exp(-3 * seconds / animation_seconds) if animation_seconds else 0
        self._approach = 1 - (1 - self._approach) * left
        self._age = self._age + seconds if animation_seconds else math.inf

    def deal(self) -> None:
        """All starts from its origin again."""
        self._places, self._age = {}, 0.0

    def begin_frame(self, table: Box) -> None:
        """What the last frame did not ask for is forgotten. A new table needs no journey."""
        if self._table and table != self._table:
            self._approach = 1.0
        self._table = table
        self._before, self._places = self._places, {}
        self._step, self._approach = self._approach, 0.0

    def place_of(self, key: Hashable) -> Point | None:
        return self._places.get(key)

    def glide(self, key: Hashable, target: Point, origin: Point, wait: float = 0.0) -> Point:
        """After a deal, it stays at its origin for `wait` seconds."""
        place = self._before.get(key, origin)
        if self._age >= wait:
            place = between(place, target, self._step)
        self._places[key] = target if math.dist(place, target) < _NEAR_ENOUGH else place
        return self._places[key]
