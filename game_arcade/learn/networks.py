"""What all torch networks need: getting their weights out of and into a model file."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from game_arcade.core.errors import ArcadeError, DamagedFileError
from game_arcade.core.trainer import Model, Tensors

ModuleT = TypeVar("ModuleT", bound=nn.Module)


def layers(*widths: int) -> nn.Sequential:
    """Fully connected, with a ReLU after each."""
    return nn.Sequential(
        *(part for pair in pairwise(widths) for part in (nn.Linear(*pair), nn.ReLU(inplace=True)))
    )


class Perceptron(nn.Sequential):
    """From inputs through hidden layers to outputs, by their widths."""

    def __init__(self, *widths: int) -> None:
        super().__init__(layers(*widths[:-1]), nn.Linear(widths[-2], widths[-1]))

    def outputs(self, inputs: NDArray[np.float32]) -> NDArray[np.float32]:
        outputs: NDArray[np.float32] = self(torch.from_numpy(inputs)).numpy()
        return outputs


def weights_of(network: nn.Module) -> Tensors:
    return {name: tensor.cpu().numpy() for name, tensor in network.state_dict().items()}


def load_weights(network: nn.Module, tensors: Tensors) -> None:
    network.load_state_dict({name: torch.tensor(tensors[name]) for name in network.state_dict()})


def open_network(build: Callable[[], ModuleT], model: Model) -> ModuleT:
    """For playing. `build` makes the network that the model's layout describes."""
    torch.set_num_threads(1)  # one position is too little work to share out
    try:
        network = build()
        load_weights(network, model.tensors)
    except (ArcadeError, KeyError, RuntimeError) as error:
        raise DamagedFileError("the model's weights do not fit the network on its card") from error
    return network.requires_grad_(False)
