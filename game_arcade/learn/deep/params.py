"""The parameters of the deep methods: each method's own. A game adds its own to them."""

from typing import Literal, Self

from pydantic import Field

from game_arcade.catalog.params import Params
from game_arcade.core.label import tr
from game_arcade.learn.examples import Examples

_BYTES_A_STATE, _BYTES_A_WEIGHT = 420, 40
CHANNELS, LEAK = (16, 128, 64, 16), 0.1
"""Of the convolutions, from those of the one-hot board on; and their slope below 0, if leaky."""
_BATCH = tr("Moves in one update.")


class NetworkShape(Params):
    inputs: Literal["board", "features"] = Field(
        "features",
        frozen=True,
        description=tr("The bare board, one-hot; or features made from it."),
    )
    afterstates: bool = Field(
        True,
        frozen=True,
        description=tr(
            "Judge the board that each action leads to, instead of one output for each."
        ),
    )
    width: int = Field(128, ge=4, le=4096, frozen=True, description=tr("Units in a hidden layer."))
    layers: int = Field(2, ge=1, le=8, frozen=True, description=tr("Hidden layers."))

    def for_exams(self) -> Self:
        """A game's subclass undoes what makes its training games differ from those of `eval`."""
        return self


class NetworkTraining(NetworkShape):
    learning_rate: float = Field(0.001, gt=0, le=10, description=tr("For Adam."))
    exam_every: int = Field(
        200, ge=1, description=tr("The most training games between two evaluations.")
    )
    exam_games: int = Field(
        20, ge=1, le=1000, description=tr("Games in an evaluation, played greedily.")
    )
    longest_exam: int = Field(
        5000, ge=1, description=tr("An evaluation game is cut short after these moves.")
    )
    start_from: str = Field(
        "", frozen=True, description=tr("An agent of the same shape whose weights it starts with.")
    )
    games: int = Field(
        0, ge=0, description=tr("Stop after this many games; 0 trains for the time.")
    )
    threads: int = Field(1, ge=1, le=64, description=tr("Cores for the network."))

    def moves_an_update(self) -> int:
        return getattr(self, "batch", 0)

    def memory_bytes(self) -> int:
        # With afterstates, a batch passes through the network once for each of up to 49 actions.
        activations = (
            4 * self.moves_an_update() * self.width * self.layers * (49 if self.afterstates else 2)
        )
        return _BYTES_A_WEIGHT * self.layers * self.width**2 + activations


class DeepTraining(NetworkTraining):
    discount: float = Field(
        0.99, ge=0, le=1, description=tr("γ: what a reward counts for a move earlier.")
    )
    parallel_games: int = Field(64, ge=1, le=4096, description=tr("Games played side by side."))
    longest_game: int = Field(
        5000, ge=1, description=tr("A training game is cut short after these moves.")
    )


class DqnTraining(DeepTraining):
    batch: int = Field(256, ge=2, le=16_384, description=_BATCH)
    buffer: int = Field(
        50_000,
        ge=100,
        le=10**9,
        description=tr("The latest moves that it replays and learns from."),
    )
    warm_up: int = Field(1000, ge=0, description=tr("Moves played before the first update."))
    update_every: float = Field(64, ge=0.1, description=tr("Moves played for each update."))
    target: Literal["hard", "soft", "none"] = Field(
        "hard",
        description=tr("Targets come from a copy of the network, a slow follower, or itself."),
    )
    target_every: int = Field(4000, ge=1, description=tr("Moves between two hard copies."))
    target_rate: float = Field(
        0.01, gt=0, le=1, description=tr("τ: a soft target's step at each update.")
    )
    exploration: float = Field(
        1.0, ge=0, le=1, description=tr("ε: the share of random moves at first.")
    )
    exploration_decay: float = Field(
        0.99, ge=0, le=1, description=tr("ε is multiplied by this every game.")
    )
    least_exploration: float = Field(0.0, ge=0, le=1, description=tr("ε falls no lower than this."))
    loss: Literal["huber", "squared"] = Field(
        "huber", description=tr("Huber's minds large errors less.")
    )
    double: bool = Field(
        False, description=tr("The network picks the next action, and the target values it.")
    )
    dueling: bool = Field(
        False, frozen=True, description=tr("A state's value and each action's advantage are apart.")
    )
    prioritised: bool = Field(False, description=tr("Surprising moves are replayed more often."))
    steps: int = Field(3, ge=1, le=50, description=tr("The n of n-step returns."))

    def memory_bytes(self) -> int:
        return super().memory_bytes() + _BYTES_A_STATE * 2 * self.buffer


class A2cTraining(DeepTraining):
    horizon: int = Field(
        32, ge=2, le=10_000, description=tr("Moves in each game between two updates.")
    )
    entropy: float = Field(
        0.01, ge=0, le=1, description=tr("The reward for keeping its options open.")
    )

    def moves_an_update(self) -> int:
        return super().moves_an_update() or self.horizon * self.parallel_games

    def memory_bytes(self) -> int:
        return super().memory_bytes() + _BYTES_A_STATE * self.horizon * self.parallel_games


class PpoTraining(A2cTraining):
    batch: int = Field(256, ge=2, le=16_384, description=_BATCH)
    epochs: int = Field(2, ge=1, le=50, description=tr("Passes over those moves."))
    clip: float = Field(
        0.2, gt=0, le=1, description=tr("How far an action's probability may move.")
    )
    trace_decay: float = Field(0.9, ge=0, le=1, description=tr("The λ of generalised advantages."))


class ImitationTraining(NetworkTraining, Examples):
    batch: int = Field(256, ge=2, le=16_384, description=_BATCH)
