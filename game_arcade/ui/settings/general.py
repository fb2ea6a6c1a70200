"""Every setting but the keys. A change takes effect, and is saved, at once."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.form import Choice, Form
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.storage import paths
from game_arcade.ui.pages import PageSet
from game_arcade.ui.views import LOOKS


class _Setting(NamedTuple):
    section: str
    key: str
    caption: str
    values: Sequence[Any]
    advice: str
    form: str = "{}"
    zero: str = ""


_YES_NO = (False, True)
_SETTINGS = (
    _Setting(
        "sound",
        "volume",
        "Volume",
        [step / 10 for step in range(11)],
        "M mutes at any time.",
        "{:.0%}",
    ),
    _Setting("window", "full_screen", "Full screen", _YES_NO, "F11 does the same."),
    _Setting("look", "theme", "Theme", ("dark", "light"), "The colours of every screen."),
    _Setting(
        "look",
        "colour_blind",
        "Colour-blind-safe colours",
        _YES_NO,
        "For the accents, the charts and the falling blocks.",
    ),
    _Setting(
        "look",
        "four_colour_cards",
        "Four-colour cards",
        _YES_NO,
        "Each suit has a colour of its own.",
    ),
    _Setting(
        "look", "reduced_motion", "Reduced motion", _YES_NO, "Nothing slides, grows or shakes."
    ),
    _Setting(
        "play",
        "search",
        "How deeply Best searches",
        ("quick", "normal", "deep"),
        "A quarter of its usual work, or four times as much. Hints and reviews follow it.",
    ),
    _Setting(
        "tetris",
        "das_ms",
        "Tetris: delay before repeating",
        (0, *range(50, 310, 10)),
        "How long left or right is held before the piece moves on by itself.",
        "{} ms",
    ),
    _Setting(
        "tetris",
        "arr_ms",
        "Tetris: time between repeats",
        (0, 8, 16, 25, 33, 50, 67, 83, 100),
        "How fast it then moves.",
        "{} ms",
        "Straight to the wall",
    ),
    _Setting(
        "tetris",
        "soft_drop_factor",
        "Tetris: soft drop",
        (5, 10, 20, 40, 0),
        "How much faster than gravity a piece falls while down is held.",
        "× {}",
        "Straight down",
    ),
    _Setting(
        "demo",
        "idle_seconds",
        "Demo starts when idle for",
        (30, 60, 180, 600, 0),
        "On the home screen only.",
        "{} s",
        "Never",
    ),
)


def _label(setting: _Setting, value: Any) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return setting.zero if setting.zero and not value else setting.form.format(value).capitalize()


class GeneralPage(Scene):
    def __init__(self, page_set: PageSet) -> None:
        self._page_set, self._arcade = page_set, page_set.arcade
        self._values: list[list[Any]] = []
        self._fields: list[Choice] = []
        for at, setting in enumerate(_SETTINGS):
            # A value from the file that is not among the usual ones is offered too.
            values = list(dict.fromkeys([*setting.values, self._current(setting)]))
            labels = [_label(setting, value) for value in values]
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
        for at, look in enumerate(list(LOOKS.values())[:4]):
            look.draw_poster(
                canvas, Box(inside.x + 236 * (at % 2), inside.y + 8 + 236 * (at // 2), 220, 220)
            )
        canvas.paragraph(
            f"Saved in {paths.user_config()}", (inside.x, inside.y + 490), inside.w, theme.SMALL
        )

    def _current(self, setting: _Setting) -> Any:
        return getattr(getattr(self._arcade.config, setting.section), setting.key)

    def _change(self, at: int) -> None:
        setting = _SETTINGS[at]
        self._arcade.set(setting.section, setting.key, self._values[at][self._fields[at].index])
        self._form.focus_on(self._fields[at])
        self._arcade.speaker.play(sound.TICK)
