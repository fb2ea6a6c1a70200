import errno

import numpy as np
import pytest

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.errors import ArcadeError
from game_arcade.core.trainer import Model
from game_arcade.games.thousand.training import qlambda
from game_arcade.learn.run import Run
from game_arcade.learn.snapshots import SnapshotKeeper
from game_arcade.registry import game_entry
from game_arcade.storage import cards, files
from game_arcade.storage.tensors import write_tensors

TRAIN = (
    "train tictactoe --method dqn --name pupil --set width=8 --set games=300 --set exam_every=50"
)


def card():
    return cards.read_card(cards.user_folder("tictactoe", "pupil"))


def test_the_best_and_the_snapshots_can_be_played(cli):
    cli(f"{TRAIN} --set warm_up=100")
    assert card().best.score == pytest.approx(
        max(score for _, score in card().training.curve), abs=1e-5
    )
    assert card().snapshots[0].games == 0
    position = b'{"board": ["...", "...", "..."]}'
    replies = [
        cli("analyse tictactoe --agent", name, stdin=position).values
        for name in ("pupil", "pupil@0", "Pupil@best")
    ]
    assert replies[0] != replies[1]
    assert replies[2][0]["action"]
    assert "choose from: best, 0" in cli("analyse tictactoe --agent pupil@7777").err


def test_snapshots_stay_bounded_and_keep_both_ends(home):
    album = SnapshotKeeper(home, None, lower_is_better=False)
    for second in range(200):
        weights = write_tensors(home, "weights", {"w": np.array([second])})
        best, kept = album.keep(
            cards.Training(seconds=second, games=second), weights, -abs(second - 77), True
        )
    assert (len(kept), kept[0].games, kept[-1].games, best.games) == (
        cards.MOST_SNAPSHOTS,
        0,
        199,
        77,
    )
    album.examined(cards.Training(games=5), lambda: Model({"w": np.zeros(1)}, {}), 1.0)
    assert album.keep(cards.Training(games=300), weights, 2.0, True)[0].games == 5


def test_divergence_is_reported_and_keeps_the_checkpoint(cli, monkeypatch):
    cli("train thousand --method qlambda --preset textbook --name pupil --set games=64")
    folder = cards.user_folder("thousand", "pupil")
    before = cards.read_card(folder)
    monkeypatch.setattr(qlambda, "lambda_returns", lambda rewards, *_: rewards * 1e30)
    result = cli("train thousand --method qlambda --name pupil --resume")
    assert "diverged" in result.err
    assert cards.read_card(folder).weights == before.weights


def test_a_full_disk_keeps_the_checkpoint(cli, monkeypatch):
    cli(TRAIN)
    before = card()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        assert "No space left" in cli("train tictactoe --method dqn --name pupil --resume").err
    assert card() == before
    assert cli("train tictactoe --method dqn --name pupil --resume").status == 0


def test_a_run_too_large_for_memory_is_refused_before_it_starts(home):
    plan = TrainingPlan(game_entry("2048"), "dqn", "huge", 1, overrides={"buffer": 10**9})
    with pytest.raises(ArcadeError, match="GB of memory"), Run(plan):
        pass
    assert not plan.folder.exists()
