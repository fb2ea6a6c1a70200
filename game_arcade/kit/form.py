"""Form fields, and moving the focus among them."""

from collections.abc import Callable, Sequence
from functools import partial

from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import (
    DOWN,
    ENTER,
    LEFT,
    RIGHT,
    UP,
    Composing,
    Event,
    Press,
    Scroll,
    Typed,
    pressed,
)
from game_arcade.kit.layout import REST, across

FIELD_HEIGHT = 42
FIELD_PITCH = 78
ROW_PITCH = 44
_INSET = 14


class Field:
    def __init__(self, caption: str) -> None:
        self.caption = caption
        self.problem = ""
        self.fixed = False
        """It is only shown."""
        self.beside = False
        """In a column, it shares the row of the field before it."""

    def handle(self, event: Event) -> bool:
        return False

    def draw_value(self, canvas: Canvas, box: Box, *, focused: bool, enabled: bool) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        """The focus has arrived."""


class Choice(Field):
    def __init__(self, caption: str, labels: Sequence[str], changed: Callable[[], object]) -> None:
        super().__init__(caption)
        self.labels, self.index, self._changed = labels, 0, changed
        self.wraps = True

    def offer(self, labels: Sequence[str]) -> None:
        self.labels, self.index = labels, 0

    def handle(self, event: Event) -> bool:
        if pressed(event, *LEFT, *RIGHT):
            self._turn(-1 if pressed(event, *LEFT) else 1)
            return True
        return False

    def draw_value(self, canvas: Canvas, box: Box, *, focused: bool, enabled: bool) -> None:
        colour = theme.TEXT if enabled else theme.QUIET
        at = box.x + _INSET, box.centery
        canvas.text(self.labels[self.index], at, theme.BODY, colour, room=box.w - 80)
        if enabled and len(self.labels) > 1:
            for sign, step, left in (("‹", -1, box.right - 64), ("›", 1, box.right - 34)):
                arrow = Box(left, box.y, 30, box.h)
                hovered = canvas.hotspot(
                    arrow, tr("{} {}", self.caption, sign), partial(self._turn, step)
                )
                ink = theme.PLAYER if hovered else theme.QUIET
                canvas.text(sign, (arrow.centerx, arrow.centery - 2), theme.HEADING, ink, "centre")

    def _turn(self, step: int) -> None:
        if len(self.labels) > 1 and (self.wraps or 0 <= self.index + step < len(self.labels)):
            self.index = (self.index + step) % len(self.labels)
            self._changed()


class Opener(Field):
    """Stands for settings that have a dialog of their own."""

    def __init__(self, caption: str, text: Callable[[], str], open_it: Callable[[], None]) -> None:
        super().__init__(caption)
        self._text, self.open = text, open_it

    def handle(self, event: Event) -> bool:
        if opens := pressed(event, *ENTER, *RIGHT, "space"):
            self.open()
        return opens

    def draw_value(self, canvas: Canvas, box: Box, *, focused: bool, enabled: bool) -> None:
        colour = theme.TEXT if enabled else theme.QUIET
        canvas.text(
            self._text(), (box.x + _INSET, box.centery), theme.BODY, colour, room=box.w - 50
        )
        if enabled:
            canvas.hotspot(box, tr("Open {caption}", caption=self.caption), self.open)
            widgets.chevron(canvas, (box.right - 20, box.centery))


class TextField(Field):
    """All its text is selected when the focus arrives, so typing replaces it."""

    def __init__(
        self, caption: str, text: str, limit: int, changed: Callable[[], object], blank: str = ""
    ) -> None:
        """`blank` says what leaving it empty means."""
        super().__init__(caption)
        self._limit, self._changed, self._blank = limit, changed, blank
        self.text, self._caret, self._selected = text, len(text), True
        self._composing = ""

    def set(self, text: str) -> None:
        self.text = text
        self.enter()

    def enter(self) -> None:
        self._caret, self._selected, self._composing = len(self.text), True, ""

    def handle(self, event: Event) -> bool:
        caret = self._caret
        moves = {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(self.text)}
        match event:
            case Composing(text):
                self._composing = text
            case Press() if self._composing:
                pass  # the keys belong to the input method
            case Typed(text):
                self._composing = ""
                self._replace(caret, caret, "".join(filter(str.isprintable, text)))
            case Press(types=True):
                pass  # so that typing an M does not mute
            case Press("a", control=True):
                self.enter()
            case Press("backspace"):
                self._replace(max(0, caret - 1), caret, "")
            case Press("delete"):
                self._replace(caret, caret + 1, "")
            case Press(key) if key in moves:
                self._caret, self._selected = min(max(0, moves[key]), len(self.text)), False
            case _:
                return False
        return True

    def draw_value(self, canvas: Canvas, box: Box, *, focused: bool, enabled: bool) -> None:
        room, composing = box.w - 2 * _INSET, self._composing * focused
        before, after = self.text[: self._caret], self.text[self._caret :]
        if composing:
            before, after = (composing, "") if self._selected else (before + composing, after)
        while focused and canvas.text_width(before, theme.BODY) > room - 16:
            before = before[1:]
        x, caret = box.x + _INSET, canvas.text_width(before, theme.BODY)
        if composing:
            width = min(caret, canvas.text_width(composing, theme.BODY))
            canvas.fill(Box(x + caret - width, box.centery + 11, width, 2), theme.PLAYER)
        elif focused and self._selected:
            canvas.fill(Box(x - 2, box.y + 9, caret + 4, box.h - 18), theme.MUTED, 4)
        elif focused:
            canvas.fill(Box(x + caret, box.y + 11, 1.5, box.h - 22), theme.PLAYER)
        if focused:
            canvas.typing_at = Box(x + caret, box.y, 1, box.h)
        colour = theme.TEXT if enabled and (before or after) else theme.QUIET
        shown = before + after or self._blank * (not focused)
        canvas.text(shown, (x, box.centery), theme.BODY, colour, room=room)

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._selected:
            start, end = 0, len(self.text)
        text = text[: self._limit - len(self.text) + end - start]
        self.text = self.text[:start] + text + self.text[end:]
        self._caret, self._selected = start + len(text), False
        self._changed()


