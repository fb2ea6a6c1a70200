"""Proximal policy optimisation (Schulman et al., 2017), with generalised advantages.

The policy plays for a while, drawing each move from its probabilities. A critic says how much
better than expected each move turned out, and the policy leans towards the better ones, but no
further than the clip allows, since its moves only speak for policies like the one that made them.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import nn

from game_arcade.core.game import AnyGame
from game_arcade.core.trainer import Start
from game_arcade.learn.deep.learner import Learner, Moves
from game_arcade.learn.deep.params import PpoTraining
from game_arcade.learn.deep.scorer import Network
from game_arcade.learn.deep.task import Floats, States, Subject

_CRITIC_SHARE = 0.5


def advantages(
    moves: Moves, values: Floats, later: Floats, discount: float, decay: float
) -> Floats:
    """By move and game. `later` is the critic's value of each move's next state."""
    sums: Floats = moves.rewards + discount * later * ~moves.ended - values
    for at in range(len(sums) - 2, -1, -1):
        sums[at] += discount * decay * sums[at + 1] * ~moves.stopped[at]
    return sums


def clipped_gain(ratios: torch.Tensor, gains: torch.Tensor, clip: float) -> torch.Tensor:
    return torch.minimum(ratios * gains, ratios.clamp(1 - clip, 1 + clip) * gains).mean()


class Ppo(Learner):
    method = "ppo"

    def __init__(self, subject: Subject, game: AnyGame, params: PpoTraining, start: Start) -> None:
        super().__init__(subject, game, params, start)
        self.params, self.critic = params, Network(self.task, params, 1)
        self.optimise(nn.ModuleDict({"policy": self.scorer, "critic": self.critic}), start)
        self._hesitation = 1.0

    @property
    def exploration(self) -> float:
        return self._hesitation

    def work(self) -> Iterator[int]:
        params = self.params
        while True:
            played = []
            for _ in range(params.horizon):
                played.append(self.act())
                yield params.parallel_games
            moves = Moves(*map(np.stack, zip(*(moves for moves, _ in played), strict=True)))
            values, later = self.values(moves.states), self.values(moves.next_states)
            gains = advantages(moves, values, later, params.discount, params.trace_decay)
            logs = np.concatenate([logs for _, logs in played])
            columns: list[Any] = [np.concatenate(moves.states), moves.actions.ravel(), logs]
            columns += [gains.ravel(), (gains + values).ravel()]
            for _ in range(params.epochs):
                order = self.random.permutation(len(logs))
                for rows in np.array_split(order, max(1, len(order) // params.batch)):
                    self.update(*(column[rows] for column in columns))
                    yield 0

    def act(self) -> tuple[Moves, Floats]:
        """Also gives the logarithm of each move's probability."""
        options = self.task.options(self.games.states)
        with torch.inference_mode():
            logs = self.scorer.all_actions(self.games.states, options).log_softmax(1).cpu().numpy()
        noisy = logs + self.random.gumbel(size=logs.shape)
        actions = np.where(options.legal, noisy, -np.inf).argmax(1)
        self._hesitation = 1 - float(np.exp(logs.max(1)).mean())
        return self.games.play(options, actions), logs[np.arange(len(actions)), actions]

    @torch.inference_mode()
    def values(self, states: States) -> Floats:
        values: Floats = np.stack([self.critic(row)[:, 0].cpu().numpy() for row in states])
        return values

    def update(
        self, states: States, actions: States, old_logs: Floats, gains: Floats, returns: Floats
    ) -> None:
        tensor = self.scorer.tensor
        logs = self.scorer.all_actions(states).log_softmax(1)
        ratios = (logs.gather(1, tensor(actions)[:, None])[:, 0] - tensor(old_logs)).exp()
        gain = clipped_gain(
            ratios, tensor((gains - gains.mean()) / (gains.std() + 1e-6)), self.params.clip
        )
        entropy = -(logs.exp() * logs).sum(1).mean()
        error = nn.functional.huber_loss(self.critic(states)[:, 0], tensor(returns))
        self.descend(_CRITIC_SHARE * error - gain - self.params.entropy * entropy)
        self.losses.append(float(error.detach()))
