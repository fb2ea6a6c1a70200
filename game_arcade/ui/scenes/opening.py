"""Opening a game's screen with the last settings."""

from game_arcade.catalog.entries import GameEntry
from game_arcade.play.choices import choose_setup
from game_arcade.play.session import Setup
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.scenes.turns import TurnsScene


def open_setup(arcade: Arcade, setup: Setup, seed: int | None = None) -> None:
    arcade.push(TurnsScene(arcade, setup, seed))


def open_game(
    arcade: Arcade, entry: GameEntry, mode: str | None = None, agent: str | None = None
) -> None:
    tell = arcade.notices.tell
    open_setup(arcade, choose_setup(entry, arcade.preferences, arcade.config, tell, mode, agent))
