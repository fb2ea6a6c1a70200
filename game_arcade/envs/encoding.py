"""One game as a learner meets it: its spaces, observations, masks and positions."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from game_arcade.core.errors import ArcadeError, IllegalActionError, unknown
from game_arcade.core.game import AnyGame, Json
from game_arcade.registry import game_entry

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]


class Encoding:
    def __init__(self, game: AnyGame, kind: str) -> None:
        """`kind` is that of the observation."""
        self.game, self.kind = game, kind
        self.codec = game_entry(game.name).parts.codec()(game)
        self._batch = self.codec.batch(1) if self.codec.batch else None
        ceilings = self._batch.ceilings if self._batch else dict.fromkeys(self.codec.observers, 1)
        self.kinds = tuple(ceilings)
        if kind not in self.kinds:
            raise unknown("observation", str(kind), self.kinds)
        self.shape = self.observe(game.view(game.start(0), 0)).shape
        self._ceiling = ceilings[kind]

    def __reduce__(self) -> tuple[type["Encoding"], tuple[AnyGame, str]]:
        """A codec is made of closures, which do not pickle."""
        return Encoding, (self.game, self.kind)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, self._ceiling, self.shape, np.float32)

    def observe(self, view: Any) -> Observation:
        if self._batch and self.kind not in self.codec.observers:
            self._batch.start(0, 0, view)
            observation: Observation = self._batch.observe(self.kind)[0]
            return observation
        return self.codec.observers[self.kind](view).astype(np.float32)

    def choices(self, view: Any) -> dict[int, Any]:
        """The legal actions by their numbers."""
        return {self.codec.number(view, action): action for action in self.game.legal_actions(view)}

    def mask(self, numbers: Iterable[int]) -> Mask:
        mask = np.zeros(self.codec.actions, np.int8)
        mask[list(numbers)] = 1
        return mask

    def number(self, action: Any) -> int:
        """Of an action that is in the space, legal or not."""
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < self.codec.actions:
            raise IllegalActionError(
                f"The action {action!r:.60} is outside the space, which is the whole numbers "
                f"from 0 to {self.codec.actions - 1}"
            )
        return number

    def position(self, options: Mapping[str, Json] | None) -> Any:
        """The view that `reset`'s options describe, or None if there are none."""
        if options is None or (isinstance(options, Mapping) and not options):
            return None
        wrapped = isinstance(options, Mapping) and list(options) == ["position"]
        position = options["position"] if wrapped else options
        for field in position if isinstance(position, Mapping) else ():
            if field not in (known := self.game.position_fields(position)):
                raise unknown("field", str(field), known)
        view = self.game.parse_position(position)
        if not self.game.legal_actions(view):
            raise ArcadeError("there is no move to make in this position")
        return view
