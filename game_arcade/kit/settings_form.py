"""Rows of settings. A change takes effect, and is saved, at once."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game_arcade.catalog.entries import SettingRow
from game_arcade.core.label import tr
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.form import Choice, Form
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button


class SettingsForm:
    def __init__(self, arcade: Shell, rows: Sequence[SettingRow]) -> None:
        self._arcade, self._rows = arcade, rows
        # A value from the file that is not among the usual ones is offered too.
        self._values = [list(dict.fromkeys([*row.values, self._current(row)])) for row in rows]
        self._fields: list[Choice] = []
        for at, (row, values) in enumerate(zip(rows, self._values, strict=True)):
            field = Choice(
                row.caption, [row.label(value) for value in values], partial(self._change, at)
            )
            field.wraps = isinstance(values[0], bool | str)
            self._fields.append(field)
        self._done = Button(tr("Done"), arcade.pop, main=True)
        self.form = Form(self._fields, lambda: [self._done])
        self.form.focus_on(self._fields[0])
        self.follow()

    def follow(self) -> None:
        """A key such as F11 can change a setting too."""
        for row, values, field in zip(self._rows, self._values, self._fields, strict=True):
            field.index = values.index(self._current(row))

    def draw(self, canvas: Canvas, box: Box) -> None:
        inside, form = widgets.panel(canvas, box), self.form
        form.draw_rows(canvas, Box(*inside.topleft, inside.w, inside.h - 56), 270)
        if form.field:
            at = inside.x + 180, inside.bottom - 42
            canvas.paragraph(self._rows[form.focus].advice, at, inside.w - 180, theme.SMALL)
        widgets.button(
            canvas, Box(inside.x, inside.bottom - 42, 160, 42), self._done, focused=not form.field
        )

    def _current(self, row: SettingRow) -> Any:
        return self._arcade.config.value(row.section, row.key)

    def _change(self, at: int) -> None:
        row = self._rows[at]
        self._arcade.set(row.section, row.key, self._values[at][self._fields[at].index])
        self.form.focus_on(self._fields[at])
        self._arcade.speaker.play(sound.TICK)
