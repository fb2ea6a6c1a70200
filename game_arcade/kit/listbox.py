"""A scrolling list with a focus. It draws only the rows in sight, so any length is quick."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import DOWN, UP, Event, Scroll
from game_arcade.kit.scene import Command

ItemT = TypeVar("ItemT")


class Line(NamedTuple):
    title: str
    note: str = ""
    ticked: bool | None = None
    figure: str = ""


class ListBox(Generic[ItemT]):
    def __init__(
        self,
        line: Callable[[ItemT], Line],
        moved: Callable[[], object] = lambda: None,
        clicked: Callable[[], object] = lambda: None,
    ) -> None:
        self.items: Sequence[ItemT] = ()
        self.focus = self._first = 0
        self._line, self._moved, self._clicked = line, moved, clicked
        self._rows = 1

    @property
    def item(self) -> ItemT | None:
        return self.items[self.focus] if self.items else None

    def show(self, items: Sequence[ItemT], focus: int = 0) -> None:
        self.items = items
        self.focus_on(focus)

    def focus_on(self, at: int) -> None:
        self.focus = max(0, min(at, len(self.items) - 1))
        self._moved()

    def commands(self) -> list[Command]:
        def step(rows: int) -> None:
            self.focus_on(self.focus + rows)

        return [
            Command("↑↓" * (len(self.items) > 1), tr("Choose")),
            Command("", tr("Previous"), UP, partial(step, -1), repeats=True),
            Command("", tr("Next"), DOWN, partial(step, 1), repeats=True),
            Command("", tr("Page up"), ("pageup",), partial(step, -self._rows), repeats=True),
            Command("", tr("Page down"), ("pagedown",), partial(step, self._rows), repeats=True),
            Command("", tr("First"), ("home",), partial(self.focus_on, 0)),
            Command("", tr("Last"), ("end",), partial(self.focus_on, len(self.items))),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self.focus_on(self.focus + event.lines)
        return False

    def draw(self, canvas: Canvas, box: Box, pitch: float = 54) -> None:
        self._rows = rows = min(len(self.items), int(box.h // pitch))
        self._first = min(
            max(self._first, self.focus - rows + 1), self.focus, len(self.items) - rows
        )
        for at in range(self._first, self._first + rows):
            line = self._line(self.items[at])
            row = Box(box.x - 10, box.y + (at - self._first) * pitch, box.w + 20, pitch - 4)
            if canvas.hotspot(row, line.title, partial(self._click, at)) or at == self.focus:
                canvas.fill(row, theme.CONTROL, widgets.CONTROL_RADIUS)
            if at == self.focus:
                canvas.outline(row, theme.PLAYER, widgets.CONTROL_RADIUS)
            x, lift = box.x + 2, 10 * bool(line.note)
            if line.ticked is not None:
                canvas.outline(Box(x, row.centery - 10, 20, 20), theme.MUTED, 5)
                canvas.text(
                    "✓" * line.ticked, (x + 10, row.centery), theme.STRONG, theme.AI, "centre"
                )
                x += 32
            end = box.right - canvas.text(
                line.figure, (box.right, row.centery), theme.STRONG, theme.AI, "right"
            )
            canvas.text(line.title, (x, row.centery - lift), theme.STRONG, room=end - x - 6)
            canvas.text(line.note, (x, row.centery + 11), theme.TINY, theme.QUIET, room=end - x - 6)
        widgets.scroll_bar(canvas, box.inflate(4, 0), self._first, rows, len(self.items))

    def _click(self, at: int) -> None:
        self.focus_on(at)
        self._clicked()
