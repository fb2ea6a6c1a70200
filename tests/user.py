import itertools

import pytest

from game_arcade.registry import game_entry, load_settings
from game_arcade.table.choices import TableChoice
from game_arcade.ui.app import App
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.opening import open_setup
from game_arcade.ui.robot import Robot


class User(Robot):
    def __init__(self):
        super().__init__(App(load_settings()[0]))

    @property
    def arcade(self):
        return self.app.arcade

    @property
    def session(self):
        return next(s.session for s in self.arcade.scenes[::-1] if hasattr(s, "session"))

    @property
    def board(self):
        return self.session.table.boards[0]

    @property
    def thought(self):
        return self.session.thinking[0].thought

    def arrange(self, state):
        """Put a position on the board, behind the referee's back."""
        self.board.states[-1] = state
        self.board.arrive()
        self.session.thinking[0].forget()

    def sit_down(self, game, mode, agent=None, rules=None, second=None, adviser=None, seed=1):
        setup = self.arcade.choose(
            game_entry(game), TableChoice(mode, rules, (agent, second), adviser)
        )
        open_setup(self.arcade, setup, seed)
        self.advance()

    def leave(self):
        self.app.__exit__()

    def restart(self):
        self.leave()
        self.__init__()


@pytest.fixture
def user(monkeypatch):
    monkeypatch.setattr("game_arcade.table.store.fresh_seed", itertools.count(1).__next__)
    # The agent process then starts only in the tests that ask it something.
    monkeypatch.setattr(Arcade, "warm_up", lambda arcade: arcade.speaker.open())
    user = User()
    yield user
    user.leave()
