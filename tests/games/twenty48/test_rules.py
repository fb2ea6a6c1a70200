import random

import pytest

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.games.twenty48.rules import DIRECTIONS, PLACER, State, Twenty48, journeys, slide
from tests.helpers import random_play

GAME = Twenty48()


def board_of(*first_row):
    return (*first_row, *[0] * 12)


@pytest.mark.parametrize(
    ("row", "direction", "after", "points"),
    [
        ((8, 8, 16, 0), "left", (16, 16, 0, 0), 16),
        ((2, 2, 2, 2), "left", (4, 4, 0, 0), 8),
        ((2, 2, 2, 0), "right", (0, 0, 2, 4), 4),
        ((4, 0, 0, 4), "left", (8, 0, 0, 0), 8),
        ((2, 4, 2, 0), "right", (0, 2, 4, 2), 0),
        ((32768, 32768, 65536, 65536), "left", (65536, 131072, 0, 0), 196608),
    ],
)
def test_slides(row, direction, after, points):
    assert slide(board_of(*row), direction) == (board_of(*after), points)


def test_a_move_that_changes_nothing_is_refused_and_spawns_nothing():
    state = State(board_of(2, 4, 0, 0), 0, 1, 2)
    with pytest.raises(IllegalActionError, match="Nothing can slide left"):
        GAME.apply(state, "left")
    assert GAME.legal_actions(GAME.view(state, 0)) == ["right", "down"]


def test_journeys_add_up_to_the_slide():
    for state, direction in random_play(GAME, 4):
        after = [0] * 16
        for start, end in journeys(state.board, direction):
            after[end] += state.board[start]
        assert tuple(after) == slide(state.board, direction)[0]


def test_one_new_tile_in_ten_is_a_four_and_every_cell_is_as_likely():
    boards = [GAME.start(seed).board for seed in range(8000)]
    assert sum(board.count(4) for board in boards) == pytest.approx(1600, abs=150)
    for cell in range(16):
        assert sum(board[cell] > 0 for board in boards) == pytest.approx(1000, abs=120)


def test_a_placer_picks_the_cell_but_not_the_value():
    duel = Twenty48("duel")
    values = set()
    for seed in range(60):
        slid = duel.apply(State(board_of(0, 2, 0, 0), 0, seed, 2), "left")
        assert duel.turn(slid) == PLACER
        assert slid.board == board_of(2, 0, 0, 0)
        assert len({duel.apply(slid, cell).board[cell] for cell in range(1, 16)}) == 1
        values.add(duel.apply(slid, 5).board[5])
    assert values == {2, 4}
    with pytest.raises(IllegalActionError):
        duel.apply(slid, 0)


@pytest.mark.parametrize("tile", [1, 3, -2, 2.5, "2", True, None, 262144])
def test_an_impossible_tile_is_named(tile):
    with pytest.raises(ArcadeError, match="row 1, column 2"):
        GAME.parse_position({"board": [[2, tile, 0, 0]] + [[0] * 4] * 3})


def test_a_board_that_could_outgrow_the_largest_tile_is_impossible():
    fullest = [[2 ** (2 + 4 * row + column) for column in range(4)] for row in range(4)]
    assert not GAME.legal_actions(GAME.parse_position({"board": fullest}))
    with pytest.raises(ArcadeError, match="more than 262140"):
        GAME.parse_position({"board": [[131072, 65536, 65536, 0]] + [[0] * 4] * 3})


def test_the_rules_agree_with_openspiel():
    pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for Windows")
    oracle = pyspiel.load_game("2048", {"max_tile": 131072})

    def add_tiles(theirs, before, after):
        for cell in range(16):
            if before[cell] != after[cell]:
                theirs.apply_action(2 * cell + (after[cell] == 4))

    for seed in range(150):
        chooser = random.Random(seed)
        ours, theirs = GAME.start(seed), oracle.new_initial_state()
        add_tiles(theirs, [0] * 16, ours.board)
        while GAME.turn(ours) is not None:
            legal = GAME.legal_actions(GAME.view(ours, 0))
            # Its own list of legal moves misses merges of tiles that have just merged.
            changes = [str(theirs.child(action)) != str(theirs) for action in range(4)]
            assert changes == [way in legal for way in DIRECTIONS]
            direction = chooser.choice(legal)
            theirs.apply_action(DIRECTIONS.index(direction))
            slid, ours = slide(ours.board, direction)[0], GAME.apply(ours, direction)
            add_tiles(theirs, slid, ours.board)
            assert tuple(theirs.observation_tensor(0)) == ours.board
            assert theirs.returns() == [ours.score]
        assert theirs.is_terminal()
