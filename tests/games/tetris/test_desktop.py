"""The screens of Tetris, driven by key events."""

import pygame
import pytest

from game_arcade.core.agent import Budget
from game_arcade.games.tetris.desktop.blocks import COLOURS
from game_arcade.games.tetris.desktop.session import COUNTDOWN_SECONDS
from game_arcade.games.tetris.rules.movement import Input
from game_arcade.kit import theme
from tests.games.tetris.boards import GAME, T_SPIN_DOUBLE, state_of
from tests.helpers import load_agent

KEYS = {
    Input.LEFT: "left",
    Input.RIGHT: "right",
    Input.CLOCKWISE: "up",
    Input.ANTICLOCKWISE: "z",
    Input.DOWN: "down",
}


def start(user, mode, agent=None):
    user.sit_down("tetris", mode, agent)
    user.wait_for(lambda: user.session.running, "the countdown")


def set_board(user, piece, *rows, **fields):
    user.arrange(state_of(piece, *rows, **fields))
    user.session.table._next_piece(0)
    user.session.table._hand_over()


def play_well(user, agent):
    """Press the keys for the agent's move."""
    placement = agent.decide(user.session.game.view(user.board.state, 0), Budget()).action
    if placement.hold:
        user.press("c")
    piece = user.session.table.falling(0)
    pose = piece.pose
    for press in piece.space.route(pose, placement.cells, placement.spin):
        later = piece.space.after(pose, press)
        user.tap(*["down"] * (pose.y - later.y) if press is Input.DROP else [KEYS[press]])
        pose = later
    user.press("space")


def test_a_whole_sprint_by_keys_sets_a_best_time(user):
    user.press("right", "return")
    user.click("Mode")
    user.click("Sprint: 40 lines")
    user.advance(COUNTDOWN_SECONDS + 0.1)
    agent = load_agent(GAME, "linear")
    while not user.session.finished:
        play_well(user, agent)
    user.advance(0.5)
    state, seconds = user.board.state, user.session.clock / 1000
    assert 40 <= state.lines < 44
    assert user.shows("Complete!")
    assert user.shows(f"{state.pieces / seconds:.2f}")
    entry = user.session.setup.entry
    user.press("return")
    user.advance(COUNTDOWN_SECONDS + 0.1)
    user.press(*["space"] * 20, "escape")  # a sprint that tops out sets no time
    (best,) = user.arcade.store.all_bests(entry)
    assert (best.mode, best.score) == ("sprint", -seconds)
    assert best.pace == pytest.approx(state.pieces / seconds, abs=0.001)


