"""Every setting but the keys. A change takes effect, and is saved, at once."""

from functools import partial
from typing import Any

from game_arcade.catalog.entries import SettingRow
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.form import Choice, Form
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.registry import GAMES
from game_arcade.storage import paths
from game_arcade.ui.pages import PageSet

_YES_NO = (False, True)
_SETTINGS = (
    SettingRow(
        "sound",
        "volume",
        "Volume",
        [step / 10 for step in range(11)],
        "M mutes at any time.",
        "{:.0%}",
    ),
    SettingRow("window", "full_screen", "Full screen", _YES_NO, "F11 does the same."),
    SettingRow("look", "theme", "Theme", ("dark", "light"), "The colours of every screen."),
    SettingRow(
        "look",
        "colour_blind",
        "Colour-blind-safe colours",
        _YES_NO,
        "For the accents, the charts and the falling blocks.",
    ),
    SettingRow(
        "look",
        "four_colour_cards",
        "Four-colour cards",
        _YES_NO,
        "Each suit has a colour of its own.",
    ),
    SettingRow(
        "look", "reduced_motion", "Reduced motion", _YES_NO, "Nothing slides, grows or shakes."
    ),
    SettingRow(
        "play",
        "search",
        "How deeply Best searches",
        ("quick", "normal", "deep"),
        "A quarter of its usual work, or four times as much. Hints and reviews follow it.",
    ),
    *(row for entry in GAMES for row in entry.setting_rows),
    SettingRow(
        "demo",
        "idle_seconds",
        "Demo starts when idle for",
        (30, 60, 180, 600, 0),
        "On the home screen only.",
        "{} s",
        "Never",
    ),
)


class GeneralPage(Scene):
    def __init__(self, page_set: PageSet) -> None:
        self._page_set, self._arcade = page_set, page_set.arcade
        self._values: list[list[Any]] = []
        self._fields: list[Choice] = []
        for at, setting in enumerate(_SETTINGS):
            # A value from the file that is not among the usual ones is offered too.
            values = list(dict.fromkeys([*setting.values, self._current(setting)]))
            labels = [setting.label(value) for value in values]
            self._values.append(values)
            self._fields.append(Choice(setting.caption, labels, partial(self._change, at)))
        self._form = Form(self._fields, lambda: [Button("Done", self._arcade.pop, main=True)])
        self._form.focus_on(self._fields[0])
        self.update(0)

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "Setting"),
            Command("←→", "Change"),
            self._page_set.next_page("F2", "f2"),
            Command("Esc", "Back", ("escape",), self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self._form.handle(event)

    def update(self, seconds: float) -> None:
        for setting, values, field in zip(_SETTINGS, self._values, self._fields, strict=True):
            field.index = values.index(self._current(setting))

    def draw(self, canvas: Canvas) -> None:
        self._page_set.draw_header(canvas)
        inside = widgets.panel(canvas, Box(40, 84, 680, 654))
        self._form.draw_rows(canvas, Box(*inside.topleft, inside.w, 490), 270)
        if self._form.field:
            canvas.paragraph(
                _SETTINGS[self._form.focus].advice,
                (inside.x, inside.y + 496),
                inside.w,
                theme.SMALL,
            )
        done = Button("Done", self._arcade.pop, main=True)
        widgets.button(
            canvas, Box(inside.x, inside.bottom - 42, 160, 42), done, focused=not self._form.field
        )
        inside = widgets.panel(canvas, Box(740, 84, 500, 654), "How it looks")
        for at, entry in enumerate(GAMES[:4]):
            entry.parts.desktop().draw_poster(
                canvas, Box(inside.x + 236 * (at % 2), inside.y + 8 + 236 * (at // 2), 220, 220)
            )
        canvas.paragraph(
            f"Saved in {paths.user_config()}", (inside.x, inside.y + 490), inside.w, theme.SMALL
        )

    def _current(self, setting: SettingRow) -> Any:
        return getattr(getattr(self._arcade.config, setting.section), setting.key)

    def _change(self, at: int) -> None:
        setting = _SETTINGS[at]
        self._arcade.set(setting.section, setting.key, self._values[at][self._fields[at].index])
        self._form.focus_on(self._fields[at])
        self._arcade.speaker.play(sound.TICK)
