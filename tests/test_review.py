import json
from dataclasses import replace

import pytest

from build_scripts.level_accuracy import self_play
from game_arcade.arena.review import review
from game_arcade.core.message import words
from game_arcade.core.record import GameRecord
from game_arcade.core.verdict import accuracy, luck
from game_arcade.games.poker.rules import Hand, State
from game_arcade.games.twenty48.rules import View
from game_arcade.registry import game_entry
from game_arcade.storage.history import Tally
from game_arcade.table.setup import TAKEOVER
from game_arcade.ui.coach import levels
from tests.games.thousand.helpers import after, dealt
from tests.helpers import load_agent, play_game, random_play, setup_of

HANDS = "AH TH KH QH AS TS 9S", "KS QS JS AC TC 9C JD", "KD QD AD TD JH KC QC"


def judge(game, state, action):
    coach = game_entry(game.name).parts.coach()(game, load_agent(game, "best"))
    return coach.judge(game.view(state, game.turn(state)), game.parse_action(action))


@pytest.mark.parametrize(
    ("name", "games", "moves"),
    [("2048", 2, 200), ("tetris", 1, 22), ("tictactoe", 12, 9), ("thousand", 3, 60)],
)
def test_accuracy_ranks_the_levels(name, games, moves):
    game = game_entry(name).make()
    records = {
        a: [self_play(game, a, seed, moves) for seed in range(games)]
        for a in ("random", "easy", "hard")
    }
    scores = [accuracy(v for r in own for v in review(r, "best", 0.25)) for own in records.values()]
    assert scores[0] < scores[1] < scores[2]


@pytest.mark.parametrize("name", ["2048", "tetris", "tictactoe", "thousand", "poker"])
def test_following_the_hint_loses_nothing(name):
    verdicts = list(review(self_play(game_entry(name).make(), "best", 0, 12), "best"))
    assert verdicts
    assert {(each.loss, each.severity) for each in verdicts} == {(0, 0)}


def test_perfect_tic_tac_toe_loses_nothing_whichever_move_it_picks():
    game = game_entry("tictactoe").make()
    for seed in range(1, 9):
        record = GameRecord.of(
            game, seed, play_game(game, [load_agent(game, "qtable")] * 2, seed).actions
        )
        assert accuracy(review(record, "best")) == 100


def test_a_followed_hint_from_another_agent_is_no_mistake():
    record = GameRecord.of(game_entry("tictactoe").make(), 0, [4, 1])
    assert [v.grade for v in review(record, "best")] == ["best", "blunder"]
    assert [v.grade for v in review(record.model_copy(update={"hinted": [1]}), "random")] == [
        "best",
        "hint",
    ]


@pytest.mark.parametrize(
    ("start", "cell", "reason"),
    [
        ("XX.OO....", [2, 2], "misses a win"),
        ("XX..O....", [2, 2], "lets X complete a line"),
        ("X...O...X", [0, 2], "allows a fork"),
    ],
)
def test_reasons_in_tic_tac_toe(start, cell, reason):
    game = game_entry("tictactoe").make(None, {"start": start})
    verdict = judge(game, game.start(0), cell)
    assert (verdict.grade, str(verdict.reason)) == ("blunder", reason)
    assert verdict.best in verdict.good


def test_reasons_in_2048_are_exact():
    game = game_entry("2048").make()
    coach = game_entry(game.name).parts.coach()(game, load_agent(game, "best"))

    def reason(*rows):
        return words(next(coach.reasons(View(sum(rows, ())), None, "right", "down"), None))

    rows = (8, 16, 32, 64), (16, 32, 64, 128), (2, 64, 128, 256), (8, 16, 32, 0)
    assert reason(*rows) == "runs a 10% chance of losing next move"
    assert "corner" in reason(*[(0, 0, 0, 0)] * 2, (0, 0, 0, 2), (64, 2, 0, 0))
    assert reason(*[(0, 0, 0, 0)] * 3, (0, 64, 0, 0)) == ""


