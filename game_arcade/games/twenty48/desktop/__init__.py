"""2048 in the window."""

from game_arcade.core.label import tr
from game_arcade.games.twenty48.desktop.bench import Twenty48Bench
from game_arcade.games.twenty48.desktop.board import label, spots
from game_arcade.games.twenty48.desktop.hosted import HostedRace
from game_arcade.games.twenty48.desktop.scene import Twenty48Scene
from game_arcade.games.twenty48.desktop.tiles import draw_position
from game_arcade.games.twenty48.rules import LARGEST_TILE, SIDE, View
from game_arcade.kit.desktop import Desktop, Editor

_POSTER = View((2048, 1024, 256, 64, 16, 32, 128, 32, 8, 4, 0, 2, 2, 0, 0, 0))

DESKTOP = Desktop(
    Twenty48Scene,
    draw_position,
    lambda canvas, box: draw_position(canvas, box, None, _POSTER),
    lambda game, action: label(action),
    spots,
    Editor(
        [0, *(2**rank for rank in range(1, LARGEST_TILE.bit_length()))],
        lambda game: SIDE,
        lambda cells: View(tuple(cells)),
        tr("a number"),
    ),
    bench=Twenty48Bench,
    hosted=HostedRace,
)
