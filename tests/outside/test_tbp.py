"""The Tetris Bot Protocol, from both ends."""

import json
from collections import Counter
from pathlib import Path

import pytest

import game_arcade
from game_arcade.games.tetris.engine import frontend
from game_arcade.games.tetris.engine.messages import Location
from game_arcade.games.tetris.rules.pieces import PIECES, SHAPES
from game_arcade.storage import paths
from tests.helpers import wait_until
from tests.outside.conftest import command

EVAL = "eval tetris --games 1 --max-pieces 20 --json --set seconds=60 --set think=0 --agent"
EMPTY = [None] * 10


@pytest.fixture
def bot(log):
    script = Path(__file__).with_name("stand_in_bot.py")
    return lambda *quirks: f"tbp:{command(script, log, *quirks)}"


@pytest.fixture
def patient(monkeypatch):
    """A slow machine is not taken for a pause."""
    for module in ("ai.outside.program", "games.tetris.engine.frontend"):
        monkeypatch.setattr(f"game_arcade.{module}.IDLE_SECONDS", 999)


def told(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


@pytest.mark.parametrize(
    ("piece", "orientation", "cells"),
    [
        ("O", "north", [(5, 5), (5, 6), (6, 5), (6, 6)]),
        ("O", "east", [(5, 4), (5, 5), (6, 4), (6, 5)]),
        ("O", "south", [(4, 4), (4, 5), (5, 4), (5, 5)]),
        ("I", "north", [(4, 5), (5, 5), (6, 5), (7, 5)]),
        ("I", "east", [(5, 3), (5, 4), (5, 5), (5, 6)]),
        ("I", "west", [(5, 4), (5, 5), (5, 6), (5, 7)]),
        ("T", "east", [(5, 4), (5, 5), (5, 6), (6, 5)]),
        ("J", "south", [(4, 5), (5, 5), (6, 4), (6, 5)]),
    ],
)
def test_the_centres_are_those_of_the_specification(piece, orientation, cells):
    assert list(Location(type=piece, orientation=orientation, x=5, y=5).cells) == cells


def test_every_placement_has_its_location():
    for piece in PIECES:
        for turns, cells in enumerate(SHAPES[piece]):
            assert Location.of(piece, turns, cells).cells == cells


@pytest.mark.usefixtures("patient")
@pytest.mark.parametrize(("quirk", "pieces"), [("", 19), ("holding", 20)])
def test_a_bot_follows_the_game_from_one_start(cli, bot, log, quirk, pieces):
    [summary] = cli(EVAL, bot(quirk)).values
    assert (summary["forfeits"], summary["pieces"]) == (0, 20)
    kinds = Counter(message["type"] for message in told(log))
    assert kinds == Counter(rules=1, start=1, suggest=20, play=19, new_piece=pieces, quit=1)
    start = told(log)[1]
    assert sorted(start["queue"] + start["randomizer"]["bag_state"]) == sorted(PIECES)


@pytest.mark.usefixtures("patient")
def test_garbage_gives_it_a_new_start(cli, bot, log):
    more = "--opponent", "hard", "--opponent-set", "pace=5", "--max-pieces", "200"
    [summary] = cli(EVAL, bot(), *more).values
    assert (summary["forfeits"], summary["losses"]) == (0, 1)
    starts = [message for message in told(log) if message["type"] == "start"]
    assert any(each["board"][0].count("G") == 9 for each in starts)


def test_the_bag_is_worked_out_from_the_middle_of_a_game():
    game = game_arcade.load_game("tetris")
    pieces = "".join(game.piece_at(1, at) for at in range(70))
    assert [frontend._bag_start(pieces[skipped:]) for skipped in range(7)] == [0, 6, 5, 4, 3, 2, 1]


def test_it_is_asked_until_it_has_searched_enough_and_stopped_in_a_pause(bot, log):
    game = game_arcade.load_game("tetris")
    agent = game_arcade.load_agent(game, bot(), nodes=450, seconds=60)
    state = game.start(0)
    decision = agent.decide(game.view(state, 0), game_arcade.Budget())
    assert decision.how == "Searched 500 positions"
    wait_until(lambda: told(log)[-1] == {"type": "stop"})
    agent.decide(game.view(game.apply(state, decision.action), 0), game_arcade.Budget())
    assert [message["type"] for message in told(log)].count("start") == 2


@pytest.mark.parametrize(
    ("quirk", "status", "cause"),
    [
        ("fussy", 2, "reported the error 'unsupported_rules'"),
        ("floating", 0, "not a legal move"),
        ("garbled", 0, "suggestion's moves.0 is wrong"),
        ("lost", 0, "no move to suggest"),
    ],
)
def test_a_fault_names_its_cause(cli, bot, quirk, status, cause):
    done = cli(EVAL, bot(quirk), "--set", "seconds=2")
    assert (done.status, cause in done.err) == (status, True), done.err


def test_it_plays_the_modern_rules_only(cli, bot):
    assert "plays only the rules modern" in cli(EVAL, bot(), "--rules", "classic").err


def talk(cli, *messages):
    lines = [each if isinstance(each, str) else json.dumps(each) for each in messages]
    done = cli("engine tbp --agent hard", stdin="\n".join(lines).encode())
    assert (done.status, done.values[0]["type"]) == (0, "info")
    return done


def start(rows, queue, hold=None):
    board = [[None if cell == "." else "G" for cell in row] for row in rows]
    board += [EMPTY] * (40 - len(board))
    return {"type": "start", "board": board, "queue": list(queue), "hold": hold, "combo": 0}


SUGGEST = {"type": "suggest"}


def test_ours_finds_a_spin_with_the_held_piece(cli):
    slot = ["####.#####", "###...####", "####......"]
    _, ready, suggestion = talk(cli, {"type": "rules"}, start(slot, "O", "T"), SUGGEST).values
    location = {"type": "T", "orientation": "south", "x": 4, "y": 1}
    assert ready == {"type": "ready"}
    assert suggestion["moves"][0] == {"location": location, "spin": "full"}


def test_ours_follows_moves_and_pieces_and_ignores_what_it_does_not_know(cli):
    location = {"type": "O", "orientation": "north", "x": 0, "y": 0}
    done = talk(
        cli,
        start([], ""),
        SUGGEST,
        {"type": "new_piece", "piece": "O", "colour": "yellow"},
        "not JSON",
        {"type": "weather"},
        {"type": "play", "move": {"location": location, "spin": "none"}},
        {"type": "new_piece", "piece": "S"},
        SUGGEST,
        {"type": "start", "board": []},
        SUGGEST,
        {"type": "quit"},
        SUGGEST,
    )
    nothing, moves, after_a_mistake = (each["moves"] for each in done.values[1:])
    assert nothing == after_a_mistake == []
    assert {move["location"]["type"] for move in moves} == {"S"}
    assert done.err.count("a message is ignored") == 2


def test_ours_plays_through_the_protocol_as_it_does_at_the_table(cli):
    ours = command(paths.shipped("main.py"), "engine", "tbp", "--agent", "hard")
    cli("eval tetris --agent hard --games 1 --max-pieces 1")  # compiles, whatever the deadline
    [through] = cli(EVAL, f"tbp:{ours}", "--max-pieces", "150").values
    [direct] = cli("eval tetris --agent hard --games 1 --max-pieces 150 --json").values
    keys = "forfeits", "mean", "attack_per_piece"
    assert [through[key] for key in keys] == [direct[key] for key in keys]
