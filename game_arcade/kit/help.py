"""The pages behind F1."""

from collections.abc import Callable
from functools import partial

from game_arcade.catalog.entries import GameEntry, Lesson
from game_arcade.core.game import AnyGame
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import PADDING, Floating
from game_arcade.kit.events import ENTER, LEFT, RIGHT
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button

_WIDTH = 880
_TERM_WIDTH = 130
_SPACING = 10
CLIPBOARD_KEYS = (
    "Copy, paste",
    "Ctrl+C copies the position. Ctrl+V opens a game or position from the clipboard.",
)


class HelpScene(Floating):
    def __init__(self, dismiss: Callable[[], None], *pages: Lesson) -> None:
        super().__init__(dismiss)
        self._pages, self._page = pages, 0

    def commands(self) -> list[Command]:
        turning = [
            Command("←→", "Page", (*RIGHT, "tab", "pagedown"), partial(self._turn, 1)),
            Command("", "Previous page", (*LEFT, "pageup"), partial(self._turn, -1)),
        ]
        last = self._page == len(self._pages) - 1
        return [
            *turning * (len(self._pages) > 1),
            Command("", "Go on", ("space", *ENTER), self.dismiss if last else turning[0].run),
            Command("Esc", "Close", ("escape", "f1"), self.dismiss),
        ]

    def draw(self, canvas: Canvas) -> None:
        room, page, paged = _WIDTH - 2 * PADDING, self._pages[self._page], len(self._pages) > 1
        height = max(_height(canvas, each, room) for each in self._pages) + 62 * paged
        inside = self.draw_frame(canvas, page.title, _WIDTH, height)
        y = inside.y
        for text in page.paragraphs:
            y = canvas.paragraph(text, (inside.x, y), room, colour=theme.TEXT) + _SPACING
        y += _SPACING
        for term, text in page.terms:
            canvas.paragraph(term, (inside.x, y), _TERM_WIDTH, theme.STRONG, theme.PLAYER)
            y = canvas.paragraph(text, (inside.x + _TERM_WIDTH, y), room - _TERM_WIDTH) + _SPACING
        if paged:
            labels = ["Start", *(each.title for each in self._pages[1:])]
            buttons = [
                Button(label, partial(self._turn, at - self._page), at == self._page)
                for at, label in enumerate(labels)
            ]
            widgets.button_row(canvas, Box(inside.x, inside.bottom - 40, room, 40), buttons)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self._pages)


def _height(canvas: Canvas, page: Lesson, room: float) -> float:
    texts = [(text, room) for text in page.paragraphs]
    texts += [(text, room - _TERM_WIDTH) for _, text in page.terms]
    return sum(canvas.paragraph_height(text, theme.BODY, width) + _SPACING for text, width in texts)


def game_help(dismiss: Callable[[], None], entry: GameEntry, game: AnyGame) -> HelpScene:
    modes = [(mode.title, mode.summary) for mode in entry.tabs]
    first = Lesson(f"How to play {entry.title}", entry.help, [*modes, CLIPBOARD_KEYS])
    return HelpScene(dismiss, first, *entry.lessons(game))
