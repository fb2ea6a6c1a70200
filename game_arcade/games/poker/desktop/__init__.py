"""Poker in the window."""

from game_arcade.games.poker.desktop.felt import draw_miniature
from game_arcade.games.poker.desktop.hosted import HostedPoker
from game_arcade.games.poker.desktop.pictures import draw_position, draw_poster
from game_arcade.games.poker.desktop.scene import PokerScene
from game_arcade.games.poker.present import action_name
from game_arcade.kit.desktop import Desktop

DESKTOP = Desktop(
    PokerScene,
    draw_position,
    draw_poster,
    lambda game, action: action_name(action),
    lambda *_: [],
    draw_miniature=draw_miniature,
    hosted=HostedPoker,
)
