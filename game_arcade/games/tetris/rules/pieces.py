"""The seven pieces, and the Super Rotation System that turns them."""

from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]
Cells: TypeAlias = tuple[Cell, ...]
"""Always sorted, so that equal sets of cells compare equal."""

PIECES = "IOTJLSZ"
CLOCKWISE, ANTICLOCKWISE = 1, -1

# Each piece as it spawns, in the square box that it turns in; rows from the top.
_BOXES = {
    "I": ("....", "####", "....", "...."),
    "O": ("##", "##"),
    "T": (".#.", "###", "..."),
    "J": ("#..", "###", "..."),
    "L": ("..#", "###", "..."),
    "S": (".##", "##.", "..."),
    "Z": ("##.", ".##", "..."),
}


def _rotations(box: tuple[str, ...]) -> tuple[Cells, ...]:
    cells = [(x, y) for y, row in enumerate(box[::-1]) for x, mark in enumerate(row) if mark == "#"]
    rotations = []
    for _ in range(4):
        rotations.append(tuple(sorted(cells)))
        cells = [(y, len(box) - 1 - x) for x, y in cells]
    return tuple(rotations)


SHAPES = {piece: _rotations(box) for piece, box in _BOXES.items()}
"""The cells within the box, after 0, 1, 2 and 3 turns clockwise."""

# The shifts to try in turning clockwise from each rotation. Turning back tries their opposites.
_USUAL_KICKS = (
    ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
_I_KICKS = (
    ((0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)),
    ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)),
    ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)),
    ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)),
)
LAST_KICK = 4


def _kicks(piece: str, rotation: int, turn: int) -> tuple[Cell, ...]:
    if piece == "O":
        return ((0, 0),)
    table = _I_KICKS if piece == "I" else _USUAL_KICKS
    if turn == CLOCKWISE:
        return table[rotation]
    return tuple((-dx, -dy) for dx, dy in table[rotation - 1])


KICKS = {
    (piece, rotation, turn): _kicks(piece, rotation, turn)
    for piece in PIECES
    for rotation in range(4)
    for turn in (CLOCKWISE, ANTICLOCKWISE)
}

T_CORNERS: tuple[Cell, ...] = ((0, 2), (2, 2), (2, 0), (0, 0))
"""Clockwise, so that in rotation r the T points between corners r and r + 1."""


def corner_of(cells: Cells) -> Cell:
    return min(x for x, _ in cells), min(y for _, y in cells)


def at_origin(cells: Cells) -> Cells:
    left, bottom = corner_of(cells)
    return tuple((x - left, y - bottom) for x, y in cells)


OUTLINES = {piece: tuple(dict.fromkeys(map(at_origin, SHAPES[piece]))) for piece in PIECES}
"""A piece's different shapes, whatever box or rotation they come from."""


def piece_of(cells: Cells) -> str | None:
    return next((piece for piece in PIECES if at_origin(cells) in OUTLINES[piece]), None)
