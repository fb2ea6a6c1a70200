"""What all torch networks need: getting their weights out of and into a model file."""

from itertools import pairwise

import torch
from torch import nn

from game_arcade.core.trainer import Tensors


def layers(*widths: int) -> nn.Sequential:
    """Fully connected, with a ReLU after each."""
    return nn.Sequential(
        *(part for pair in pairwise(widths) for part in (nn.Linear(*pair), nn.ReLU(inplace=True)))
    )


class Perceptron(nn.Sequential):
    """From inputs through hidden layers to outputs, by their widths."""

    def __init__(self, *widths: int) -> None:
        super().__init__(layers(*widths[:-1]), nn.Linear(widths[-2], widths[-1]))


def weights_of(network: nn.Module) -> Tensors:
    return {name: tensor.cpu().numpy() for name, tensor in network.state_dict().items()}


def load_weights(network: nn.Module, tensors: Tensors) -> None:
    network.load_state_dict({name: torch.tensor(tensors[name]) for name in network.state_dict()})
