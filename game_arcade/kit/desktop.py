"""What a game gives the shared screens, so that they need to know nothing about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from game_arcade.core.agent import Decision
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.sound import Tune
from game_arcade.table.turns import Moved


class Overlay(NamedTuple):
    decision: Decision[Any]
    hint_only: bool
    """Mark the chosen move, and leave out the values."""


class BoardView(Protocol):
    """Shows one board of a turn-based game, and reads moves for it."""

    def action_for(self, event: Event) -> Any | None:
        """The move that the event asks for. Whether it is legal is the rules' business."""

    def animate(self, moved: Moved, seconds: float) -> Tune:
        """Start showing a move, cutting the one before it short. Gives the move's sound."""

    def refuse(self, action: Any) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas, box: Box, state: Any, overlay: Overlay | None) -> None:
        """The overlay may reach a little outside `box`."""

    def value_rows(self, decision: Decision[Any]) -> list[tuple[str, float | str]]:
        """The moves to show as bars, best first: a label, and a value or why there is none."""


@dataclass(frozen=True)
class Look:
    draw_position: Callable[[Canvas, Box, Any, Any], None]
    """A still picture of a game and a seat's view of it, in a square."""
    draw_poster: Callable[[Canvas, Box], None]
    """The picture on the home screen, in a square."""
    describe: Callable[[Any, Any], str]
    """A game's action in a few words."""
    spots: Callable[[Canvas, Box, Any, Any, Any], list[Box]]
    """Where a game's view's action is on the still picture, if anywhere."""


@dataclass(frozen=True)
class TurnLook:
    """What a turn-based game gives besides."""

    make_view: Callable[[], BoardView]
    move_keys: tuple[str, str]
    """The key cap and the label of making a move, for the bottom line."""
    game_over: str
    """Why a game has ended."""


@dataclass(frozen=True)
class Editor:
    """For a game whose view has a `board` of cells, and whose look has a spot for each."""

    contents: Sequence[Any]
    """What a cell can hold, starting with nothing."""
    width: Callable[[Any], int]
    view: Callable[[list[Any]], Any]
    text: Callable[[list[Any]], str]
    """The house rule `start`."""
