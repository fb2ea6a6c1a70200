"""The Gomocup protocol, from both ends."""

from pathlib import Path

import pytest

import game_arcade
from game_arcade.core.agent import Budget, Decision
from game_arcade.core.errors import ForfeitError
from game_arcade.games.tictactoe.engine import brain
from game_arcade.storage import paths
from tests.outside.conftest import command, is_running

EVAL = "eval tictactoe --rules 9x9k5 --games 2 --jobs 1 --json --set seconds=60 --agent"


@pytest.fixture
def engine(log):
    script = Path(__file__).with_name("stand_in_brain.py")
    return lambda *quirks: f"gomocup:{command(script, log, *quirks)}"


def told(log):
    return [
        line
        for line in log.read_text().splitlines()
        if not line.startswith(("pid", "INFO", "ABOUT"))
    ]


def pids(log):
    return [int(line[4:]) for line in log.read_text().splitlines() if line.startswith("pid")]


@pytest.mark.parametrize("quirk", ["", "cr", "chatty", "dozy", "suggest", "plain", "stubborn"])
def test_an_engine_plays_both_colours_and_ends_with_the_games(cli, engine, log, quirk):
    done = cli(EVAL, engine(quirk), "--opponent", "medium")
    assert [(each["forfeits"], each["losses"]) for each in done.values] == [(0, 2)]
    assert told(log)[-1] == "END"
    assert len(pids(log)) == 1 + (quirk == "plain")
    assert not any(map(is_running, pids(log)))


def test_it_is_told_the_limits_the_rule_and_after_a_take_back_the_board(engine, log):
    game = game_arcade.load_game("tictactoe", "9x9k5", exact=True)
    agent = game_arcade.load_agent(game, engine("chatty"), seconds=30, nodes=500)
    for moves in ("e5", "e5a9b1", "e5a9c2"):
        decision = agent.decide(game.parse_position({"moves": moves}), Budget())
    agent.close()
    assert (game.name_action(decision.action), decision.how) == ("b9", "depth 9")
    board = ["BOARD", "4,4,2", "0,0,1", "2,7,2", "DONE"]
    assert told(log) == ["START 9", "TURN 4,4", "TURN 1,8", "RESTART", *board, "END"]
    limits = "INFO timeout_turn 30000\nINFO timeout_match 0\nINFO rule 1\nINFO max_node 500\n"
    assert log.read_text().count(limits) == 2


@pytest.mark.parametrize(
    ("quirk", "cause"),
    [
        ("hang", "deadline of 1 s"),
        ("exit", "\n  out of ideas"),
        ("stuck", "chose 0,0 (a9), which is not a legal move"),
        ("error", "answered ERROR no such rule"),
    ],
)
def test_a_fault_forfeits(cli, engine, log, quirk, cause):
    done = cli(EVAL, engine(quirk), *["--set", "seconds=1"] * (quirk == "hang"))
    assert (done.status, done.values[0]["forfeits"]) == (0, 2)
    assert done.err.count(cause) == 1
    assert not any(map(is_running, pids(log)))


def test_one_that_cannot_play_is_a_mistake(cli, engine):
    for more, cause in (
        ([engine("small")], "answered START 9 with ERROR unsupported size"),
        (["gomocup:no-such-brain"], "there is no program no-such-brain"),
        (["gomocup:"], "needs the engine's command"),
        (["gomocup:'open"], "cannot be split"),
        ([engine(), "--rules", "3x3k3"], "plays only five in a row"),
        ([engine(), "--set", "depth=2"], "unknown parameter 'depth'"),
        (["tbp:anything"], "does not play Tic-tac-toe"),
    ):
        done = cli(EVAL, *more)
        assert (done.status, cause in done.err) == (2, True), done.err


def test_the_command_is_run_without_a_shell(cli, engine, tmp_path):
    cli(EVAL, f'{engine()} ; echo hello > "{tmp_path / "made"}"')
    assert not (tmp_path / "made").exists()


def test_choosing_it_in_the_window_brings_a_board_that_it_plays(user, engine):
    user.sit_down("tictactoe", "versus-o", engine())
    user.wait_for(lambda: user.session.moves() == 1, "its move")
    assert user.session.setup.rules == "15x15k5"


def talk(cli, *lines, agent="hard"):
    done = cli(f"engine gomocup --agent {agent}", stdin="\r\n".join(lines).encode())
    assert done.status == 0
    return done.out.splitlines()


def board(own, other):
    return ["BOARD", *(f"{at},1" for at in own), *(f"{at},2" for at in other), "DONE"]


def test_ours_blocks_on_the_largest_board_and_takes_moves_back(cli):
    four = board(["14,19", "0,0", "5,5"], ["15,19", "16,19", "17,19", "18,19"])
    again = "TAKEBACK 19,19", "takeback 18,19", "", "TURN 18,19"
    replies = talk(cli, "START 20", *four, *again, "END", "ABOUT")
    assert replies == ["OK", "19,19", "OK", "OK", "19,19"]


