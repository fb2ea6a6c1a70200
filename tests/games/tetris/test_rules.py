import pytest

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.record import GameRecord
from game_arcade.games.tetris.rules import make
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.scoring import Clear, seconds_a_row
from game_arcade.games.tetris.rules.state import End, Garbage, Lock, Placement
from tests.games.tetris.boards import GAME, T_SPIN_DOUBLE, cells, state_of

WELL = "#########."
QUAD = Placement(cells((9, 0), (9, 1), (9, 2), (9, 3)))
FLAT_I = Placement(cells((0, 0), (1, 0), (2, 0), (3, 0)))


@pytest.mark.parametrize(
    ("clear", "points", "attack"),
    [
        (Clear(1), 100, 0),
        (Clear(2), 300, 1),
        (Clear(3), 500, 2),
        (Clear(4), 800, 4),
        (Clear(0, "full"), 400, 0),
        (Clear(1, "full"), 800, 2),
        (Clear(2, "full"), 1200, 4),
        (Clear(3, "full"), 1600, 6),
        (Clear(0, "mini"), 100, 0),
        (Clear(1, "mini"), 200, 0),
        (Clear(2, "mini"), 400, 1),
        (Clear(4, combo=2, back_to_back=True), 1300, 6),
        (Clear(1, combo=30), 1600, 5),
        (Clear(2, perfect=True), 1500, 10),
        (Clear(4, combo=1, back_to_back=True, perfect=True), 3250, 10),
    ],
)
def test_what_a_clear_is_worth(clear, points, attack):
    assert (clear.points, clear.attack) == (points, attack)


def test_gravity():
    times = [seconds_a_row(level) for level in (1, 2, 10, 20, 25)]
    assert times == pytest.approx([1, 0.793, 0.06415, 0.00046, 0.00046], abs=1e-5)


def test_each_bag_holds_every_piece_once():
    bags = ["".join(GAME.piece_at(5, 7 * bag + at) for at in range(7)) for bag in range(60)]
    assert all(sorted(bag) == sorted(PIECES) for bag in bags)
    assert {bag[0] for bag in bags} == {bag[-1] for bag in bags} == set(PIECES)


def test_a_t_with_both_front_corners_and_one_rear_clearing_one_line_scores_800():
    state = state_of("T", "####......", "###...###.", "####.#####")
    after = GAME.apply(state, Placement(cells((3, 1), (4, 1), (5, 1), (4, 0)), spin="full"))
    assert (after.score, after.lines, after.back_to_back) == (800, 1, True)


def test_one_front_corner_is_a_mini_and_the_fifth_kick_is_full():
    def spins(state, target):
        return {a.spin for a in GAME.legal_actions(GAME.view(state, 0)) if a.cells == target}

    assert spins(state_of("T", ".#########"), cells((0, 0), (0, 1), (0, 2), (1, 1))) == {
        "none",
        "mini",
    }
    # Only the last kick gets in here, and the front corner at the bottom is open.
    cave = state_of("T", "##........", "#.........", "#.########", "#..#######", "#..#######")
    assert spins(cave, cells((1, 0), (1, 1), (1, 2), (2, 1))) == {"full"}


def test_level_back_to_back_combo_and_drops_add_up():
    state = state_of("I", "#.........", *[WELL] * 4, lines=19, combo=1, back_to_back=True)
    after = GAME.apply(state, Lock(QUAD, 10, soft_dropped=3, hard_dropped=5))
    assert after.score == 2 * (1200 + 50) + 3 + 10
    assert (after.combo, after.attack, GAME.level(after)) == (2, 5, 3)


def test_only_a_plain_clear_breaks_back_to_back():
    nothing = GAME.apply(state_of("I", combo=3, back_to_back=True), FLAT_I)
    assert (nothing.combo, nothing.back_to_back) == (0, True)
    single = GAME.apply(
        state_of("I", "......####", "#.########", back_to_back=True),
        Placement(cells((1, 0), (1, 1), (1, 2), (1, 3))),
    )
    assert (single.score, single.back_to_back) == (100, False)


def test_a_perfect_clear():
    after = GAME.apply(state_of("I", "....######"), FLAT_I)
    assert (after.rows, after.score, after.last.sent) == ((), 900, 10)


def test_hold_takes_the_next_piece_first_and_then_swaps():
    start = GAME.start(3)
    first, second, third, fourth = start.piece + GAME.previews(start)[:3]

    def play_hold(state):
        return GAME.apply(state, GAME.legal_actions(GAME.view(state, 0))[-1])

    once = play_hold(start)
    assert (once.held, once.piece, set("".join(once.rows))) == (first, third, {".", second})
    twice = play_hold(once)
    assert (twice.held, twice.piece) == (third, fourth)


