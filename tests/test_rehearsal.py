"""What a rehearsal compiles is all that play needs, and an executable can bring it along."""

import pytest

from game_arcade.registry import GAMES
from game_arcade.ui import preparing
from tests.test_kernel_cache import cached_in, kernels, run  # noqa: F401

PLAY = """
import gc, json
from itertools import islice
from numba.core.registry import CPUDispatcher
from game_arcade.ai.loading import load_agent
from game_arcade.ai.rehearsal import rehearse
from game_arcade.arena.review import review
from game_arcade.catalog.roster import roster
from game_arcade.core.agent import Budget
from game_arcade.core.seats import PERSON
from game_arcade.registry import game_entry
from game_arcade.table.referee import new_table

def kernels():
    found = (each for each in gc.get_objects() if type(each) is CPUDispatcher)
    return {f"{each.py_func.__name__}{types}" for each in found for types in each.overloads}

entry = game_entry(GAME)
list(rehearse(entry))
rehearsed = kernels()
games = [entry.make(rules) for rules in entry.rules]
games += [entry.make(m.rules, {**m.options, **m.seeded_options(1)}) for m in entry.modes]
games += [entry.make(None, {"players": size}) for size in entry.table_sizes(entry.rules[0])]
for game in {repr((each.rules, each.options)): each for each in games}.values():
    agents = [load_agent(entry, game, each.name) for each in roster(entry, game.rules).players]
    table = new_table(entry, game, [PERSON] * game.seats, 1)
    for move in range(40):
        if (seat := table.turn()) is not None:
            view = table.view_to_decide(seat)
            action = agents[move % len(agents)].decide(view, Budget(move, 200)).action
            table.submit(seat, action, table.move_number(seat))
    record = table.records()[0]
    list(review(record, "best", 0.1, first=max(0, len(record.actions) - 6)))
print(json.dumps([len(rehearsed), sorted(kernels() - rehearsed)]))
"""
SHIPPED = """
import json, pathlib
from game_arcade.ai import shipped_kernels
from game_arcade.storage import paths
paths.shipped = lambda *parts: pathlib.Path(SHIPPED)
if ALONE:
    shipped_kernels.do_without()
from game_arcade.ai.rng_kernel import random_below
print(json.dumps([random_below(1, 2, 1000), sum(random_below.stats.cache_hits.values())]))
"""


@pytest.mark.parametrize("game", [entry.name for entry in GAMES])
def test_play_compiles_nothing_after_a_rehearsal(tmp_path, game):
    rehearsed, missed = run(tmp_path, f"GAME = {game!r}\n{PLAY}")
    assert missed == []
    assert rehearsed or game == "poker"


def test_kernels_from_another_processor_serve_until_our_own_are_made(tmp_path, kernels):  # noqa: F811
    shipped = tmp_path / "shipped"

    def call(*, alone=False, **variables):
        return run(tmp_path, f"SHIPPED, ALONE = {str(shipped)!r}, {alone}\n{SHIPPED}", **variables)

    number, hits = call(NUMBA_CPU_NAME="generic")
    (made,) = kernels.glob("*/cpu-*")
    made.rename(shipped)
    assert (hits, call(), cached_in(kernels)) == (0, [number, 1], [])
    assert call(alone=True) == [number, 0]
    assert cached_in(kernels) == cached_in(shipped)


class StandInJob:
    def __init__(self, work, entries):
        self.names, self.news = [each.name for each in entries], []
        self.running, self.error = True, None

    def poll(self):
        news, self.news = self.news, []
        return news

    def close(self):
        self.running = False


def test_the_game_that_is_opened_is_compiled_first_and_progress_is_shown(user, monkeypatch):
    jobs = []
    monkeypatch.setattr(
        preparing, "Job", lambda *given: jobs.append(StandInJob(*given)) or jobs[-1]
    )
    user.arcade.preparation.start()
    user.sit_down("poker", "versus")
    assert [(job.names[0], job.running) for job in jobs] == [("2048", False), ("poker", True)]

    jobs[-1].news = [("tetris", 0.25)]  # poker and 2048 were ready
    user.advance()
    assert user.shows("Preparing the AI for Tetris · 25%")
    jobs[-1].running = False
    user.advance()
    assert jobs[-1].names == ["tictactoe", "thousand"]

    jobs[-1].running = False  # with no news, since both were ready
    user.advance()
    assert (len(jobs), user.shows("Preparing")) == (3, False)
