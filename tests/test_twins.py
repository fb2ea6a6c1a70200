"""Kernels against plain implementations of the same thing."""

import numpy as np
import pytest

from game_arcade.ai.jit import kernel
from game_arcade.ai.vectors import LANES, add_rows
from game_arcade.core.agent import Budget
from game_arcade.games.tetris.agents import danger, linear
from game_arcade.games.tetris.rules import field, make
from game_arcade.games.twenty48.agents import fast_play as ntuple
from game_arcade.games.twenty48.rules import Twenty48
from tests.helpers import load_agent

NO_LIMIT = 10**9


def plain_play(game, agent, state, most_moves):
    """Every state, the first included."""
    states = [state]
    while len(states) <= most_moves and game.turn(states[-1]) is not None:
        action = agent.decide(game.view(states[-1], 0), Budget()).action
        states.append(game.apply(states[-1], action))
    return states


def undrawn(state):
    """Without what is kept only to draw it: the cells' colours, and the last clear."""
    return state._replace(rows=field.plain(state.rows), last=None)


STACKERS = [
    ("classic-10x10", "linear", linear.fast_play),
    ("classic-10x10", "dellacherie", linear.fast_play),
    ("classic-10x10", "best", danger.fast_play),
    ("classic", "linear", linear.fast_play),
    ("classic", "dellacherie", linear.fast_play),
]


@pytest.mark.parametrize(("rules", "name", "fast_play"), STACKERS)
@pytest.mark.parametrize(
    ("max_pieces", "first", "most_moves", "moves"),
    [
        (0, 0, 0, 0),
        (0, 0, 1, 1),
        (0, 0, 300, 300),
        (0, 23, 40, 40),
        (60, 0, NO_LIMIT, 60),
        (60, 23, NO_LIMIT, 37),
        (60, 23, 10, 10),
    ],
)
def test_tetris_up_to_a_limit(rules, name, fast_play, max_pieces, first, most_moves, moves):
    game = make(rules, max_pieces=max_pieces)
    agent = load_agent(game, name)
    for seed in (0, 1, 2**53 - 1):
        start = plain_play(game, agent, game.start(seed), first)[-1]
        states = plain_play(game, agent, start, most_moves)
        count, end = fast_play(agent, start, most_moves)
        assert count == len(states) - 1 == moves
        assert undrawn(end) == undrawn(states[-1])


def endangered(game, seed):
    """Random drops, until the stack is so high that even a good agent often loses."""
    random, state = np.random.default_rng(seed), game.start(seed)
    while True:
        actions = game.legal_actions(game.view(state, 0))
        after = game.apply(state, actions[random.integers(len(actions))])
        if len(after.rows) >= game.height:
            return state
        state = after


@pytest.mark.parametrize(("rules", "name", "fast_play"), STACKERS)
def test_tetris_up_to_the_losing_move_which_is_left_to_the_rules(rules, name, fast_play):
    game = make(rules)
    agent, losses = load_agent(game, name), 0
    for seed in range(30):
        start = endangered(game, seed)
        states = plain_play(game, agent, start, 60)
        standing = [state for state in states if not state.topped_out]
        count, end = fast_play(agent, start, 60)
        assert (count, undrawn(end)) == (len(standing) - 1, undrawn(standing[-1]))
        losses += states[-1].topped_out
    assert losses >= 3


@pytest.mark.parametrize(
    ("game", "name", "fast_play"),
    [
        (make("modern"), "linear", linear.fast_play),
        (make("classic", max_lines=5), "linear", linear.fast_play),
        (make("classic-10x10", max_lines=5), "best", danger.fast_play),
    ],
)
def test_tetris_under_rules_that_the_kernels_lack_is_left_alone(game, name, fast_play):
    assert fast_play(load_agent(game, name), game.start(0), 100) == (0, game.start(0))


@pytest.mark.parametrize(
    "params", [{"depth": 1}, {"depth": 2}, {"depth": 3, "cutoff": 0.01}, {"depth": 4, "nodes": 500}]
)
@pytest.mark.parametrize(("first", "most_moves"), [(0, 0), (0, 1), (30, 70), (0, NO_LIMIT)])
def test_2048_up_to_a_limit_or_the_end(params, first, most_moves):
    game = Twenty48()
    agent = load_agent(game, "easy", params)
    for seed in (0, 1, 2**53 - 1):
        start = plain_play(game, agent, game.start(seed), first)[-1]
        states = plain_play(game, agent, start, most_moves)
        assert ntuple.play(agent, start, most_moves) == (len(states) - 1, states[-1])


@pytest.mark.parametrize(
    ("start", "tile"), [("", 256), ("16384,16384,2,0,0,0,0,0,0,0,0,0,0,0,0,0", 32768)]
)
def test_2048_up_to_the_tile_from_which_boards_are_downgraded(start, tile):
    game = Twenty48(start=start)
    agent = load_agent(game, "medium", {"depth": 1, "downgrade_from": tile})
    for seed in range(3):
        states = plain_play(game, agent, game.start(seed), 400)
        reached = next(each for each in enumerate(states) if max(each[1].board) >= tile)
        assert ntuple.play(agent, game.start(seed), NO_LIMIT) == reached


@pytest.mark.parametrize("tile", [32768, 65536, 131072])
def test_2048_with_a_tile_too_large_for_the_kernel_is_left_alone(tile):
    game = Twenty48(start=f"{tile},0,2" + ",0" * 13)
    assert ntuple.play(load_agent(game, "easy"), game.start(0), 10) == (0, game.start(0))


@kernel
def call_add_rows(weights, rows, sizes, count, first, sums):
    add_rows(weights, rows, sizes, count, first, sums)


@pytest.mark.parametrize("width", [LANES, LANES + 5, 3 * LANES])
@pytest.mark.parametrize("count", [0, 1, 7, 100])
def test_add_rows_is_a_weighted_sum_that_writes_only_its_lanes(width, count):
    random = np.random.default_rng([width, count])
    for first in range(width - LANES + 1):
        weights = random.standard_normal((40, width), np.float32)
        rows, sizes = random.integers(40, size=120), random.standard_normal(120, np.float32)
        sums = random.standard_normal(width + LANES, np.float32)
        expected, lanes = sums.astype(np.float64), slice(first, first + LANES)
        expected[lanes] = sizes[:count].astype(np.float64) @ weights[rows[:count], lanes]
        call_add_rows(weights, rows, sizes, count, first, sums)
        np.testing.assert_allclose(sums, expected, rtol=0, atol=1e-4)
