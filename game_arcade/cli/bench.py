"""The command `bench`. Run it on a quiet machine."""

import json
import os
import statistics
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil

import game_arcade
from game_arcade.catalog.entries import GameEntry, Mode
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.cli import bench_coach, bench_lobby
from game_arcade.cli.percentiles import percentiles
from game_arcade.cli.sandbox import throwaway_home
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame
from game_arcade.core.seats import agent
from game_arcade.learn.job import TrainingJob
from game_arcade.registry import GAMES
from game_arcade.storage.config import Config
from game_arcade.storage.logs import log_path
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import UNLIMITED
from game_arcade.ui.app import FIRST_FRAME_MESSAGE, App
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.lab.opening import open_lab
from game_arcade.ui.opening import open_game
from game_arcade.ui.robot import Robot
from game_arcade.ui.settings.opening import open_settings
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.child import megabytes
from game_arcade.workers.messages import Question

Figures = dict[str, float]

_LAUNCHES = 5
_SECONDS_A_SCREEN = 5
_FRAMES_A_KEY = 8
_KEYS = ("left", "down", "right", "down", "left", "up", "space", "return")
_PAGES: dict[Callable[[Arcade, str], None], tuple[str, ...]] = {
    open_lab: ("Run", "Compare", "Agents", "League"),
    open_past_games: ("Replays", "Statistics", "Scores"),
    open_settings: ("General", "Keys"),
}
_SEARCH_MOVES = 500
_TRAINING_MINUTES = 0.25
_ON_REQUEST = ("demo", "lobby", "first-move")


def _launch_seconds() -> float:
    """From starting the program, as a user would, until it logs its first frame."""
    frozen = getattr(sys, "frozen", False)
    command = [sys.executable] if frozen else [sys.executable, "-m", "game_arcade"]
    environment = {**os.environ, "PYTHONPATH": str(Path(game_arcade.__file__).parent.parent)}
    log = log_path("arcade")
    began = time.perf_counter()
    with subprocess.Popen(
        command, env=environment, stderr=subprocess.PIPE, encoding="utf-8"
    ) as arcade:
        while not (log.exists() and FIRST_FRAME_MESSAGE in log.read_text(encoding="utf-8")):
            if arcade.poll() is not None:
                raise ArcadeError(f"the arcade did not start: {arcade.communicate()[1].strip()}")
            time.sleep(0.003)
        seconds = time.perf_counter() - began
        arcade.terminate()
        arcade.communicate()
    return seconds


def _startup(config: Config) -> dict[str, Figures]:
    launches = []
    for _ in range(_LAUNCHES):
        with throwaway_home(keep_cache=False):
            launches.append(_launch_seconds())
    launch = {"median_s": statistics.median(launches), "worst_s": max(launches)}
    return {"first launch": launch} | {
        f"idle {entry.name if entry else 'home screen'}": {
            "percent_of_a_core": _idle_load(config, entry)
        }
        for entry in (None, *GAMES)
    }


def _idle_load(config: Config, entry: GameEntry | None) -> float:
    """Of the window and the agent process together. A game is paused if it has a clock."""
    with App(config) as app:
        game = GAMES[0].make()
        ticket = app.arcade.worker.ask(
            Question(GAMES[0], game, game.view(game.start(0), 0), agent("best"))
        )
        (robot := Robot(app)).wait_for(lambda: ticket.answer, "the agent")
        if entry:
            session = open_game(app.arcade, entry, TableChoice()).session
            robot.press("p")
            robot.wait_for(lambda: session.my_turn or session.paused, "the player's turn")
        processes = [psutil.Process(pid) for pid in (os.getpid(), app.arcade.worker.pid)]
        for seconds in (4, _SECONDS_A_SCREEN):
            for process in processes:
                process.cpu_percent()
            end = time.perf_counter() + seconds
            while time.perf_counter() < end:
                app.tick()
        return sum(process.cpu_percent() for process in processes)


def _frame_figures(times: list[float], arcade: Arcade) -> Figures:
    return percentiles(times) | {"memory_mb": megabytes(os.getpid()) + megabytes(arcade.worker.pid)}


def _page_times(robot: Robot, open_page: Callable[[], object]) -> Figures:
    open_page()
    times = []
    for _ in range(2 * robot.app.arcade.config.window.fps):
        robot.key_up("f12")  # any input keeps a still screen from dozing
        times.append(1000 * robot.app.tick())
    robot.app.arcade.close_scenes(keep=1)
    return _frame_figures(times, robot.app.arcade)


