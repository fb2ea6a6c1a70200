"""What exists: each game's agents, levels, modes, methods and parameter models."""

from game_arcade.catalog.entries import GameEntry, find
from game_arcade.core.game import AnyGame
from game_arcade.core.record import GameRecord
from game_arcade.games.poker import entry as poker
from game_arcade.games.tetris import entry as tetris
from game_arcade.games.thousand import entry as thousand
from game_arcade.games.tictactoe import entry as tictactoe
from game_arcade.games.twenty48 import entry as twenty48

GAMES: tuple[GameEntry, ...] = (
    twenty48.ENTRY,
    tetris.ENTRY,
    tictactoe.ENTRY,
    thousand.ENTRY,
    poker.ENTRY,
)


def game_entry(name: str) -> GameEntry:
    return find("game", name, GAMES)


def game_of(record: GameRecord) -> AnyGame:
    return game_entry(record.game).make(record.rules, record.options)
