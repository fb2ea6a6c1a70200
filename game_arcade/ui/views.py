"""One board view for each game."""

from game_arcade.games.poker.desktop import pictures as poker
from game_arcade.games.tetris.desktop import blocks as tetris_blocks
from game_arcade.games.thousand.desktop import pictures as thousand
from game_arcade.games.tictactoe.desktop import marks as tictactoe_marks
from game_arcade.games.twenty48.desktop import board as twenty48
from game_arcade.kit.desktop import Editor, Look, TurnLook

LOOKS: dict[str, Look] = {
    "2048": twenty48.LOOK,
    "tetris": tetris_blocks.LOOK,
    "tictactoe": tictactoe_marks.LOOK,
    "thousand": thousand.LOOK,
    "poker": poker.LOOK,
}
TURN_LOOKS: dict[str, TurnLook] = {"2048": twenty48.TURN_LOOK}
EDITORS: dict[str, Editor] = {"2048": twenty48.EDITOR, "tictactoe": tictactoe_marks.EDITOR}
