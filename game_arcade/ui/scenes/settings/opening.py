"""Opening the settings."""

from game_arcade.ui.arcade import Arcade
from game_arcade.ui.scenes.pages import Book
from game_arcade.ui.scenes.settings.general import GeneralPage
from game_arcade.ui.scenes.settings.keys import KeysPage


def open_settings(arcade: Arcade, page: str = "General") -> None:
    Book(arcade, "Settings", {"General": GeneralPage, "Keys": KeysPage}).open(page)
