"""Gymnasium environments for the solo games."""

from typing import Any, SupportsFloat

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.rng import SEED_LIMIT
from game_arcade.envs.rendering import RENDER_MODES, check_render_mode, render
from game_arcade.registry import game_entry

Observation = NDArray[np.float32]
Transition = tuple[Observation, SupportsFloat, bool, bool, dict[str, Any]]
ILLEGAL_PENALTY = -100.0


class _SoloEnv(gymnasium.Env[Observation, np.int64]):
    """The reward is the rise in the score. An illegal action changes nothing."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(self, game: AnyGame, render_mode: str | None) -> None:
        self.game, self.render_mode = game, check_render_mode(render_mode)
        self._entry = game_entry(game.name)
        self._codec = self._entry.parts.codec()(game)
        self._arrive(game.start(0))
        self.action_space = spaces.Discrete(self._codec.actions)
        self.observation_space = spaces.Box(0, 1, self._observation().shape, np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._arrive(self.game.start(int(self.np_random.integers(SEED_LIMIT))))
        return self._observation(), self._info(illegal=False)

    def step(self, action: np.int64 | int) -> Transition:
        before, legal = self._score(), int(action) in self._choices
        if legal:
            self._arrive(self.game.apply(self._state, self._choices[int(action)]))
        cut_short = bool(self.game.figures(self._state, 0).get("capped"))
        ended = self.game.turn(self._state) is None and not cut_short
        reward = self._score() - before
        return self._observation(), reward, ended, cut_short, self._info(illegal=not legal)

    def action_masks(self) -> NDArray[np.int8]:
        return self._codec.mask(list(self._choices))

    def render(self) -> Any:
        return render(self.render_mode, self._entry, self.game, self._view)

    def _arrive(self, state: Any) -> None:
        self._state, self._view = state, self.game.view(state, 0)
        over = self.game.turn(state) is None
        self._choices = {} if over else self._codec.choices(self.game, self._view)

    def _score(self) -> float:
        return float(self.game.scores(self._state)[0])

    def _observation(self) -> Observation:
        return self._codec.observation(self._view)

    def _info(self, *, illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "illegal": illegal, "score": self._score()}


class Twenty48Env(_SoloEnv):
    def __init__(
        self,
        render_mode: str | None = None,
        top_tile: int | None = None,
        punish_illegal: bool = False,
    ) -> None:
        """Reaching `top_tile` ends a game. So does an illegal move, at −100, if it is punished."""
        if top_tile is not None and (top_tile < 8 or top_tile & top_tile - 1):
            raise ArcadeError(f"top_tile is a power of two from 8 up, not {top_tile}")
        super().__init__(game_entry("2048").make(), render_mode)
        self._top_tile, self._punish_illegal = top_tile, punish_illegal

    def step(self, action: np.int64 | int) -> Transition:
        observation, reward, ended, cut_short, info = super().step(action)
        if info["illegal"] and self._punish_illegal:
            return observation, ILLEGAL_PENALTY, True, cut_short, info
        reached = self._top_tile is not None and max(self._view.board) >= self._top_tile
        return observation, reward, ended or reached, cut_short, info


class TetrisEnv(_SoloEnv):
    def __init__(
        self, render_mode: str | None = None, rules: str = "classic", **house_rules: Json
    ) -> None:
        super().__init__(game_entry("tetris").make(rules, house_rules), render_mode)
