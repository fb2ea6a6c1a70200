"""A network that gives each action a number: a Q-value for `dqn`, and otherwise a logit."""

from itertools import pairwise

import numpy as np
import torch
from torch import nn

from game_arcade.learn.deep.params import CHANNELS, LEAK, NetworkShape
from game_arcade.learn.deep.task import ILLEGAL, Options, States, Task
from game_arcade.learn.networks import layers


class _Convolutions(nn.Module):
    """For a one-hot 4×4 board, which three 2×2 kernels shrink to one cell."""

    def __init__(self, leaky: bool) -> None:
        super().__init__()
        stages = pairwise(CHANNELS)
        bend = nn.LeakyReLU(LEAK) if leaky else nn.ReLU()
        self.stack = nn.Sequential(*(p for s in stages for p in (nn.Conv2d(*s, 2), bend)))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        boards = inputs[:, : 4 * 4 * 16].view(-1, 4, 4, 16).permute(0, 3, 1, 2)
        features: torch.Tensor = self.stack(boards).flatten(1)
        return features


class Network(nn.Module):
    def __init__(self, task: Task, shape: NetworkShape, outputs: int) -> None:
        super().__init__()
        self._task = task
        convolved = getattr(shape, "network", "") == "conv"
        widths = task.input_size, *[shape.width] * shape.layers
        self.body = _Convolutions(getattr(shape, "leaky", False)) if convolved else layers(*widths)
        self.head = nn.Linear(CHANNELS[-1] if convolved else shape.width, outputs)

    def tensor(self, array: np.ndarray) -> torch.Tensor:
        return torch.from_numpy(array).to(self.head.weight.device)

    def forward(self, states: States) -> torch.Tensor:
        outputs: torch.Tensor = self.head(self.body(self.tensor(self._task.inputs(states))))
        return outputs


class Scorer(Network):
    """With `afterstates` it judges where each action leads, and adds the action's reward."""

    def __init__(self, task: Task, shape: NetworkShape) -> None:
        self._afterstates, self._dueling = shape.afterstates, getattr(shape, "dueling", False)
        super().__init__(task, shape, (1 if shape.afterstates else task.actions) + self._dueling)

    def all_actions(self, states: States, options: Options | None = None) -> torch.Tensor:
        options = options or self._task.options(states)
        legal = self.tensor(options.legal)
        if self._afterstates:
            going_on = options.legal & ~options.ends
            later = torch.zeros(legal.shape, device=legal.device)
            later[self.tensor(going_on)] = self(options.afterstates[going_on])[:, 0]
            scores = self.tensor(options.rewards) + later
            value = self(states)[:, 1:] if self._dueling else None
        else:
            outputs = self(states)
            value, scores = (outputs[:, :1], outputs[:, 1:]) if self._dueling else (None, outputs)
        if value is not None:
            # Advantages are centred on the legal actions, which pins the state's value down.
            mean = (scores * legal).sum(1, keepdim=True) / legal.sum(1, keepdim=True).clamp(1)
            scores = value + scores - mean
        return scores.masked_fill(~legal, ILLEGAL)

    def chosen(
        self, states: States, actions: States, options: Options | None = None
    ) -> torch.Tensor:
        """The same for one action each, which with afterstates is much less work."""
        if self._dueling or not self._afterstates:
            return self.all_actions(states, options).gather(1, self.tensor(actions)[:, None])[:, 0]
        options, at = options or self._task.options(states), (np.arange(len(states)), actions)
        later: torch.Tensor = self(options.afterstates[at])[:, 0] * self.tensor(~options.ends[at])
        return self.tensor(options.rewards[at]) + later
