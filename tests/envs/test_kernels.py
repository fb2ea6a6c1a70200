"""The kernels against the plain rules, and the vector environments against Gymnasium's loop."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from game_arcade import ArcadeError, Budget, load_agent, load_game
from game_arcade.core.rng import SEED_LIMIT
from game_arcade.envs.encoding import Encoding
from game_arcade.envs.vector import KernelVectorEnv
from game_arcade.games.tetris.agents.linear import DELLACHERIE
from game_arcade.games.twenty48.rules import DIRECTIONS, State, View, slide
from tests.envs.helpers import make, pick


def follow(env, state, choose, reward_of=None):
    """Plays an episode beside the plain rules, and gives its last state."""
    game, plain = env.game, Encoding(env.game, "plain")
    while game.turn(state) is not None:
        choices = plain.choices(game.view(state, 0))
        assert np.array_equal(env.action_masks(), plain.mask(choices))
        number = choose(state, choices)
        before, state = state, game.apply(state, choices[number])
        observation, reward, ended, cut_short, info = env.step(number)
        assert np.array_equal(observation, plain.observe(game.view(state, 0)))
        assert env.play.view() == game.view(state, 0)
        assert info["score"] == game.scores(state)[0]
        gain = info["score"] - game.scores(before)[0]
        assert reward == pytest.approx(reward_of(before, state) if reward_of else gain)
        capped = bool(game.figures(state, 0).get("capped"))
        assert (ended, cut_short) == (game.turn(state) is None and not capped, capped)
    assert not env.action_masks().any()
    return state


def game_seed(seed):
    """As release 0.2.0 drew it."""
    return int(np.random.default_rng(seed).integers(SEED_LIMIT))


def test_2048_follows_the_rules_up_to_the_largest_tile():
    env, random = make("2048").unwrapped, np.random.default_rng(0)
    giant = (32768, 32768, 32768, 32768, *[0] * 12)
    largest = 0
    for seed in range(20):
        env.reset(
            seed=seed, options={"board": np.reshape(giant, (4, 4)).tolist()} if seed % 2 else {}
        )
        state = State(giant, 0, game_seed(seed), 0) if seed % 2 else env.game.start(game_seed(seed))
        end = follow(env, state, lambda _, choices: random.choice(list(choices)))
        largest = max(largest, *end.board)
    assert largest == 131072


@pytest.mark.parametrize(
    "arguments",
    [
        {"max_pieces": 40},
        {"rules": "classic-10x10", "preview": True, "max_lines": 3},
        {"reward": "shaped", "prices": {"losing_cost": 30}},
    ],
)
def test_classic_tetris_follows_the_rules(arguments):
    env, random = make("Tetris", **arguments).unwrapped, np.random.default_rng(0)
    expert, ends = load_agent(env.game, "dellacherie"), []
    shaping = env.encoding.codec.shaping(arguments["prices"]) if "prices" in arguments else None

    def choose(state, choices):
        """Random play alone would clear next to no lines."""
        if state.pieces > 60 or state.seed % 2 or random.random() < 0.2:
            return random.choice(list(choices))
        best = expert.decide(env.game.view(state, 0), Budget()).action
        return next(number for number, action in choices.items() if action == best)

    for seed in range(12):
        env.reset(seed=seed)
        ends.append(follow(env, env.game.start(game_seed(seed)), choose, shaping))
    assert any(end.lines > 2 for end in ends)
    assert any(end.topped_out for end in ends)


def test_tetris_afterstates_are_the_features_that_the_agents_weigh():
    env = make("Tetris", observation="afterstates").unwrapped
    expert, (moves, info) = load_agent(env.game, "dellacherie"), env.reset(seed=1)
    for _ in range(40):
        view = env.play.view()
        values, worth = expert.decide(view, Budget()).values, moves[:, :9] @ DELLACHERIE
        choices = env.encoding.choices(view)
        assert {action: worth[at] for at, action in choices.items()} == values
        assert np.array_equal(moves[:, 11], info["action_mask"])
        best = max(choices, key=worth.__getitem__)
        lines = moves[best, 9]
        moves, reward, *_, info = env.step(best)
        assert reward == lines
    assert info["score"] > 10
    moves, _ = env.reset(options={"board": ["#........."] * 20, "piece": "O"})
    assert moves[:3, 10].tolist() == [1, 0, 0]


def test_tetris_features():
    env = make("Tetris", observation="features", preview=True)
    position = {"board": ["##........", "#.#......."], "piece": "T", "next": ["I"]}
    heights, stack, shown = np.split(env.reset(options=position)[0], [10, 17])
    assert heights.tolist() == [2, 2, 1, 0, 0, 0, 0, 0, 0, 0]
    assert stack.tolist() == [42, 12, 1, 1, 1, 1, 2]
    assert np.flatnonzero(shown).tolist() == [2, 7]


def test_2048_afterstates_and_features():
    board, game = (2, 2, 8, 0, 4, *[0] * 11), load_game("2048")
    afterstates = Encoding(game, "afterstates").observe(View(board))
    assert not afterstates[0].any()
    for planes, way in zip(afterstates[1:], DIRECTIONS[1:], strict=True):
        assert np.array_equal(planes, Encoding(game, "plain").observe(View(slide(board, way)[0])))
    pairs = Encoding(game, "features").observe(View(board))[288:].reshape(24, 4)
    assert pairs.any(axis=1).nonzero()[0].tolist() == [0, 1, 12]
    assert np.allclose(pairs[[0, 1, 12]], [[1, 0, 0, 0], [0, 0, 2 / 17, 0], [0, 1, 1 / 17, 0]])


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("2048", {"stuck_after": 2}),
        ("2048", {"top_tile": 16, "punish_illegal": True, "observation": "afterstates"}),
        ("2048", {"max_episode_steps": 30, "observation": "features"}),
        ("Tetris", {"stuck_after": 2, "max_pieces": 22, "reward": "shaped", "preview": True}),
        ("Tetris", {"punish_illegal": True, "observation": "afterstates"}),
    ],
)
def test_a_vector_plays_the_games_of_as_many_single_environments(name, arguments):
    native, loop = (
        gymnasium.make_vec(f"GameArcade/{name}-v0", 6, mode, **arguments) for mode in (None, "sync")
    )
    assert isinstance(native, KernelVectorEnv)
    assert native.observation_space == loop.observation_space

    def both(method, *arguments, **keywords):
        ours, theirs = (getattr(envs, method)(*arguments, **keywords) for envs in (native, loop))
        assert data_equivalence(ours, theirs, exact=True)
        return ours

    random, finished, (_, info) = np.random.default_rng(0), 0, both("reset", seed=7)
    for step in range(300):
        *_, ended, cut_short, info = both("step", pick(random, info["action_mask"], slips=0.4))
        finished += (ended | cut_short).sum()
        if step == 100:
            native = pickle.loads(pickle.dumps(native))
        if step == 200:
            _, info = both("reset")
    assert finished > 6


def test_a_vector_resets_some_games_to_a_position():
    envs = gymnasium.make_vec("GameArcade/Tetris-v0", 3)
    before, _ = envs.reset(seed=[4, 5, 4])
    assert np.array_equal(before[0], before[2])
    chosen = np.array([False, True, False])
    after, _ = envs.reset(options={"reset_mask": chosen, "board": ["###......."], "piece": "O"})
    assert after[:, :200].sum(axis=1).tolist() == [0, 3, 0]
    assert np.array_equal(after[~chosen], before[~chosen])


@pytest.mark.parametrize("actions", [[0, 4], [-1, 0], [0], [0.0, 1.0], 1])
def test_a_vector_refuses_actions_outside_its_space(actions):
    envs = gymnasium.make_vec("GameArcade/2048-v0", 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(ArcadeError, match=r"outside the space|2 whole numbers"):
        envs.step(actions)


@pytest.mark.parametrize("arguments", [{"rules": "modern"}, {"render_mode": "ansi"}])
def test_what_the_kernels_cannot_do_is_left_to_a_loop(arguments):
    envs = gymnasium.make_vec("GameArcade/Tetris-v0", 2, **arguments)
    assert isinstance(envs, gymnasium.vector.SyncVectorEnv)
    assert envs.reset(seed=1)[0] in envs.observation_space
