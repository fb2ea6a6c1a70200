"""`core.rng`, compiled. Both give the same numbers."""

import numpy as np

from game_arcade.ai.jit import kernel
from game_arcade.core.rng import FIRST_MULTIPLIER, GOLDEN_GAMMA, SECOND_MULTIPLIER


@kernel
def random_below(seed: int, index: int, limit: int) -> int:
    bits = np.uint64(seed) + np.uint64(index + 1) * np.uint64(GOLDEN_GAMMA)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(FIRST_MULTIPLIER)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(SECOND_MULTIPLIER)
    bits ^= bits >> np.uint64(31)
    return np.int64(bits >> np.uint64(32)) * limit >> 32  # type: ignore[return-value]
