import numpy as np
import pytest
import torch

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.games.tictactoe.agents.geometry import to_cells
from game_arcade.games.tictactoe.entry.params import NetworkShape
from game_arcade.games.tictactoe.rules import State, TicTacToe
from game_arcade.games.tictactoe.training.alphazero import make_network
from game_arcade.learn.networks import load_weights
from game_arcade.learn.run import Run
from game_arcade.registry import game_entry
from game_arcade.storage import cards
from game_arcade.storage.models import open_model
from game_arcade.storage.tensors import read_tensors

TABLE = "train tictactoe --method qlearning --seed 1 --minutes 5 --json"
NETWORK = "train tictactoe --method alphazero --rules 3x3k3 --preset small --seed 1 --minutes 5"


def tensors_of(name):
    return open_model(cards.user_folder("tictactoe", name)).tensors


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
    assert last.rates["Won"][-1] == (10_000, pytest.approx((last.rewards[-200:] == 6).mean()))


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


def exact_results(game):
    """Of every position under best play, for X: 1, 0 or -1."""
    results = {}

    def solve(state):
        if state not in results:
            if (seat := game.turn(state)) is None:
                results[state] = np.sign(np.subtract(*game.scores(state)))
            else:
                afters = [solve(game.apply(state, cell)) for cell in game.legal_actions(state)]
                results[state] = (max, min)[seat](afters)
        return results[state]

    solve(game.start(0))
    return results


def cells_that_win(state, mark):
    grid = np.arange(9).reshape(3, 3)
    lines = [*grid, *grid.T, grid.diagonal(), grid[::-1].diagonal()]
    nearly = [line for line in lines if [state.board[cell] for cell in line].count(mark) == 2]
    return {cell for line in nearly for cell in line if state.board[cell] == "."}


def bare_network_marks(name):
    """Not through `decide`, whose priors are masked by the rules and so always block."""
    game, model = TicTacToe(), open_model(cards.user_folder("tictactoe", name))
    network = make_network(game.size, NetworkShape(**model.layout)).requires_grad_(False)
    load_weights(network, model.tensors)
    exact = exact_results(game)
    states = [state for state in exact if game.turn(state) is not None]
    movers = np.array([game.turn(state) for state in states])
    priors, values = network.judge(np.array([*map(to_cells, states)]), movers, np.arange(9))
    blocks, openings = [], []
    for state, mover, cell in zip(states, movers, priors.argmax(1).tolist(), strict=True):
        empty = state.board.count(".")
        threats = cells_that_win(state, "OX"[mover])
        if empty >= 4 and len(threats) == 1 and not cells_that_win(state, "XO"[mover]):
            blocks.append(cell in threats)
        sound = [
            c for c in game.legal_actions(state) if exact[game.apply(state, c)] == exact[state]
        ]
        if empty >= 7 and len(sound) < empty:
            openings.append(cell in sound)
    results = np.array([exact[state] for state in states]) * (1 - 2 * movers)
    return {
        "corners against the centre": priors[states.index(State("....X....")), [0, 2, 6, 8]].sum(),
        "threats blocked": np.mean(blocks),
        "sound second and third moves": np.mean(openings),
        "correlation of values with results": np.corrcoef(values, results)[0, 1],
    }


@pytest.mark.parametrize("broken", [False, True])
def test_alphazero_learns_to_open_to_block_and_to_judge(cli, monkeypatch, broken):
    if broken:
        monkeypatch.setattr(torch.optim.AdamW, "step", lambda _: None)
    lessons = "--set games=1000 --set reuse=16 --set learning_rate=0.005"
    assert cli(f"{NETWORK} --name pupil {lessons} --json").values[0]["games"] >= 1000
    bounds = {
        "corners against the centre": 0.72,
        "threats blocked": 0.9,
        "sound second and third moves": 0.75,
        "correlation of values with results": 0.4,
    }
    marks = bare_network_marks("pupil")
    passed = {name: marks[name] > bound for name, bound in bounds.items()}
    assert passed == dict.fromkeys(bounds, not broken), marks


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


PATTERNS = "train tictactoe --method nnue --rules 9x9k5 --seed 1 --minutes 10 --set nodes=200"


@pytest.mark.parametrize("broken", [False, True])
def test_the_pattern_network_learns_to_play_without_a_search(cli, monkeypatch, broken):
    if broken:
        monkeypatch.setattr(torch.optim.AdamW, "step", lambda _: None)
    cli(f"{PATTERNS} --name pupil --set games=400")
    line = "eval tictactoe --rules 9x9k5 --agent pupil --set nodes=1 --opponent medium --jobs 1"
    (result,) = cli(line, "--json").values
    assert (result["mean"] > 0.3) == (not broken), result


def test_the_pattern_network_resumes_with_its_optimiser_and_memory(cli):
    def state():
        folder = cards.user_folder("tictactoe", "pupil")
        return read_tensors(folder, cards.read_card(folder).state)

    cli(f"{PATTERNS} --name pupil --set games=30")
    before = state()
    cli(f"{PATTERNS} --name pupil --resume --set games=2")
    after = state()
    assert np.array_equal(after["played"][: len(before["played"])], before["played"])
    assert len(after["played"]) > len(before["played"])
    assert after["step lines"] == after["updates"] >= before["updates"] > 5


def test_the_pattern_network_can_start_from_the_bundled_weights(cli):
    def weights(folder):
        return read_tensors(folder, cards.read_card(folder).weights)

    cli("train tictactoe --method nnue --name heir --from best --set games=1 --set nodes=1")
    heir = weights(cards.user_folder("tictactoe", "heir"))
    for name, tensor in weights(cards.bundled_folder("tictactoe", "nnue")).items():
        assert np.array_equal(heir[name], tensor), name
