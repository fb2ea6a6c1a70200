"""What a training run tells whoever is watching it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.curves import Curve


@dataclass(frozen=True)
class Progress:
    """Totals count from the agent's first training, across resumed runs. An end may be infinite."""

    seconds: float
    seconds_at_start: float
    seconds_at_end: float
    games: int
    games_at_start: int
    games_at_end: float
    moves_per_second: float
    curves: Mapping[str, Curve]
    figures: Mapping[str, float]
    """Averages over the latest games."""
    live: Mapping[str, float]
    """The present values of what can be changed while it runs, which in a sweep is nothing."""
    saved_seconds: float | None
    """How much training the newest checkpoint holds, if there is one."""
    rewards: NDArray[np.float32]
    """The final rewards of this spell's games, evenly thinned; empty for most methods."""
    rates: Mapping[str, tuple[tuple[float, float], ...]]
    """By label, a share of games over the games of this spell."""

    @property
    def share_done(self) -> float:
        by_time = (self.seconds - self.seconds_at_start) / (
            self.seconds_at_end - self.seconds_at_start
        )
        by_games = (self.games - self.games_at_start) / (self.games_at_end - self.games_at_start)
        return min(1.0, max(by_time, by_games))

    @property
    def seconds_left(self) -> float:
        share = self.share_done
        return (self.seconds - self.seconds_at_start) * (1 - share) / share if share else 0.0
