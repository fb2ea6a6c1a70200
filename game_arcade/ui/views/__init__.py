"""One board view for each game."""

from game_arcade.ui.views import tetris_blocks, thousand, tictactoe_marks, twenty48
from game_arcade.ui.views.look import Look, TurnLook

LOOKS: dict[str, Look] = {
    "2048": twenty48.LOOK,
    "tetris": tetris_blocks.LOOK,
    "tictactoe": tictactoe_marks.LOOK,
    "thousand": thousand.LOOK,
}
TURN_LOOKS: dict[str, TurnLook] = {"2048": twenty48.TURN_LOOK}
