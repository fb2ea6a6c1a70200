"""Whole solo games inside a kernel, move for move what `decide` and the plain rules give."""

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.games.twenty48.agents.agent import NTupleAgent
from game_arcade.games.twenty48.agents.bitboard import add_tile, pack, slide, top_rank, unpack
from game_arcade.games.twenty48.agents.expectimax import Search, budget_for, slide_values
from game_arcade.games.twenty48.agents.network import Network
from game_arcade.games.twenty48.rules import DIRECTIONS, State


@kernel
def _play(
    network: Network,
    search: Search,
    depth: int,
    nodes: int,
    plain_below: int,
    board: int,
    seed: int,
    tiles_drawn: int,
    values: NDArray[np.float64],
    most_moves: int,
) -> tuple[int, int, int]:
    count = score = 0
    while count < most_moves and 1 << top_rank(board) < plain_below:
        slide_values(network, search, board, depth, budget_for(search, board, nodes), values)
        after, points = slide(board, values.argmax())  # type: ignore[arg-type]
        if after == board:
            break
        board = add_tile(after, seed, tiles_drawn + count)
        score += points
        count += 1
    return board, score, count


def play(agent: NTupleAgent, state: State, most_moves: int) -> tuple[int, State]:
    """Play from the start to the end, or to the tile from which boards are judged another way."""
    params = agent.params
    if max(state.board) >= agent.plain_below:  # it may not fit the bitboard
        return 0, state
    searcher = agent.network, agent.search, params.depth, params.nodes, agent.plain_below
    position = pack(state.board), state.seed, state.tiles_drawn
    board, score, count = _play(*searcher, *position, np.empty(len(DIRECTIONS)), most_moves)
    end = State(unpack(board), state.score + score, state.seed, state.tiles_drawn + count)
    return count, end
