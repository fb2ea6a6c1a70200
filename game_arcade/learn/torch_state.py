"""Setting torch up for a run, and keeping a network together with its optimiser."""

import torch
from torch import nn

from game_arcade.core.trainer import Start, Tensors
from game_arcade.learn.networks import load_weights, weights_of

_MOMENTS = ("exp_avg", "exp_avg_sq", "step")


def prepare(start: Start, threads: int = 1) -> torch.device:
    """Gives the device to train on."""
    torch.set_num_threads(threads)
    torch.manual_seed(start.seed % 2**63)
    torch.backends.cudnn.deterministic = True  # or a GPU's convolutions differ from run to run
    torch.set_flush_denormal(True)  # Adam's moments of unused weights would slow every update
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def state_of(network: nn.Module, optimiser: torch.optim.Optimizer) -> Tensors:
    moments = {
        f"{moment} {name}": optimiser.state[weight][moment].cpu().numpy().reshape(-1)
        for name, weight in network.named_parameters()
        for moment in _MOMENTS
        if moment in optimiser.state.get(weight, ())
    }
    return {**weights_of(network), **moments}


def restore(network: nn.Module, optimiser: torch.optim.Optimizer, state: Tensors) -> None:
    load_weights(network, state)
    fused = optimiser.defaults.get("fused")
    for name, weight in network.named_parameters():
        if f"step {name}" in state:
            *means, steps = (torch.tensor(state[f"{moment} {name}"]) for moment in _MOMENTS)
            step = steps[0].to(weight.device) if fused else steps[0]
            stored = *(mean.view_as(weight).to(weight.device) for mean in means), step
            optimiser.state[weight] = dict(zip(_MOMENTS, stored, strict=True))
