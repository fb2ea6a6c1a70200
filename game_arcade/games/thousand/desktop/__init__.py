"""Thousand in the window."""

from game_arcade.games.thousand.desktop.pictures import describe, draw_position, draw_poster, spots
from game_arcade.games.thousand.desktop.scene import ThousandScene
from game_arcade.kit.desktop import Desktop

DESKTOP = Desktop(ThousandScene, draw_position, draw_poster, describe, spots)
