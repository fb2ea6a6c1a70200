"""Times the environments beside Gymnasium's CartPole, in steps a second of processor time.

Each plays random legal moves once, and is then timed on repeating them from the same seed. So the
time is that of `step` and `reset` alone, and no step is an illegal one that does nothing.
"""

import statistics
import time
from typing import Any

import gymnasium
import numpy as np

import game_arcade.envs  # noqa: F401

ROUNDS = 7
GAMES = 1024


class Trial:
    def __init__(self, env: Any, steps: int) -> None:
        self._env, self._games = env, getattr(env, "num_envs", 0)
        self._actions: list[Any] = []
        random, (_, info) = np.random.default_rng(0), env.reset(seed=0)
        for _ in range(steps):
            mask = info.get("action_mask", np.ones(2))  # CartPole has none
            self._actions.append((random.random(mask.shape) * mask).argmax(axis=-1))
            *_, ended, cut_short, info = env.step(self._actions[-1])
            if not self._games and (ended or cut_short):
                _, info = env.reset()

    def speed(self) -> float:
        env, alone = self._env, not self._games
        env.reset(seed=0)
        began = time.process_time()
        for action in self._actions:
            _, _, ended, cut_short, _ = env.step(action)
            if alone and (ended or cut_short):
                env.reset()
        return len(self._actions) * (self._games or 1) / (time.process_time() - began)


def main() -> None:
    make, make_vec = gymnasium.make, gymnasium.make_vec
    trials = {
        "CartPole": Trial(make("CartPole-v1"), 20_000),
        "2048": Trial(make("GameArcade/2048-v0"), 20_000),
        "Classic Tetris": Trial(make("GameArcade/Tetris-v0"), 20_000),
        "Modern Tetris": Trial(make("GameArcade/Tetris-v0", rules="modern"), 1000),
        f"2048 x {GAMES}": Trial(make_vec("GameArcade/2048-v0", GAMES), 500),
        f"Classic Tetris x {GAMES}": Trial(make_vec("GameArcade/Tetris-v0", GAMES), 300),
    }
    # They take turns, so that a busy spell slows all alike.
    rounds = [{name: trial.speed() for name, trial in trials.items()} for _ in range(ROUNDS)]
    speeds = {name: statistics.median(each[name] for each in rounds) for name in trials}
    for name, speed in speeds.items():
        print(f"{name:<22}{speed:>12,.0f} steps a second{speed / speeds['CartPole']:>8.2f} x")


if __name__ == "__main__":
    main()
