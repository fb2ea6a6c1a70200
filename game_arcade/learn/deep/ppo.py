"""Proximal policy optimisation (Schulman et al., 2017), with generalised advantages.

The policy plays for a while, drawing each move from its probabilities. A critic says how much
better than expected each move turned out, and the policy leans towards the better ones, but no
further than the clip allows, since its moves only speak for policies like the one that made them.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch

from game_arcade.learn.deep.actor_critic import ActorCritic
from game_arcade.learn.deep.games import Moves
from game_arcade.learn.deep.params import PpoTraining
from game_arcade.learn.deep.task import Floats, States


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


class Ppo(ActorCritic):
    method = "ppo"
    params: PpoTraining

    def learn(self, moves: Moves, logs: Floats) -> Iterator[None]:
        params = self.params
        values, later = self.values(moves.states), self.values(moves.next_states)
        gains = advantages(moves, values, later, params.discount, params.trace_decay)
        columns: list[Any] = [np.concatenate(moves.states), moves.actions.ravel(), logs]
        columns += [gains.ravel(), (gains + values).ravel()]
        for _ in range(params.epochs):
            order = self.random.permutation(len(logs))
            for rows in np.array_split(order, max(1, len(order) // params.batch)):
                self.update(*(column[rows] for column in columns))
                yield

    def update(
        self, states: States, actions: States, old_logs: Floats, gains: Floats, returns: Floats
    ) -> None:
        tensor = self.scorer.tensor
        logs = self.scorer.all_actions(states).log_softmax(1)
        ratios = (logs.gather(1, tensor(actions)[:, None])[:, 0] - tensor(old_logs)).exp()
        gain = clipped_gain(
            ratios, tensor((gains - gains.mean()) / (gains.std() + 1e-6)), self.params.clip
        )
        self.ascend(gain, logs, states, returns)
