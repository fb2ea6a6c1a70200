"""The settings that have no page of their own."""

from game_arcade.catalog.entries import SettingRow
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.settings_form import SettingsForm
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
        self._settings = SettingsForm(self._arcade, _SETTINGS)

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "Setting"),
            Command("←→", "Change"),
            self._page_set.next_page("F2", "f2"),
            Command("Esc", "Back", ("escape",), self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self._settings.form.handle(event)

    def update(self, seconds: float) -> None:
        self._settings.follow()

    def draw(self, canvas: Canvas) -> None:
        self._page_set.draw_header(canvas)
        self._settings.draw(canvas, Box(40, 84, 680, 654))
        inside = widgets.panel(canvas, Box(740, 84, 500, 654), "How it looks")
        for at, entry in enumerate(GAMES[:4]):
            entry.parts.desktop().draw_poster(
                canvas, Box(inside.x + 236 * (at % 2), inside.y + 8 + 236 * (at // 2), 220, 220)
            )
        canvas.paragraph(
            f"Saved in {paths.user_config()}", (inside.x, inside.y + 490), inside.w, theme.SMALL
        )
