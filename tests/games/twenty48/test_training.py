import numpy as np
import pytest

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.errors import ArcadeError
from game_arcade.games.twenty48.training import ntuple
from game_arcade.learn.run import Run
from game_arcade.registry import game_entry
from game_arcade.storage import cards
from game_arcade.storage.tensors import read_tensors

TRAIN = "train 2048 --method ntuple --preset tiny --seed 1 --json --minutes 5"


def weights_of(name):
    folder = cards.user_folder("2048", name)
    return read_tensors(folder, cards.read_card(folder).state)["weights"]


def mean_score(cli, name):
    return cli("eval 2048 --games 60 --jobs 1 --json --agent", name).values[0]["mean"]


@pytest.mark.parametrize("settings", ["", "--set coherence=false --set learning_rate=0.2"])
def test_it_learns(cli, settings):
    assert cli(f"{TRAIN} --name pupil --set games=600 {settings}").values[0]["games"] == 600
    assert mean_score(cli, "pupil") > 8000


def test_it_does_not_learn_without_the_update(cli, monkeypatch):
    monkeypatch.setattr(ntuple, "learn", lambda *_: (0, 0))
    cli(f"{TRAIN} --name dunce --set games=600")
    assert mean_score(cli, "dunce") < 5000


def test_one_update_is_td_lambda():
    weights, sums = np.array([10, 4], np.float32), np.zeros((2, 2), np.float32)
    moves = np.zeros(2, np.int64), np.array([0, 8]), np.array([[0], [1]], "u4")
    episode = ntuple.Episode(*moves, np.zeros(2, bool), np.zeros((2, 3)))
    ntuple.learn(weights, sums, episode, 2, 0.0, 0.5, 0.25, True)
    # The last afterstate moves from 4 halfway to 0. The first one's target is 8 + 0.75 × 2.
    assert weights.tolist() == [9.75, 2]
    assert sums.tolist() == [[-0.5, 0.5], [-4, 4]]
    assert episode.notes.tolist() == [[10, 9.5, 9.75], [4, 0, 2]]


def test_a_resumed_run_is_the_same_as_an_unbroken_one(cli):
    cli(f"{TRAIN} --name whole --set games=80")
    cli(f"{TRAIN} --name halves --set games=40")
    result = cli("train 2048 --method ntuple --json --name HALVES --resume").values[0]
    assert (result["resumed_from"], result["games"]) == (40, 80)
    assert np.array_equal(weights_of("whole"), weights_of("halves"))
    assert len(cards.read_card(cards.user_folder("2048", "halves")).commands) == 2


def test_an_agent_is_never_overwritten_or_reshaped(cli):
    cli(f"{TRAIN} --name mine --set games=5")
    before = weights_of("mine")
    assert "--resume" in cli(f"{TRAIN} --name Mine").err
    assert "network cannot change" in cli(f"{TRAIN} --name mine --resume --set network=4x5").err
    plan = TrainingPlan(game_entry("2048"), "ntuple", "mine", 1, resume=True)
    with Run(plan), pytest.raises(ArcadeError, match="being trained already"), Run(plan):
        pass
    assert np.array_equal(weights_of("mine"), before)


@pytest.mark.parametrize("name", ["../../up", "a/b", "Żółw 亀", "=1+1", "CON", "'\""])
def test_any_name_stays_text(cli, home, name):
    assert cli(f"{TRAIN} --set games=2 --name", name).status == 0
    assert cli("agents 2048 --json").values[0][-1]["name"] == name
    assert [card.parent.parent for card in home.parent.rglob("card.json")] == [home / "agents/2048"]


def test_restarts_with_a_goal_stop_at_its_tile(cli, monkeypatch):
    def watched(network, afterstate, seed, episode, goal, exploration):
        moves, won = play(network, afterstate, seed, episode, goal, exploration)
        games.append((goal, won, int(episode.points[moves - 1])))
        return moves, won

    games, play = [], ntuple.play
    monkeypatch.setattr(ntuple, "play", watched)
    cli(f"{TRAIN} --name pupil --set games=60 --set restarts=1 --set restart_goal=512")
    restarts = [(won, points) for goal, won, points in games if goal == 512]
    assert {won for won, _ in restarts} == {True, False}
    assert all(won == (points >= 512) for won, points in restarts)


def test_a_new_agent_starts_from_a_bundled_one_and_keeps_its_history(cli):
    parent = cards.read_card(cards.bundled_folder("2048", "medium"))
    line = "train 2048 --method ntuple --name heir --from Medium --set games=2"
    assert cli(line, "--set", "learning_rate=0.001").status == 0
    card = cards.read_card(cards.user_folder("2048", "heir"))
    assert (card.name, card.training.games) == ("heir", parent.training.games + 2)
    assert (card.commands[:-1], card.results) == (parent.commands, {})
    assert "--from Medium" in card.commands[-1]
    assert mean_score(cli, "heir") > 20_000
    assert cli("train 2048 --method ntuple --name heir --resume").status == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--method ntuple --from random", "no agent 'random' has weights"),
        ("--method ntuple --from dqn", "trained with the method dqn"),
        ("--method next-tile --from medium", "cannot start from another agent"),
        ("--method dqn --from medium --games 1", "not a network of the same inputs"),
        ("--method ntuple --from medium --set network=4x6", "network cannot change"),
        ("--method ntuple --from medium --resume", "does not go with --resume"),
    ],
)
def test_a_start_that_does_not_fit_is_refused(cli, words, cause):
    result = cli(f"train 2048 --name heir {words}")
    assert (result.status, cause in result.err) == (2, True), result.err
    assert not cards.user_folders("2048")
