"""A PettingZoo environment for the games with several seats."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from game_arcade.core.codec import PLAIN
from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.rng import SEED_LIMIT
from game_arcade.envs.encoding import Encoding
from game_arcade.envs.rendering import RENDER_MODES, check_render_mode, render
from game_arcade.registry import game_entry


def table_game(name: str, rules: str | None, house_rules: Mapping[str, Json]) -> AnyGame:
    """With the limits of `eval`, since a match between poor players may never end."""
    entry = game_entry(name)
    limits = entry.eval_options.get(entry.make(rules).rules, {})
    game = entry.make(rules, {**limits, **house_rules})
    if game.seats < 2:
        raise ArcadeError(f"{name} is played alone under these rules; use its Gymnasium form")
    return game


class TableEnv(AECEnv):  # type: ignore[misc]
    """The seats are `player_0` and so on. A reward is the rise in a seat's score."""

    metadata = {"name": "game_arcade_v0", "render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        rules: str | None = None,
        render_mode: str | None = None,
        *,
        observation: str = PLAIN,
        **house_rules: Json,
    ) -> None:
        super().__init__()
        self.game = table_game(game, rules, house_rules)
        self.render_mode = check_render_mode(render_mode)
        self._encoding = Encoding(self.game, observation)
        self._random = np.random.default_rng()
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.seats)]
        actions = self._encoding.codec.actions
        self._action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=self._encoding.observation_space(),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        # PettingZoo's own checker passes this, and expects it to be ignored.
        position = self._encoding.position(None if options == {"options": 1} else options)
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        game, seed = self._encoding.game, int(self._random.integers(SEED_LIMIT))
        resume = self._encoding.codec.resume
        self.game, state = (game, game.start(seed)) if position is None else resume(position, seed)
        self._arrive(state)

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(self._state, self.possible_agents.index(agent))
        mask = self._encoding.mask(self._choices if agent == self.agent_selection else [])
        return {"observation": self._encoding.observe(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if (number := self._encoding.number(action)) not in self._choices:
            raise IllegalActionError(f"The action {action} is not in {agent}'s action mask")
        before = self.game.scores(self._state)
        self._arrive(self.game.apply(self._state, self._choices[number]))
        gains = np.subtract(self.game.scores(self._state), before, dtype=float).tolist()
        self.rewards = dict(zip(self.possible_agents, gains, strict=True))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()

    def render(self) -> Any:
        """As the seat to move sees it."""
        view = self.game.view(self._state, self.game.turn(self._state) or 0)
        return render(self.render_mode, self.game, view)

    def close(self) -> None:
        """Nothing is held open."""

    def _arrive(self, state: Any) -> None:
        self._state, seat = state, self.game.turn(state)
        self.agent_selection = self.possible_agents[seat or 0]
        self.terminations = dict.fromkeys(self.agents, seat is None)
        view = self.game.view(state, seat or 0)
        self._choices = {} if seat is None else self._encoding.choices(view)
        if self.render_mode == "human":
            self.render()
