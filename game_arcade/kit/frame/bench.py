"""One position to try moves on, with the game's own controls. Puzzles and reviews use it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.scene import Command
from game_arcade.storage.config import Config

ROOM_BELOW = 50
"""A bench may draw this far below its box."""


class Bench(ABC):
    pad_keys: Mapping[str, str] = {}

    def __init__(self, game: Any, config: Config, chosen: Callable[[Any], None]) -> None:
        """`chosen` is told of a move that the person makes, which need not be legal."""
        self.game, self.config, self.chosen = game, config, chosen
        self.live = False
        """It is waiting for the person's move."""

    @abstractmethod
    def show(self, view: Any) -> None: ...

    @abstractmethod
    def play(self, action: Any, after: Any | None) -> None:
        """Show a legal move and its outcome. `after` is the next view, where that is known."""

    @abstractmethod
    def keys(self) -> list[Command]:
        """For the bottom line, while it is live."""

    def handle(self, event: Event) -> bool:
        return False

    def update(self, seconds: float) -> None:
        return

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None: ...


BenchMaker: TypeAlias = Callable[[Any, Config, Callable[[Any], None]], Bench]
