"""Sends seeded random input to every screen, in a throwaway home. Any exception ends it.

python -m build_scripts.monkey [--events N] [--seed N]
"""

import argparse
import os
import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from unittest.mock import patch

import pygame

from game_arcade.catalog.entries import GameEntry
from game_arcade.cli.sandbox import throwaway_home
from game_arcade.core.verdict import Verdict
from game_arcade.registry import GAMES, load_settings
from game_arcade.storage.archive import Puzzle
from game_arcade.storage.keys import KEY_NAMES
from game_arcade.table.choices import TableChoice
from game_arcade.ui.app import App
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.coach.retry import RetryScene
from game_arcade.ui.demo import DemoScene
from game_arcade.ui.lab.opening import open_lab
from game_arcade.ui.lab.snapshots import SnapshotsScene, sample_view
from game_arcade.ui.opening import open_editor, open_game
from game_arcade.ui.robot import Robot
from game_arcade.ui.settings.opening import open_settings

_EVENTS_A_VISIT = 250
_SIZES = ((960, 600), (1280, 800), (1001, 903), (1700, 640))
_TEXTS = ("7", "0.5", "-1", "a", "/", "..", "=", "Ж", "亀", "'", " ", "@best", "1e999")
_PLAYING_KEYS = ("left", "right", "up", "down", "return", "space")


def _open_puzzle(arcade: Arcade, entry: GameEntry) -> None:
    """One with an arbitrary answer, since a real one takes a game and its review."""
    game = entry.make()
    view = sample_view(game, 1)
    played, *_, best = map(game.format_action, game.legal_actions(view))
    verdict = Verdict(
        move=0,
        seat=0,
        action=played,
        best=best,
        loss=1,
        unit="points",
        severity=1,
        grade="blunder",
        good=[best],
    )
    puzzle = Puzzle(
        game_id="",
        rules=game.rules,
        options={},
        position=game.format_position(view),
        verdict=verdict,
    )
    arcade.push(RetryScene(arcade, entry, [puzzle] * 10))


def _open_snapshots(arcade: Arcade, entry: GameEntry) -> None:
    """Of an agent that has gone, as if it were deleted meanwhile."""
    method = entry.methods[0]
    kept = [{"games": games, "seconds": games, "score": None} for games in range(3)]
    about = {"rules": method.rules[0], "method": method.name, "snapshots": kept, "best": None}
    arcade.push(SnapshotsScene(arcade, entry, "gone", about))


def _entrances(arcade: Arcade) -> list[Callable[[], object]]:
    doors: list[Callable[[], object]] = [
        arcade.welcome,
        lambda: arcade.push(DemoScene(arcade)),
    ]
    doors += [partial(open_settings, arcade, page) for page in ("General", "Keys")]
    for at, entry in enumerate(GAMES):
        doors += [partial(open_game, arcade, entry, TableChoice(mode.name)) for mode in entry.modes]
        doors += [partial(open_lab, arcade, page, at) for page in ("Run", "Agents")]
        doors += [partial(open_past_games, arcade, "Replays", at)] * 2
        doors += [partial(_open_puzzle, arcade, entry), partial(_open_snapshots, arcade, entry)]
        doors += [partial(open_editor, arcade, entry)] * entry.editable
    return doors


def _post(kind: int, **fields: object) -> None:
    pygame.event.post(pygame.Event(kind, fields))


def _act(robot: Robot, chooser: random.Random) -> None:
    """Mostly what the screen offers, so that it gets deep into games."""
    app, roll = robot.app, chooser.random()
    point = chooser.randrange(app.window.size[0]), chooser.randrange(app.window.size[1])
    offered = [key for command in app.commands() for key in command.keys if key != "escape"]
    if roll < 0.45:
        robot.tap(chooser.choice(_PLAYING_KEYS))
    elif roll < 0.6:
        robot.tap(chooser.choice(offered), modifiers=chooser.choice((0, 0, pygame.KMOD_SHIFT)))
    elif roll < 0.68:
        chooser.choice((robot.key_down, robot.key_up, robot.tap))(chooser.choice(KEY_NAMES))
    elif roll < 0.8 and app.canvas.hotspots:
        centre = app.canvas.to_pixels(chooser.choice(app.canvas.hotspots).box.center)
        _post(pygame.MOUSEBUTTONDOWN, pos=centre, button=pygame.BUTTON_LEFT)
    elif roll < 0.9:
        kind = chooser.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        _post(kind, pos=point, button=pygame.BUTTON_LEFT)
    elif roll < 0.92:
        _post(pygame.MOUSEWHEEL, y=chooser.randint(-3, 3))
    elif roll < 0.95:
        _post(pygame.TEXTINPUT, text=chooser.choice(_TEXTS))
    elif roll < 0.99:
        kind = chooser.choice((pygame.CONTROLLERBUTTONDOWN, *[pygame.CONTROLLERBUTTONUP] * 3))
        _post(kind, button=chooser.randrange(15))
    elif roll < 0.997:
        _post(
            chooser.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE))
        )
    else:
        app.window.size = chooser.choice(_SIZES)


def rampage(robot: Robot, events: int, seed: int, a_visit: int = _EVENTS_A_VISIT) -> Counter[str]:
    """Gives how many events each kind of screen got."""
    arcade, chooser = robot.app.arcade, random.Random(seed)
    seen: Counter[str] = Counter()
    doors: list[Callable[[], object]] = []
    for number in range(events):
        if number % a_visit == 0:
            robot.advance()
            while len(arcade.scenes) > 1:
                arcade.pop()
            # What it has left running would slow the next screens down, to no purpose.
            arcade.league.stop()
            if arcade.job and arcade.job.running:
                arcade.job.close()
            doors = doors or chooser.sample(every := _entrances(arcade), len(every))
            doors.pop()()
            robot.app.draw()  # or a click could land on a screen that it has just closed
        seen[type(arcade.scenes[-1]).__name__] += 1
        _act(robot, chooser)
        if chooser.random() < 0.3:
            robot.app.frame(chooser.choice((1 / 60, 0.1)))
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    no_network = patch("psutil.net_if_addrs", dict)  # or a stray click could open the lobby to it
    with no_network, throwaway_home(), App(load_settings()[0]) as app:
        seen = rampage(Robot(app), options.events, options.seed)
    print(f"{seen.total():,} events without an exception: {dict(seen.most_common())}")


if __name__ == "__main__":
    main()
