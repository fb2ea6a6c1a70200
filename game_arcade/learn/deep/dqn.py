"""Deep Q-learning (Mnih et al., 2015), with its usual refinements as switches.

Each move is stored. A batch of stored moves is then pulled towards its targets: the rewards that
followed, plus the best value that a target network sees in the state after them.
"""

import copy
from collections.abc import Iterator

import numpy as np
import torch
from torch import nn

from game_arcade.core.game import AnyGame
from game_arcade.core.trainer import Start, Tensors
from game_arcade.learn.deep.learner import Learner
from game_arcade.learn.deep.params import DqnTraining
from game_arcade.learn.deep.replay import Batch, Replay
from game_arcade.learn.deep.task import Subject
from game_arcade.learn.networks import load_weights, weights_of


class Dqn(Learner):
    method = "dqn"

    def __init__(self, subject: Subject, game: AnyGame, params: DqnTraining, start: Start) -> None:
        super().__init__(subject, game, params, start)
        self.params = params
        self.optimise(self.scorer, start)
        self.target = self.scorer if params.target == "none" else copy.deepcopy(self.scorer)
        self._named_target = nn.ModuleDict({"target": self.target})
        self.replay = Replay(params.buffer, params.parallel_games, self.games.states.shape[1])
        if start.state:
            self.replay.restore(start.state)
            if params.target != "none":
                load_weights(self._named_target, start.state)

    @property
    def exploration(self) -> float:
        params = self.params
        decayed = params.exploration * params.exploration_decay**self.games_done
        return max(params.least_exploration, decayed)

    def extra_state(self) -> Tensors:
        return {**self.replay.state(), **weights_of(self._named_target)}

    def work(self) -> Iterator[int]:
        params, since_update, since_copy = self.params, 0.0, 0
        while True:
            self.act()
            yield params.parallel_games
            if len(self.replay) < min(params.warm_up, params.buffer - params.parallel_games):
                continue
            since_update += params.parallel_games
            since_copy += params.parallel_games
            while since_update >= params.update_every:
                since_update -= params.update_every
                self.update()
                if params.target == "soft":
                    self.follow(params.target_rate)
                yield 0
            if params.target == "hard" and since_copy >= params.target_every:
                since_copy = 0
                self.follow(1.0)

    def act(self) -> None:
        states = self.games.states
        options = self.task.options(states)
        with torch.inference_mode():
            values = self.scorer.all_actions(states, options).cpu().numpy()
        at_random = self.random.random(len(states)) < self.exploration
        any_legal = (self.random.random(values.shape) + options.legal).argmax(1)
        actions = np.where(at_random, any_legal, values.argmax(1))
        self.replay.add(self.games.play(options, actions))

    @torch.no_grad()
    def targets(self, batch: Batch) -> torch.Tensor:
        going_on = batch.later_shares > 0
        states, later = batch.later_states[going_on], np.zeros(len(going_on), np.float32)
        options = self.task.options(states)
        if self.params.double:
            # A maximum over noisy values runs high, unless another network judges the choice.
            choices = self.scorer.all_actions(states, options).argmax(1).cpu().numpy()
            later[going_on] = self.target.chosen(states, choices, options).cpu().numpy()
        else:
            later[going_on] = self.target.all_actions(states, options).amax(1).cpu().numpy()
        return self.scorer.tensor(batch.returns + batch.later_shares * later)

    def update(self) -> None:
        params = self.params
        batch = self.replay.sample(
            params.batch, params.steps, params.discount, self.random, by_priority=params.prioritised
        )
        values, targets = self.scorer.chosen(batch.states, batch.actions), self.targets(batch)
        measure = nn.functional.huber_loss if params.loss == "huber" else nn.functional.mse_loss
        loss = (
            measure(values, targets, reduction="none") * self.scorer.tensor(batch.weights)
        ).mean()
        self.descend(loss)
        self.losses.append(float(loss.detach()))
        if params.prioritised:
            self.replay.note_errors(batch.rows, (values.detach() - targets).cpu().numpy())

    @torch.no_grad()
    def follow(self, rate: float) -> None:
        for own, ahead in zip(self.target.parameters(), self.scorer.parameters(), strict=True):
            own.lerp_(ahead, rate)
