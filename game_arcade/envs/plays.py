"""The game behind a single-agent environment: on kernels, or on the plain rules with opponents."""

from typing import Any, Protocol, TypeAlias

import numpy as np

from game_arcade.core.agent import Budget
from game_arcade.core.codec import Shaping
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json, actor
from game_arcade.core.rng import agent_seed, derive_seed
from game_arcade.envs.encoding import Encoding, Mask, Observation
from game_arcade.envs.opponents import Opponents

Outcome: TypeAlias = tuple[float, bool, bool, bool]
"""The reward, and whether the action was legal, the game has ended, and it was cut short."""


class Play(Protocol):
    def start(self, seed: int, position: Any) -> None:
        """`position` is a view, or None for the usual start."""

    def step(self, number: int) -> Outcome:
        """An illegal action changes nothing."""

    def observation(self) -> Observation: ...

    def mask(self) -> Mask: ...

    def score(self) -> float: ...

    def view(self) -> Any: ...


class KernelPlay:
    """A batch of one."""

    def __init__(self, encoding: Encoding, **settings: Json) -> None:
        assert encoding.codec.batch
        self.settings, self._kind = settings, encoding.kind
        self._batch, self._actions = encoding.codec.batch(1, **settings), np.zeros(1, np.int64)
        self.start(0, None)

    def start(self, seed: int, position: Any) -> None:
        self._batch.start(0, seed, position)

    def step(self, number: int) -> Outcome:
        batch, self._actions[0] = self._batch, number
        legal = batch.masks.item(number) == 1
        batch.step(self._actions)
        return batch.rewards.item(), legal, batch.ended.item(), batch.capped.item()

    def observation(self) -> Observation:
        observation: Observation = self._batch.observe(self._kind)[0]
        return observation

    def mask(self) -> Mask:
        mask: Mask = self._batch.masks[0].copy()
        return mask

    def score(self) -> float:
        return float(self._batch.scores.item())

    def view(self) -> Any:
        return self._batch.view(0)


class RulesPlay:
    def __init__(
        self,
        encoding: Encoding,
        opponents: Opponents | None = None,
        seat: int | None = 0,
        shaping: Shaping | None = None,
    ) -> None:
        """Without a `seat`, one is drawn for each game."""
        self._encoding, self._opponents, self._shaping = encoding, opponents, shaping
        self._game, self._fixed_seat, self.seat = encoding.game, seat, seat or 0
        self._budget = Budget()
        self._arrive(self._game.start(0))

    def start(self, seed: int, position: Any) -> None:
        game = self._encoding.game
        if position is None:
            state, seat = game.start(seed), derive_seed(seed, "seat") % game.seats
        else:
            game, state = self._encoding.codec.resume(position, seed)
            seat = actor(game, state, game.legal_actions(position)[0]) or 0
        self._game, self._budget = game, Budget(agent_seed(seed))
        self.seat = seat if self._fixed_seat is None else self._fixed_seat
        self._arrive(self._after_replies(state))
        if not self._choices:
            raise ArcadeError(f"the game was over before seat {self.seat} had a move")

    def step(self, number: int) -> Outcome:
        game, before, legal = self._game, self._state, number in self._choices
        reward = 0.0
        if legal:
            self._arrive(self._after_replies(game.apply(before, self._choices[number])))
            gain = self.score() - game.scores(before)[self.seat]
            reward = self._shaping(before, self._state) if self._shaping else gain
        over = not self._choices
        capped = over and bool(game.figures(self._state, self.seat).get("capped"))
        return reward, legal, over and not capped, capped

    def observation(self) -> Observation:
        return self._encoding.observe(self._view)

    def mask(self) -> Mask:
        return self._encoding.mask(self._choices)

    def score(self) -> float:
        return float(self._game.scores(self._state)[self.seat])

    def view(self) -> Any:
        return self._view

    def _after_replies(self, state: Any) -> Any:
        game = self._game
        while self._opponents and (mover := game.turn(state)) not in (None, self.seat):
            opponent = self._opponents.after((mover - self.seat) % game.seats)
            state = game.apply(state, opponent.decide(game.view(state, mover), self._budget).action)
        return state

    def _arrive(self, state: Any) -> None:
        self._state, self._view = state, self._game.view(state, self.seat)
        over = self._game.turn(state) is None
        self._choices = {} if over else self._encoding.choices(self._view)
