"""What enthusiasts expect of the keys, at the level of key events."""

import math

import pygame
import pytest

from game_arcade.games.tetris.desktop.blocks import Well
from game_arcade.games.tetris.desktop.scene import LATE_KEY_SECONDS
from game_arcade.games.tetris.desktop.session import COUNTDOWN_SECONDS
from game_arcade.games.tetris.referee.falling import Falling
from game_arcade.games.tetris.referee.finesse import fewest_presses
from game_arcade.games.tetris.rules.movement import Input
from game_arcade.ui.robot import FRAME_SECONDS
from game_arcade.ui.settings.opening import open_settings
from tests.games.tetris.boards import GAME
from tests.games.tetris.test_desktop import set_board, start
from tests.helpers import random_play


def pose(user):
    return user.session.table.falling(0).pose


def left_edge(user):
    return min(x for x, _ in user.session.table.piece(0).cells)


def let_it_lock(user):
    user.key_down("down")
    while not user.board.moves:
        user.advance()


@pytest.mark.parametrize(
    ("guard", "frames", "locked"), [(150, 1, 1), (150, 6, 1), (150, 12, 2), (0, 1, 2)]
)
def test_a_late_hard_drop_does_not_slam_the_next_piece(user, guard, frames, locked):
    user.arcade.set("tetris", "drop_guard_ms", guard)
    start(user, "sprint")
    let_it_lock(user)
    user.advance(frames * FRAME_SECONDS)
    user.press("space")
    assert user.board.moves == locked


def test_two_hard_drops_in_a_row_are_both_meant(user):
    start(user, "sprint")
    user.tap("space", "space")
    user.advance()
    assert user.board.moves == 2


@pytest.mark.parametrize("carries", [False, True])
def test_a_held_soft_drop_carries_over_only_if_wanted(user, carries):
    user.arcade.set("tetris", "soft_drop_carries", carries)
    start(user, "sprint")
    let_it_lock(user)
    height = pose(user).y
    user.key_down("down")  # the keyboard repeats
    user.advance(0.3)
    assert (pose(user).y < height) is carries


@pytest.mark.parametrize(
    ("degrees", "allowed", "drops"), [(38, True, 0), (55, True, 0), (85, True, 1), (90, False, 0)]
)
def test_the_stick_drops_only_when_it_points_up(user, degrees, allowed, drops):
    user.arcade.set("tetris", "stick_drops", allowed)
    start(user, "sprint")
    edge = left_edge(user)
    for axis, share in ((1, math.sin), (0, math.cos)):
        value = round(-32767 * share(math.radians(degrees)))
        pygame.event.post(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=value))
    user.advance(0.05)
    assert user.board.moves == drops
    assert degrees != 38 or left_edge(user) == edge - 1


def test_a_direction_is_charged_through_the_countdown_and_a_retry(user):
    user.arcade.set("tetris", "arr_ms", 0)
    user.sit_down("tetris", "sprint")
    user.key_down("left")
    for _ in range(2):
        user.advance(COUNTDOWN_SECONDS + 3 * FRAME_SECONDS)
        assert (left_edge(user), user.session.clock < 100) == (0, True)
        user.press("r")
        assert left_edge(user) > 0


def test_tapping_the_keypad_does_not_let_go_of_a_held_arrow(user):
    start(user, "sprint")
    user.key_down("left")
    user.press("kp_4")
    user.advance(0.4)
    assert left_edge(user) == 0
    user.key_up("left")
    user.press("space")
    user.advance(0.4)
    assert left_edge(user) > 0


@pytest.mark.parametrize("counts", [True, False])
def test_unpausing_counts_down(user, counts):
    user.arcade.set("tetris", "resume_countdown", counts)
    start(user, "sprint")
    user.press("p")
    clock = user.session.clock
    user.press("p")
    user.advance(COUNTDOWN_SECONDS - 0.1)
    assert (user.session.clock == clock) is counts
    user.advance(0.2)
    assert user.session.clock > clock


def test_after_a_top_out_late_keys_do_nothing_and_r_still_restarts(user):
    start(user, "sprint")
    while not user.session.finished:
        user.press("space")
    ended = user.session
    user.press("kp_1", "space", "return")
    assert (user.session, len(user.arcade.scenes)) == (ended, 2)
    user.advance(LATE_KEY_SECONDS)
    assert user.shows("0 of 40 lines")
    user.press("e")
    assert user.shows("Move 1 of")
    user.press("escape", "r")
    assert (user.board.moves, len(user.arcade.scenes)) == (0, 2)
    user.press("escape", "escape", "r")
    user.press("right")
    assert user.shows("Lines: 0")
    assert not user.shows("0:00.00")


def test_the_repeat_rate_stops_at_its_ends_and_is_tried_in_the_test_well(user):
    open_settings(user.arcade, "Tetris")
    user.press("down", *["left"] * 6)
    assert user.arcade.config.tetris.arr_ms == 0
    assert all(map(user.shows, ("DAS", "ARR", "SDF")))
    user.press("tab")
    user.key_down("right")
    user.advance(0.2)
    assert max(x for x, _ in user.arcade.scenes[-1].bench.controller.piece.cells) == 9
    assert user.arcade.config.tetris.arr_ms == 0


def test_during_a_clear_the_ghost_stays_on_top_of_the_stack(user, monkeypatch):
    start(user, "marathon")
    set_board(user, "I", "###....###")
    rings, blocks, draw = set(), set(), Well.draw_cells

    def note(well, cells, colour, ring=0):
        cells = list(cells)
        (rings if ring else blocks).update(cells * (well.rows == 20))
        draw(well, cells, colour, ring)

    monkeypatch.setattr(Well, "draw_cells", note)
    user.press("space")
    assert user.board.state.lines == 1
    assert min(y for _, y in rings) == 1
    assert not rings & blocks


def test_the_half_turn(user):
    start(user, "marathon")
    set_board(user, "T")
    before = pose(user)
    user.press("a")
    assert pose(user)[:3] == (before.x, before.y, 2)


def test_a_half_turn_never_leads_where_the_rules_do_not():
    turned = 0
    for seed in range(12):
        for state, _ in random_play(GAME, seed):
            piece, legal = Falling(GAME, state), GAME.legal_actions(GAME.view(state, 0))
            for press in (
                Input.LEFT,
                Input.CLOCKWISE,
                Input.RIGHT,
                Input.RIGHT,
                Input.ANTICLOCKWISE,
            ):
                piece.move(press)
                piece.move(Input.DROP)
                turned += piece.turn_around()
                assert piece.lock(0).placement in legal
    assert turned > 200


def test_finesse_faults_are_counted_and_saved(user):
    assert {piece: max(fewest_presses(piece).values()) for piece in "OIT"} == {
        "O": 2,
        "I": 2,
        "T": 4,
    }
    start(user, "marathon")
    for keys, faults in (
        (("left",), 0),
        (("left", "right"), 1),
        (("x", "x", "x"), 2),
        (("right",), 2),
    ):
        user.press(*keys, "space")
        assert user.session.table.faults == faults
    user.restart()
    user.click("Tetris")
    assert user.session.table.faults == 2
