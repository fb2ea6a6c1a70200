"""The settings that have no page of their own."""

from game_arcade.catalog.entries import SettingRow
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.deck import SUIT_SIGNS, Face
from game_arcade.kit.events import Event
from game_arcade.kit.layout import REST, Share, across, down, page, square_in
from game_arcade.kit.playing_cards import draw_card
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.settings_form import SettingsForm
from game_arcade.registry import GAMES
from game_arcade.storage import paths
from game_arcade.ui.pages import PageSet

_YES_NO = (False, True)
_VOLUMES = [step / 10 for step in range(11)]
_SETTINGS = (
    SettingRow("sound", "volume", "Sounds", _VOLUMES, "M mutes everything at any time.", "{:.0%}"),
    SettingRow("sound", "music", "Music", _VOLUMES, "It plays on every screen.", "{:.0%}", "Off"),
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
        "look",
        "familiar_piece_colours",
        "Familiar piece colours",
        _YES_NO,
        "The pieces have the colours that players know from other games.",
    ),
    SettingRow(
        "look",
        "reduced_motion",
        "Reduced motion",
        _YES_NO,
        "Nothing slides, shakes, flashes or sparkles.",
    ),
    SettingRow(
        "play",
        "search",
        "How deeply Champion searches",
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
        form, preview = across(page(canvas), Share(1.36), REST)
        self._settings.draw(canvas, form)
        inside = widgets.panel(canvas, preview, "How it looks")
        note = f"Saved in {paths.user_config()}"
        height = canvas.paragraph_height(note, theme.SMALL, inside.w)
        *rows, cards, below = down(inside, REST, REST, 104, height)
        boxes = (square_in(box) for row in rows for box in across(row, REST, REST))
        for entry, box in zip(GAMES, boxes, strict=False):
            entry.parts.desktop().draw_poster(canvas, box)
        for suit, box in enumerate(across(cards, *[REST] * len(SUIT_SIGNS))):
            draw_card(canvas, Face("AKQJ"[suit], suit), box.center, 70)
        canvas.paragraph(note, below.topleft, below.w, theme.SMALL)
