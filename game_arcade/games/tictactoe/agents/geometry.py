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
    lines: NDArray[np.uint16]
    through: NDArray[np.uint16]
    """For each cell, the numbers of its lines; the first `line_counts` of them count."""
    line_counts: NDArray[np.int64]
    flanks: NDArray[np.int16]
    """By line, the cells where a mark would make it too long, or -1. No columns unless exact."""
    flanked: NDArray[np.int16]
    """The same by cell: the lines that a mark there would make too long."""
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
    flanks = [game.flanks(line) for line in game.lines]
    flanked: list[list[int]] = [[] for _ in counts]
    for number, cells in enumerate(flanks):
        for cell in cells:
            flanked[cell].append(number)
    lines = np.array(game.lines, np.uint16)
    return Geometry(lines, through, counts, _padded(flanks), _padded(flanked), symmetries)


def _padded(rows: list[list[int]]) -> NDArray[np.int16]:
    width = max(map(len, rows))
    return np.array([row + [-1] * (width - len(row)) for row in rows], np.int16)


def to_cells(view: State) -> Cells:
    return np.frombuffer(view.board.encode().translate(_CODES), np.int8).copy()


def to_view(cells: NDArray[Any]) -> State:
    return State("".join((MARKS + FREE)[cell] for cell in cells))


@kernel
def spoiled(geometry: Geometry, board: NDArray[Any], line: int, player: int) -> bool:
    found = False
    for cell in geometry.flanks[line]:
        found |= cell >= 0 and board[cell] == player
    return found


@kernel
def completes_line(geometry: Geometry, board: NDArray[Any], cell: int, player: int) -> bool:
    """Whether the player would win, or has won, with a mark in this cell."""
    for at in range(geometry.line_counts[cell]):
        whole = True
        for other in geometry.lines[geometry.through[cell, at]]:
            whole &= other == cell or board[other] == player
        if whole and not spoiled(geometry, board, geometry.through[cell, at], player):
            return True
    return False
