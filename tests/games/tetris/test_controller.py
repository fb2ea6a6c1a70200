import pytest

from game_arcade.games.tetris.entry.controls import Handling
from game_arcade.games.tetris.referee.controller import Control, Controller
from game_arcade.games.tetris.referee.falling import Falling
from game_arcade.games.tetris.rules.movement import Pose
from tests.games.tetris.boards import GAME, state_of


def controlling(piece="T", *rows, level=1, pose=None, **handling):
    settings = {"das_ms": 150, "arr_ms": 33, "soft_drop_factor": 20, **handling}
    controller, falling = Controller(Handling(**settings)), Falling(GAME, state_of(piece, *rows))
    falling.pose = pose or falling.pose
    controller.take(falling, level)
    return controller, falling


def wait(controller, ticks):
    for _ in range(ticks):
        controller.tick()


def tap(controller, control):
    controller.press(control)
    controller.release(control)


def test_a_shift_is_at_once_and_repeats_after_the_delay():
    controller, piece = controlling()
    controller.press(Control.RIGHT)
    columns = [piece.pose.x]
    for ticks in (149, 1, 32, 1):
        wait(controller, ticks)
        columns.append(piece.pose.x)
    assert columns == [4, 4, 5, 5, 6]


def test_a_repeat_rate_of_zero_goes_to_the_wall_and_carries_over():
    controller, piece = controlling(arr_ms=0)
    controller.press(Control.LEFT)
    wait(controller, 150)
    assert piece.pose.x == 0
    controller.take(following := Falling(GAME, state_of("L")))
    wait(controller, 1)
    assert following.pose.x == 0


def test_holding_right_and_tapping_left_returns_to_the_wall():
    controller, piece = controlling()
    controller.press(Control.RIGHT)
    wait(controller, 400)
    tap(controller, Control.LEFT)
    assert piece.pose.x == 6
    wait(controller, 150)
    assert piece.pose.x == 7


def test_a_rotation_right_after_hold_turns_the_new_piece_and_hold_works_once():
    controller, piece = controlling()
    controller.press(Control.HOLD)
    controller.press(Control.CLOCKWISE)
    assert (piece.state.held, piece.pose.rotation) == ("T", 1)
    assert not controller.press(Control.HOLD)


@pytest.mark.parametrize(("factor", "rows"), [(20, 11), (4, 3), (0, 19)])
def test_soft_drop(factor, rows):
    controller, piece = controlling(soft_drop_factor=factor)
    controller.press(Control.SOFT_DROP)
    wait(controller, 500)
    assert piece.soft_dropped == 18 - piece.pose.y == rows


@pytest.mark.parametrize(
    ("level", "ticks", "rows"), [(1, 999, 0), (1, 1000, 1), (10, 650, 10), (20, 9, 19)]
)
def test_gravity(level, ticks, rows):
    controller, piece = controlling(level=level)
    wait(controller, ticks)
    assert (18 - piece.pose.y, piece.soft_dropped) == (rows, 0)


@pytest.mark.parametrize("level", [1, 20])
def test_gravity_does_not_undo_an_upward_kick_on_the_next_tick(level):
    controller, piece = controlling("I", level=level, pose=Pose(3, -2))
    wait(controller, 400)
    controller.press(Control.CLOCKWISE)
    controller.press(Control.CLOCKWISE)
    kicked = piece.pose
    assert kicked.y > -2
    assert not piece.grounded
    wait(controller, 17)
    assert piece.pose == kicked


def test_fifteen_moves_reset_the_lock_delay_and_the_sixteenth_does_not():
    controller, _ = controlling(pose=Pose(3, -1))
    for move in range(16):
        wait(controller, 499)
        assert not controller.wants_lock
        tap(controller, (Control.LEFT, Control.RIGHT)[move % 2])
    wait(controller, 1)
    assert controller.wants_lock


def test_a_new_lowest_row_gives_the_resets_back():
    controller, piece = controlling("O", "######....", level=20, pose=Pose(4, 1))
    for move in range(16):
        tap(controller, (Control.LEFT, Control.RIGHT)[move % 2])
    wait(controller, 400)
    tap(controller, Control.RIGHT)
    tap(controller, Control.RIGHT)
    wait(controller, 499)
    tap(controller, Control.RIGHT)
    wait(controller, 499)
    assert (piece.pose.y, controller.wants_lock) == (0, False)


@pytest.mark.parametrize("piece", "ITSL")
def test_spinning_cannot_stall_for_ever(piece):
    controller, _ = controlling(piece, pose=Pose(3, -2 if piece == "I" else -1))
    for _ in range(300):
        tap(controller, Control.CLOCKWISE)
        wait(controller, 100)
    assert controller.wants_lock
