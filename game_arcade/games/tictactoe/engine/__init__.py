"""The Gomocup protocol. Its manager calls an engine a brain, and counts cells from the top left."""

from game_arcade.catalog.parts import Engine
from game_arcade.games.tictactoe.engine.brain import serve
from game_arcade.games.tictactoe.engine.manager import GomocupEngine

ENGINE = Engine(GomocupEngine, serve)
