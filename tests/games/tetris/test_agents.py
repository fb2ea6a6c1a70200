import json

import numpy as np
import pytest

from game_arcade.core.agent import Budget
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.record import GameRecord
from game_arcade.games.tetris.agents import beam, linear, versus_value
from game_arcade.games.tetris.agents.bitboard import to_columns, to_move, to_placement, to_rows
from game_arcade.games.tetris.agents.features import FEATURES, move_value
from game_arcade.games.tetris.agents.weights import from_model, to_model
from game_arcade.games.tetris.rules import field, make
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import Garbage, Placement
from game_arcade.learn import cem
from game_arcade.storage import cards
from game_arcade.storage.documents import read_document
from game_arcade.storage.tensors import read_tensors
from tests.games.tetris.boards import GAME, T_SPIN_DOUBLE, cells, state_of
from tests.helpers import load_agent, play_game


def test_the_nine_features_of_a_worked_example():
    rows = state_of("O", "#.#.......", "#.#.##....", "#.#.#.##..", "########..").rows
    after, move = np.zeros(10, np.int64), (2, 8, 0)  # the O, into the right corner
    found = [move_value(one, to_columns(rows), 6, *move, after) for one in np.eye(len(FEATURES))]
    assert to_rows(after)[::-1] == ("#.#.......", "#.#.##....", "#.#.#.####")
    assert dict(zip(FEATURES, found, strict=True)) == {
        "landing height": 0.5,
        "eroded cells": 2,
        "row transitions": 6 + 6 + 4 + 3 * 2,
        "column transitions": 12,
        "holes": 1,
        "wells": 6 + 3 + 1,
        "hole depth": 1,
        "rows with holes": 1,
        "pattern diversity": 3,
    }


@pytest.mark.parametrize(("rules", "cap"), [("classic-10x10", 0), ("classic", 300)])
def test_a_classic_game_inside_the_kernel_is_the_game_that_decide_plays(rules, cap):
    game = make(rules, max_pieces=cap)
    agent = load_agent(game, "medium")
    for seed in range(3):
        fast, plain = (play_game(game, [agent], seed, how) for how in (linear.fast_play, None))
        assert field.plain(fast.state.rows) == field.plain(plain.state.rows)
        assert game.figures(fast.state, 0) == game.figures(plain.state, 0)
        assert len(fast.actions) <= 1 < len(plain.actions)


def test_the_searchs_nodes_follow_the_rules():
    """Along a real game with garbage, every legal move is tried in both."""
    agent, state = load_agent(GAME, "hard"), GAME.start(2)
    child, weights = np.zeros(beam.NODE_SIZE, np.int64), np.zeros(len(versus_value.FEATURES))
    attacks = set()
    for piece in range(80):
        if piece % 12 == 5:
            state = GAME.apply(state, Garbage(3))
        view = GAME.view(state, 0)
        action = agent.decide(view, Budget()).action
        root, queue = agent._beam.nodes[0, 0], agent._beam.queue
        for each in GAME.legal_actions(view):
            beam.make_child(weights, queue, root, to_move(each), child)
            after = GAME.apply(state, each)
            assert to_rows(child[:10]) == field.plain(after.rows[after.last.risen :])
            fields = [beam.ATTACK, beam.COMBO, beam.BACK_TO_BACK, beam.GARBAGE, beam.RISEN]
            attack = after.attack - state.attack
            expected = [attack, after.combo, after.back_to_back, after.garbage, after.last.risen]
            assert child[fields].tolist() == expected
            assert child[beam.HELD] == (PIECES.index(after.held) if after.held else beam.UNKNOWN)
            assert PIECES[queue[child[beam.QUEUED]]] == after.piece
            attacks.add(attack)
        state = GAME.apply(state, action)
    assert {0, 1, 5} <= attacks


def test_best_values_every_move_and_its_plan_can_be_played():
    state = GAME.start(4)
    decision = load_agent(GAME, "best").decide(GAME.view(state, 0), Budget())
    assert None not in decision.values.values()
    for placement in (decision.action, *decision.plan):
        state = GAME.apply(state, placement)
    assert state.pieces == 6


def test_best_takes_a_t_spin_double(cli):
    position = json.dumps({"board": T_SPIN_DOUBLE, "piece": "T"}).encode()
    (reply,) = cli("analyse tetris --agent best --top 1", stdin=position).values
    assert reply["action"] == {
        "cells": [[3, 1], [4, 0], [4, 1], [5, 1]],
        "hold": False,
        "spin": "full",
    }