@pytest.mark.parametrize("key", ["left", "kp_4"])
def test_a_key_press_shows_in_the_next_frame(user, key):
    start(user, "marathon")
    set_board(user, "O")
    user.advance()

    well = user.app.canvas.area(user.arcade.scenes[-1].board_box)

    def left_edge():
        top = user.app.canvas.surface.subsurface(well.move(0, -well.w // 10).move_to(h=100))
        piece = pygame.mask.from_threshold(top, theme.shown(COLOURS["O"]), (9, 9, 9))
        return min(each.x for each in piece.get_bounding_rects())

    before = left_edge()
    user.press(key)
    assert left_edge() == before - well.w // 10


def test_handling_does_not_depend_on_the_frame_rate(user):
    poses = []
    for frames in (6, 30, 150):
        start(user, "marathon")
        set_board(user, "T")
        user.key_down("down")
        user.key_down("left")
        for _ in range(frames):
            user.app.frame(0.2101 / frames)
        poses.append(user.session.table.falling(0).pose)
        user.key_up("down")
        user.key_up("left")
        user.press("escape", "escape")
    assert poses == [(0, 13, 0, None)] * 3


def test_a_t_spin_by_keys_is_scored_and_named(user):
    start(user, "marathon")
    set_board(user, "T", *T_SPIN_DOUBLE)
    user.tap("up", *["down"] * 19, "up")
    user.press("space")
    assert user.board.state.score == 1200 + 18
    assert user.shows("T-spin double")


def test_losing_the_focus_pauses_hides_the_board_and_lets_go_of_keys(user):
    start(user, "marathon")
    user.key_down("left")
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    user.advance()
    clock, pose = user.session.clock, user.session.table.falling(0).pose
    user.advance(2)
    assert user.shows("Paused")
    assert user.session.clock == clock
    user.press("return")
    user.advance(0.5)
    assert user.session.table.falling(0).pose == pose


def test_a_saved_game_comes_back_paused_with_its_clock(user):
    start(user, "marathon")
    user.press("c", "space", "left", "space")
    user.advance(0.5)
    state, clock = user.board.state, user.session.clock
    user.restart()
    user.press("right", "return")
    assert (user.board.state, user.session.clock, user.session.paused) == (state, clock, True)


def test_ultra_ends_on_the_tick(user):
    start(user, "ultra")
    user.press("space")
    user.session.table.clock = 119_900
    user.advance(0.6)
    assert user.session.clock == 120_000
    assert user.shows("Time is up")


def test_holding_into_the_stack_ends_the_game(user):
    start(user, "marathon")
    set_board(user, "O", *["...#......"] * 21, held="I")
    user.press("c")
    assert user.board.state.topped_out


def test_versus_sends_garbage_both_ways_and_ends_with_a_top_out(user):
    start(user, "versus", "hard")
    mine, its = user.session.table.boards
    assert mine.state.piece == its.state.piece
    set_board(user, "I", "#.........", *["#########."] * 4)
    user.press("up", *["right"] * 4, "space")
    assert its.state.attacks_received == 1
    assert user.shows("4 sent")
    user.wait_for(lambda: mine.state.garbage or user.app.frame(0.1), "its attack")
    user.press("space")
    assert mine.state.last.risen
    user.press(*["space"] * 20)
    user.advance(0.6)
    assert user.shows("Volt wins")
    assert user.shows(f"Lines sent: {its.state.attack} to 4")
    assert user.shows("0 won of 1 game")
    assert user.arcade.store.all_bests(user.session.setup.entry) == []
    assert user.session.pace(1) <= 2


def test_an_agent_moves_its_piece_by_single_inputs(user):
    user.sit_down("tetris", "watch", "hard")
    session, steps = user.session, 0
    user.wait_for(lambda: user.thought, "its first thought")
    while user.board.state.pieces < 6:
        piece = session.table.falling(0)
        pose, held = piece.pose, piece.used_hold
        user.app.frame(0.015)
        if piece is session.table.falling(0) and piece.used_hold == held and piece.pose != pose:
            assert piece.pose in [piece.space.after(pose, press) for press in Input]
            steps += 1
    assert steps > 6


def test_together_alternates_and_suggestions_are_not_marked_as_help(user):
    start(user, "together", "easy")
    user.press("space", "space", "space")
    assert user.board.state.pieces == 1
    user.wait_for(lambda: user.board.state.pieces == 2, "its piece")
    assert user.shows("Your piece")
    user.press("v")
    user.wait_for(lambda: user.thought, "the suggestion")
    assert (user.session.hinting, user.session.helped_by) == (True, set())


@pytest.mark.parametrize("mode", ["watch", "watch-classic", "watch-10x10", "watch-versus"])
def test_watching_steps_hands_over_and_hurries(user, mode):
    user.sit_down("tetris", mode, "medium")
    boards = user.session.table.boards

    def pieces():
        return sum(board.state.pieces for board in boards)

    user.press("space", "period")
    user.wait_for(pieces, "a step")
    user.advance(0.7)
    user.wait_for(lambda: user.thought, "its values")
    assert pieces() == 1
    assert user.shows("#1")
    user.press("f3")
    assert user.shows(f"{user.thought.decision.value:,.1f}".replace("-", "−"))
    mine = user.board.state.pieces
    user.press("t", "up", "left", "space", "t")
    assert user.board.state.pieces == mine + 1
    user.press(*["equals"] * 9)
    user.wait_for(lambda: pieces() > 40 or user.session.finished, "fast play")
    assert user.session.helped_by == {"takeover"}


def test_an_agent_trained_in_the_panel_can_be_fought(user):
    user.click("Train an AI")
    user.click("Game ›")
    user.click("Start training")
    job = user.arcade.job
    user.wait_for(lambda: job.preview, "its show game")
    user.press("s")
    user.wait_for(lambda: not job.running, "the stop")
    user.click("Play it")
    assert (user.session.setup.mode.name, user.session.setup.agents[0]) == ("versus", job.plan.name)
    user.wait_for(lambda: user.session.table.boards[1].state.pieces, "its first piece")


def test_a_key_released_behind_a_dialog_lets_go_and_one_held_in_a_pause_counts(user):
    user.sit_down("tetris", "sprint")
    user.key_down("left")
    user.press("f1")
    user.key_up("left")
    user.press("escape")
    spawn = user.session.table.falling(0).pose
    user.advance(COUNTDOWN_SECONDS + 0.4)
    assert user.session.table.falling(0).pose == spawn
    user.press("p")
    user.key_down("left")
    user.press("return")
    user.advance(COUNTDOWN_SECONDS + 0.2)
    assert user.session.table.falling(0).pose.x == 0


def test_the_help_of_a_paused_game_lists_the_keys_that_move_a_piece(user):
    start(user, "marathon")
    user.press("p", "f1", "left")
    assert user.shows("Soft drop")
