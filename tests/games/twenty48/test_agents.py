"""The kernels are a second implementation of the rules and the search: compare with plain ones."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_arcade.core.agent import Budget
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.trainer import Model
from game_arcade.games.twenty48.agents import bitboard, fast_play
from game_arcade.games.twenty48.agents.agent import NTupleAgent
from game_arcade.games.twenty48.agents.downgrading import downgrade
from game_arcade.games.twenty48.agents.network import make_network, table_size, value
from game_arcade.games.twenty48.entry.params import PATTERNS, NTuplePlay
from game_arcade.games.twenty48.rules import (
    DIRECTIONS,
    Twenty48,
    View,
    empty_cells,
    open_directions,
    slide,
)
from tests.helpers import load_agent, play_game, random_play

GAME = Twenty48()


def boards(top_rank):
    tiles = st.sampled_from([0, 0, 0, *(2**rank for rank in range(1, top_rank + 1))])
    return st.tuples(*[tiles] * 16).filter(any)


@settings(deadline=None, max_examples=300)
@given(boards(14), st.integers(0, 3))
def test_the_bitboard_slides_like_the_rules(board, direction):
    after, points = bitboard.slide(bitboard.pack(board), direction)
    assert (bitboard.unpack(after), points) == slide(board, DIRECTIONS[direction])


@pytest.mark.parametrize("name", PATTERNS)
def test_the_network_sums_each_pattern_over_eight_symmetries(name):
    patterns = PATTERNS[name]
    weights = np.random.default_rng(0).integers(-99, 99, table_size(patterns), np.int16)
    network = make_network(weights, patterns, 2)
    for state, _ in list(random_play(GAME, 1))[::10]:
        ranks = np.array([max(0, tile.bit_length() - 1) for tile in state.board]).reshape(4, 4)
        views = [np.rot90(side, turn).ravel() for side in (ranks, ranks.T) for turn in range(4)]
        expected = sum(
            int(weights[table_size(patterns[:number]) + view[cells] @ 16 ** np.arange(len(cells))])
            for number, cells in enumerate(patterns)
            for view in views
        )
        assert value(network, bitboard.pack(state.board)) == 2 * expected


def plain_value(agent, board, direction, depth, combine):
    after, points = slide(board, direction)
    if depth == 1:
        return points + value(agent.network, bitboard.pack(after))

    def best(cell, tile):
        placed = (*after[:cell], tile, *after[cell + 1 :])
        ways = open_directions(placed)
        return max([0, *(plain_value(agent, placed, way, depth - 1, combine) for way in ways)])

    return points + combine([0.9 * best(c, 2) + 0.1 * best(c, 4) for c in empty_cells(after)])


@pytest.mark.parametrize(("rules", "combine"), [("standard", np.mean), ("duel", min)])
@pytest.mark.parametrize("depth", [1, 2, 3])
def test_the_search_is_expectimax(rules, combine, depth):
    agent = load_agent(Twenty48(rules), "medium", {"depth": depth, "cutoff": 0})
    for state, _ in list(random_play(GAME, 2))[-30::10]:
        board = state.board
        expected = {w: plain_value(agent, board, w, depth, combine) for w in open_directions(board)}
        assert agent.decide(View(board), Budget()).values == pytest.approx(expected)


def test_a_game_inside_the_kernel_is_the_game_that_decide_plays():
    agent = load_agent(GAME, "easy", {"depth": 2})
    fast, plain = (play_game(GAME, [agent], 5, how) for how in (fast_play.play, None))
    assert len(plain.actions) > 200
    assert (fast.state, fast.actions) == (plain.state, [])


def test_the_placer_values_a_cell_by_what_the_slider_can_still_score():
    board = (0, 8, 16, 32, 128, 256, 512, 64, 64, 32, 16, 8, 128, 4, 8, 0)
    agent = load_agent(Twenty48("duel"), "medium")
    decision = agent.decide(View(board, placing=True), Budget())
    assert set(decision.values) == {0, 15}
    assert decision.value == max(decision.values.values()) < 0
    assert agent.decide(View((*board[:15], 16), placing=True), Budget()).values == {0: 0}


@settings(deadline=None)
@given(boards(17))
def test_huge_tiles_get_exactly_the_legal_moves(board):
    assert max(downgrade(board)) <= 32768
    if legal := open_directions(board):
        assert list(load_agent(GAME, "easy").decide(View(board), Budget()).values) == legal


def test_weights_that_do_not_fit_their_card_are_refused():
    model = Model({"weights": np.zeros(10, np.int16)}, {"patterns": PATTERNS["4x4"], "step": 1})
    with pytest.raises(DamagedFileError):
        NTupleAgent(GAME, NTuplePlay(), model)
