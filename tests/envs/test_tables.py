import pickle

import numpy as np
import psutil
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

from game_arcade import ArcadeError, Decision
from game_arcade.envs import TableEnv, VersusEnv
from game_arcade.registry import GAMES
from tests.envs.helpers import make, pick

TABLES = [(e.name, rules) for e in GAMES for rules in e.rules[:3] if e.make(rules).seats > 1]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("name", "rules"), TABLES)
def test_pettingzoo_accepts_it(name, rules):
    api_test(TableEnv(name, rules), num_cycles=60)
    seed_test(lambda: TableEnv(name, rules), num_cycles=20)
    render_test(lambda render_mode=None: TableEnv(name, rules, render_mode))


def test_a_picture_shows_the_position():
    env = TableEnv("tictactoe", render_mode="rgb_array")
    env.reset()
    before = env.render()
    env.step(2)
    rows, columns = np.nonzero((env.render() != before).any(axis=2))
    assert rows.max() < 150 < 250 < columns.min()


def test_a_table_prints_by_itself_and_names_mistakes(capsys):
    env = TableEnv("tictactoe", render_mode="human")
    env.reset()
    env.step(4)
    assert capsys.readouterr().out.split() == ["..."] * 4 + [".X.", "..."]
    for action, complaint in ((4, "action mask"), (9, "outside the space"), (0.5, "outside")):
        with pytest.raises(ArcadeError, match=complaint):
            env.step(action)
    with pytest.raises(ArcadeError, match="turn"):
        env.reset(options={"board": ["..."] * 3, "turn": "O"})


@pytest.mark.parametrize(("name", "rules"), TABLES)
def test_every_position_of_a_game_can_be_pickled_and_started_from(name, rules):
    env, resumed, random = TableEnv(name, rules), TableEnv(name, rules), np.random.default_rng(0)
    env.reset(seed=1)
    for agent in env.agent_iter(40):
        seen, _, ended, _, _ = env.last()
        if ended:
            break
        assert data_equivalence(pickle.loads(pickle.dumps(env)).observe(agent), seen)
        view = env.game.view(env._state, env.possible_agents.index(agent))
        resumed.reset(options=env.game.format_position(view))
        assert data_equivalence(resumed.last()[0], seen)
        action = pick(random, seen["action_mask"])
        env.step(action)
        resumed.step(action)


@pytest.mark.parametrize(("rules", "cards"), [("kuhn", {0, 1}), ("leduc", {0, 1, 2})])
def test_the_seed_deals_the_card_that_a_position_hides(rules, cards):
    env, seen = TableEnv("poker", rules), set()
    for seed in range(30):
        env.reset(seed=seed, options={"card": "K", "history": ["bet"]})
        assert env.agent_selection == "player_1"
        seen.add(env.observe("player_0")["observation"][:3].argmax())
    assert seen == cards


def test_a_match_from_a_position_keeps_its_scores_and_its_length():
    hand = ["9S", "9C", "9D", "9H", "AS", "AC", "JD"]
    position = {"seat": 2, "dealer": 0, "scores": [0, 0, 700], "hand": hand}
    position["history"] = ["2 bid 110", "0 bid 120", "1 pass"]
    env = make("Thousand", max_deals=1)
    _, info = env.reset(seed=1, options=position)
    assert info["seat"] == 2
    steps = [env.step(env.unwrapped.action_masks().argmax())[1:3] for _ in range(10)]
    assert (1, True) in steps


def test_the_seat_is_drawn_or_fixed_and_the_opponent_is_the_one_named():
    drawn, second = make("TicTacToe"), make("TicTacToe", seat=1, opponent="best")
    starts = [drawn.reset(seed=seed) for seed in range(10)]
    assert {(info["seat"], board.sum()) for board, info in starts} == {(0, 0), (1, 1)}
    for seed in range(5):
        second.reset(seed=seed, options={"board": ["XX.", "O..", "..."]})
        assert second.step(8)[1:3] == (-1, True)


class Passer:
    def __init__(self, game):
        self.game, self.seats, self.closed = game, set(), False

    def decide(self, view, budget):
        self.seats.add(view.seat)
        return Decision(self.game.legal_actions(view)[0], {}, "none")

    def close(self):
        self.closed = True


def test_each_opponent_sees_one_hand_and_is_closed_unless_it_is_the_callers(monkeypatch):
    loaded = []

    def load(entry, game, name, params):
        loaded.append(Passer(game))
        return loaded[-1]

    monkeypatch.setattr("game_arcade.envs.opponents.load_agent", load)
    env = VersusEnv("thousand", "tricks", opponent="mine.py", seat=0)
    own = Passer(env.game)
    for each in (env, VersusEnv("thousand", "tricks", opponent=own, seat=0)):
        each.step(each.reset(seed=1)[1]["action_mask"].argmax())
        each.close()
    assert [(each.seats, each.closed) for each in loaded] == [({1}, True), ({2}, True)]
    assert (own.seats, own.closed) == ({1, 2}, False)


def test_the_features_of_a_line_count_only_while_it_is_open():
    env = TableEnv("tictactoe", observation="features")
    env.reset(options={"board": ["XX.", "OO.", "..."]})
    lines = env.last()[0]["observation"][18:].reshape(8, 2)
    assert np.allclose(lines[:4], [[4 / 9, 0], [0, 4 / 9], [0, 0], [0, 0]])


def test_a_file_as_the_opponent_is_copied_ended_and_can_forfeit(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "class Agent:\n"
        "    def __init__(self, game, cell): self.cell = cell\n"
        "    def decide(self, view, budget): return self.cell\n"
    )
    before = set(psutil.Process().children())
    env = make("TicTacToe", opponent=str(file), opponent_params={"cell": 8}, seat=1)
    assert env.reset()[1]["action_mask"].argmin() == 8
    with (
        env,
        pickle.loads(pickle.dumps(env)) as twin,
        pytest.raises(ArcadeError, match=r"mine\.py forfeits"),
    ):
        twin.step(0)
    assert set(psutil.Process().children()) <= before
