"""What a game's board gives the screen of a turn-based game."""

from typing import Any, NamedTuple, Protocol

from game_arcade.core.agent import Decision
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.effects import Effects
from game_arcade.kit.events import Event
from game_arcade.kit.sound import Tune


class Overlay(NamedTuple):
    decision: Decision[Any]
    hint_only: bool
    """Mark the chosen move, and leave out the values."""
    raw: bool = False


class BoardView(Protocol):
    """Shows one board of a turn-based game, and reads moves for it."""

    move_keys: tuple[str, str]
    """The key cap and the label of making a move, for the bottom line."""
    game_over: str
    """Why a game has ended."""

    def action_for(self, event: Event) -> Any | None:
        """The move that the event asks for. Whether it is legal is the rules' business."""

    def animate(self, shown: Any, seconds: float) -> Tune:
        """Start showing the last move, cutting the one before it short. Gives its sound."""

    def decorate(self, effects: Effects, shown: Any, delay: float) -> None:
        """Add the last move's effects. Its pieces arrive after `delay` seconds."""

    def refuse(self, action: Any) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas, box: Box, shown: Any, overlay: Overlay | None) -> None:
        """The overlay may reach a little outside `box`."""

    def value_rows(self, decision: Decision[Any]) -> list[tuple[str, float | str]]:
        """The moves to show as bars, best first: a label, and a value or why there is none."""
