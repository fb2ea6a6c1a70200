"""One board view for each game."""

from game_arcade.ui.views import poker, tetris_blocks, thousand, tictactoe_marks, twenty48
from game_arcade.ui.views.look import Editor, Look, TurnLook

LOOKS: dict[str, Look] = {
    "2048": twenty48.LOOK,
    "tetris": tetris_blocks.LOOK,
    "tictactoe": tictactoe_marks.LOOK,
    "thousand": thousand.LOOK,
    "poker": poker.LOOK,
}
TURN_LOOKS: dict[str, TurnLook] = {"2048": twenty48.TURN_LOOK}
EDITORS: dict[str, Editor] = {"2048": twenty48.EDITOR, "tictactoe": tictactoe_marks.EDITOR}
