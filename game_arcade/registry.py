"""The games of the arcade. One line here adds a game, and their order is the home screen's."""

# isort: off
# ruff: noqa: F401
from game_arcade.games.twenty48 import TWENTY48
from game_arcade.games.tetris import TETRIS
from game_arcade.games.tictactoe import TICTACTOE
from game_arcade.games.thousand import THOUSAND
from game_arcade.games.poker import POKER

# isort: on
from game_arcade.catalog.entries import GameEntry, find
from game_arcade.storage.config import Config, load_config
from game_arcade.storage.keys import key_actions

GAMES = tuple(each for each in globals().values() if isinstance(each, GameEntry))
KEY_ACTIONS = key_actions((entry.name, entry.title, entry.keys) for entry in GAMES)


def game_entry(name: str) -> GameEntry:
    return find("game", name, GAMES)


def load_settings() -> tuple[Config, list[str]]:
    """With each game's own section and keys; and what is wrong with the user's file."""
    sections = {entry.name: entry.settings for entry in GAMES if entry.settings}
    return load_config(sections, KEY_ACTIONS)
