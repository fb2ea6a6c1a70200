"""Scenes that float over another one: a question, and a list to pick from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game_arcade.catalog.robots import Robot
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP, Event, PointerDown, Scroll
from game_arcade.kit.portraits import draw_portrait
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button

PADDING = 30
_ROW_HEIGHT = 58
_MOST_ROWS = 10


class Floating(Scene):
    floats = True

    def __init__(self, dismiss: Callable[[], None]) -> None:
        self.dismiss = dismiss
        self._box: Box | None = None

    def handle(self, event: Event) -> bool:
        if isinstance(event, PointerDown) and self._box and not self._box.collidepoint(event.at):
            self.dismiss()
            return True
        return False

    def draw_frame(self, canvas: Canvas, title: str, width: float, height: float) -> Box:
        """Gives the room for the content, whose `height` it takes."""
        whole = height + 2 * PADDING + 46
        self._box = box = Box(0, 0, width, whole)
        box.center = canvas.size[0] / 2, canvas.size[1] / 2 - 20
        canvas.fill(box, theme.PANEL, 20)
        canvas.outline(box, theme.CONTROL, 20, 1)
        room = width - 2 * PADDING
        canvas.text(title, (box.x + PADDING, box.y + PADDING + 14), theme.HEADING, room=room)
        return Box(box.x + PADDING, box.y + PADDING + 46, room, height)


class Question(Floating):
    """Starts on the answer that loses nothing, so that a stray Enter is harmless."""

    def __init__(
        self, dismiss: Callable[[], None], title: str, text: str, no: str, yes: Button
    ) -> None:
        super().__init__(dismiss)
        self._title, self._text, self._yes = title, text, yes
        self._buttons = [Button(no, dismiss), Button(yes.label, self._agree)]
        self._focus = 0

    def commands(self) -> list[Command]:
        chosen = self._buttons[self._focus]
        return [
            Command("←→", tr("Choose"), (*LEFT, *RIGHT, "tab"), self._turn),
            Command("Enter", chosen.label, (*ENTER, "space"), chosen.click),
            Command("Y", self._yes.label, ("y",), self._agree),
            Command("Esc", tr("Cancel"), ("escape",), self.dismiss),
        ]

    def draw(self, canvas: Canvas) -> None:
        height = canvas.paragraph_height(self._text, theme.BODY, 520 - 2 * PADDING)
        inside = self.draw_frame(canvas, self._title, 520, height + 68)
        canvas.paragraph(self._text, inside.topleft, inside.w)
        row = Box(inside.x, inside.bottom - 44, inside.w, 44)
        buttons = [each._replace(main=at == self._focus) for at, each in enumerate(self._buttons)]
        widgets.button_row(canvas, row, buttons, self._focus, gap=16)

    def _turn(self) -> None:
        self._focus = 1 - self._focus

    def _agree(self) -> None:
        self.dismiss()
        if self._yes.click:
            self._yes.click()


class Option(NamedTuple):
    title: str
    summary: str
    pick: Callable[[], object]
    current: bool = False
    robot: Robot | None = None


class Picker(Floating):
    def __init__(self, dismiss: Callable[[], None], title: str, options: Sequence[Option]) -> None:
        super().__init__(dismiss)
        self._title, self._options = title, options
        self._focus = next((at for at, option in enumerate(options) if option.current), 0)
        self._first = 0

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", tr("Choose")),
            Command("", tr("Previous"), UP, partial(self._move, -1), repeats=True),
            Command("", tr("Next"), (*DOWN, "tab"), partial(self._move, 1), repeats=True),
            Command("", tr("First"), ("home",), partial(self._move, -self._focus)),
            Command("", tr("Last"), ("end",), partial(self._move, -self._focus - 1)),
            Command("Enter", tr("Pick"), (*ENTER, "space"), partial(self._pick, self._focus)),
            Command("Esc", tr("Cancel"), ("escape",), self.dismiss),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self._focus = min(max(0, self._focus + event.lines), len(self._options) - 1)
        return super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        count = len(self._options)
        rows = min(count, _MOST_ROWS)
        self._first = min(max(self._first, self._focus - rows + 1), self._focus)
        inside = self.draw_frame(canvas, self._title, 720, rows * _ROW_HEIGHT)
        for row, at in enumerate(range(self._first, self._first + rows)):
            option = self._options[at]
            box = Box(inside.x - 12, inside.y + row * _ROW_HEIGHT, inside.w + 24, _ROW_HEIGHT - 4)
            if canvas.hotspot(box, option.title, partial(self._pick, at)) or at == self._focus:
                canvas.fill(box, theme.CONTROL, widgets.CONTROL_RADIUS)
            if at == self._focus:
                canvas.outline(box, theme.PLAYER, widgets.CONTROL_RADIUS)
            x = inside.x + 56 * any(each.robot for each in self._options)
            if option.robot:
                draw_portrait(canvas, option.robot, (inside.x + 20, box.centery), 48)
            room, y = inside.right - 30 - x, box.y + 17 if option.summary else box.centery
            canvas.text(option.title, (x, y), theme.STRONG, room=room)
            canvas.text(option.summary, (x, box.y + 38), theme.SMALL, theme.QUIET, room=room)
            if option.current:
                canvas.text("✓", (inside.right, box.centery), theme.STRONG, theme.AI, "right")
        widgets.scroll_bar(canvas, inside.inflate(12, 0), self._first, rows, count)

    def _move(self, step: int) -> None:
        self._focus = (self._focus + step) % len(self._options)

    def _pick(self, at: int) -> None:
        self.dismiss()
        self._options[at].pick()
