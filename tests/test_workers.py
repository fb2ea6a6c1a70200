import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.seats import agent
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order, Phase
from game_arcade.registry import game_entry
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.messages import Question
from tests.helpers import wait_until


def question(name, agent_name):
    game = game_entry(name).make()
    return Question(game_entry(name), game, game.view(game.start(1), 0), agent(agent_name))


def answer_to(worker, request):
    ticket = worker.ask(request)
    wait_until(lambda: ticket.answer)
    return ticket.answer


@pytest.fixture
def notices():
    return []


@pytest.fixture
def worker(notices):
    worker = AgentWorker(notices.append)
    yield worker
    worker.close()


def test_a_killed_worker_is_reported_and_its_question_answered(worker, notices):
    answer_to(worker, question("2048", "random"))
    psutil.Process(worker.pid).kill()
    assert len(answer_to(worker, question("2048", "random")).thoughts) == 1
    assert len(notices) == 1


def test_a_swollen_worker_is_replaced_when_the_game_changes(worker, notices, monkeypatch):
    monkeypatch.setattr("game_arcade.workers.agent_worker._SWOLLEN_MEGABYTES", 1)
    pids = []
    for name in ("2048", "2048", "tictactoe"):
        answer_to(worker, question(name, "random"))
        pids.append(worker.pid)
    assert pids[0] == pids[1] != pids[2]
    assert notices == []


def test_an_agents_error_comes_back_as_text(worker):
    assert "unknown agent 'nobody'" in answer_to(worker, question("2048", "nobody")).error


def test_a_killed_trainer_keeps_its_checkpoint(cli):
    job = TrainingJob(TrainingPlan(game_entry("2048"), "ntuple", "cut", 5, "tiny"))
    wait_until(lambda: job.progress, job.poll)
    job.order(Order.PAUSE)
    wait_until(lambda: job.phase is Phase.PAUSED, job.poll)
    psutil.Process(job.pid).kill()
    wait_until(lambda: not job.running, job.poll)
    assert "last checkpoint is kept" in job.error
    resumed = cli("train 2048 --method ntuple --name cut --resume --set games=1 --json")
    assert resumed.values[0]["resumed_from"] == job.progress.games


def test_a_child_does_not_outlive_a_killed_parent():
    code = (
        "import time\n"
        "from game_arcade.registry import GAMES\n"
        "from game_arcade.catalog.plan import TrainingPlan\n"
        "from game_arcade.learn.job import TrainingJob\n"
        "job = TrainingJob(TrainingPlan(GAMES[0], 'ntuple', 'orphan', 5, 'tiny'))\n"
        "while not job.progress: job.poll(); time.sleep(0.01)\n"
        "print(job.pid, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[1], **pipes
    ) as app:
        child = psutil.Process(int(app.stdout.readline()))
        app.kill()

    def ended():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(ended)
