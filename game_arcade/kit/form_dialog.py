"""A form that floats over a scene, and one whose fields come from a parameter model."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from game_arcade.catalog.params import Params, choice_label, choices_of, range_text, title_of
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.label import tr
from game_arcade.core.reasons import reason_of
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Floating
from game_arcade.kit.events import Event
from game_arcade.kit.form import ROW_PITCH, Choice, Field, Form, TextField
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button

_MOST_ROWS = 10
_ADVICE_HEIGHT = 52


class FormDialog(Floating):
    width, well_width = 720, 220
    problem = ""
    """It stands in place of the advice."""

    def __init__(
        self,
        dismiss: Callable[[], None],
        title: str,
        fields: Sequence[Field],
        buttons: Sequence[Button],
    ) -> None:
        super().__init__(dismiss)
        self._title, self._buttons = title, [*buttons, Button(tr("Cancel"), dismiss)]
        self.form = Form(fields, lambda: self._buttons)
        self.form.focus_on(fields[0])

    @property
    def takes_raw_keys(self) -> bool:
        return isinstance(self.form.field, TextField)

    def advice(self) -> str:
        """A line or two about the field that has the focus."""
        return ""

    def commands(self) -> list[Command]:
        chosen = self._buttons[self.form.button or 0]
        return [
            Command("↑↓", tr("Field")),
            *[Command("←→", tr("Change"))] * isinstance(self.form.field, Choice),
            Command("Enter", chosen.label, run=chosen.click),
            Command("Esc", tr("Cancel"), ("escape",), self.dismiss),
        ]

    def handle(self, event: Event) -> bool:
        return self.form.handle(event) or super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        rows = min(len(self.form.fields), _MOST_ROWS) * ROW_PITCH
        inside = self.draw_frame(canvas, self._title, self.width, rows + _ADVICE_HEIGHT + 48)
        self.form.draw_rows(canvas, Box(*inside.topleft, inside.w, rows), self.well_width)
        at, ink = (inside.x, inside.y + rows + 4), theme.TROUBLE if self.problem else theme.QUIET
        canvas.paragraph(self.problem or self.advice(), at, inside.w, theme.SMALL, ink)
        row = Box(inside.x, inside.bottom - 42, inside.w, 42)
        widgets.button_row(canvas, row, self._buttons, self.form.button, gap=16)


class Prompt(FormDialog):
    """Asks for a line of text. If `take` raises an error, that is shown and the question stays."""

    width, well_width = 720, 580

    def __init__(
        self,
        dismiss: Callable[[], None],
        title: str,
        caption: str,
        text: str,
        limit: int,
        take: Callable[[str], None],
    ) -> None:
        self._field, self._take = TextField(caption, text, limit, lambda: None), take
        super().__init__(dismiss, title, [self._field], [Button(tr("OK"), self._finish, main=True)])

    def _finish(self) -> None:
        try:
            self._take(self._field.text)
        except (ArcadeError, OSError, ValueError) as error:
            self.problem = sentence(error)
        else:
            self.dismiss()


def _typed(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else "" if value is None else str(value)


class ParamsDialog(FormDialog):
    """`apply` is given the values that differ from `usual`.

    `applies` is asked about a key and all values. One that does not is hidden, and stays as usual.
    """

    def __init__(
        self,
        dismiss: Callable[[], None],
        title: str,
        model: type[Params],
        usual: Mapping[str, Any],
        changes: Mapping[str, Any],
        apply: Callable[[dict[str, Any]], None],
        applies: Callable[[str, Mapping[str, Any]], bool] = lambda key, values: True,
    ) -> None:
        self._model, self._usual, self._apply, self.applies = model, usual, apply, applies
        self.by_key: dict[str, Choice | TextField] = {}
        for key in usual:
            about = model.model_fields[key]
            caption = title_of(key, about)
            if choices := choices_of(about):
                self.by_key[key] = Choice(caption, [*map(choice_label, choices)], self._check)
            else:
                self.by_key[key] = TextField(caption, "", 60, self._check)
        self._show({**usual, **changes})
        buttons = [Button(tr("Apply"), self._finish, True), Button(tr("Reset"), self._reset)]
        super().__init__(dismiss, title, list(self.by_key.values()), buttons)
        self.offer()

    def offer(self) -> None:
        entered, focus, button = self._entered(), self.form.field, self.form.button
        offered: list[Field] = [f for key, f in self.by_key.items() if self.applies(key, entered)]
        self.form.fields = offered
        self.form.focus = offered.index(focus) if focus else len(offered) + (button or 0)

    def _reset(self) -> None:
        self._show(self._usual)
        self.offer()

    def advice(self) -> str:
        for key, field in self.by_key.items():
            if field is self.form.field:
                about = self._model.model_fields[key]
                if field.fixed:
                    return tr(
                        "{description} It shapes the model, so it stays as it is.",
                        description=about.description,
                    )
                if about.annotation is str or self._usual[key] is None:
                    return about.description or ""
                limits = range_text(about) if isinstance(field, TextField) else ""
                usual = (
                    choice_label(self._usual[key])
                    if choices_of(about)
                    else _typed(self._usual[key])
                )
                allowed = tr(" It may be {limits}.", limits=limits) * bool(limits)
                return tr(
                    "{description} The default is “{usual}”.{allowed}",
                    description=about.description or "",
                    usual=usual,
                    allowed=allowed,
                ).strip()
        return ""

    def _show(self, values: Mapping[str, Any]) -> None:
        for key, field in self.by_key.items():
            field.problem = ""
            if isinstance(field, Choice):
                field.index = choices_of(self._model.model_fields[key]).index(values[key])
            else:
                field.set(_typed(values[key]))

    def _entered(self) -> dict[str, Any]:
        return {
            key: choices_of(self._model.model_fields[key])[field.index]
            if isinstance(field, Choice)
            else field.text.strip()
            for key, field in self.by_key.items()
        }

    def _check(self) -> dict[str, Any]:
        self.offer()
        typed = self._entered()
        entered = {
            key: typed[key] if self.applies(key, typed) else self._usual[key] for key in typed
        }
        for field in self.by_key.values():
            field.problem = ""
        try:
            values = self._model.model_validate(entered).model_dump()
        except ValidationError as errors:
            for error in errors.errors():
                # A rule about several fields is shown at the one that it names first.
                key = error["loc"][0] if error["loc"] else reason_of(error).split()[0]
                self.by_key[str(key)].problem = reason_of(error).capitalize()
            return {}
        return {key: values[key] for key in self._usual if values[key] != self._usual[key]}

    def _finish(self) -> None:
        changes = self._check()
        if wrong := [field for field in self.form.fields if field.problem]:
            self.form.focus_on(wrong[0])
        else:
            self.dismiss()
            self._apply(changes)