def test_analyse_under_classic_rules(cli):
    boards = (["#########."] * 4, ["#.########"] * 11)
    lines = "".join(json.dumps({"board": board, "piece": "I"}) + "\n" for board in boards)
    quad, over = cli(
        "analyse tetris --rules classic-10x10 --agent linear", stdin=lines.encode()
    ).values
    assert quad["action"] == {"cells": [[9, 0], [9, 1], [9, 2], [9, 3]]}
    assert (len(quad["values"]), over["action"]) == (17, None)


def test_a_move_that_tops_out_is_never_chosen_while_another_survives():
    state = state_of("I", *["#########."] * 4, *["#.########"] * 15)
    for name in ("easy", "medium", "best"):
        action = load_agent(GAME, name).decide(GAME.view(state, 0), Budget()).action
        assert not GAME.apply(state, action).topped_out
    doomed = GAME.view(state_of("O", *["##.#######"] * 20), 0)._replace(previews="")
    assert load_agent(GAME, "best").decide(doomed, Budget()).action in GAME.legal_actions(doomed)


def test_a_tower_above_the_board_leaves_the_other_moves_their_values():
    view = GAME.view(state_of("O", *["#........."] * 24), 0)
    for name in ("linear", "best"):
        assert None not in load_agent(GAME, name).decide(view, Budget()).values.values()


def test_eval_reports_pieces_and_caps(cli):
    (result,) = cli("eval tetris --agent hard --games 2 --max-pieces 100 --jobs 1 --json").values
    assert (result["pieces"], result["capped"]) == (100, 2)
    assert result["attack_per_piece"] > 0.3
    assert result["final_height"] * 10 >= 400 - 10 * result["mean"]


def test_a_versus_match_is_won_by_garbage_and_its_records_replay(cli, tmp_path):
    line = "eval tetris --agent hard --opponent easy --games 2 --jobs 1 --json --save"
    (result,) = cli(line, tmp_path).values
    assert (result["mean"], result["wins"], result["capped"]) == (1, 2, 0)
    for path in tmp_path.glob("*-opponent.json"):
        record = read_document(path, GameRecord)
        assert any("garbage" in action for action in record.actions)
        assert record.replay(GAME)[-1].topped_out
    assert len(list(tmp_path.glob("*.json"))) == 4


def test_weights_go_by_name():
    model = to_model(np.array([2.0, 3.0]), ["wells", "holes"])
    assert from_model(model, FEATURES).tolist() == [0, 0, 0, 0, 3, 2, 0, 0, 0]
    with pytest.raises(DamagedFileError):
        from_model(to_model(np.array([1.0]), ["luck"]), FEATURES)


LINEAR = "train tetris --method cem --seed 1 --minutes 5 --set population=40 --set pieces=1000"
VERSUS = "train tetris --method cem-versus --seed 1 --minutes 5 --set population=30 --set pieces=50"


@pytest.mark.parametrize("broken", [False, True])
@pytest.mark.parametrize(
    ("train", "rules", "figure", "threshold"),
    [(LINEAR, "classic-10x10", "mean", 60), (VERSUS, "modern", "attack_per_piece", 0.25)],
)
def test_the_cross_entropy_method_learns_only_by_keeping_the_best(
    cli, monkeypatch, train, rules, figure, threshold, broken
):
    if broken:
        monkeypatch.setattr(cem.np, "argsort", lambda scores, kind: scores.argsort()[::-1])
    assert cli(f"{train} --name pupil --set generations=6").status == 0
    line = f"eval tetris --agent pupil --rules {rules} --games 3 --max-pieces 200 --jobs 1 --json"
    assert (cli(line).values[0][figure] > threshold) != broken


def test_a_resumed_search_is_the_same_as_an_unbroken_one(cli):
    cli(f"{LINEAR} --name whole --set generations=4")
    cli(f"{LINEAR} --name halves --set generations=2")
    cli("train tetris --method cem --name halves --resume")
    folders = [cards.user_folder("tetris", name) for name in ("whole", "halves")]
    whole, halves = (read_tensors(each, cards.read_card(each).weights) for each in folders)
    assert np.array_equal(whole["weights"], halves["weights"])


def test_placements_keep_their_cells_through_the_kernels_encoding():
    placement = Placement(cells((7, 37), (8, 37), (9, 37), (8, 38)), True, "mini")
    assert to_placement(to_move(placement)) == placement
