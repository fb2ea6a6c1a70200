"""Runs that repeat, curves that can be compared, and sweeps."""

import math
import statistics
import struct
from dataclasses import replace

import numpy as np
import pytest
from tensorboardX.proto.event_pb2 import Event

import game_arcade
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.curves import GAMES, VALUE
from game_arcade.learn import run as runs
from game_arcade.registry import game_entry
from game_arcade.storage import cards

TEXTBOOK = "tictactoe --method qlearning --preset textbook --set table_mb=1"
SHORT_RUNS = [
    TEXTBOOK,
    "tictactoe --method dqn --set width=8 --set warm_up=64 --set exam_games=5",
    "tictactoe --method a2c --set width=8 --set exam_games=5",
    "tictactoe --method alphazero --rules 3x3k3 --preset small --set reuse=1",
    "2048 --method ntuple --preset tiny",
    "tetris --method cem --set population=10 --set pieces=200",
    "thousand --method qlambda --preset textbook",
    "poker --method mccfr",
]


def card_of(game, name):
    return cards.read_card(cards.user_folder(game, name))


@pytest.mark.parametrize("run", SHORT_RUNS)
def test_a_seed_and_a_number_of_games_repeat_whatever_the_clock_does(cli, run, monkeypatch):
    game = run.split()[0]

    def trained(name, seed):
        assert (
            cli(f"train {run} --name {name} --games 70 --seed {seed} --json").values[0]["games"]
            == 70
        )
        curves = [
            cli(f"curves {game} {name} --by {axis}").values[0][name] for axis in ("games", "moves")
        ]
        return card_of(game, name).weights, curves

    first = trained("first", 1)
    ticks = iter(range(10**9))
    monkeypatch.setattr(runs, "time", type("Clock", (), {"perf_counter": lambda: next(ticks) / 50}))
    assert trained("second", 1) == first
    assert trained("third", 2)[0] != first[0]
    games = [at for at, _ in first[1][0]["result"]]
    assert (len(games) >= 50, games[-1], games) == (True, 70, sorted(set(games)))


@pytest.mark.parametrize(
    ("run", "rules"),
    [
        (f"{TEXTBOOK} --games 10000", "3x3k3"),
        (f"{TEXTBOOK} --games 10000 --set learning_rate=0.5", "3x3k3"),
        ("tictactoe --method ppo --games 500 --set width=8", "3x3k3"),
        ("2048 --method ntuple --preset tiny --games 300", "standard"),
        ("thousand --method qlambda --games 2000", "tricks"),
    ],
)
def test_the_last_point_agrees_with_eval(cli, run, rules):
    game = run.split()[0]
    cli(f"train {run} --name pupil")
    training = card_of(game, "pupil").training
    (result,) = cli(f"eval {game} --rules {rules} --agent pupil --games 900 --jobs 1 --json").values
    assert 0 < training.error < 0.05 * training.curve[-1][1]
    assert abs(training.curve[-1][1] - result["mean"]) < 3 * math.hypot(
        training.error, result["stderr"]
    )


def test_games_outlast_the_usual_minutes_and_a_presets_own_limit(cli, home):
    (home / "config.yaml").write_text("training:\n  minutes: 0.000001\n")
    assert cli(f"train {TEXTBOOK} --name long --games 12000 --json").values[0]["games"] == 12_000
    assert (
        cli(f"train {TEXTBOOK} --name long --games 5 --resume --json").values[0]["games"] == 12_005
    )
    assert card_of("tictactoe", "long").commands[0].endswith("--games 12000 --set table_mb=1")


def test_a_short_run_keeps_snapshots_all_along(cli):
    cli(f"train {TEXTBOOK} --name pupil")
    games = [each.games for each in card_of("tictactoe", "pupil").snapshots]
    assert (games[0], games[-1], len(games) > 10) == (0, 10_000, True)
    assert max(np.diff(games)) <= 1200


def test_a_long_curve_is_thinned_and_keeps_its_ends(cli):
    cli("train poker --method mccfr --rules kuhn --name pupil --games 4000000")
    curve = card_of("poker", "pupil").training.curves()["result"]
    assert (200 < len(curve) <= 600, curve[0, GAMES], curve[-1, GAMES]) == (True, 0, 4_000_000)
    assert curve[0, VALUE] == pytest.approx(0.458333)


def test_a_curve_without_counts_is_spread_evenly_over_its_games():
    older = cards.Training(seconds=10, games=1000, moves=5000, curve=[(1, 0.5), (10, 0.9)])
    assert older.curves()["result"].tolist() == [[1, 100, 500, 0.5], [10, 1000, 5000, 0.9]]


def test_a_sweep_trains_every_value_with_every_seed_and_evaluates_each(cli):
    line = (
        f"sweep {TEXTBOOK} --name lr --vary learning_rate=0.5,0.001 --seeds 2 --games 3000 --json"
    )
    (results,) = cli(line).values
    assert [each["parameters"] for each in results] == [
        {"learning_rate": 0.5},
        {"learning_rate": 0.001},
    ]
    names = results[0]["agents"]
    assert [
        (card_of("tictactoe", n).seed, card_of("tictactoe", n).training.games) for n in names
    ] == [(0, 3000), (1, 3000)]
    means = [
        cli("eval tictactoe --games 200 --jobs 1 --json --agent", n).values[0]["mean"]
        for n in names
    ]
    assert results[0]["mean"] == pytest.approx(statistics.fmean(means))
    assert results[0]["stderr"] == pytest.approx(abs(means[0] - means[1]) / 2)
    assert list(cli("curves tictactoe LR,learning_rate=0.5").values[0]) == names
    assert "you already have an agent" in cli(line).err


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--vary learning_rate=0.1,7", "learning_rate=7"),
        ("--vary learnin_rate=0.1", "did you mean 'learning_rate'"),
        ("--vary learning_rate=0.1,0.10", "learning_rate=0.1 is given twice"),
        ("--vary learning_rate=", "needs a list of values"),
        ("--vary table_mb=2,3", "both set and varied"),
        ("--vary discount=1 --vary discount=0", "twice"),
        ("--seeds 100000000", "at most 200"),
        ("--opponent nobody", "unknown agent"),
    ],
)
def test_a_mistake_in_a_sweep_is_named_before_anything_is_trained(cli, options, problem):
    result = cli(f"sweep {TEXTBOOK} --name lr --games 10 {options}")
    assert (result.status, problem in result.err) == (2, True), result.err
    assert not cards.user_folders("tictactoe")


