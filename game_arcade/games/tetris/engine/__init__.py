"""The Tetris Bot Protocol, with its `randomizer` and `move_info` extensions."""

from game_arcade.catalog.parts import Engine
from game_arcade.games.tetris.engine.bot import serve
from game_arcade.games.tetris.engine.frontend import TbpEngine

ENGINE = Engine(TbpEngine, serve)
