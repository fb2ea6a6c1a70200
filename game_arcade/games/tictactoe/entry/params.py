"""The parameters of tic-tac-toe's agents and trainers."""

from typing import Literal

from pydantic import Field

from game_arcade.catalog.outside import Timed
from game_arcade.catalog.params import Params
from game_arcade.core.label import tr
from game_arcade.games.tictactoe.rules import SIDES

MOST_CELLS_TO_SOLVE = 16
MOST_CELLS_IN_A_TABLE, MOST_CELLS_TO_PLAN = 25, 12
USUAL_NODES, USUAL_SECONDS = 400_000, 0.5
"""What Best searches for a move of five in a row, and about the longest that this takes."""
_NODES_A_SIMULATION = 32


class HouseRules(Params):
    start: str = Field("", max_length=SIDES[-1] ** 2)
    """A position to start from: its cells in reading order."""
    exact: bool = False
    """A line that is too long does not win."""
    opening: Literal["free", "swap2"] = "free"


class GomocupPlay(Timed):
    seconds: float = Field(default=2.0, gt=0, le=3600, description="The time for one move.")
    nodes: int = Field(default=0, ge=0, description="Positions to search for a move; 0 is any.")


class CasualPlay(Params):
    carelessness: float = Field(
        default=0.0,
        ge=0,
        le=1,
        description="The chance of overlooking the other side's lines in a direction.",
    )
    whim: float = Field(
        default=1.0, ge=0, le=1.5, description="How much its opinion of a cell varies."
    )


class UctPlay(Params):
    simulations: int = Field(
        default=10_000, ge=1, le=10**7, description="Random games for each move."
    )
    exploration: float = Field(
        default=1.0, ge=0, le=10, description="The constant of the UCB formula."
    )


class ThreatPlay(Params):
    simulations: int = Field(
        default=12_000, ge=1, le=100_000, description="Positions to search for each move."
    )


class FivePlay(Params):
    nodes: int = Field(
        default=USUAL_NODES, ge=1, le=10**9, description="Positions to search for each move."
    )
    simulations: int = Field(
        default=0,
        ge=0,
        le=10**6,
        description=tr(
            "If given, it sets `nodes` to {nodes_a_simulation} times as many.",
            nodes_a_simulation=_NODES_A_SIMULATION,
        ),
    )

    @property
    def positions(self) -> int:
        return _NODES_A_SIMULATION * self.simulations or self.nodes


class AlphaZeroPlay(Params):
    simulations: int = Field(
        default=400, ge=1, le=20_000, description="Positions to search for each move."
    )


class TableTraining(Params):
    opponent: Literal["random", "self", "both"] = Field(
        "both",
        description=tr("Random play teaches it to set traps, and self-play not to fall into one."),
    )
    learning_rate: float = Field(
        0.05, gt=0, le=1, description=tr("α: how far a value moves towards its target.")
    )
    discount: float = Field(
        0.95, ge=0, le=1, description=tr("γ: what a reward is worth one turn earlier.")
    )
    exploration: float = Field(
        1.0, ge=0, le=1, description=tr("ε: the share of random moves at first.")
    )
    exploration_decay: float = Field(
        0.9999, ge=0, le=1, description=tr("ε is multiplied by this every game.")
    )
    least_exploration: float = Field(0.3, ge=0, le=1, description=tr("ε falls no lower than this."))
    win_reward: float = Field(1.0, ge=-1000, le=1000, description=tr("The reward for a win."))
    draw_reward: float = Field(0.0, ge=-1000, le=1000, description=tr("The reward for a draw."))
    loss_reward: float = Field(-3.0, ge=-1000, le=1000, description=tr("The reward for a loss."))
    symmetric: bool = Field(
        True,
        frozen=True,
        description=tr("A position shares its row with its mirror images and rotations."),
    )
    table_mb: int = Field(
        64,
        ge=1,
        le=4000,
        frozen=True,
        description=tr("The table's memory. Once it is full, new positions are not learned."),
    )
    games: int = Field(
        0, ge=0, description=tr("Stop after this many games; 0 trains for the time.")
    )

    def memory_bytes(self) -> int:
        return 2 * self.table_mb * 2**20


class PlanningTraining(Params):
    opponent: Literal["perfect", "random"] = Field(
        "perfect", description=tr("The replies that it plans for: the worst one, or all equally.")
    )
    discount: float = Field(
        1.0, ge=0, le=1, description=tr("γ: what a reward is worth one turn earlier.")
    )


class NetworkShape(Params):
    channels: int = Field(32, ge=4, le=256, frozen=True, description=tr("The network's width."))
    blocks: int = Field(3, ge=0, le=20, frozen=True, description=tr("Its residual blocks."))


class AlphaZeroTraining(NetworkShape):
    simulations: int = Field(24, ge=8, le=400, description=tr("For each move of self-play."))
    candidates: int = Field(8, ge=2, le=64, description=tr("The moves sampled at the root."))
    parallel_games: int = Field(48, ge=1, le=512, description=tr("Games played side by side."))
    learning_rate: float = Field(0.002, gt=0, le=0.1, description=tr("For AdamW."))
    memory: int = Field(
        60_000, ge=1000, le=10**6, description=tr("The latest positions that it learns from.")
    )
    reuse: float = Field(
        6.0, gt=0, le=100, description=tr("How often a position is learned from, on average.")
    )
    games: int = Field(
        0, ge=0, description=tr("Stop after this many games; 0 trains for the time.")
    )
    threads: int = Field(1, ge=1, le=64, description=tr("Cores for the network."))

    def memory_bytes(self) -> int:
        """On the largest board."""
        trees = 16 * self.parallel_games * self.simulations
        return 400 * (6 * self.memory + trees + 2000 * self.channels * (self.blocks + 1))


class NnueTraining(Params):
    nodes: int = Field(
        default=1000,
        ge=1,
        le=10**6,
        description=tr("Positions to search for each move of self-play."),
    )
    slips: float = Field(
        default=0.08,
        ge=0,
        le=1,
        description=tr("The share of moves picked by chance among likely ones."),
    )
    trace_decay: float = Field(
        default=0.6,
        ge=0,
        le=1,
        description=tr("The λ of TD(λ): how far back a surprise is passed."),
    )
    learning_rate: float = Field(default=0.003, gt=0, le=0.1, description=tr("For AdamW."))
    memory: int = Field(
        default=200_000, ge=1000, le=10**7, description=tr("The latest moves that it learns from.")
    )
    reuse: float = Field(
        default=6.0, gt=0, le=100, description=tr("How often a move is learned from, on average.")
    )
    games: int = Field(
        default=0, ge=0, description=tr("Stop after this many games; 0 trains for the time.")
    )

    def memory_bytes(self) -> int:
        return 2**28 + 30 * self.memory
