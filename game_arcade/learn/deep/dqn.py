"""Deep Q-learning (Mnih et al., 2015), with its usual refinements as switches.

Each move is stored. A batch of stored moves is then pulled towards its targets: the rewards that
followed, plus the best value that a target network sees in the state after them.
"""

import copy
from collections.abc import Iterator

import numpy as np
import torch
from torch import nn

from game_arcade.core import sights
from game_arcade.core.game import AnyGame
from game_arcade.core.trainer import Start, Tensors
from game_arcade.learn.deep.learner import PlayingLearner
from game_arcade.learn.deep.params import DqnTraining
from game_arcade.learn.deep.replay import Batch, Replay
from game_arcade.learn.deep.task import Subject
from game_arcade.learn.networks import load_weights, weights_of


class Dqn(PlayingLearner):
    method = "dqn"

    def __init__(self, subject: Subject, game: AnyGame, params: DqnTraining, start: Start) -> None:
        super().__init__(subject, game, params, start)
        self.params = params
        self.optimise(self.scorer)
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
        self.replay.add(self.games.play(options, actions), at_random)
        self.traces["exploration"] = self.exploration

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
        before = self._values_in_sight(batch) if self.start.watched() else None
        self.descend(loss)

        errors, scale = (targets - values.detach()).cpu().numpy(), self.task.reward_scale
        if params.prioritised:
            self.replay.note_errors(batch.rows, errors)
        self.traces = {
            "loss": float(loss.detach()),
            "td_error": scale * float(np.abs(errors).mean()),
            "mean_q": scale * float(values.detach().mean()),
        }
        if before is not None:
            self.sights = [self._sight(batch, before, float(targets[0]) * scale)]

    @torch.no_grad()
    def follow(self, rate: float) -> None:
        for own, ahead in zip(self.target.parameters(), self.scorer.parameters(), strict=True):
            own.lerp_(ahead, rate)

    @torch.no_grad()
    def _values_in_sight(self, batch: Batch) -> list[float]:
        values: list[float] = (
            self.scorer.all_actions(batch.states[:1])[0] * self.task.reward_scale
        ).tolist()
        return values

    def _sight(self, batch: Batch, before: list[float], target: float) -> sights.Update:
        """What the update has done for the first move of its batch."""
        task, params, taken = self.task, self.params, int(batch.actions[0])
        view, share = task.view_of(batch.states[0]), float(batch.later_shares[0])
        numbers = task.action_numbers(view, self.game.legal_actions(view))
        reward = float(batch.returns[0]) * task.reward_scale
        return sights.Update(
            view=view,
            action=next((action for action, at in numbers.items() if at == taken), None),
            explored=self.replay.explored(batch.rows[0]),
            later_view=task.view_of(batch.later_states[0]) if share else None,
            reward=reward,
            discount=share,
            later=(target - reward) / share if share else 0.0,
            later_meaning=sights.BEST_LATER(count=params.steps) if share else sights.GAME_ENDED(),
            target=target,
            before=before[taken],
            after=self._values_in_sight(batch)[taken],
            step=sights.BY_GRADIENT(others=params.batch - 1, rate=params.learning_rate),
            values={action: before[at] for action, at in numbers.items()},
        )
