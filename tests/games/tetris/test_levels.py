"""The steps between the levels fail as people do."""

from itertools import pairwise

import pytest

from game_arcade.core.agent import Budget
from game_arcade.games.tetris.rules import field
from game_arcade.registry import game_entry
from game_arcade.storage.history import Tally
from game_arcade.ui.coach import levels
from tests.games.tetris.boards import GAME, T_SPIN_DOUBLE, state_of
from tests.helpers import load_agent

ENTRY = game_entry("tetris")


def views(count):
    agent, state = load_agent(GAME, "medium"), GAME.start(3)
    for _ in range(count):
        yield (view := GAME.view(state, 0))
        state = GAME.apply(state, agent.decide(view, Budget()).action)


def test_a_misdrop_lands_beside_the_aim_and_keeps_the_values():
    steady, clumsy = (load_agent(GAME, "easy-4", {"misdrops": share}) for share in (0, 1))
    slips = 0
    for view in views(40):
        aim, drop = steady.decide(view, Budget()), clumsy.decide(view, Budget())
        assert drop.values == aim.values
        if drop.action != aim.action:
            slips += 1
            columns = [{x for x, _ in each.action.cells} for each in (aim, drop)]
            assert abs(min(columns[0]) - min(columns[1])) <= 2
            assert (drop.action.hold, drop.action.spin, drop.plan) == (aim.action.hold, "none", ())
            assert all(y >= field.heights(view.rows)[x] for x, y in drop.action.cells)
            assert "isdrop" in str(drop.how)
    assert slips > 30


def test_misdrops_come_at_their_rate_and_repeat_from_a_seed():
    agent, view = load_agent(GAME, "easy-2", {"misdrops": 0.2}), next(views(1))
    drops = [agent.decide(view, Budget(seed)) for seed in range(300)]
    assert 40 < sum(each.action != each.ranked()[0][0] for each in drops) < 80
    assert [agent.decide(view, Budget(seed)) for seed in range(20)] == drops[:20]


@pytest.mark.parametrize(("level", "spin"), [("easy-3", "none"), ("easy-4", "full")])
def test_the_lower_steps_know_no_spins(level, spin):
    view = GAME.view(state_of("T", *T_SPIN_DOUBLE), 0)
    assert load_agent(GAME, level, {"misdrops": 0}).decide(view, Budget()).action.spin == spin


def test_the_coach_climbs_the_steps_in_the_order_of_their_pace():
    paces = {agent.name: agent.params["pace"] for agent in ENTRY.agents if "pace" in agent.params}
    results = levels.by_level(ENTRY, [])
    assert all(paces[low] < paces[high] for low, high in pairwise(results))
    assert set(paces) - set(results) == {"digger"}
    results["medium"] = Tally("modern", "versus", ("medium",), won=5)
    assert levels.suggestion(ENTRY, results)[0] == "medium-2"
    assert levels.around(list(results), "medium") == ["easy-4", "medium", "medium-2", "medium-3"]
    assert levels.around(list(results), "best")[-2:] == ["hard-3", "best"]
