"""A press or a click that comes twice by accident must not act on what the first one led to."""

import math
from collections.abc import Sequence

from game_arcade.kit.events import ENTER, Event, PointerDown, Press
from game_arcade.kit.scene import Scene

DOUBLE_SECONDS = 0.35
_SAME_PLACE = 8


class Doubles:
    def __init__(self) -> None:
        self._last: tuple[Press | PointerDown, list[object]] | None = None
        """With the stages that it met."""
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def _is_double(self, event: Event, scenes: Sequence[Scene]) -> bool:
        if not self._last or self._age >= DOUBLE_SECONDS:
            return False
        last, stages = self._last
        if isinstance(event, PointerDown) and isinstance(last, PointerDown):
            same = math.dist(event.at, last.at) <= _SAME_PLACE
        else:
            same = isinstance(event, Press) and isinstance(last, Press) and event.key == last.key
        return same and any(was != now for was, now in zip(stages, _stages(scenes), strict=False))

    def drops(self, event: Event, scenes: Sequence[Scene]) -> bool:
        """Sees every event. Any other key in between shows that the second press was meant."""
        if self._is_double(event, scenes):
            return True
        if isinstance(event, PointerDown | Press):
            confirms = isinstance(event, PointerDown) or event.key in (*ENTER, "space")
            self._last, self._age = (event, _stages(scenes)) if confirms else None, 0.0
        return False

    def forget(self) -> None:
        self._last = None


def _stages(scenes: Sequence[Scene]) -> list[object]:
    return [scene.stage for scene in scenes if scene.stage is not None]
