"""A still picture of a position of tic-tac-toe."""

from game_arcade.games.tictactoe.desktop.marks import Grid
from game_arcade.games.tictactoe.desktop.stones import grid_for
from game_arcade.games.tictactoe.present import has_stones, present
from game_arcade.games.tictactoe.rules import FREE, MARKS, State, TicTacToe
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas

_ROOM_FOR_COORDINATES, _ROOM_ON_A_SMALL_BOARD = 480, 230


def still_grid(canvas: Canvas, box: Box, game: TicTacToe) -> Grid:
    return grid_for(canvas, box.inflate(-box.w / 10, -box.h / 10), game.size)


def draw_position(canvas: Canvas, box: Box, game: TicTacToe, view: State) -> None:
    grid = still_grid(canvas, box, game)
    grid.draw_ground(box)
    if box.w > (_ROOM_FOR_COORDINATES if has_stones(game.size) else _ROOM_ON_A_SMALL_BOARD):
        grid.draw_coordinates(box.w / 40, grid.faint_ink)
    for cell, mark in enumerate(view.board):
        if mark != FREE:
            grid.draw_mark(cell, mark, (theme.PLAYER, theme.AI)[MARKS.index(mark)])
    grid.draw_win(present(game, view, ()).winning_lines)