def _frame_times(robot: Robot, entry: GameEntry, mode: Mode) -> Figures:
    arcade = robot.app.arcade
    scene = open_game(arcade, entry, TableChoice(mode.name, entry.rules[-1], ["best"]))
    scene.session.show_values, scene.session.speed = True, UNLIMITED
    robot.wait_for(lambda: not scene.session.waiting, "the agent")
    times = []
    for frame in range(_SECONDS_A_SCREEN * arcade.config.window.fps):
        scene.session.show_values = True  # also in a new game, which the keys may start
        if frame % _FRAMES_A_KEY == 0 and mode.people:
            robot.tap(_KEYS[frame // _FRAMES_A_KEY % len(_KEYS)])
        times.append(1000 * robot.app.tick())
    arcade.close_scenes(keep=1)
    return _frame_figures(times, arcade)


def _frames(config: Config) -> dict[str, Figures]:
    """Every mode with the overlay on, `best` thinking and a run training."""
    with App(config) as app:
        robot, arcade = Robot(app), app.arcade
        arcade.start_training(TrainingPlan(GAMES[0], GAMES[0].methods[0].name, "bench", 60))
        robot.wait_for(lambda: arcade.job and arcade.job.progress, "training to start")
        pages: dict[str, Callable[[], object]] = {"home": lambda: None}
        for opener, names in _PAGES.items():
            pages |= {name.lower(): partial(opener, arcade, name) for name in names}
        return {name: _page_times(robot, opener) for name, opener in pages.items()} | {
            f"{entry.name} {mode.name}": _frame_times(robot, entry, mode)
            for entry in GAMES
            for mode in entry.modes
        }


def _ready_seconds(game: AnyGame) -> float:
    """From starting a new agent process to the first move of `best`."""
    with closing(AgentWorker(print)) as worker:
        began = time.perf_counter()
        bench_coach.self_play(worker, game, "best", 0, 1)
        return time.perf_counter() - began


def _first_move(config: Config) -> dict[str, Figures]:
    """With an empty cache, and then again. From a clone, the first has to wait for the compiler."""
    figures = {}
    _ready_seconds(GAMES[-1].make())  # only this process's first child also starts a helper
    for entry in GAMES:
        for rules in (entry.rules[0], entry.rules[-1]):
            with throwaway_home(keep_cache=False):
                first, second = (_ready_seconds(entry.make(rules)) for _ in range(2))
            figures[f"{entry.name} {rules}"] = {"first_start_s": first, "second_start_s": second}
    return figures


def _search(config: Config) -> dict[str, Figures]:
    """How long `best` thinks, and how soon a new process has its first answer."""
    figures = {}
    for entry in GAMES:
        # The default rules, and the last, which for a board game are the largest.
        for rules in (entry.rules[0], entry.rules[-1]):
            game = entry.make(rules)
            with closing(AgentWorker(print)) as worker:
                thoughts = bench_coach.self_play(worker, game, "best", 0, _SEARCH_MOVES)
            times = [1000 * each.seconds for each in thoughts]
            figures[f"{entry.name} {rules}"] = {
                "mean_ms": statistics.fmean(times),
                "worst_ms": max(times),
                "ready_s": _ready_seconds(game),
            }
    return figures


def _training_run(plan: TrainingPlan) -> Figures:
    job, peak = TrainingJob(plan), 0.0
    while job.running:
        peak = max(peak, megabytes(job.pid))
        time.sleep(0.02)
        job.poll()
    job.close()
    if job.error or not job.progress:
        raise ArcadeError(f"training has stopped: {job.error}")
    return {"moves_per_second": job.progress.moves_per_second, "memory_mb": peak}


def _training(config: Config) -> dict[str, Figures]:
    """Each method's default preset, unless it needs records to learn from."""
    figures = {}
    for entry in GAMES:
        for method in entry.methods:
            if method.lack or "records" in method.params.model_fields:
                continue
            name = f"{entry.name} {method.name}"
            figures[name] = _training_run(TrainingPlan(entry, method.name, name, _TRAINING_MINUTES))
    return figures


_BENCHMARKS: dict[str, Callable[[Config], dict[str, Figures]]] = {
    "startup": _startup,
    "frames": _frames,
    "search": _search,
    "training": _training,
    "coach": bench_coach.coach,
    "demo": bench_coach.demo,
    "lobby": bench_lobby.lobby,
    "first-move": _first_move,
}


def run(options: Namespace) -> None:
    results = {}
    for name in options.only or [name for name in _BENCHMARKS if name not in _ON_REQUEST]:
        print(f"Measuring {name}...", file=sys.stderr)
        with throwaway_home():
            results[name] = _BENCHMARKS[name](options.config)
        if not options.json:
            for case, figures in results[name].items():
                listed = "  ".join(f"{key} {value:,.2f}" for key, value in figures.items())
                print(f"{name}: {case:<24} {listed}", flush=True)
    if options.json:
        print(json.dumps(results))
