import random
import time

from game_arcade.ai import loading
from game_arcade.core.seats import agent
from game_arcade.registry import GAMES, game_entry, load_settings
from game_arcade.storage.preferences import Preferences
from game_arcade.table.choices import TableChoice, choose_setup
from game_arcade.table.match import Entrant, play_out
from game_arcade.table.referee import new_table

ALL_RULES = [(entry.name, rules) for entry in GAMES for rules in entry.rules]


def random_play(game, seed, most_moves=10_000):
    """Each state of a random game, with the action that was taken in it."""
    chooser = random.Random(seed)
    state = game.start(seed)
    for _ in range(most_moves):
        if (seat := game.turn(state)) is None:
            return
        action = chooser.choice(list(game.legal_actions(game.view(state, seat))))
        yield state, action
        state = game.apply(state, action)


def wait_until(condition, poll=lambda: None):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)
        poll()


def load_agent(game, name, params=None):
    return loading.load_agent(game_entry(game.name), game, name, params)


def play_game(game, agents, seed, fast_play=None):
    """The finished board."""
    entrants = [Entrant(agent("test"), each, fast_play) for each in agents]
    table = new_table(game_entry(game.name), game, [each.occupant for each in entrants], seed)
    play_out(table, entrants)
    return table.boards[0]


def setup_of(name, mode, *agents, rules=None):
    choice = TableChoice(mode, rules, agents)
    return choose_setup(GAMES, game_entry(name), Preferences(), load_settings()[0], print, choice)
