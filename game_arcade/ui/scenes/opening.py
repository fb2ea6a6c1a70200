"""Opening a game's screen with the last settings."""

from game_arcade.catalog.entries import GameEntry
from game_arcade.play.choices import choose_setup
from game_arcade.play.session import Setup
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.scenes.table import TableScene
from game_arcade.ui.scenes.turns import TurnsScene


def open_setup(arcade: Arcade, setup: Setup, seed: int | None = None) -> TableScene:
    scene = TurnsScene(arcade, setup, seed)
    arcade.push(scene)
    return scene


def open_game(
    arcade: Arcade, entry: GameEntry, mode: str | None = None, agent: str | None = None
) -> TableScene:
    tell = arcade.notices.tell
    setup = choose_setup(entry, arcade.preferences, arcade.config, tell, mode, agent)
    return open_setup(arcade, setup)
