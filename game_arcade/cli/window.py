"""The commands that open the window: none at all, `play` and `watch`."""

from argparse import Namespace
from dataclasses import replace

from game_arcade.catalog import game_entry
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.params import validate
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.play.choices import choose_setup
from game_arcade.ui.app import App
from game_arcade.ui.scenes.opening import open_setup


def home(options: Namespace) -> None:
    with _open(options) as app:
        app.run()


def play(options: Namespace) -> None:
    entry = game_entry(options.game)
    entry.make(options.rules, dict(options.rule))
    mode = _mode_name(entry, options.mode, options.rules)
    if options.agent:
        find_player(entry, options.agent)
    with _open(options) as app:
        arcade = app.arcade
        tell = arcade.notices.tell
        setup = choose_setup(entry, arcade.preferences, arcade.config, tell, mode, options.agent)
        player = find_player(entry, setup.agent or setup.adviser)
        validate(player.kind.params, {**player.params, **dict(options.set)})
        setup = replace(setup, params=dict(options.set), options=dict(options.rule))
        open_setup(arcade, setup, options.seed)
        app.run()


def _mode_name(entry: GameEntry, asked: str | None, rules: str | None) -> str | None:
    """`--rules` picks the first fitting mode, and has to agree with a mode that was asked for."""
    modes = (entry.mode(asked),) if asked else entry.modes
    if rules is None:
        return modes[0].name if asked else None
    for mode in modes:
        if mode.rules == rules.lower():
            return mode.name
    raise ArcadeError(f"the mode {modes[0].name} is played under {modes[0].rules} rules only")


def _open(options: Namespace) -> App:
    app = App(options.config)
    for problem in options.config_problems:
        app.arcade.notices.tell(problem)
    return app
