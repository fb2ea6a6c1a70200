"""What a game's screen hands to its layout: buttons, a status line and a banner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from game_arcade.catalog.entries import Mode
from game_arcade.core.label import tr
from game_arcade.kit import numbers, theme
from game_arcade.kit.frame.plates import Plate
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage.history import Tally

Status: TypeAlias = tuple[str, theme.Colour]


class Banner(NamedTuple):
    title: str
    text: str
    buttons: list[Button]
    standing: str = ""
    lesson: str = ""


class Controls(NamedTuple):
    buttons: list[Button]
    variants: list[Button]
    toggle_values: Callable[[], None]
    status: Status | None
    """None leaves the line to the game."""
    banner: Banner | None
    tally: Tally
    plates: Sequence[Plate]
    """By seat."""
    jolt: float
    """How far down a shake has moved the first board."""
    fixed: bool
    """The rules and the players cannot be changed, as in today's game."""


def undo_command(undo: Callable[[], None]) -> Command:
    return Command("U", tr("Undo"), ("u", "z", "backspace", "kp_0"), undo, repeats=True)


def score_text(mode: Mode, score: float) -> str:
    return numbers.stopwatch(-score) if mode.measure == "time" else numbers.whole(score)
