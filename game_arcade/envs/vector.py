"""Many solo games stepped by one kernel. They are the games of Gymnasium's `SyncVectorEnv`."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.rng import SEED_LIMIT
from game_arcade.envs.encoding import Mask, Observation
from game_arcade.envs.plays import KernelPlay
from game_arcade.envs.single import ILLEGAL_PENALTY, SingleEnv

Flags = NDArray[np.bool_]


def vectored(name: str, num_envs: int, **arguments: Any) -> VectorEnv[Any, Any, Any]:
    """Rendering, and rules that no kernel plays, are left to a loop."""
    if num_envs < 1:
        raise ArcadeError(f"num_envs is 1 or more, not {num_envs}")
    make = partial(gymnasium.make, name, **arguments)
    env = cast("SingleEnv", make().unwrapped)
    if env.render_mode or not isinstance(env.play, KernelPlay):
        return SyncVectorEnv([make] * num_envs)
    return KernelVectorEnv(env, env.play, num_envs, arguments.get("max_episode_steps") or 0)


class KernelVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """A finished game starts again on its next step, whose action is ignored."""

    def __init__(self, env: SingleEnv, play: KernelPlay, num_envs: int, most_steps: int) -> None:
        """The games are set up as `env` is."""
        assert env.encoding.codec.batch
        self._env, self.num_envs, self._most_steps = env, num_envs, most_steps
        self._batch = env.encoding.codec.batch(num_envs, **play.settings)
        self.metadata = dict(env.metadata)
        if modes := getattr(gymnasium.vector, "AutoresetMode", None):  # from Gymnasium 1.1
            self.metadata["autoreset_mode"] = modes.NEXT_STEP
        self.single_action_space = env.action_space
        self.single_observation_space = env.observation_space
        self.action_space = batch_space(env.action_space, num_envs)
        self.observation_space = batch_space(env.observation_space, num_envs)
        self._randoms: dict[int, np.random.Generator] = {}
        self._first_action = np.arange(num_envs) * env.encoding.codec.actions  # in the masks
        self._all = np.ones(num_envs, bool)
        self._finished = np.zeros(num_envs, bool)
        self._refused = np.zeros(num_envs, bool)  # at their last step
        self._steps = np.zeros(num_envs, np.int64)
        self._refusals = np.zeros(self._batch.masks.shape, np.int64)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """One seed is that of the first game, and the others count up from it."""
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", self._all), bool)
        position = self._env.encoding.position(options)
        seeds: Any = [None] * self.num_envs if seed is None else seed
        seeds = seeds if np.ndim(seeds) else range(seeds, seeds + self.num_envs)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ArcadeError(f"a list of seeds or a reset_mask needs {self.num_envs} entries")
        super().reset(seed=seeds[0])
        for at in np.flatnonzero(chosen).tolist():
            if seeds[at] is not None or at not in self._randoms:
                self._randoms[at] = np.random.default_rng(seeds[at])
        self._start(chosen, position)
        self._finished &= ~chosen
        return self._shown(np.zeros(self.num_envs, bool))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        batch, numbers, playing = self._batch, self._numbers(actions), ~self._finished
        illegal = playing & (batch.masks.take(self._first_action + numbers) == 0)
        batch.step(numbers)
        self._steps += 1
        rewards = np.where(playing, batch.rewards, 0.0)
        ended, cut_short = batch.ended & playing, batch.capped & playing
        if self._most_steps > 0:
            cut_short |= playing & (self._steps >= self._most_steps)
        if self._env.punish_illegal:
            rewards[illegal], ended[illegal] = ILLEGAL_PENALTY, True
        elif illegal.any():
            self._refusals[illegal & ~self._refused] = 0
            tried = np.flatnonzero(illegal), numbers[illegal]
            self._refusals[tried] += 1
            cut_short[illegal] |= self._refusals[tried] >= self._env.stuck_after
        self._start(self._finished, None)
        self._finished, self._refused = ended | cut_short, illegal.copy()
        observations, info = self._shown(illegal)
        return observations, rewards, ended, cut_short, info

    def action_masks(self) -> Mask:
        return self._batch.masks.copy()

    def _numbers(self, actions: ArrayLike) -> NDArray[np.int64]:
        """The kernels check no index, so this has to."""
        if len(self._randoms) < self.num_envs:
            raise gymnasium.error.ResetNeeded("Call reset before step")
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            raise IllegalActionError(
                f"The actions should be {self.num_envs} whole numbers, "
                f"not {numbers.dtype} of shape {numbers.shape}"
            )
        for extreme in (numbers.min(), numbers.max()):
            self._env.encoding.number(int(extreme))
        return numbers.astype(np.int64)

    def _start(self, chosen: Flags, position: Any) -> None:
        (games,) = chosen.nonzero()
        for at in games.tolist():
            self._batch.start(at, int(self._randoms[at].integers(SEED_LIMIT)), position)
        self._steps[games] = self._refused[games] = 0

    def _shown(self, illegal: Flags) -> tuple[Observation, dict[str, Any]]:
        scores = self._batch.scores.copy()
        info = {"action_mask": self.action_masks(), "illegal": illegal, "score": scores}
        # Gymnasium's wrappers expect to be told which games have each key.
        present = {f"_{key}": self._all.copy() for key in info}
        return self._batch.observe(self._env.encoding.kind), info | present
