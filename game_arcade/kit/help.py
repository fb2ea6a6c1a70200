"""The pages behind F1. The last one lists every key that works on the screen below."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game_arcade.catalog.entries import GameEntry, Lesson
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import PADDING, Floating
from game_arcade.kit.events import ENTER, LEFT, RIGHT
from game_arcade.kit.key_line import draw_key
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button

_WIDTH = 940
_TERM_WIDTH = 130
_SPACING = 10
_KEY_COLUMNS, _KEY_PITCH, _CAP_ROOM = 3, 34, 70
CLIPBOARD_KEYS = (
    tr("Copy, paste"),
    tr("Ctrl+C copies the position. Ctrl+V opens a game or position from the clipboard."),
)


class HelpScene(Floating):
    def __init__(
        self, dismiss: Callable[[], None], pages: Sequence[Lesson], keys: Sequence[Command]
    ) -> None:
        super().__init__(dismiss)
        self.pages, self._page = [*pages, Lesson(tr("Keys"), (), ())], 0
        self._keys = [replace(key, run=key.run and partial(self._run, key.run)) for key in keys]

    def commands(self) -> list[Command]:
        turning = [
            Command("←→", tr("Page"), (*RIGHT, "tab", "pagedown"), partial(self._turn, 1)),
            Command("", tr("Previous page"), (*LEFT, "pageup"), partial(self._turn, -1)),
        ]
        return [
            *turning * (len(self.pages) > 1),
            Command(
                "",
                tr("Go on"),
                ("space", *ENTER),
                self.dismiss if self._on_keys else turning[0].run,
            ),
            Command("Esc", tr("Close"), ("escape", "f1"), self.dismiss),
        ]

    def draw(self, canvas: Canvas) -> None:
        room, page, paged = _WIDTH - 2 * PADDING, self.pages[self._page], len(self.pages) > 1
        rows = -(-len(self._keys) // _KEY_COLUMNS)
        height = max(rows * _KEY_PITCH, *(_height(canvas, each, room) for each in self.pages))
        inside = self.draw_frame(canvas, page.title, _WIDTH, height + 56 * paged)
        y = inside.y
        for text in page.paragraphs:
            y = canvas.paragraph(text, (inside.x, y), room, colour=theme.TEXT) + _SPACING
        y += _SPACING / 2
        for term, text in page.terms:
            canvas.paragraph(term, (inside.x, y), _TERM_WIDTH, theme.STRONG, theme.PLAYER)
            y = canvas.paragraph(text, (inside.x + _TERM_WIDTH, y), room - _TERM_WIDTH) + _SPACING
        for at, key in enumerate(self._keys * self._on_keys):
            column, row = divmod(at, rows)
            place = inside.x + column * room / _KEY_COLUMNS, inside.y + _KEY_PITCH * (row + 0.5)
            draw_key(canvas, key, place, _CAP_ROOM)
        if paged:
            labels = [tr("Overview"), *(each.title for each in self.pages[1:])]
            buttons = [
                Button(label, partial(self._turn, at - self._page), chosen=at == self._page)
                for at, label in enumerate(labels)
            ]
            widgets.button_row(canvas, Box(inside.x, inside.bottom - 40, room, 40), buttons)

    @property
    def _on_keys(self) -> bool:
        return self._page == len(self.pages) - 1

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self.pages)

    def _run(self, command: Callable[[], object]) -> None:
        self.dismiss()
        command()


def _height(canvas: Canvas, page: Lesson, room: float) -> float:
    texts = [(text, room) for text in page.paragraphs]
    texts += [(text, room - _TERM_WIDTH) for _, text in page.terms]
    return sum(canvas.paragraph_height(text, theme.BODY, width) + _SPACING for text, width in texts)


def game_help(entry: GameEntry, game: AnyGame) -> list[Lesson]:
    modes = [(mode.title, mode.summary) for mode in entry.tabs]
    first = Lesson(tr("How to play {game}", game=entry.title), entry.help, [*modes, CLIPBOARD_KEYS])
    return [first, *entry.lessons(game)]
