"""A board's lines and symmetries as arrays. In a kernel, a cell holds 0 for X, 1 for O or EMPTY."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.games.tictactoe.rules import FREE, MARKS, State, TicTacToe

Cells: TypeAlias = NDArray[np.int8]
EMPTY = 2
_CODES = bytes.maketrans((MARKS + FREE).encode(), bytes(range(3)))


class Geometry(NamedTuple):
    lines: NDArray[np.uint8]
    through: NDArray[np.uint16]
    """For each cell, the numbers of its lines; the first `line_counts` of them count."""
    line_counts: NDArray[np.int64]
    symmetries: NDArray[np.int64]
    """Indexing a board with a row gives its mirror image or rotation."""


def make_geometry(game: TicTacToe) -> Geometry:
    counts = np.array([len(numbers) for numbers in game.lines_through])
    through = np.zeros((len(counts), counts.max()), np.uint16)
    for cell, numbers in enumerate(game.lines_through):
        through[cell, : len(numbers)] = numbers
    grid = np.arange(game.size.cells).reshape(game.size.height, game.size.width)
    images = [grid, grid[::-1], grid[:, ::-1], grid[::-1, ::-1]]
    if game.size.width == game.size.height:
        images += [image.T for image in images]
    symmetries = np.array([image.ravel() for image in images])
    return Geometry(np.array(game.lines, np.uint8), through, counts, symmetries)


def to_cells(view: State) -> Cells:
    return np.frombuffer(view.board.encode().translate(_CODES), np.int8).copy()


@kernel
def completes_line(geometry: Geometry, board: NDArray[Any], cell: int, player: int) -> bool:
    """Whether the player would win, or has won, with a mark in this cell."""
    for at in range(geometry.line_counts[cell]):
        whole = True
        for other in geometry.lines[geometry.through[cell, at]]:
            whole &= other == cell or board[other] == player
        if whole:
            return True
    return False