def test_holes_are_counted():
    game = game_entry("tetris").make("classic")
    state = game.start(0)._replace(rows=("##..######",) * 1, piece="I")
    verdict = judge(game, state, {"cells": [[x, 1] for x in range(1, 5)]})
    assert str(verdict.reason) == "leaves 2 holes"


def test_thousand_is_judged_on_what_the_player_could_know():
    game = game_entry("thousand").make()
    state = after(game, dealt(game, *HANDS), "pass,pass")
    verdict = judge(game, state, "give 1 KH")
    assert (verdict.grade, str(verdict.reason)) == ("blunder", "splits your marriage")
    swapped = replace(state, hands=(state.hands[0], state.hands[2], state.hands[1]))
    assert judge(game, swapped, "give 1 KH") == verdict


def test_poker_is_graded_by_expected_value():
    game = game_entry("poker").make("kuhn")
    assert [
        judge(game, State(0, Hand("QK", ("check", "bet"))), a).loss for a in ("call", "fold")
    ] == [0, 0]
    verdict = judge(game, State(0, Hand("KQ", ("check", "bet"))), "fold")
    assert (verdict.loss, str(verdict.reason)) == (3, "folds a hand that cannot lose")


@pytest.mark.parametrize(
    ("name", "rules", "options"),
    [("2048", None, {}), ("tetris", "classic", {}), ("poker", None, {"hands": 60})],
)
def test_luck_averages_a_half(name, rules, options):
    game = game_entry(name).make(rules, options)
    records = [
        GameRecord.of(game, seed, [a for _, a in random_play(game, seed)]) for seed in range(4)
    ]
    verdicts = [v for record in records for v in review(record, "easy")]
    assert luck(verdicts) == pytest.approx(50, abs=7)
    assert len({each.luck for each in verdicts}) > 3


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-20], "cut short"),
        (lambda text: text.replace("[0,1]", "[1,1]"), "move 2 of the record: That cell is taken"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer format 2"),
        (
            lambda text: text.replace('"rules_version":1', '"rules_version":2'),
            "version 2 of the rules",
        ),
        (lambda text: text.replace('"seed":0', '"seed":"x"'), "seed"),
        (lambda text: text.replace("tictactoe", "chess"), "unknown game"),
        (lambda text: "[" * 100_000, "nested more than 32 deep"),
    ],
)
def test_a_bad_record_names_its_cause(cli, tmp_path, damage, cause):
    text = GameRecord.of(game_entry("tictactoe").make(), 0, [4, 1]).model_dump_json()
    (path := tmp_path / "game.json").write_text(text)
    assert [(m["action"], m["loss"]) for m in cli("review --json", path).values[0]["moves"]] == [
        ([1, 1], 0),
        ([0, 1], 1),
    ]
    path.write_text(damage(text))
    result = cli("review", path)
    assert (result.status, cause in result.err) == (2, True), result.err


def test_a_versus_record_of_tetris_skips_the_garbage(cli, tmp_path):
    cli("eval tetris --agent medium --opponent random --games 1 --jobs 1 --save", tmp_path)
    (path,) = tmp_path.glob("*opponent.json")
    placements = sum("cells" in action for action in json.loads(path.read_text())["actions"])
    assert len(cli("review --json --agent medium", path).values[0]["moves"]) == placements


@pytest.mark.parametrize(
    ("won", "lost", "level"), [(0, 0, "easy"), (4, 1, "hard"), (2, 3, "medium"), (0, 5, "easy")]
)
def test_the_suggested_level(won, lost, level):
    tallies = [
        Tally("versus", "3x3k3", ("medium",), won, 0, lost),
        Tally("watch", "3x3k3", ("best",), 9, 0, 0),
    ]
    entry = game_entry("tictactoe")
    assert levels.suggestion(entry, levels.by_level(entry, tallies))[0] == level


def test_friends_and_set_up_positions_say_nothing_about_a_level():
    friends = [Tally("two-players", "polish", ("medium",), 0, 0, 3)]
    assert levels.by_level(game_entry("thousand"), friends)["medium"].games == 0
    setup = replace(setup_of("tictactoe", "versus", "hard"), options={"start": "X........"})
    assert TAKEOVER in setup.blank_game(0).helped_by
