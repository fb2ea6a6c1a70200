"""The dialog that says how an agent from outside has failed."""

from collections.abc import Callable
from functools import partial

from game_arcade.core.label import capitalised, tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import PADDING, Floating
from game_arcade.kit.events import DOWN, ENTER, UP, Event, Scroll
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button

_WIDTH, _MOST_ROWS, _ROW_HEIGHT, _INDENT = 900, 16, 21, 6


class FaultDialog(Floating):
    """It opens at the end of the details, where a traceback is most telling."""

    def __init__(self, dismiss: Callable[[], None], fault: str, reload: Callable[[], None]) -> None:
        super().__init__(dismiss)
        headline, *details = fault.splitlines()
        self._title, _, self._cause = headline.partition(": ")
        # Python's row of carets needs a font of even width.
        self._details = [line for line in details if line.strip(" ^~")]
        self._reload, self._back = reload, 0

    def commands(self) -> list[Command]:
        return [
            Command("F5", tr("Reload it"), ("f5",), self._agree),
            Command("Enter", tr("Close"), (*ENTER, "space", "escape"), self.dismiss),
            Command("", tr("Up"), UP, partial(self._scroll, -1), repeats=True),
            Command("", tr("Down"), DOWN, partial(self._scroll, 1), repeats=True),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self._scroll(event.lines)
        return super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        room, cause = _WIDTH - 2 * PADDING, capitalised(self._cause)
        rows = [
            (indent, row)
            for line in self._details
            for indent in [_INDENT * min(8, len(line) - len(line.lstrip()))]
            for row in canvas.lines(line, theme.SMALL, room - 32 - indent)
        ]
        count = min(len(rows), _MOST_ROWS)
        self._back = min(self._back, len(rows) - count)
        above = canvas.paragraph_height(cause, theme.BODY, room) + 12
        height = (count * _ROW_HEIGHT + 24) * bool(rows)
        inside = self.draw_frame(canvas, self._title, _WIDTH, above + height + 62)
        canvas.paragraph(cause, inside.topleft, room, theme.BODY, theme.TROUBLE)
        well, first = Box(inside.x, inside.y + above, room, height), len(rows) - count - self._back
        canvas.fill(well, theme.BACKGROUND, 10)
        for at, (indent, row) in enumerate(rows[first : first + count]):
            canvas.text(row, (well.x + 14 + indent, well.y + 22 + at * _ROW_HEIGHT), theme.SMALL)
        widgets.scroll_bar(canvas, well.inflate(-20, -16), first, count, len(rows))
        buttons = [
            Button(tr("Close"), self.dismiss, main=True),
            Button(tr("Reload it (F5)"), self._agree),
        ]
        widgets.button_row(canvas, Box(inside.x, inside.bottom - 44, room, 44), buttons, 0, gap=16)

    def _scroll(self, rows: int) -> None:
        self._back = max(0, self._back - rows)

    def _agree(self) -> None:
        self.dismiss()
        self._reload()
