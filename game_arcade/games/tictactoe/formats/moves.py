"""Moves such as h8i9i7."""

import re
from itertools import zip_longest

from game_arcade.catalog.formats import Asked, Format
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.games.tictactoe.entry import ENTRY
from game_arcade.games.tictactoe.rules import BETWEEN_MOVES, MARKS, TicTacToe, parse_moves
from game_arcade.games.tictactoe.rules.swap2 import CHOICES, Swap2

USUAL_RULES = "15x15k5"
_MOVE = rf"{BETWEEN_MOVES}[a-z][0-9]{{1,2}}"
_PATTERN = re.compile(rf"{_MOVE}({_MOVE}|{BETWEEN_MOVES}\Z)", re.IGNORECASE)


def set_up_cells(game: TicTacToe) -> list[list[int]]:
    """By seat."""
    board = game.start(0).board
    return [[cell for cell, mark in enumerate(board) if mark == each] for each in MARKS]


def all_cells(game: TicTacToe, record: GameRecord) -> list[int]:
    """For a format that has only moves, the marks that were set up come first, by turns."""
    set_up = [cell for pair in zip_longest(*set_up_cells(game)) for cell in pair]
    return [cell for cell in set_up if cell is not None] + [*map(game.parse_action, record.actions)]


def marks_alone(game: TicTacToe, record: GameRecord) -> tuple[TicTacToe, GameRecord]:
    """No other format has a place for swap2's choices, so the players are named by their sides."""
    if not isinstance(game, Swap2):
        return game, record
    plain, order = TicTacToe(game.rules, exact=game.exact), 1 - 2 * record.replay(game)[-1].swapped
    cells = [cell for cell in map(game.parse_action, record.actions) if cell not in CHOICES]
    return plain, GameRecord.of(plain, 0, cells, record.players[::order])


def _read(text: str, asked: Asked) -> GameRecord:
    game = ENTRY.make(asked.rules or USUAL_RULES, asked.options)
    assert isinstance(game, TicTacToe)
    game.after_moves(cells := parse_moves(game.size, text))
    return GameRecord.of(game, 0, game.with_choices(cells))


def write_moves(game: TicTacToe, record: GameRecord) -> str:
    return "".join(map(game.name_action, all_cells(*marks_alone(game, record))))


MOVES = Format("moves", tr("moves such as h8i9i7"), (".txt",), _PATTERN.match, _read, write_moves)
