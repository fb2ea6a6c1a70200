"""What all the Gymnasium environments share: the episode, and what an illegal action does."""

from typing import Any, SupportsFloat, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces

from game_arcade.core.errors import ArcadeError
from game_arcade.core.rng import SEED_LIMIT
from game_arcade.envs.encoding import Encoding, Mask, Observation
from game_arcade.envs.plays import Play
from game_arcade.envs.rendering import RENDER_MODES, check_render_mode, render

Transition: TypeAlias = tuple[Observation, SupportsFloat, bool, bool, dict[str, Any]]
ILLEGAL_PENALTY = -100.0
STUCK_AFTER = 100
"""How often one action may be refused in one position. Counting all refusals together would cut
short a learner that is still searching a large space for a legal action."""


class SingleEnv(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        encoding: Encoding,
        play: Play,
        render_mode: str | None,
        punish_illegal: bool,
        stuck_after: int,
    ) -> None:
        if not isinstance(stuck_after, int) or stuck_after < 1:
            raise ArcadeError(f"stuck_after is a whole number from 1 up, not {stuck_after!r}")
        self.game, self.encoding, self.play = encoding.game, encoding, play
        self.render_mode = check_render_mode(render_mode)
        self.punish_illegal, self.stuck_after = punish_illegal, stuck_after
        self.action_space = spaces.Discrete(encoding.codec.actions)
        self.observation_space = encoding.observation_space()
        self._refusals: dict[int, int] = {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        position = self.encoding.position(options)
        super().reset(seed=seed)
        self.play.start(int(self.np_random.integers(SEED_LIMIT)), position)
        self._refusals.clear()
        return self._shown(illegal=False)

    def step(self, action: np.int64 | int) -> Transition:
        number = self.encoding.number(action)
        reward, legal, ended, cut_short = self.play.step(number)
        if legal:
            self._refusals.clear()
        elif self.punish_illegal:
            reward, ended = ILLEGAL_PENALTY, True
        else:
            self._refusals[number] = refused = self._refusals.get(number, 0) + 1
            cut_short |= refused >= self.stuck_after
        observation, info = self._shown(illegal=not legal)
        return observation, reward, ended, cut_short, info

    def action_masks(self) -> Mask:
        return self.play.mask()

    def render(self) -> Any:
        return render(self.render_mode, self.game, self.play.view())

    def _shown(self, *, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.play.mask(), "illegal": illegal, "score": self.play.score()}
        return self.play.observation(), info
