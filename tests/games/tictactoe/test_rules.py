from collections import Counter
from functools import cache

import numpy as np
import pytest

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.games.tictactoe.agents.geometry import make_geometry, to_cells
from game_arcade.games.tictactoe.agents.qtable import canonical
from game_arcade.games.tictactoe.rules import TicTacToe
from tests.helpers import random_play

GAME = TicTacToe()


def test_the_counts_of_3x3():
    positions = set()

    @cache
    def endings(state):
        positions.add(state)
        if GAME.turn(state) is None:
            return Counter([state.winner])
        return sum((endings(GAME.apply(state, c)) for c in GAME.legal_actions(state)), Counter())

    assert endings(GAME.start(0)) == {0: 131_184, 1: 77_904, None: 46_080}
    assert len(positions) == 5478
    assert sum(GAME.turn(state) is None for state in positions) == 958
    geometry = make_geometry(GAME)
    assert len({canonical(geometry, to_cells(state), True)[0] for state in positions}) == 765

    def accepted(number):
        marks = "".join("XO."[int(digit)] for digit in np.base_repr(number, 3).zfill(9))
        try:
            return GAME.parse_position({"board": [marks[:3], marks[3:6], marks[6:]]})
        except ArcadeError:
            return None

    assert set(map(accepted, range(3**9))) - {None} == positions


@pytest.mark.parametrize("rules", ["3x3k3", "4x3k3", "3x7k4", "5x5k4", "6x5k2", "9x9k5", "15x15k5"])
def test_the_rules_agree_with_openspiel(rules):
    pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for Windows")
    game = TicTacToe(rules)
    oracle = pyspiel.load_game("mnk", dict(zip("mnk", game.size, strict=True)))
    for seed in range(max(5, 1000 // game.size.cells)):
        theirs = oracle.new_initial_state()
        for state, cell in random_play(game, seed):
            assert theirs.legal_actions() == game.legal_actions(state)
            assert theirs.current_player() == game.turn(state)
            theirs.apply_action(cell)
        assert theirs.is_terminal()
        assert tuple(theirs.returns()) == game.scores(game.apply(state, cell))


@pytest.mark.parametrize(("exact", "winner"), [(False, 0), (True, None)])
def test_a_longer_line_wins_unless_the_rule_is_exact(exact, winner):
    game = TicTacToe("7x3k4", exact=exact)
    state = game.parse_position({"board": ["XX.XX..", "OO.O.O.", "......."]})
    assert game.apply(state, 2).winner == winner


def test_a_mark_beyond_the_edge_does_not_lengthen_a_line():
    game = TicTacToe("4x4k3", exact=True)
    state = game.parse_position({"board": [".XX.", "X...", "OO..", "...O"]})
    assert game.apply(state, 3).winner == 0


def test_a_taken_cell_says_so():
    with pytest.raises(IllegalActionError, match="taken by X"):
        GAME.apply(GAME.apply(GAME.start(0), 4), 4)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("big", "WxHkK"),
        ("2x5k3", "from 3 to 20"),
        ("21x5k3", "from 3 to 20"),
        ("4x3k5", "longer side"),
        ("3x3k0", "a line"),
    ],
)
def test_bad_rules_name_their_cause(rules, cause):
    with pytest.raises(ArcadeError, match=cause):
        TicTacToe(rules)
