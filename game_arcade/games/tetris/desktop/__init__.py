"""Tetris in the window."""

from game_arcade.games.tetris.desktop.bench import TetrisBench
from game_arcade.games.tetris.desktop.blocks import (
    describe,
    draw_miniature,
    draw_position,
    draw_poster,
    spots,
)
from game_arcade.games.tetris.desktop.handling import HandlingPage
from game_arcade.games.tetris.desktop.scene import TetrisScene
from game_arcade.kit.desktop import Desktop

DESKTOP = Desktop(
    TetrisScene,
    draw_position,
    draw_poster,
    describe,
    spots,
    draw_miniature=draw_miniature,
    bench=TetrisBench,
    settings_page=HandlingPage,
)
