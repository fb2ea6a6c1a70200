"""Tile downgrading (Guei, Chen and Wu, 2021): playing a rare board as if it were a common one."""

from game_arcade.games.twenty48.agents.bitboard import TOP_RANK
from game_arcade.games.twenty48.rules import Board

_LARGEST = 2**TOP_RANK
_SMALLEST_GAP = 128
"""Below this, tiles come and go too fast for a gap to last."""


def downgrade(board: Board, start: int = _LARGEST) -> Board:
    """While there is a tile of `start` or more, halve the tiles above the highest missing value.

    Equal tiles stay equal and the order stays, so the same slides and merges are open. This is
    also how tiles too large for the bitboard are played.
    """
    while (largest := max(board)) >= start:
        gaps = (largest >> halvings for halvings in range(1, largest.bit_length() - 1))
        gap = next((tile for tile in gaps if tile not in board), 0)
        if gap < (2 if largest > _LARGEST else _SMALLEST_GAP):
            break
        board = tuple(tile // 2 if tile > gap else tile for tile in board)
    return tuple(min(tile, _LARGEST) for tile in board)
