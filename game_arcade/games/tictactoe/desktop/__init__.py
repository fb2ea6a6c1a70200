"""Tic-tac-toe in the window."""

from game_arcade.core.label import tr
from game_arcade.games.tictactoe.desktop.bench import TicTacToeBench
from game_arcade.games.tictactoe.desktop.hosted import HostedTicTacToe
from game_arcade.games.tictactoe.desktop.pictures import draw_position, still_grid
from game_arcade.games.tictactoe.desktop.scene import TicTacToeScene
from game_arcade.games.tictactoe.rules import FREE, MARKS, State, TicTacToe
from game_arcade.kit.desktop import Desktop, Editor

DESKTOP = Desktop(
    TicTacToeScene,
    draw_position,
    lambda canvas, box: draw_position(canvas, box, TicTacToe(), State("X.O.O...X")),
    lambda game, action: game.name_action(action),
    lambda canvas, box, game, view, cell: (
        [still_grid(canvas, box, game).cell(cell).inflate(-4, -4)] * (cell < game.size.cells)
    ),
    Editor(
        [FREE, *MARKS],
        lambda game: game.size.width,
        lambda cells: State("".join(cells)),
        tr("X or O"),
    ),
    bench=TicTacToeBench,
    hosted=HostedTicTacToe,
)
