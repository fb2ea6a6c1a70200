"""What a game gives the shared screens, so that they need to know nothing about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.seats import Occupant
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.bench import BenchMaker
from game_arcade.kit.frame.hosted import HostedBoard
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.shell import Shell

Spot: TypeAlias = Callable[[Any], list[Box]]
"""Where an action is on what has just been drawn, if anywhere."""


class Tabs(Protocol):
    """The pages that a game's own page of settings stands among."""

    def draw_header(self, canvas: Canvas) -> None: ...

    def next_page(self, cap: str, *keys: str) -> Command: ...


@dataclass(frozen=True)
class Editor:
    """For a game whose view has a `board` of cells, and whose picture has a spot for each."""

    contents: Sequence[Any]
    """What a cell can hold, starting with nothing."""
    width: Callable[[Any], int]
    view: Callable[[list[Any]], Any]
    typed: str
    """What can be typed into a cell, as in "type a number"."""


@dataclass(frozen=True)
class OpenTable:
    """For a card game, whose reviews show the table itself in place of the still picture."""

    names: Callable[[GameEntry, Sequence[Occupant], str], list[str]]
    """From the seats' occupants and the rules."""
    describe: Callable[[Any, Sequence[str]], str]
    """An action, among seats of these names."""
    draw: Callable[[Canvas, Box, Any, Any, int, Sequence[str], bool], Spot]
    """From the game, a state, the seat at the bottom, the names, and whether the hands lie open."""


@dataclass(frozen=True)
class Desktop:
    scene: type[TableScene[Any]]
    """Its table's screen."""
    draw_position: Callable[[Canvas, Box, Any, Any], None]
    """A still picture of a game and a seat's view of it, in a square."""
    draw_poster: Callable[[Canvas, Box], None]
    """A picture that stands for the game, in a square."""
    describe: Callable[[Any, Any], str]
    """A game's action in a few words."""
    spots: Callable[[Canvas, Box, Any, Any, Any], list[Box]]
    """Where a game's view's action is on the still picture, if anywhere."""
    editor: Editor | None = None
    open_table: OpenTable | None = None
    hosted: type[HostedBoard] | None = None
    """For a game that the lobby offers."""
    bench: BenchMaker | None = None
    """Without one, a puzzle's move is chosen with a cursor on the still picture."""
    settings_page: Callable[[Shell, Tabs | None], Scene] | None = None
    draw_miniature: Callable[[Canvas, Box, Any, Any], None] | None = None
    """Of a game and a state, for the home screen, if the still picture is too plain for that."""
