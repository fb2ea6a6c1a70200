"""The settings that have no page of their own."""

from game_arcade.catalog.entries import SettingRow
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.deck import SUIT_SIGNS, Face
from game_arcade.kit.events import Event
from game_arcade.kit.layout import REST, Share, across, down, page, square_in
from game_arcade.kit.playing_cards import draw_card
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.settings_form import SettingsForm
from game_arcade.registry import GAMES
from game_arcade.storage import languages, paths
from game_arcade.ui.pages import PageSet

_YES_NO = (False, True)
_VOLUMES = [step / 10 for step in range(11)]
SETTINGS = (
    SettingRow(
        "sound", "volume", tr("Sounds"), _VOLUMES, tr("M mutes everything at any time."), "{:.0%}"
    ),
    SettingRow(
        "sound",
        "music",
        tr("Music"),
        _VOLUMES,
        tr("It plays on every screen."),
        "{:.0%}",
        tr("Off"),
    ),
    SettingRow("window", "full_screen", tr("Full screen"), _YES_NO, tr("F11 does the same.")),
    SettingRow("look", "theme", tr("Theme"), ("dark", "light"), tr("The colours of every screen.")),
    SettingRow(
        "look",
        "colour_blind",
        tr("Colour-blind-safe colours"),
        _YES_NO,
        tr("For the accents, the charts and the falling blocks."),
    ),
    SettingRow(
        "look",
        "four_colour_cards",
        tr("Four-colour cards"),
        _YES_NO,
        tr("Each suit has a colour of its own."),
    ),
    SettingRow(
        "look",
        "familiar_piece_colours",
        tr("Familiar piece colours"),
        _YES_NO,
        tr("The pieces have the colours that players know from other games."),
    ),
    SettingRow(
        "look",
        "reduced_motion",
        tr("Reduced motion"),
        _YES_NO,
        tr("Nothing slides, shakes, flashes or sparkles."),
    ),
    SettingRow(
        "play",
        "search",
        tr("How deeply Champion searches"),
        ("quick", "normal", "deep"),
        tr("A quarter of its usual work, or four times as much. Hints and reviews follow it."),
    ),
    *(row for entry in GAMES for row in entry.setting_rows),
    SettingRow(
        "demo",
        "idle_seconds",
        tr("Demo starts when idle for"),
        (30, 60, 180, 600, 0),
        tr("On the home screen only."),
        tr("{} s"),
        tr("Never"),
    ),
)


def _language_row() -> SettingRow:
    """Each language goes by its own name, so that it can be found from any other."""
    return SettingRow(
        "",
        "language",
        tr("Language"),
        [languages.AUTO, *languages.codes()],
        tr("Of this window. Each guest in a browser has their own."),
        name_of=lambda code: (
            tr("As the system") if code == languages.AUTO else languages.own_name(code)
        ),
    )


class GeneralPage(Scene):
    def __init__(self, page_set: PageSet) -> None:
        self._page_set, self._arcade = page_set, page_set.arcade
        self._settings = SettingsForm(self._arcade, (_language_row(), *SETTINGS))

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", tr("Setting")),
            Command("←→", tr("Change")),
            self._page_set.next_page("F2", "f2"),
            Command("Esc", tr("Back"), ("escape",), self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self._settings.form.handle(event)

    def update(self, seconds: float) -> None:
        self._settings.follow()

    def draw(self, canvas: Canvas) -> None:
        self._page_set.draw_header(canvas)
        form, preview = across(page(canvas), Share(1.36), REST)
        self._settings.draw(canvas, form)
        inside = widgets.panel(canvas, preview, tr("How it looks"))
        note = tr("Saved in {path}", path=paths.user_config())
        height = canvas.paragraph_height(note, theme.SMALL, inside.w)
        *rows, cards, below = down(inside, REST, REST, 104, height)
        boxes = (square_in(box) for row in rows for box in across(row, REST, REST))
        for entry, box in zip(GAMES, boxes, strict=False):
            entry.parts.desktop().draw_poster(canvas, box)
        for suit, box in enumerate(across(cards, *[REST] * len(SUIT_SIGNS))):
            draw_card(canvas, Face("AKQJ"[suit], suit), box.center, 70)
        canvas.paragraph(note, below.topleft, below.w, theme.SMALL)
