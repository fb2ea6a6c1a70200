"""Imitation, or behaviour cloning (Pomerleau, 1988): learning to make the moves in some records.

There is no reward. The network gives each move a probability, and is pulled towards the move that
was really made. It is the policy network of `ppo` and `a2c`, which can take it on from there.
"""

from collections.abc import Iterator

import numpy as np
import torch
from torch import nn

from game_arcade.core.game import AnyGame
from game_arcade.core.trainer import Start, Step
from game_arcade.learn.deep.learner import Learner
from game_arcade.learn.deep.params import ImitationTraining
from game_arcade.learn.deep.task import States, Subject
from game_arcade.learn.examples import HELD_BACK_ONE_IN, check_enough, recorded_moves


class Imitation(Learner):
    method = "imitation"

    def __init__(
        self, subject: Subject, game: AnyGame, params: ImitationTraining, start: Start
    ) -> None:
        super().__init__(subject, game, params, start)
        self.params = params
        self.optimise(self.scorer)
        states, actions, games = [], [], set()
        for number, _, view, action in recorded_moves(subject.entry, game, params):
            at = self.task.action_numbers(view, [action]).get(action)
            if at is not None and at < self.task.actions:
                states.append(self.task.states_of(view)[0])
                actions.append(at)
                games.add(number)
        check_enough(len(actions), subject.entry, game, params)
        self._states, self._actions = np.array(states), np.array(actions)
        self._moves_a_game = max(params.batch, len(actions) / len(games))
        held_back = np.random.default_rng(0).permutation(len(actions)) % HELD_BACK_ONE_IN == 1
        self._studied, self._held_back = np.flatnonzero(~held_back), np.flatnonzero(held_back)

    def loss(self, rows: States) -> torch.Tensor:
        logits = self.scorer.all_actions(self._states[rows])
        return nn.functional.cross_entropy(logits, self.scorer.tensor(self._actions[rows]))

    @torch.inference_mode()
    def agreement(self, rows: States) -> float:
        choices = self.scorer.all_actions(self._states[rows]).argmax(1).cpu().numpy()
        return float((choices == self._actions[rows]).mean())

    def steps(self) -> Iterator[Step]:
        """As many moves as a record has on average count as a game, and at least a batch."""
        batch, uncounted = self.params.batch, 0.0
        while True:
            self.descend(loss := self.loss(self.random.choice(self._studied, batch)))
            games, uncounted = divmod(uncounted + batch, self._moves_a_game)
            traces = {"loss": float(loss.detach())}
            if games:
                traces["agreement"] = self.agreement(self.random.choice(self._held_back, batch))
            yield Step(self.checkpoint, int(games), batch, traces=traces)
