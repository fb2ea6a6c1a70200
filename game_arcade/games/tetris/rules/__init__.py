"""Tetris. x runs from the left wall and y up from the floor, both from 0."""

from game_arcade.core.game import Json
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.classic import Classic
from game_arcade.games.tetris.rules.modern import Modern


def make(rules: str = "modern", **options: Json) -> Tetris:
    return (Modern if rules == "modern" else Classic)(rules, **options)
