import errno
import multiprocessing
import os
import subprocess
import sys
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from game_arcade.arena import parallel
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.seats import agent
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order, Phase
from game_arcade.registry import game_entry
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.child import SPAWN, Child
from game_arcade.workers.job import Job
from game_arcade.workers.messages import Question
from tests.helpers import wait_until

LARGE = bytes(2**22)  # more than a pipe holds on any system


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


def returns(call, *arguments):
    """What the call gives. It fails where a blocked call would hang the tests."""
    given = []
    threading.Thread(target=lambda: given.append(call(*arguments)), daemon=True).start()
    wait_until(lambda: given)
    return given[0]


def stall(mark):
    mark.touch()
    threading.Event().wait()


class Stalls:
    """Whoever unpickles it leaves a mark, and never reads on."""

    def __init__(self, mark):
        self.mark = mark

    def __reduce__(self):
        return stall, (self.mark,)


def never_read(pipe, mark):
    stall(mark)


def send_half(pipe, mark):
    pipe.send("whole")
    os.write(pipe.fileno(), len(LARGE).to_bytes(4, "big") + b"half")
    stall(mark)


def echo(pipe):
    while True:
        pipe.send(pipe.recv())


def read_until(child, condition):
    messages = []
    wait_until(lambda: condition(messages), lambda: messages.extend(returns(child.receive)))
    return messages


def test_large_messages_arrive_whole_and_in_order():
    sent = [LARGE, None, b"", LARGE + b"!"]
    with closing(Child("test", echo)) as child:
        for message in sent:
            returns(child.send, message)
        assert read_until(child, lambda messages: len(messages) == len(sent)) == sent


def test_a_child_that_never_reads_holds_nobody_up(tmp_path):
    before = set(threading.enumerate())
    child = Child("test", never_read, tmp_path / "mark")
    returns(child.send, LARGE)
    wait_until((tmp_path / "mark").exists)
    assert returns(child.receive) == []
    returns(child.close)
    wait_until(lambda: set(threading.enumerate()) <= before)
    assert not psutil.pid_exists(child.pid)


@pytest.mark.skipif(os.name == "nt", reason="a Windows pipe frames messages, so none can be cut")
def test_half_a_message_holds_nobody_up(tmp_path):
    child = Child("test", send_half, tmp_path / "mark")
    wait_until((tmp_path / "mark").exists)
    assert read_until(child, bool) == ["whole"]
    assert not child.gone
    returns(child.close)
    assert read_until(child, lambda _: child.gone) == []


def test_a_job_that_never_reads_its_large_arguments_holds_nobody_up(tmp_path):
    job = returns(Job, zip, Stalls(tmp_path / "mark"), LARGE)
    wait_until((tmp_path / "mark").exists)
    assert returns(job.poll) == []
    assert job.running
    returns(job.close)


def test_a_stalled_agent_process_holds_nobody_up(worker, tmp_path):
    asked = question("2048", "random")
    returns(worker.ask, replace(asked, view=(Stalls(tmp_path / "mark"), LARGE)))
    wait_until((tmp_path / "mark").exists)
    assert returns(worker.ask, replace(asked, view=LARGE)).answer is None
    returns(worker.close)


def test_a_slow_start_holds_nobody_up_and_can_be_called_off(worker, monkeypatch):
    start, waiting, go = SPAWN.Process.start, [], threading.Event()

    def slow_start(process):
        waiting.append(process)
        go.wait()
        start(process)

    monkeypatch.setattr(SPAWN.Process, "start", slow_start)
    child = returns(Child, "test", echo)
    ticket = returns(worker.ask, question("2048", "random"))
    wait_until(lambda: len(waiting) == 2)
    returns(child.send, LARGE)
    returns(child.close)
    monkeypatch.setattr("game_arcade.workers.agent_worker._SWOLLEN_MEGABYTES", -1)
    returns(worker.ask, question("tictactoe", "random"))  # which dismisses the process
    go.set()
    assert read_until(child, lambda _: child.gone) == []
    wait_until(lambda: ticket.answer)
    assert ticket.answer.thoughts
    wait_until(lambda: not set(waiting[:2]) & set(multiprocessing.active_children()))


def test_a_process_that_cannot_start_says_why(worker, monkeypatch):
    def refuse(process):
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    with monkeypatch.context() as patch:
        patch.setattr(SPAWN.Process, "start", refuse)
        plan = TrainingPlan(game_entry("2048"), "ntuple", "never", 5, "tiny")
        for job in (Job(range, 3), TrainingJob(plan)):
            wait_until(lambda job=job: not job.running, job.poll)
            assert "Cannot allocate memory" in job.error
        assert "Cannot allocate memory" in answer_to(worker, question("2048", "random")).error
    assert answer_to(worker, question("2048", "random")).thoughts


@pytest.mark.parametrize(("platform", "most"), [("win32", 61), ("linux", 62)])
def test_a_pool_is_no_larger_than_the_system_allows(cli, monkeypatch, platform, most):
    def pool(jobs, *_):
        raise OSError(f"a pool of {jobs}")

    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(parallel, "ProcessPoolExecutor", pool)
    assert f"a pool of {most}" in cli("eval tictactoe --agent random --jobs 62").err
