"""Plays the demo's acts in a window that need not be seen, for the scripts that record them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from game_arcade.cli.sandbox import throwaway_home
from game_arcade.registry import load_settings
from game_arcade.ui.app import App
from game_arcade.ui.demo import DemoScene
from game_arcade.ui.robot import FRAME_SECONDS, Robot


@contextmanager
def fresh_arcade() -> Iterator[Robot]:
    with throwaway_home(), App(load_settings()[0], visible=False) as app:
        yield Robot(app)


def play_act(
    robot: Robot, game: int, seed: int, step: float = FRAME_SECONDS
) -> Iterator[DemoScene]:
    """A step at a time, undrawn. Its clock stands while an agent thinks."""
    app = robot.app
    app.arcade.close_scenes(keep=1)
    app.arcade.push(demo := DemoScene(app.arcade, first=game, seed=seed))
    first = demo.table
    while demo.table is first:
        app.frame(step, draw=False)
        while demo.table.session.waiting and not (demo.act_is_over or first.session.resting):
            time.sleep(0.005)
            app.frame(0, draw=False)
        if demo.table is first:
            yield demo
