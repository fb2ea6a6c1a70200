"""All that a search works on, and its table of the positions that it has met."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel, prefetch
from game_arcade.ai.records import Record
from game_arcade.core.trainer import Tensors
from game_arcade.games.tictactoe.agents.five.board import NO_POINT, Board, make_board
from game_arcade.games.tictactoe.agents.five.lines import MOST_CELLS, POINTS
from game_arcade.games.tictactoe.agents.five.network import Network, load_weights
from game_arcade.games.tictactoe.rules import TicTacToe

WIN, PROVED = 30_000, 29_000
"""A proved win scores WIN less the stones on the board at its end, so a quicker one is better."""
AT_MOST, AT_LEAST, EXACTLY = 1, 2, 3
DEEPEST = 128
_LARGEST_TABLE = 2**22


class Known(Record):
    """An entry of the transposition table."""

    key: int
    point: np.int16
    score: np.int16
    glance: np.int16
    """The network's own score."""
    depth: np.uint8
    bound: np.uint8


class Search(Record):
    moves: Annotated[NDArray[np.int32], DEEPEST + 1, MOST_CELLS]
    """A list for each ply."""
    killers: Annotated[NDArray[np.int16], DEEPEST + 2]
    """By ply, the latest move that was too good for the other side to allow."""
    history: Annotated[NDArray[np.int32], 2, POINTS]
    """By side and point, how often a move there has been too good of late."""
    nodes: int
    most_nodes: int
    last_slot: int
    first_four: int
    """Of the latest win by fours that was found."""


class Engine(NamedTuple):
    board: Board
    network: Network
    search: Search
    table: NDArray[Any]


def make_engine(game: TicTacToe, tensors: Tensors) -> Engine:
    """Memory that a small search never touches is never really taken."""
    network = Network.blank()
    load_weights(network, game.size, tensors)
    return Engine(make_board(game), network, Search.blank(), Known.blanks(_LARGEST_TABLE))


@kernel
def forget(engine: Engine, nodes: int) -> None:
    """Start a search of so many positions. Nothing is kept, so no answer depends on the last."""
    search, slots = engine.search, 1024
    while slots < min(nodes, len(engine.table)):
        slots *= 2
    search.nodes, search.last_slot = 0, slots - 1
    for slot in range(slots):
        engine.table[slot].key = 0
    for ply in range(len(search.killers)):
        search.killers[ply] = 0
    for point in range(POINTS):
        search.history[0, point] = search.history[1, point] = 0


@kernel
def key_of(board: Board) -> int:
    return board.key ^ board.keys[board.mover]  # type: ignore[no-any-return]


@kernel
def entry_for(engine: Engine, key: int) -> Known:
    """It is about that position only if it has that key."""
    return engine.table[np.uint64(key & engine.search.last_slot)]  # type: ignore[no-any-return]


@kernel
def write(
    known: Any, key: int, point: int, score: int, glance: int, depth: int, bound: int
) -> None:
    known.key, known.point, known.score, known.glance = key, point, score, glance
    known.depth, known.bound = min(depth, 255), bound


@kernel
def remembered_move(engine: Engine, key: int) -> int:
    known = entry_for(engine, key)
    return int(known.point) if known.key == key else NO_POINT


@kernel
def expect(engine: Engine, point: int) -> None:
    """Start fetching the entry for the position after this move."""
    board = engine.board
    key = board.key ^ board.keys[2 * point + board.mover] ^ board.keys[1 - board.mover]
    prefetch(engine.table, key & engine.search.last_slot)


@kernel
def win_in(board: Board, plies: int) -> int:
    return WIN - board.count - plies


@kernel
def spent(search: Search) -> bool:
    return search.nodes >= search.most_nodes
