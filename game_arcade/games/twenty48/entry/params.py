"""The parameters of 2048's agent and trainer."""

from typing import Literal

from pydantic import Field

from game_arcade.catalog.params import Params

# Cells count from 0 in reading order. The 6-cell sets are those of Yeh et al. (2016) and
# Matsuzaki (2016).
PATTERNS: dict[str, list[list[int]]] = {
    "4x4": [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6]],
    "4x5": [[0, 1, 2, 3, 4], [4, 5, 6, 7, 8], [0, 1, 2, 4, 5], [4, 5, 6, 8, 9]],
    "4x6": [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 2, 4, 5, 6], [4, 5, 6, 8, 9, 10]],
}


class HouseRules(Params):
    start: str = Field("", max_length=300)
    """A position to start from: its tiles in reading order."""


class NTuplePlay(Params):
    depth: int = Field(
        1, ge=1, le=8, description="Moves to look ahead. At 1 it compares the four slides alone."
    )
    nodes: int = Field(
        0,
        ge=0,
        description="Stop deepening before about this many evaluations; 0 always reaches `depth`.",
    )
    cutoff: float = Field(
        1e-4, ge=0, le=1, description="A line of play less likely than this is not searched on."
    )
    downgrade_from: int = Field(
        32768, ge=256, le=32768, description="With a tile this large, judge the large tiles halved."
    )


class NTupleTraining(Params):
    network: Literal["4x4", "4x5", "4x6"] = Field(
        "4x5",
        frozen=True,
        description="Patterns × cells in each. Larger ones learn more slowly and get further.",
    )
    learning_rate: float = Field(
        1.0,
        gt=0,
        le=1,
        description="How much of an error is corrected at once. Without coherence, try 0.1.",
    )
    trace_decay: float = Field(
        0.5, ge=0, le=1, description="The λ of TD(λ): how far back a surprise is passed."
    )
    coherence: bool = Field(
        True, description="Give each weight its own rate, which falls as its errors cancel out."
    )
    initial_value: float = Field(
        0.0,
        ge=0,
        le=1e6,
        frozen=True,
        description="The value of a board never seen. A high one makes the agent try new things.",
    )
    restarts: int = Field(
        0, ge=0, le=10, description="How often a game is played on again from its halfway point."
    )
    restart_goal: int = Field(
        0, ge=0, le=32768, description="Restarts practise the way to this tile; 0 is to the end."
    )
    weight_step: float = Field(
        16.0, ge=4, le=1024, description="The saved agent's weights are rounded to this step."
    )
    endgames: int = Field(
        0,
        ge=0,
        le=1000,
        description="After each game, a second network practises the last steps to 32768 so often.",
    )
    endgame_rate: float = Field(1.0, gt=0, le=1, description="That network's `learning_rate`.")
    endgame_step: float = Field(16.0, ge=4, le=1024, description="That network's `weight_step`.")
    games: int = Field(0, ge=0, description="Stop after this many games; 0 trains for the time.")
    threads: int = Field(
        1, ge=1, le=64, description="Cores to train on. Only one repeats exactly from a seed."
    )

    def memory_bytes(self) -> int:
        """A weight, its two sums, and its rounded copy."""
        stages = 2 if self.endgames else 1
        return 14 * stages * sum(16 ** len(cells) for cells in PATTERNS[self.network])


class OddsTraining(Params):
    games: int = Field(0, ge=0, description="Stop after this many rounds; 0 trains for the time.")