@pytest.mark.parametrize(("rule", "move"), [(0, "3,0"), (1, "4,2")])
def test_ours_follows_the_rule_of_exactly_five(cli, rule, move):
    stones = board(["0,0", "1,0", "2,0", "4,0", "5,0"], ["0,2", "1,2", "2,2", "3,2", "9,5"])
    assert talk(cli, "RECTSTART 10,6", f"INFO rule {rule}", *stones) == ["OK", move]


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["BEGIN"], "ERROR START has to come first"),
        (["START 21"], "ERROR a board's width"),
        (["START big"], "ERROR the board's size"),
        (["START 15", "INFO rule 4", "BEGIN"], "ERROR rule 4"),
        (["START 15", "TURN 15,0"], "ERROR 15,0 is not a cell"),
        (["START 15", "PLAY 1,1", "TURN 1,1"], "ERROR 1,1 is taken"),
        (["START 15", "TAKEBACK 1,1"], "ERROR there is no stone"),
        (["START 15", "BOARD", "1,1,3", "2,2,1", "DONE"], "ERROR 1,1,3 should be"),
        (["START 15", *board(["1,1"], [])], "ERROR it is not this engine's turn"),
        (["START 15", "SWAP2BOARD", "1,1", "DONE"], "ERROR SWAP2BOARD takes 0, 3 or 5"),
        (["INFO folder C:\\", "INFO timeout_turn soon", "HELLO"], "UNKNOWN HELLO"),
    ],
)
def test_ours_names_a_mistake_and_goes_on(cli, lines, reply):
    *_, error, about = talk(cli, *lines, "ABOUT", agent="random")
    assert error.startswith(reply)
    assert about.startswith('name="Game Arcade"')


@pytest.mark.parametrize(
    ("info", "least", "most"),
    [
        ([], 10, 10),
        (["timeout_turn 30000"], 10, 12),
        (["timeout_turn 1000"], 0.2, 1),
        (["timeout_turn 0"], 0, 0.03),
        (["timeout_turn 30000", "time_left 4000"], 0.04, 0.2),
        (["timeout_match 4000"], 0.04, 0.2),
        (["max_node 100"], 0.1, 0.1),
    ],
)
def test_ours_searches_as_much_as_its_time_allows(monkeypatch, info, least, most):
    """On a clock that moves a millisecond for each node."""

    class Searcher:
        now = 0.0

        def decide(self, view, budget):
            self.now += budget.nodes / 1000
            return Decision(0, {}, "none")

        def monotonic(self):
            return self.now

        perf_counter = monotonic

    monkeypatch.setattr(brain, "time", searcher := Searcher())
    lines = ["START 15", *(f"INFO {each}" for each in info), "BEGIN"]
    assert list(brain.serve(lines, lambda game: (searcher, 10_000), 0)) == ["OK", "0,0"]
    assert least <= searcher.now <= most


@pytest.mark.parametrize("opening", ["free", "swap2"])
def test_ours_plays_at_our_own_table(cli, opening):
    ours = command(paths.shipped("main.py"), "engine", "gomocup", "--agent", "medium")
    rules = "--rules", "12x8k5", "--rule", f"opening={opening}"
    [summary] = cli(EVAL, f"gomocup:{ours}", *rules).values
    assert (summary["forfeits"], summary["wins"]) == (0, 2)


def swap2_turn(engine, moves):
    game = game_arcade.load_game("tictactoe", "9x9k5", opening="swap2")
    agent, names = game_arcade.load_agent(game, engine, seconds=30), []
    seat = game.turn(state := game.parse_position({"moves": moves}))
    try:
        while game.turn(state) == seat:
            state = game.apply(state, action := agent.decide(state, Budget()).action)
            names.append(game.name_action(action))
    finally:
        agent.close()
    return names


@pytest.mark.parametrize(
    ("moves", "reply", "actions"),
    [
        ("", "", ["e5", "f4", "d3"]),
        ("a1b1c1", "swap", ["take X"]),
        ("a1b1c1", "4,4", ["take O", "e5"]),
        ("a1b1c1", "4,4 5,5", ["place two", "e5", "f4"]),
    ],
)
def test_an_engine_is_asked_once_for_its_turn_in_swap2(engine, log, moves, reply, actions):
    assert swap2_turn(engine(f"swap={reply}"), moves) == actions
    stones = ["0,8", "1,8", "2,8"] * bool(moves)
    assert told(log) == ["START 9", "SWAP2BOARD", *stones, "DONE", "END"]


@pytest.mark.parametrize(
    ("quirk", "cause"),
    [
        ("plain", "does not know the swap2 opening"),
        ("swap=0,8", "no legal turn"),
        ("swap=1,1 2,2 3,3", "no legal turn"),
    ],
)
def test_a_wrong_turn_in_swap2_forfeits(engine, quirk, cause):
    with pytest.raises(ForfeitError, match=cause):
        swap2_turn(engine(quirk), "a1b1c1")


def test_ours_plays_swap2(cli):
    lopsided, far = ["7,7", "0,0", "7,8"], ["0,0", "7,7", "14,14"]
    turns = (["SWAP2BOARD", *stones, "DONE"] for stones in ([], lopsided, far))
    lines = "START 15", "INFO max_node 20000", *(line for turn in turns for line in turn)
    _, offer, swap, stay, later = talk(cli, *lines, "TURN 0,1", agent="best")
    assert (len(offer.split()), swap) == (3, "SWAP")
    assert all(move.replace(",", "").isdigit() for move in (stay, later))
