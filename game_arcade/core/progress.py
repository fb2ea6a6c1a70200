"""What a training run tells whoever is watching it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Progress:
    """Totals count from the agent's first training, across resumed runs."""

    seconds: float
    seconds_at_start: float
    seconds_at_end: float
    games: int
    games_at_start: int
    moves_per_second: float
    curve: tuple[tuple[float, float], ...]
    traces: Mapping[str, tuple[tuple[float, float], ...]]
    """Further curves; see `Step.traces`."""
    figures: Mapping[str, float]
    """Averages over the latest games."""
    saved_seconds: float | None
    """How much training the newest checkpoint holds, if there is one."""
    rewards: NDArray[np.float32]
    """The final rewards of this spell's games, evenly thinned; empty for most methods."""
    rates: Mapping[str, tuple[tuple[float, float], ...]]
    """By label, a share of games over the games of this spell."""

    @property
    def share_done(self) -> float:
        planned = self.seconds_at_end - self.seconds_at_start
        return min(1.0, (self.seconds - self.seconds_at_start) / planned)
