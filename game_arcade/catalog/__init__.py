"""What exists: each game's agents, levels, modes, methods and parameter models."""

from game_arcade.catalog import tetris, thousand, tictactoe, twenty48
from game_arcade.catalog.entries import GameEntry, find

GAMES: tuple[GameEntry, ...] = (twenty48.ENTRY, tetris.ENTRY, tictactoe.ENTRY, thousand.ENTRY)


def game_entry(name: str) -> GameEntry:
    return find("game", name, GAMES)
