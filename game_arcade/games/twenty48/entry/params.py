"""The parameters of 2048's agent and trainer."""

from typing import Literal

from pydantic import Field

from game_arcade.catalog.params import Params
from game_arcade.core.label import tr

# Cells count from 0 in reading order. The 6-cell sets are those of Yeh et al. (2016) and
# Matsuzaki (2016).
PATTERNS: dict[str, list[list[int]]] = {
    "4x4": [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6]],
    "4x5": [[0, 1, 2, 3, 4], [4, 5, 6, 7, 8], [0, 1, 2, 4, 5], [4, 5, 6, 8, 9]],
    "4x6": [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 2, 4, 5, 6], [4, 5, 6, 8, 9, 10]],
}
_HALVING = tr("With a tile this large, judge the large tiles halved.")
_PATTERNS = tr("Patterns × cells in each. Larger ones learn more slowly and get further.")
_LAMBDA = tr("The λ of TD(λ): how far back a surprise is passed.")
_COHERENCE = tr("Give each weight its own rate, which falls as its errors cancel out.")
_THREADS = tr("Cores to train on. Only one repeats exactly from a seed.")
_ROUNDING = tr("The saved agent's weights are rounded to this step.")


def _memory_bytes(network: str) -> int:
    """Of each weight, its two sums, and its rounded copy."""
    return 14 * sum(16 ** len(cells) for cells in PATTERNS[network])


class HouseRules(Params):
    start: str = Field("", max_length=300)
    """A position to start from: its tiles in reading order."""


class NTuplePlay(Params):
    depth: int = Field(
        1,
        ge=1,
        le=8,
        description="Moves to look ahead. At 1 it compares the four slides alone.",
    )
    nodes: int = Field(
        0,
        ge=0,
        description="Stop deepening before about this many evaluations; 0 always reaches `depth`.",
    )
    growth: float = Field(
        1.0,
        ge=1,
        le=4,
        description="Each tile of 64 or more beyond the fourth multiplies `nodes` by this.",
    )
    cutoff: float = Field(
        1e-4, ge=0, le=1, description="A line of play less likely than this is not searched on."
    )
    downgrade_from: int = Field(32768, ge=256, le=32768, description=_HALVING)


class NTupleTraining(Params):
    network: Literal["4x4", "4x5", "4x6"] = Field("4x5", frozen=True, description=_PATTERNS)
    learning_rate: float = Field(
        1.0,
        gt=0,
        le=1,
        description=tr("How much of an error is corrected at once. Without coherence, try 0.1."),
    )
    trace_decay: float = Field(0.5, ge=0, le=1, description=_LAMBDA)
    coherence: bool = Field(True, description=_COHERENCE)
    exploration: float = Field(
        0.0, ge=0, le=1, description=tr("ε: the share of random slides. They count in its curve.")
    )
    initial_value: float = Field(
        0.0,
        ge=0,
        le=1e6,
        frozen=True,
        description=tr(
            "The value of a board never seen. A high one makes the agent try new things."
        ),
    )
    restarts: int = Field(
        0,
        ge=0,
        le=10,
        description=tr("How often a game is played on again from its halfway point."),
    )
    restart_goal: int = Field(
        0,
        ge=0,
        le=32768,
        description=tr("Restarts practise the way to this tile; 0 is to the end."),
    )
    weight_step: float = Field(16.0, ge=4, le=1024, description=_ROUNDING)
    games: int = Field(
        0, ge=0, description=tr("Stop after this many games; 0 trains for the time.")
    )
    threads: int = Field(1, ge=1, le=64, description=_THREADS)

    def memory_bytes(self) -> int:
        return _memory_bytes(self.network)


class EndgamePlay(NTuplePlay):
    downgrade_from: int = Field(16384, ge=256, le=32768, description=_HALVING)


class EndgameTraining(Params):
    network: Literal["4x4", "4x5", "4x6"] = Field("4x5", frozen=True, description=_PATTERNS)
    learning_rate: float = Field(
        1.0, gt=0, le=1, description=tr("How much of an error is corrected at once.")
    )
    trace_decay: float = Field(0.5, ge=0, le=1, description=_LAMBDA)
    coherence: bool = Field(True, description=_COHERENCE)
    mercy: float = Field(
        0.003,
        ge=0,
        le=0.1,
        description=tr("The share of a win that each slide earns. It guides one that never wins."),
    )
    slips: float = Field(
        0.0, ge=0, le=1, description=tr("The share of restarts that begin with a random slide.")
    )
    # Good slides differ by so little that a step of 0.016 already loses a sixth of the wins.
    weight_step: float = Field(0.004, ge=0.0005, le=1, description=_ROUNDING)
    games: int = Field(
        0, ge=0, description=tr("Stop after this many endgames; 0 trains for the time.")
    )
    threads: int = Field(1, ge=1, le=64, description=_THREADS)

    def memory_bytes(self) -> int:
        return _memory_bytes(self.network)


class OddsTraining(Params):
    games: int = Field(
        0, ge=0, description=tr("Stop after this many rounds; 0 trains for the time.")
    )
