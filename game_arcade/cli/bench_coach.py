"""The benchmarks of reviews, replays and demo mode."""

import os
import random
import time
from collections.abc import Callable

from game_arcade.arena.replay import as_past_game
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame
from game_arcade.core.record import GameRecord
from game_arcade.core.seats import agent
from game_arcade.registry import game_entry
from game_arcade.storage.config import Config
from game_arcade.table.session import UNLIMITED
from game_arcade.ui.app import App
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.coach.replay import ReplayScene
from game_arcade.ui.demo import DemoScene
from game_arcade.ui.opening import open_replay
from game_arcade.ui.robot import FRAME_SECONDS, Robot
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.child import megabytes
from game_arcade.workers.messages import Question, Thought

Figures = dict[str, float]
_LISTED_GAMES, _LONG_REPLAY, _SEEKS = 10_000, 20_000, 50
_DEMO_MINUTES, _DEMO_PARTS = 60, 6


def self_play(
    worker: AgentWorker, game: AnyGame, name: str, seed: int, moves: int
) -> list[Thought]:
    state, thoughts = game.start(seed), list[Thought]()
    while len(thoughts) < moves and (seat := game.turn(state)) is not None:
        ticket = worker.ask(
            Question(game_entry(game.name), game, game.view(state, seat), agent(name))
        )
        while not ticket.answer:
            time.sleep(0.0002)
        if ticket.answer.error:
            raise ArcadeError(ticket.answer.error)
        thoughts += ticket.answer.thoughts
        state = game.apply(state, thoughts[-1].decision.action)
    return thoughts


def _record(robot: Robot, game: AnyGame, name: str, moves: int) -> GameRecord:
    """The first seed on which the agent plays that long, or to the end of a single deal."""
    for seed in range(1000):
        if len(thoughts := self_play(robot.app.arcade.worker, game, name, seed, moves)) == moves:
            break
    return GameRecord.of(game, seed, (thought.decision.action for thought in thoughts))


def _replay(robot: Robot, record: GameRecord, *, review: bool) -> ReplayScene:
    open_replay(robot.app.arcade, as_past_game(record), review=review)
    scene = robot.app.arcade.scenes[-1]
    assert isinstance(scene, ReplayScene)
    return scene


def _review(robot: Robot, record: GameRecord) -> Figures:
    """The second of two, so that its kernels are cached."""
    for _ in range(2):
        began, frames = time.perf_counter(), []
        replay = _replay(robot, record, review=True).replay
        while replay.progress is not None:
            frames.append(1000 * robot.app.tick())
        robot.app.arcade.pop()
    seconds = time.perf_counter() - began
    return {"moves": len(replay.verdicts), "seconds": seconds, "worst_frame_ms": max(frames)}


def _milliseconds(robot: Robot, action: Callable[[], object]) -> float:
    """Until its result is on screen."""
    began = time.perf_counter()
    action()
    robot.advance()
    return 1000 * (time.perf_counter() - began)


def coach(config: Config) -> dict[str, Figures]:
    with App(config) as app:
        robot, arcade = Robot(app), app.arcade
        games = {
            "2048": (game_entry("2048").make(), "medium", 1000),
            "tetris": (game_entry("tetris").make(), "medium", 200),
            "thousand": (game_entry("thousand").make(None, {"max_deals": 1}), "rules", 30),
        }
        records = {name: _record(robot, *recipe) for name, recipe in games.items()}
        figures = {f"review {name}": _review(robot, record) for name, record in records.items()}

        scene = _replay(
            robot,
            _record(robot, game_entry("tetris").make("classic"), "linear", _LONG_REPLAY),
            review=False,
        )
        began = time.perf_counter()
        while not scene.replay.loaded:
            app.tick()
        loading = time.perf_counter() - began
        moves = random.Random(0).sample(range(_LONG_REPLAY), _SEEKS)
        seeks = [_milliseconds(robot, lambda move=move: scene.seek(move)) for move in moves]  # type: ignore[misc]
        figures["replay of 20,000 moves"] = {"loading_s": loading, "worst_seek_ms": max(seeks)}
        arcade.pop()

        saved = as_past_game(records["2048"])
        copies = (saved.model_copy(update={"id": str(number)}) for number in range(_LISTED_GAMES))
        arcade.store.archive().keep_games(copies)
        opening = _milliseconds(robot, lambda: open_past_games(arcade))
        figures["list of 10,000 games"] = {
            "open_ms": opening,
            "end_ms": _milliseconds(robot, lambda: robot.tap("end")),
        }
    return figures


def demo(config: Config) -> dict[str, Figures]:
    """An hour on the demo's clock, in frames of a tenth of a second, with agents at full speed."""
    step, figures = 6 * FRAME_SECONDS, {}
    with App(config) as app:
        app.arcade.push(scene := DemoScene(app.arcade, UNLIMITED))
        for part in range(1, _DEMO_PARTS + 1):
            window = agents = 0.0
            for frame in range(round(60 * _DEMO_MINUTES / _DEMO_PARTS / step)):
                while scene.table.session.waiting and not scene.table.session.moves():
                    app.frame(0, draw=False)  # an agent is being loaded
                    time.sleep(0.01)
                app.frame(step)
                if frame % 50 == 0:
                    window = max(window, megabytes(os.getpid()))
                    agents = max(agents, megabytes(app.arcade.worker.pid))
            minutes = part * _DEMO_MINUTES // _DEMO_PARTS
            figures[f"up to minute {minutes}"] = {"window_mb": window, "agents_mb": agents}
    return figures
