"""The endgame network: which boards it gets, what its values are, and that it learns."""

import numpy as np
import pytest

from game_arcade.core.agent import Budget
from game_arcade.core.trainer import Model
from game_arcade.games.twenty48.agents import endgame, fast_play
from game_arcade.games.twenty48.agents.agent import NTupleAgent
from game_arcade.games.twenty48.agents.bitboard import add_tile, pack, unpack
from game_arcade.games.twenty48.agents.expectimax import budget_for, make_search
from game_arcade.games.twenty48.agents.network import PRIZE, table_size
from game_arcade.games.twenty48.entry.params import PATTERNS, NTuplePlay
from game_arcade.games.twenty48.rules import State, Twenty48, View
from game_arcade.games.twenty48.training.endgame import Openings
from tests.helpers import load_agent

GAME = Twenty48()
CHAIN = (16384, 8192, 4096, 2048)


def board(*tiles):
    return (*tiles, *[0] * (15 - len(tiles)), 2)


@pytest.mark.parametrize(
    ("tiles", "seen"),
    [
        ((*CHAIN, 1024, 512), (*CHAIN, 1024, 512)),
        ((*CHAIN[:3], 1024, 512, 256, 128, 64), (*CHAIN[:3], 1024, 512, 256, 128, 64)),
        ((32768, 8192, 4096, 2048, 1024, 64), (*CHAIN, 1024, 64)),
        ((32768, *CHAIN, 1024), (*CHAIN, 1024, 512)),
        ((*CHAIN[:3], 1024, 512), None),
        ((8192, 4096, 2048, 1024, 512), None),
    ],
)
def test_an_endgame_begins_just_before_the_chain_has_its_2048(tiles, seen):
    assert endgame.as_endgame(board(*tiles)) == (seen and board(*seen))


def test_practice_starts_where_a_game_would_arrive():
    openings = [unpack(Openings().find(seed)) for seed in range(5)]
    assert len(set(openings)) == 5
    for each in openings:
        assert endgame.as_endgame(each) == each
        assert sum(each) < sum(CHAIN)


@pytest.fixture
def two_stages():
    """Every board is worth 32 points to the main network, and an even chance to the other."""
    size, layout = table_size(PATTERNS["4x4"]), {"patterns": PATTERNS["4x4"], "step": 1}
    main, late = (Model({"weights": np.full(size, each, np.int16)}, layout) for each in (1, 0))
    return NTupleAgent(GAME, NTuplePlay(), main, endgame=lambda: late)


def test_each_board_is_judged_by_its_own_network(two_stages):
    assert two_stages.decide(View(board(*CHAIN)), Budget()).value == PRIZE / 2 - 1
    assert two_stages.decide(View(board(*CHAIN[1:])), Budget()).value == 32


def test_a_sure_win_is_taken_at_once(two_stages):
    decision = two_stages.decide(View(board(16384, 16384)), Budget())
    assert (decision.action in ("left", "right"), decision.value) == (True, PRIZE)


def test_the_kernel_leaves_the_endgame_to_the_agent(two_stages):
    start = State(board(*CHAIN), 0, 1, 2)
    assert fast_play.play(two_stages, start, 10) == (0, start)


@pytest.mark.parametrize(("large", "nodes"), [(0, 100), (4, 100), (5, 200), (7, 800)])
def test_a_tight_board_is_searched_further(large, nodes):
    tiles = board(*(64 << at for at in range(large)))
    assert budget_for(make_search(0, 2.0, hostile=False), pack(tiles), 100) == nodes


def moves_survived(name):
    agent, opening, moves = load_agent(GAME, name), Openings().find(-1), 0
    for seed in range(30):
        state = State(unpack(add_tile(opening, seed, 0)), 0, seed, 2)
        while GAME.turn(state) is not None and max(state.board) < 32768:
            state = GAME.apply(state, agent.decide(View(state.board), Budget()).action)
            moves += 1
    return moves / 30


@pytest.mark.parametrize("threads", [1, 2])
def test_practice_teaches_the_endgame(cli, threads):
    train = "train 2048 --method endgame --seed 1 --minutes 5 --set network=4x4"
    train += f" --set threads={threads}"
    cli(f"{train} --name new --set games=1")
    cli(f"{train} --name practised --set games=8000")
    assert moves_survived("practised") > 3 * moves_survived("new")
