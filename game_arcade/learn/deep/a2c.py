"""Advantage actor-critic (Mnih et al., 2016), with all games moving in step.

The policy plays a few moves in each game. A move's return is the rewards that followed it, and then
the critic's guess at the rest. Its advantage is that return less what the critic had expected. One
gradient step makes each move likelier in proportion to its advantage, and the moves are forgotten.
"""

from collections.abc import Iterator

import numpy as np

from game_arcade.learn.deep.actor_critic import ActorCritic
from game_arcade.learn.deep.games import Moves
from game_arcade.learn.deep.task import Floats


def returns_of(moves: Moves, later: Floats, discount: float) -> Floats:
    """By move and game. `later` is the critic's value of each move's next state."""
    returns: Floats = moves.rewards + discount * later * ~moves.ended
    for at in range(len(returns) - 2, -1, -1):
        going_on = moves.rewards[at] + discount * returns[at + 1]
        returns[at] = np.where(moves.stopped[at], returns[at], going_on)
    return returns


class A2c(ActorCritic):
    method = "a2c"

    def learn(self, moves: Moves, logs: Floats) -> Iterator[None]:
        returns = returns_of(moves, self.values(moves.next_states), self.params.discount).ravel()
        advantages = returns - self.values(moves.states).ravel()
        # Scaled, so that one learning rate suits rewards of any size.
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-6)

        states, tensor = np.concatenate(moves.states), self.scorer.tensor
        all_logs = self.scorer.all_actions(states).log_softmax(1)
        chosen = all_logs.gather(1, tensor(moves.actions.ravel())[:, None])[:, 0]
        self.ascend((chosen * tensor(advantages)).mean(), all_logs, states, returns)
        yield
