"""What a game gives the window for a table in the lobby, whose referee is another process."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from game_arcade.catalog.hosting import Seen
from game_arcade.core.label import tr
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.effects import Effects
from game_arcade.kit.events import Event
from game_arcade.kit.frame.plates import Plate
from game_arcade.kit.portraits import Mood
from game_arcade.kit.scene import Command
from game_arcade.kit.shell import Shell


class Hands(NamedTuple):
    """What the person at the window can do in their seat."""

    move: Callable[[Any], None]
    claim: Callable[[], None]


def plate_of(seen: Seen, seat: int) -> Plate:
    sitter = seen.sitters[seat]
    mood: Mood = "thinking" if seen.turn == seat else "calm"
    if sitter.result:
        mood = "happy" if sitter.result > 0 else "sad"
    note = sitter.robot.level if sitter.robot else tr("You") * (seat == seen.seat)
    note = tr("Wants to play again") if seen.finished and sitter.ready else note
    note = tr("An AI stands in") if sitter.stood_in_for else tr("Away") if sitter.away else note
    return Plate(sitter.name, note, sitter.robot, mood)


class HostedBoard(ABC):
    """It is drawn from `seen` alone, for a player or for a shared screen."""

    shows_status = False
    """Otherwise the status stands beside it."""
    next_label = tr("Next")

    def __init__(self, arcade: Shell, seen: Seen, hands: Hands) -> None:
        self.arcade, self.seen, self.hands, self.effects = arcade, seen, hands, Effects()
        self.begin()

    def begin(self) -> None:
        return

    def follow(self, before: Seen) -> None:
        """`seen` has changed."""
        return

    def handle(self, event: Event) -> bool:
        return False

    def commands(self) -> list[Command]:
        return []

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None: ...

    def draw_side(self, canvas: Canvas, box: Box) -> None:
        """In what room is left below the players."""
        return
