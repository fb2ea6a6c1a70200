"""The last 2,048 of the tiles that make 32768, which a network of its own plays.

Four or five large tiles then fill the board, and most good games are lost there. A whole game
gets that far too seldom to teach it, so this network practises nothing else.
"""

from game_arcade.games.twenty48.agents.downgrading import downgrade
from game_arcade.games.twenty48.agents.network import GOAL
from game_arcade.games.twenty48.rules import Board

TOP_TILE = GOAL // 2
_CHAIN_END = 2048
LEAD = 64
"""It takes over so much before the 2048 tile is due. On the halved board, the main network would
by then expect the whole chain to merge, and would break its shape to get there."""


def as_endgame(board: Board) -> Board | None:
    """The board as that network sees it, or None. Later, larger chains are the same problem."""
    if max(board) < TOP_TILE:
        return None
    board = downgrade(board, GOAL)
    return board if max(board) == TOP_TILE and sum(board) >= GOAL - _CHAIN_END - LEAD else None


def from_halved(board: Board) -> Board | None:
    """The endgame for which the main network is shown this board, if there is one."""
    whole = tuple(tile * 2 if tile >= _CHAIN_END else tile for tile in board)
    return as_endgame(whole) if downgrade(whole, TOP_TILE) == board else None