def test_garbage_is_cancelled_first_and_rises_eight_lines_at_most():
    state = state_of("T", *T_SPIN_DOUBLE)
    for lines in (3, 7, 5):
        state = GAME.apply(state, Garbage(lines))
    state = GAME.apply(state, Placement(cells((3, 1), (4, 1), (5, 1), (4, 0)), spin="full"))
    assert (state.garbage, state.last.sent, state.attack, len(state.rows)) == (11, 0, 4, 1)
    older_hole, newer_hole = (hole for _, hole in state.incoming)
    state = GAME.apply(state, GAME.legal_actions(GAME.view(state, 0))[0])
    assert [row.index(".") for row in state.rows[:8]] == [newer_hole] * 2 + [older_hole] * 6
    assert state.incoming == ((3, newer_hole),)


def test_the_three_ways_to_top_out():
    tower = ["...####..."] * 19
    upright = Placement(cells((4, 19), (4, 20), (4, 21), (4, 22)))
    assert GAME.apply(state_of("I", *tower), upright).topped_out
    above = Placement(cells((0, 20), (1, 20), (0, 21), (1, 21)))
    assert GAME.apply(state_of("O", *["######...."] * 20), above).topped_out
    pushed = GAME.apply(state_of("I", *[".........#"] * 38), Garbage(3))
    assert len(GAME.apply(pushed, FLAT_I).rows) == 41
    assert GAME.apply(pushed, FLAT_I).topped_out
    assert not GAME.apply(state_of("I", *[".........#"] * 38), FLAT_I).topped_out


def test_an_unreachable_or_floating_placement_is_refused():
    roofed = state_of("I", "#########.", "....#####.")
    for placement in (FLAT_I, Placement(cells((0, 5), (1, 5), (2, 5), (3, 5)))):
        with pytest.raises(IllegalActionError, match="cannot lock there"):
            GAME.apply(roofed, placement)


def test_time_running_out_is_no_top_out():
    ultra = make(max_seconds=120)
    assert not ultra.apply(ultra.start(1), End(120_000)).topped_out
    assert ultra.apply(ultra.start(1), End(5)).topped_out


def test_classic_drops_straight_and_clears_before_judging_the_height():
    game = make("classic-10x10")
    counts = [len(game.legal_actions(game.view(state_of(piece), 0))) for piece in PIECES]
    assert counts == [17, 9, 34, 34, 34, 17, 17]
    state = state_of("I", WELL, WELL, *["#.########"] * 8)
    assert not game.apply(state, Placement(cells((9, 8), (9, 9), (9, 10), (9, 11)))).topped_out
    assert game.apply(state, Placement(cells((0, 10), (1, 10), (2, 10), (3, 10)))).topped_out
    with pytest.raises(IllegalActionError):
        game.apply(state_of("I", "#.........", ".........#"), FLAT_I)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"board": ["##########"]}, "row 1 is full"),
        ({"board": ["#........", "#........."]}, "row 1 should be 10"),
        ({"board": ["#...?....#"]}, "row 1 should be 10"),
        ({"board": ["#........."] * 41}, "41 rows"),
        ({"piece": "IO"}, '"piece"'),
        ({"next": ["I", 3]}, '"next"'),
        ({"next": list("IOTJLSZ")}, "at most 6"),
        ({"hold": ""}, '"hold"'),
        ({"combo": -1}, '"combo"'),
        ({"garbage": 1e99}, '"garbage"'),
        ({"back_to_back": 1}, '"back_to_back"'),
    ],
)
def test_a_bad_position_names_its_cause(change, cause):
    with pytest.raises(ArcadeError, match=cause):
        GAME.parse_position({"board": [], "piece": "T", **change})


@pytest.mark.parametrize(
    ("first_action", "cause"),
    [
        ({"tick": 5, "hard": 19}, None),
        ({"tick": 5, "hard": 1_000_000}, "dropped that far"),
        ({"tick": 5, "hard": 40}, "dropped that far"),
        ({"tick": 5, "soft": 81}, "dropped that far"),
        ({"hard": 1_000_000}, "needs its"),
        ({"garbage": 4}, "no moves"),
        ({"end": True}, "no moves"),
        ({"garbage": 13, "tick": 5}, "1 to 12 lines"),
    ],
)
def test_review_refuses_a_drop_or_garbage_that_no_game_has(cli, tmp_path, first_action, cause):
    placement = GAME.legal_actions(GAME.view(GAME.start(1), 0))[0]
    record = GameRecord.of(GAME, 1, [placement])
    record.actions[0] |= first_action
    (path := tmp_path / "game.json").write_text(record.model_dump_json())
    result = cli("review --agent linear", path)
    assert (result.status, (cause or "") in result.err) == (2 if cause else 0, True)


def test_a_hard_drop_cannot_have_passed_through_the_stack():
    state = state_of("O", "##........", "..........", "..........", "..#.......")
    tucked = Placement(((0, 0), (0, 1), (1, 0), (1, 1)))
    assert GAME.apply(state, Lock(tucked, 1, hard_dropped=1)).score == 2
    with pytest.raises(IllegalActionError, match="dropped that far"):
        GAME.apply(state, Lock(tucked, 1, hard_dropped=2))