class Form:
    """Fields in a column, followed in the focus order by buttons that the scene draws."""

    def __init__(
        self, fields: Sequence[Field], buttons: Callable[[], list[widgets.Button]]
    ) -> None:
        self.fields, self._buttons = fields, buttons
        self.focus = len(fields)
        self.locked = False
        """The fields are only shown."""
        self._first_row = 0

    @property
    def field(self) -> Field | None:
        return self.fields[self.focus] if self.focus < len(self.fields) else None

    @property
    def button(self) -> int | None:
        return None if self.field else min(self.focus - len(self.fields), len(self._buttons()) - 1)

    def focus_on(self, field: Field | None) -> None:
        """None is the first button."""
        self.focus = self.fields.index(field) if field else len(self.fields)
        if field:
            field.enter()

    def handle(self, event: Event) -> bool:
        if self.field and not self.field.fixed and self.field.handle(event):
            return True
        if isinstance(event, Scroll) and self.fields and not self.locked:
            at = min(max(0, self.focus + event.lines), len(self.fields) - 1)
            self.focus_on(self.fields[at])
            return True
        if not isinstance(event, Press):
            return False
        if event.key == "tab":
            self._move(-1 if event.shift else 1)
        elif event.key in (*UP, *DOWN) or (not self.field and event.key in (*LEFT, *RIGHT)):
            self._move(-1 if event.key in (*UP, *LEFT) else 1)
        elif event.key in ENTER and not event.repeat:
            if click := self._buttons()[self.button or 0].click:
                click()
        else:
            return False
        return True

    def draw_fields(self, canvas: Canvas, box: Box, pitch: float = FIELD_PITCH) -> float:
        """Gives the height at which they end."""
        rows: list[list[Field]] = []
        for field in self.fields:
            rows += [[]] * (not field.beside)
            rows[-1].append(field)
        for number, row in enumerate(rows):
            top = box.y + number * pitch
            wells = Box(box.x, top + 21, box.w, min(FIELD_HEIGHT, pitch - 28))
            for field, well in zip(row, across(wells, *[REST] * len(row), gap=8), strict=True):
                canvas.text(field.caption.upper(), (well.x, top + 8), theme.CAPTION, theme.QUIET)
                self._draw_well(canvas, well, field)
        return box.y + len(rows) * pitch

    def draw_rows(self, canvas: Canvas, box: Box, well_width: float) -> None:
        """Each field beside its caption. A list too long for the box scrolls with the focus."""
        rows = min(len(self.fields), int(box.h // ROW_PITCH))
        if self.field:
            self._first_row = min(max(self._first_row, self.focus - rows + 1), self.focus)
        self._first_row = min(self._first_row, len(self.fields) - rows)
        room = box.w - well_width - 16
        for row, field in enumerate(self.fields[self._first_row : self._first_row + rows]):
            well = Box(box.right - well_width, box.y + row * ROW_PITCH, well_width, ROW_PITCH - 6)
            lift = 9 * bool(field.problem)
            canvas.text(field.caption, (box.x, well.centery - lift), room=room)
            at = box.x, well.centery + 10
            canvas.text(field.problem, at, theme.TINY, theme.TROUBLE, room=room)
            self._draw_well(canvas, well, field)
        widgets.scroll_bar(canvas, box, self._first_row, rows, len(self.fields))

    def _draw_well(self, canvas: Canvas, well: Box, field: Field) -> None:
        enabled = not (self.locked or field.fixed)
        canvas.fill(well, theme.BACKGROUND, widgets.CONTROL_RADIUS)
        if enabled:
            canvas.hotspot(well, field.caption, partial(self.focus_on, field))
        if field.problem or field is self.field:
            colour = theme.TROUBLE if field.problem else theme.PLAYER
            canvas.outline(well, colour, widgets.CONTROL_RADIUS)
        field.draw_value(canvas, well, focused=field is self.field, enabled=enabled)

    def _move(self, step: int) -> None:
        count = len(self.fields)
        stops = [] if self.locked else list(range(count))
        stops += [count + at for at, button in enumerate(self._buttons()) if button.click]
        if stops:
            onward = [stop for stop in stops[::step] if (stop - self.focus) * step > 0]
            self.focus = (onward or stops[::step])[0]
            if self.field:
                self.field.enter()
