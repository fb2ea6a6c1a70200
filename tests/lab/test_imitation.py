import json

import pytest

from game_arcade.core.agent import Budget
from game_arcade.core.record import GameRecord
from game_arcade.core.seats import PERSON, agent
from game_arcade.learn.deep import imitation
from game_arcade.registry import game_entry
from game_arcade.storage.history import History
from game_arcade.storage.saves import SavedBoard, SavedGame, SavedSeat
from tests.helpers import load_agent, random_play

GAME = game_entry("tictactoe").make()
TRAIN = (
    "train tictactoe --method imitation --name copy --games 100 --set learning_rate=0.01 --set "
    "exam_games=1"
)


def record(seed, names=("you", "random")):
    """X always takes the last free cell, and O plays at random."""
    state, actions = GAME.start(0), []
    while (seat := GAME.turn(state)) is not None:
        free = GAME.legal_actions(state)
        actions.append(free[(seed := seed * 31 % 1009 + 1) % len(free)] if seat else free[-1])
        state = GAME.apply(state, actions[-1])
    return GameRecord.of(GAME, 0, actions, names)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "my games").mkdir()
    for seed in range(60):
        (folder / f"{seed}.{'JSON' if seed % 2 else 'json'}").write_text(
            record(seed).model_dump_json()
        )
    (folder / "notes.txt").write_text("not a record")
    return folder


def share_of_last_cells(name="copy"):
    copy = load_agent(GAME, name)
    views = [s for seed in range(100, 140) for s in record(seed).replay(GAME)[:-1:2]]
    return sum(copy.decide(v, Budget()).action == GAME.legal_actions(v)[-1] for v in views) / len(
        views
    )


def test_it_copies_the_users_moves_and_goes_on_by_reinforcement(cli, folder):
    assert cli(TRAIN, "--set", f"records={folder}").status == 0
    assert share_of_last_cells() > 0.9
    heir = "train tictactoe --method ppo --from copy --set exam_games=1 --name"
    assert cli(f"{heir} young --games 1").status == 0
    assert share_of_last_cells("young") > 0.9
    assert cli(f"{heir} old --games 8000 --set learning_rate=0.004").status == 0
    before, after = (
        cli(f"eval tictactoe --agent {name} --games 200 --jobs 1 --json").values[0]["mean"]
        for name in ("copy", "old")
    )
    assert after > before + 0.05


def test_it_fails_with_a_broken_loss(cli, folder, monkeypatch):
    loss = imitation.Imitation.loss
    monkeypatch.setattr(
        imitation.Imitation, "loss", lambda *arguments: -loss(*arguments).clamp(max=9)
    )
    cli(TRAIN, "--set", f"records={folder}")
    assert share_of_last_cells() < 0.5


def test_it_copies_the_player_that_is_named(cli, folder):
    cli(TRAIN, "--set", f"records={folder}", "--set", "player=Random")
    assert share_of_last_cells() < 0.7


def test_without_a_folder_it_learns_from_the_history(cli):
    assert "hold 0 of the 50 moves" in cli(TRAIN).err
    seats = [SavedSeat(**each.model_dump()) for each in (PERSON, agent("random"))]
    History().keep_games(
        SavedGame(
            id=str(seed),
            game="tictactoe",
            mode="versus",
            seats=seats,
            boards=[SavedBoard(record=record(seed))],
            score=0,
            finished=True,
        )
        for seed in range(60)
    )
    assert cli(TRAIN).status == 0
    assert share_of_last_cells() > 0.9


def test_records_that_cannot_be_used_are_explained(cli, folder, tmp_path):
    def error(*more, records=folder):
        result = cli(TRAIN, "--set", f"records={records}", *more)
        assert result.status == 2
        return result.err

    assert "there is no folder" in error(records=tmp_path / "elsewhere")
    assert "hold 0 of the 50 moves of Tic-tac-toe (4×4" in error("--rules", "4x4k4")
    assert "choose from: random, you" in error("--set", "player=me")
    (folder / "bad.json").write_text(
        json.dumps(record(0).model_dump() | {"actions": [[0, 0], [0, 0]]})
    )
    assert "bad.json: move 2" in error()


@pytest.mark.parametrize(("name", "rules"), [("2048", "duel"), ("tetris", "modern")])
def test_records_of_other_rules_give_the_moves_that_it_knows(cli, tmp_path, name, rules):
    game = game_entry(name).make(rules)
    for seed in range(12):
        played = GameRecord.of(game, seed, [action for _, action in random_play(game, seed, 60)])
        (tmp_path / f"{seed}.json").write_text(played.model_dump_json())
    train = f"train {name} --method imitation --name copy --games 1 --set exam_games=1 --set"
    result = cli(train, f"records={tmp_path}")
    assert result.status == (0 if name == "tetris" else 2), result.err


def test_in_poker_it_mixes_its_moves_as_the_records_do(cli, tmp_path):
    cli(
        "eval poker --rules kuhn --agent best --opponent best --rule hands=200 --games 10 "
        "--jobs 1 --save",
        tmp_path,
    )
    (result,) = cli(
        "train poker --method imitation --rules kuhn --name copy --json --set",
        f"records={tmp_path}",
    ).values
    assert (result["games"], result["mean"] < 0.03) == (2000, True)


def test_in_thousand_it_takes_on_a_players_habits_and_goes_on_by_self_play(cli, tmp_path):
    cli("eval thousand --agent rules --opponent rules --games 6 --jobs 1 --save", tmp_path)
    assert (
        cli(
            "train thousand --method imitation --name copy --games 300 --set", f"records={tmp_path}"
        ).status
        == 0
    )
    curve = cli("curves thousand copy --by games").values[0]["copy"]["result"]
    assert curve[-1][1] > curve[0][1] + 0.1
    assert cli("eval thousand --agent copy --games 1 --rule max_deals=2 --jobs 1").status == 0
    heir = cli("train thousand --method self-play --name heir --from copy --games 2 --json")
    assert heir.values[0]["games"] == 2
