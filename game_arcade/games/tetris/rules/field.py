"""The stack: the rows in use, from the floor up, each a string with a letter for every cell."""

from typing import TypeAlias

from game_arcade.games.tetris.rules.pieces import PIECES, Cells

Rows: TypeAlias = tuple[str, ...]

WIDTH = 10
VISIBLE_ROWS = 20
TOTAL_ROWS = 40
EMPTY, FILLED = ".", "#"
"""Besides these, a cell may hold the letter of the piece that it came from."""

_TO_PLAIN = str.maketrans(PIECES, FILLED * len(PIECES))


def plain(rows: Rows) -> Rows:
    return tuple(row.translate(_TO_PLAIN) for row in rows)


def with_cells(rows: Rows, cells: Cells, mark: str) -> Rows:
    grid = [*rows, *[EMPTY * WIDTH] * (max(y for _, y in cells) + 1 - len(rows))]
    for x, y in cells:
        grid[y] = grid[y][:x] + mark + grid[y][x + 1 :]
    return tuple(grid)


def full_rows(rows: Rows) -> tuple[int, ...]:
    return tuple(y for y, row in enumerate(rows) if EMPTY not in row)


def without_full_rows(rows: Rows) -> Rows:
    return trimmed(tuple(row for row in rows if EMPTY in row))


def trimmed(rows: Rows) -> Rows:
    while rows and rows[-1] == EMPTY * WIDTH:
        rows = rows[:-1]
    return rows


def garbage_rows(lines: int, hole: int) -> Rows:
    return (FILLED * hole + EMPTY + FILLED * (WIDTH - hole - 1),) * lines


def heights(rows: Rows) -> list[int]:
    if not rows:
        return [0] * WIDTH
    return [len("".join(column).rstrip(EMPTY)) for column in zip(*rows, strict=True)]
