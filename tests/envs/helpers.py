import gymnasium
import numpy as np

import game_arcade.envs  # noqa: F401


def make(name, **arguments):
    return gymnasium.make(f"GameArcade/{name}-v0", **arguments)


def pick(random, mask, slips=0.0):
    """A legal action for each mask, or with the chance `slips` any action."""
    allowed = np.maximum(mask, random.random((*mask.shape[:-1], 1)) < slips)
    return (random.random(mask.shape) * allowed).argmax(axis=-1)
