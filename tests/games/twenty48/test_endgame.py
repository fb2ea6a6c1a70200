"""The second network: which boards it gets, and that it learns them."""

from random import Random

import numpy as np
import pytest

from game_arcade.core.agent import Budget
from game_arcade.core.trainer import Model
from game_arcade.games.twenty48.agents import endgame, fast_play
from game_arcade.games.twenty48.agents.agent import NTupleAgent
from game_arcade.games.twenty48.agents.network import table_size
from game_arcade.games.twenty48.entry.params import PATTERNS, NTuplePlay
from game_arcade.games.twenty48.rules import State, Twenty48, View
from game_arcade.storage import cards
from game_arcade.storage.tensors import read_tensors
from tests.helpers import load_agent

GAME = Twenty48()
TRAIN = "train 2048 --method ntuple --preset tiny --seed 1 --minutes 5"


def board(*tiles):
    return (*tiles, *[0] * (15 - len(tiles)), 2)


@pytest.mark.parametrize(
    ("tiles", "seen"),
    [
        ((16384, 8192, 4096, 2048, 1024, 512), (16384, 8192, 4096, 2048, 1024, 512)),
        ((32768, 8192, 4096, 2048, 1024, 64), (16384, 8192, 4096, 2048, 1024, 64)),
        ((32768, 16384, 8192, 4096, 2048, 1024), (16384, 8192, 4096, 2048, 1024, 512)),
        ((16384, 8192, 4096, 2048, 512, 512), None),
        ((16384, 8192, 4096, 2048, 1024, 1024), None),
        ((8192, 4096, 2048, 1024, 512), None),
    ],
)
def test_an_endgame_is_a_whole_chain_of_large_tiles(tiles, seen):
    assert endgame.as_endgame(board(*tiles)) == (seen and board(*seen))


def test_a_tidy_opening_faces_every_way():
    openings = [endgame.opening(Random(seed)) for seed in range(200)]
    assert all(endgame.as_endgame(each) == each for each in openings)
    assert len({tuple(map(each.index, endgame.CHAIN)) for each in openings}) == 8


def test_a_closing_chain_is_lifted_all_but_its_newest_tile():
    assert endgame.lifted(board(8192, 4096, 2048, 1024, 4, 0, 0, 1024)) == board(
        16384, 8192, 4096, 2048, 4, 0, 0, 1024
    )
    assert endgame.lifted(board(1024, 1024, 2048, 4096, 8192)) == board(
        1024, 2048, 4096, 8192, 16384
    )
    assert endgame.lifted(board(8192, 4096, 2048, 1024, 512)) is None


@pytest.fixture
def two_stages():
    """Every board is worth 32 to the main network, and 320 to the other."""
    ones = np.ones(table_size(PATTERNS["4x4"]), np.int16)
    layout = {"patterns": PATTERNS["4x4"], "step": 1, "endgame_step": 10}
    return NTupleAgent(
        GAME, NTuplePlay(), Model({"weights": ones, "endgame_weights": ones}, layout)
    )


def test_each_board_is_judged_by_its_own_network(two_stages):
    assert two_stages.decide(View(board(*endgame.CHAIN)), Budget()).value == 320
    assert two_stages.decide(View(board(*endgame.CHAIN[1:])), Budget()).value == 32


def test_the_kernel_leaves_the_endgame_to_the_agent(two_stages):
    start = State(board(*endgame.CHAIN), 0, 1, 2)
    assert fast_play.play(two_stages, start, 10) == (0, start)


def moves_survived(name):
    agent, moves = load_agent(GAME, name), 0
    for seed in range(30):
        state = State(endgame.opening(Random(-seed)), 0, seed, 2)
        while GAME.turn(state) is not None:
            state = GAME.apply(state, agent.decide(View(state.board), Budget()).action)
            moves += 1
    return moves / 30


def test_practice_teaches_the_endgame_and_leaves_the_main_network_alone(cli):
    def state(name):
        folder = cards.user_folder("2048", name)
        return read_tensors(folder, cards.read_card(folder).state)

    cli(f"{TRAIN} --name plain --set games=40")
    cli(f"{TRAIN} --name late --set games=40 --set endgames=500 --set endgame_step=4")
    assert np.array_equal(state("late")["weights"], state("plain")["weights"])
    assert moves_survived("late") > 2 * moves_survived("plain")

    learned = state("late")["endgame_weights"]
    cli(f"{TRAIN} --name late --resume --set games=1 --set endgames=0")
    assert np.array_equal(state("late")["endgame_weights"], learned)
