import random
import time

from game_arcade.ai import loading
from game_arcade.registry import GAMES, game_entry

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
