"""Finesse: placing a piece with no more key presses than it takes."""

from collections import deque
from functools import cache

from game_arcade.games.tetris.referee.falling import Falling
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.modern import SPAWN_POSES
from game_arcade.games.tetris.rules.movement import Input, Pose, Space
from game_arcade.games.tetris.rules.pieces import Cells, corner_of

_PRESSES = (Input.LEFT, Input.RIGHT, Input.CLOCKWISE, Input.ANTICLOCKWISE)
_HIGHEST_STACK = 16
"""Above it, the stack may be in the way of the usual presses."""


def _on_the_floor(cells: Cells) -> Cells:
    return tuple((x, y - corner_of(cells)[1]) for x, y in cells)


@cache
def fewest_presses(piece: str) -> dict[Cells, int]:
    """By where it lands on an empty board. Holding a direction to the wall is one press."""
    space, fewest = Space((), piece), dict[Cells, int]()
    waiting, seen = deque([(SPAWN_POSES[piece], 0)]), set[Pose]()
    while waiting:
        pose, presses = waiting.popleft()
        if pose in seen:
            continue
        seen.add(pose)
        fewest.setdefault(_on_the_floor(space.cells(pose)), presses)
        for press in _PRESSES:
            tapped = held = space.after(pose, press)
            while held and press in _PRESSES[:2] and (further := space.after(held, press)):
                held = further
            waiting += [(each._replace(kick=None), presses + 1) for each in (tapped, held) if each]
    return fewest


def is_fault(piece: Falling, presses: int) -> bool:
    """Only a piece that could have been dropped straight is judged."""
    rows, cells = piece.state.rows, piece.ghost
    heights = field.heights(rows)
    straight = all(y >= heights[x] for x, y in cells) and len(rows) <= _HIGHEST_STACK
    return straight and presses > fewest_presses(piece.state.piece)[_on_the_floor(cells)]
