import numpy as np
import pytest
import torch

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.games.tictactoe.agents.geometry import to_cells
from game_arcade.games.tictactoe.entry.params import QLearningTraining
from game_arcade.games.tictactoe.rules import State, TicTacToe
from game_arcade.games.tictactoe.training import qlearning
from game_arcade.learn.run import Run
from game_arcade.registry import game_entry
from game_arcade.storage import cards
from game_arcade.storage.models import open_model
from game_arcade.storage.tensors import read_tensors

TABLE = "train tictactoe --method qlearning --seed 1 --minutes 5 --json"
NETWORK = "train tictactoe --method alphazero --rules 3x3k3 --preset small --seed 1 --minutes 5"


def tensors_of(name):
    return open_model(cards.user_folder("tictactoe", name)).tensors


def test_one_update_is_q_learning():
    table = qlearning.make_table(TicTacToe(), QLearningTraining(symmetric=False))
    lesson = qlearning.Lesson(0.5, 0.9, np.array([-2.0, -1, 6]), 0.0, 0.0, 0.0, 0)
    qlearning.learn(table, lesson, to_cells(State("XX.OO....")), 2, 5, 4)  # wins
    qlearning.learn(table, lesson, to_cells(State("XX.OO....")), 8, 5, 4)  # lets O win
    qlearning.learn(table, lesson, to_cells(State("X..O.....")), 1, 4, 2)  # leads to the first
    assert table.values[0].tolist() == [0, 0, 3, 0, 0, 0, 0, 0, -1]
    assert table.values[1, 1] == pytest.approx(0.5 * 0.9 * 3)


@pytest.mark.parametrize(
    ("rewards", "learns"),
    [("", True), ("--set win_reward=0 --set loss_reward=0 --set draw_reward=0", False)],
)
def test_the_textbook_preset_learns_from_its_rewards(cli, rewards, learns):
    assert cli(f"{TABLE} --preset textbook --name pupil {rewards}").values[0]["games"] == 10_000
    (result,) = cli("eval tictactoe --agent pupil --games 400 --jobs 1 --json").values
    assert (result["mean"] > 0.8) == learns


def test_the_textbook_run_charts_every_games_reward_and_the_rates():
    with Run(TrainingPlan(game_entry("tictactoe"), "qlearning", "pupil", 5, "textbook")) as run:
        *_, last = run
    assert (len(last.rewards), set(last.rewards)) == (10_000, {6, -1, -2})
    assert list(last.rates) == ["Won", "Drawn", "Lost"]
    assert last.rates["Won"][-1] == (10_000, (last.rewards[-100:] == 6).mean())


def test_a_full_table_stops_growing_and_a_bigger_board_is_refused(cli):
    cli(f"{TABLE} --name full --rules 5x5k4 --set table_mb=1 --set games=5000")
    assert 0.9e6 < sum(each.nbytes for each in tensors_of("full").values()) <= 1e6
    assert "up to 25 cells" in cli(f"{TABLE} --name big --rules 6x5k4").err
    assert "plays only the rules 5x5k4" in cli("eval tictactoe --agent full").err


def test_a_resumed_table_is_the_same_as_an_unbroken_one(cli):
    cli(f"{TABLE} --name whole --set games=2000")
    cli(f"{TABLE} --name halves --set games=1000")
    cli(f"{TABLE} --name halves --resume")
    assert np.array_equal(tensors_of("whole")["values"], tensors_of("halves")["values"])


@pytest.mark.parametrize("broken", [False, True])
def test_alphazero_learns_to_answer_the_centre_with_a_corner(cli, monkeypatch, broken):
    if broken:
        monkeypatch.setattr(torch.optim.AdamW, "step", lambda _: None)
    lessons = "--set games=450 --set reuse=12 --set learning_rate=0.01 --set blocks=1"
    assert cli(f"{NETWORK} --name pupil {lessons}").status == 0
    line = "analyse tictactoe --agent pupil --set simulations=1"
    (reply,) = cli(line, stdin=b'{"board": ["...", ".X.", "..."]}').values
    corners = sum(each["prior"] for each in reply["values"] if 1 not in each["action"])
    assert (corners > 0.62) != broken


def test_alphazero_resumes_with_its_optimiser_and_memory(cli):
    def state():
        folder = cards.user_folder("tictactoe", "pupil")
        return read_tensors(folder, cards.read_card(folder).state)

    cli(f"{NETWORK} --name pupil --set games=60")
    before = state()
    cli(f"{NETWORK} --name pupil --resume --set games=1")
    after = state()
    assert np.array_equal(after["boards"][: len(before["boards"])], before["boards"])
    assert after["step stem.weight"] >= before["step stem.weight"] > 5