def test_python_trains_and_sweeps_as_the_commands_do(cli):
    cli(f"train {TEXTBOOK} --name typed --games 500 --seed 3")
    game, same = (
        game_arcade.load_game("tictactoe"),
        {"games": 500, "preset": "textbook", "seed": 3, "table_mb": 1},
    )
    assert game_arcade.train(game, "qlearning", "called", **same)["games"] == 500
    vary = {"discount": [0.9, 0.5], "symmetric": [False, True]}
    results = game_arcade.sweep(
        "tictactoe", "qlearning", "grid", vary, seeds=1, eval_games=4, **same
    )
    assert [tuple(each["parameters"].values()) for each in results] == [
        (0.9, False),
        (0.9, True),
        (0.5, False),
        (0.5, True),
    ]
    names = "typed", "called", results[0]["agents"][0]
    assert len({card_of("tictactoe", name).weights.sha256 for name in names}) == 1
    with pytest.raises(game_arcade.ArcadeError, match="whole number"):
        game_arcade.train(game, "qlearning", "none", games=0)


def test_tensorboard_gets_every_point_by_games_once(cli, tmp_path):
    cli(f"train {TEXTBOOK} --games 300 --name", "../Zoë")
    for _ in range(2):
        assert cli("curves tictactoe ../Zoë --tensorboard", tmp_path / "logs").status == 0
    (file,) = (tmp_path / "logs").glob("*/*")
    data, found = file.read_bytes(), {}
    while data:  # a length and its checksum, then an event and its checksum
        (length,) = struct.unpack("<Q", data[:8])
        event, data = Event.FromString(data[12 : 12 + length]), data[16 + length :]
        for each in event.summary.value:
            found.setdefault(each.tag, []).append([event.step, pytest.approx(each.simple_value)])
    assert found == cli("curves tictactoe ../Zoë --by games").values[0]["../Zoë"]
    assert {"result", "td_error", "mean_q", "exploration", "length"} <= found.keys()


WATCHED = {
    "qlearning": TrainingPlan(
        game_entry("tictactoe"), "qlearning", "pupil", None, "textbook", {"table_mb": 1}, games=40
    ),
    "ntuple": TrainingPlan(
        game_entry("2048"),
        "ntuple",
        "pupil",
        None,
        "tiny",
        {"coherence": False, "learning_rate": 0.1},
        games=4,
    ),
    "dqn": TrainingPlan(
        game_entry("2048"),
        "dqn",
        "pupil",
        None,
        "textbook",
        {"warm_up": 20, "batch": 4, "exam_games": 1},
        games=3,
    ),
}


@pytest.mark.parametrize("method", WATCHED)
def test_watching_shows_real_updates_and_changes_nothing(method):
    plan, updates = WATCHED[method], []
    game = plan.entry.make()
    for name, watch_from in (("watched", 0), ("alone", math.inf)):
        with runs.Run(replace(plan, name=name)) as run:
            run.watch_from = watch_from
            updates += [update for _ in run for update in run.sights]
            run.finish()
    assert card_of(game.name, "watched").weights == card_of(game.name, "alone").weights
    assert len(updates) > 100
    for each in updates:
        assert each.action in game.legal_actions(each.view)
        assert each.target == pytest.approx(each.reward + each.discount * each.later, abs=1e-3)
    moved = [(each.after - each.before) * (each.target - each.before) for each in updates]
    assert sum(each > 0 for each in moved) > 1.3 * sum(each < 0 for each in moved)


@pytest.mark.parametrize("method", WATCHED)
def test_the_rates_can_be_changed_while_it_runs(method):
    later = []
    with runs.Run(WATCHED[method]) as run:
        run.watch_from = 0
        for progress in run:
            if progress.games and progress.live["exploration"] < 1:
                run.change({"learning_rate": 1e-12, "exploration": 1})
            elif progress.games:
                later += run.sights
        run.finish()
    assert later
    assert all(each.after == pytest.approx(each.before, abs=1e-3) for each in later)
    # DQN also replays moves from before the change.
    assert statistics.fmean(each.explored for each in later) > (0.25 if method == "dqn" else 0.99)
    assert (
        "# learning_rate=1e-12 exploration=1" in card_of(run.plan.entry.name, "pupil").commands[0]
    )


def test_three_learners_at_one_table_each_learn_their_own_play(cli):
    cli("train thousand --method qlambda --preset together --name trio --games 3000 --set width=64")
    cli("train thousand --method qlambda --name trio --games 3000 --resume")
    measure = "eval thousand --rules tricks --games 300 --jobs 1 --json --agent"
    means = [cli(f"{measure} trio --set learner={n}").values[0]["mean"] for n in (1, 2, 3)]
    assert len(set(means)) == 3
    assert min(means) > cli(f"{measure} random").values[0]["mean"] + 10
    assert "learner must be 1" in cli(f"{measure} qnet --set learner=2").err
