"""What `a2c` and `ppo` share: a policy that plays, and a critic that says what to expect."""

from abc import abstractmethod
from collections.abc import Iterator

import numpy as np
import torch
from torch import nn

from game_arcade.core.game import AnyGame
from game_arcade.core.trainer import Start
from game_arcade.learn.deep.games import Moves
from game_arcade.learn.deep.learner import PlayingLearner
from game_arcade.learn.deep.params import A2cTraining
from game_arcade.learn.deep.scorer import Network
from game_arcade.learn.deep.task import Floats, States, Subject

_CRITIC_SHARE = 0.5


class ActorCritic(PlayingLearner):
    def __init__(self, subject: Subject, game: AnyGame, params: A2cTraining, start: Start) -> None:
        super().__init__(subject, game, params, start)
        self.params, self.critic = params, Network(self.task, params, 1)
        self.optimise(nn.ModuleDict({"policy": self.scorer, "critic": self.critic}))

    @abstractmethod
    def learn(self, moves: Moves, logs: Floats) -> Iterator[None]:
        """From the latest moves, by move and game. Pauses after each update."""

    def work(self) -> Iterator[int]:
        while True:
            played = []
            for _ in range(self.params.horizon):
                played.append(self.act())
                yield self.params.parallel_games
            moves = Moves(*map(np.stack, zip(*(moves for moves, _ in played), strict=True)))
            yield from (0 for _ in self.learn(moves, np.concatenate([logs for _, logs in played])))

    def act(self) -> tuple[Moves, Floats]:
        """Also gives the logarithm of each move's probability."""
        options = self.task.options(self.games.states)
        with torch.inference_mode():
            logs = self.scorer.all_actions(self.games.states, options).log_softmax(1).cpu().numpy()
        noisy = logs + self.random.gumbel(size=logs.shape)
        actions = np.where(options.legal, noisy, -np.inf).argmax(1)
        self.traces["exploration"] = 1 - float(np.exp(logs.max(1)).mean())
        self.traces["entropy"] = -float((np.exp(logs) * logs).sum(1).mean())
        return self.games.play(options, actions), logs[np.arange(len(actions)), actions]

    @torch.inference_mode()
    def values(self, states: States) -> Floats:
        values: Floats = np.stack([self.critic(row)[:, 0].cpu().numpy() for row in states])
        return values

    def ascend(
        self, gain: torch.Tensor, logs: torch.Tensor, states: States, returns: Floats
    ) -> None:
        """One step towards more `gain`, more open options, and a critic nearer to `returns`."""
        entropy = -(logs.exp() * logs).sum(1).mean()
        values, targets = self.critic(states)[:, 0], self.scorer.tensor(returns)
        error = nn.functional.huber_loss(values, targets)
        self.descend(_CRITIC_SHARE * error - gain - self.params.entropy * entropy)
        self.traces["loss"] = float(error.detach())
        self.traces["td_error"] = self.task.reward_scale * float(
            (targets - values.detach()).abs().mean()
        )
        self.traces["mean_q"] = self.task.reward_scale * float(values.detach().mean())
