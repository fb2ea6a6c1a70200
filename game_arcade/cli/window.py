"""The commands that open the window: none at all, `play`, `watch` and `demo`."""

from argparse import Namespace
from dataclasses import replace

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.rng import fresh_seed
from game_arcade.registry import game_entry
from game_arcade.table.choices import TableChoice
from game_arcade.table.setup import SEATS_RULE
from game_arcade.ui.app import App
from game_arcade.ui.demo import DemoScene
from game_arcade.ui.opening import open_setup


def home(options: Namespace) -> None:
    with _open(options) as app:
        app.arcade.welcome()
        app.run()


def demo(options: Namespace) -> None:
    with _open(options) as app:
        app.arcade.push(DemoScene(app.arcade))
        app.run()


def play(options: Namespace) -> None:
    entry = game_entry(options.game)
    rules = entry.make(options.rules).rules if options.rules else None
    game = entry.make(rules, dict(options.rule))
    mode, two_agents = options.mode, options.opponent or options.opponent_set
    if two_agents and mode == "watch":
        mode = next(
            (each.name for each in entry.modes if len(each.agents) > 1 and not each.people), mode
        )
    agents = options.agent, *[options.opponent] * 3
    seats = game.seats if SEATS_RULE in game.options else None
    choice = TableChoice(_mode_name(entry, mode, rules), rules, agents, seats=seats)
    named = [find_player(entry, name, rules) for name in (options.agent, options.opponent) if name]
    with _open(options) as app:
        setup = app.arcade.choose(entry, choice)
        for player in named:
            find_player(entry, player.name, setup.rules)
        if two_agents and len(setup.agents) < 2:
            raise ArcadeError(f"--opponent needs a mode with two agents, unlike {setup.mode.name}")
        setup = setup.with_params(0, dict(options.set))
        for number in range(1, len(setup.agents)):
            setup = setup.with_params(number, dict(options.opponent_set))
        setup = replace(setup, options={**setup.options, **dict(options.rule)})
        # A saved game keeps its own rules, so house rules need a new one.
        new_rules = options.rule and options.seed is None
        open_setup(app.arcade, setup, fresh_seed() if new_rules else options.seed)
        app.run()


def _mode_name(entry: GameEntry, asked: str | None, rules: str | None) -> str | None:
    """`--rules` picks the first fitting mode, or the fitting variant of the one asked for."""
    if rules is None or all(mode.rules is None for mode in entry.modes):
        return entry.mode(asked).name if asked else None
    modes = [m for m in entry.modes if not asked or m.tab == entry.mode(asked).tab]
    modes.sort(key=lambda mode: mode.name != asked)
    for mode in modes:
        if mode.rules == rules:
            return mode.name
    raise ArcadeError(f"the mode {modes[0].name} is played under {modes[0].rules} rules only")


def _open(options: Namespace) -> App:
    app = App(options.config)
    for problem in options.config_problems:
        app.arcade.notices.tell(problem)
    return app
