"""Thousand in the window."""

from game_arcade.games.thousand.desktop.hosted import HostedThousand
from game_arcade.games.thousand.desktop.names import seat_names
from game_arcade.games.thousand.desktop.open_table import draw_open_table
from game_arcade.games.thousand.desktop.pictures import (
    describe,
    draw_position,
    draw_poster,
    spots,
)
from game_arcade.games.thousand.desktop.scene import ThousandScene
from game_arcade.games.thousand.present.wording import describe_among
from game_arcade.kit.desktop import Desktop, OpenTable

DESKTOP = Desktop(
    ThousandScene,
    draw_position,
    draw_poster,
    describe,
    spots,
    open_table=OpenTable(seat_names, describe_among, draw_open_table),
    hosted=HostedThousand,
)
