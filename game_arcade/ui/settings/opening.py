"""Opening the settings."""

from collections.abc import Callable
from functools import partial

from game_arcade.core.label import tr
from game_arcade.kit.scene import Scene
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.pages import PageSet
from game_arcade.ui.settings.general import GeneralPage
from game_arcade.ui.settings.keys import KeysPage


def open_settings(arcade: Arcade, page: str = tr("General")) -> None:
    pages: dict[str, Callable[[PageSet], Scene]] = {
        tr("General"): GeneralPage,
        tr("Keys"): KeysPage,
    }
    for entry in arcade.games:
        if own := entry.parts.desktop().settings_page:
            pages[entry.title] = partial(own, arcade)
    PageSet(arcade, tr("Settings"), pages).open(page)
