"""Opening the settings."""

from game_arcade.ui.arcade import Arcade
from game_arcade.ui.pages import PageSet
from game_arcade.ui.settings.general import GeneralPage
from game_arcade.ui.settings.keys import KeysPage


def open_settings(arcade: Arcade, page: str = "General") -> None:
    PageSet(arcade, "Settings", {"General": GeneralPage, "Keys": KeysPage}).open(page)
