"""Screens that are pages under one title, with tabs between them."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import LEFT, RIGHT, Event, Press
from game_arcade.kit.layout import REST, across, page
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.registry import GAMES
from game_arcade.ui.arcade import Arcade


def side_and_main(canvas: Canvas) -> list[Box]:
    return across(page(canvas), 320, REST)


@dataclass
class PageSet:
    arcade: Arcade
    title: str
    pages: Mapping[str, Callable[["PageSet"], Scene]]
    game: int = 0
    """It stays chosen from page to page."""
    page: int = 0
    kept: dict[str, Any] = field(default_factory=dict)
    """What a page leaves here is there when it is opened again."""

    def open(self, page: str) -> None:
        self.page = list(self.pages).index(page)
        self.arcade.push(self.pages[page](self))

    def turn_to(self, number: int) -> None:
        self.arcade.scenes.pop().close()
        self.open(list(self.pages)[number % len(self.pages)])

    def draw_header(self, canvas: Canvas) -> None:
        widgets.header(canvas, self.title, self.arcade.pop)
        if len(self.pages) > 1:
            widgets.tabs(canvas, list(self.pages), self.page, self.turn_to)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Press) and event.key == "tab" and event.shift:
            self.turn_to(self.page - 1)
            return True
        return False

    def next_page(self, cap: str, *keys: str) -> Command:
        label = list(self.pages)[(self.page + 1) % len(self.pages)]
        return Command(
            cap * (len(self.pages) > 1),
            label,
            (*keys, "kp_divide"),
            partial(self.turn_to, self.page + 1),
        )


class GamePage(Scene):
    """A page about one game at a time."""

    def __init__(self, page_set: PageSet) -> None:
        self.page_set, self.arcade = page_set, page_set.arcade
        self.load()

    @property
    def entry(self) -> GameEntry:
        return GAMES[self.page_set.game]

    @abstractmethod
    def load(self) -> None:
        """The game has been chosen."""

    @abstractmethod
    def page_commands(self) -> list[Command]: ...

    @abstractmethod
    def draw_page(self, canvas: Canvas) -> None: ...

    def commands(self) -> list[Command]:
        return [
            Command("←→", tr("Game"), RIGHT, partial(self._turn_game, 1)),
            Command("", tr("Previous game"), LEFT, partial(self._turn_game, -1)),
            *self.page_commands(),
            self.page_set.next_page("Tab", "tab", "f2"),
            Command("Esc", tr("Back"), ("escape", "kp_period"), self.arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self.page_set.handle(event)

    def draw(self, canvas: Canvas) -> None:
        self.page_set.draw_header(canvas)
        self.draw_page(canvas)

    def draw_side(self, canvas: Canvas, footnote: str = "") -> Box:
        """The left panel, with the choice of game. Gives the room that is left in it."""
        inside = widgets.panel(canvas, side_and_main(canvas)[0])
        self.draw_game_choice(canvas, Box(inside.x, inside.y, inside.w, 40))
        canvas.text(footnote, (inside.x, inside.bottom - 2), theme.TINY, theme.QUIET)
        return Box(inside.x, inside.y + 54, inside.w, inside.h - 54 - 14 * bool(footnote))

    def draw_game_choice(self, canvas: Canvas, row: Box) -> None:
        canvas.text(self.entry.title, row.center, theme.HEADING, align="centre")
        for sign, step, x in (("‹", -1, row.x), ("›", 1, row.right - row.h)):
            turn = Button(sign, partial(self._turn_game, step))
            widgets.button(canvas, Box(x, row.y, row.h, row.h), turn)

    def _turn_game(self, step: int) -> None:
        self.page_set.game = (self.page_set.game + step) % len(GAMES)
        self.load()
