"""ReBeL (Brown, Bakhtin, Lerer and Gong, 2020): self-play and search, with hidden cards.

A position alone has no value in poker, since that depends on what each player may hold. A public
belief state, the betting so far with both ranges, has one, and a network learns it. CFR solves a
subgame of limited depth, and asks the network about the states where it is cut. Play then goes on
from the ranges of one iteration, drawn at random, and solving that subgame gives the next lesson.

Drawing an iteration in play too is what keeps the search safe. These games are small enough to add
up every draw, so the agent keeps that exact mixture as its strategy, and need not search again.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from game_arcade.ai.game_tree import Floats, blank, lay_out, normalised
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step
from game_arcade.games.poker.entry import RebelTraining
from game_arcade.games.poker.rules import Poker
from game_arcade.games.poker.training import subgames
from game_arcade.games.poker.training.subgames import HANDS, Piece
from game_arcade.learn import torch_state
from game_arcade.learn.networks import Perceptron, weights_of
from game_arcade.learn.regret.tables import judge, show_games

_MEMORY, _BATCH, _GAMES_AN_EXAM = 30_000, 256, 500
_EVEN = np.full((2, HANDS), 1 / HANDS)
_LEAST_RANGE = 1e-6


class _Solution(NamedTuple):
    values: Floats
    sums: Floats
    met: Floats


def as_beliefs(ranges: Floats) -> Floats:
    """A player who would never have come here is taken to hold any card."""
    beliefs: Floats = (ranges + _LEAST_RANGE) / (ranges + _LEAST_RANGE).sum(axis=-1, keepdims=True)
    return beliefs


class _Learner:
    def __init__(self, game: Poker, params: RebelTraining, start: Start) -> None:
        self.params, self.layout = params, lay_out(game)
        self.random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
        self.trunk, self.branches = subgames.cut_up(game)
        torch_state.prepare(start)  # too small to gain from a GPU
        inputs = 2 * HANDS + len(self.branches)
        self.network = Perceptron(inputs, params.width, params.width, 2 * HANDS)
        self.optimiser = torch.optim.Adam(
            self.network.parameters(), params.learning_rate, fused=True
        )
        self._lessons, self._added = np.zeros((_MEMORY, inputs + 2 * HANDS), np.float32), 0
        self._layers = subgames.Layers(
            *self._rows(), np.zeros((4, params.width + inputs), np.float32)
        )
        if state := start.state:
            torch_state.restore(self.network, self.optimiser, state)
            self._added = len(state["lessons"])
            self._lessons[: self._added] = state["lessons"]
            for at, rows in enumerate(self._layers[:3]):
                rows[:] = state[f"layer {at}"]
        self._weights = np.arange(1, params.iterations + 1) / sum(range(params.iterations + 1))
        self._strategy: Floats | None = None

    def solve(self, piece: Piece, beliefs: Floats) -> _Solution:
        iterations = self.params.iterations if piece.cuts else self.params.iterations // 2
        met = np.zeros((iterations, len(piece.cuts), 2, HANDS))
        solution = _Solution(np.zeros((2, HANDS)), np.zeros_like(piece.subgame.regrets), met)
        subgames.solve(piece.subgame, self._layers, beliefs, *solution)
        return solution

    def play(self) -> None:
        """One solution of the trunk, from which several draws go on."""
        met, params, cuts = self.solve(self.trunk, _EVEN).met, self.params, len(self.branches)
        for iteration in self.random.choice(len(met), params.draws, p=self._weights):
            ranges = met[iteration]
            chances = ranges.sum(axis=2).prod(axis=1) + _LEAST_RANGE
            chances = (1 - params.exploration) * chances / chances.sum() + params.exploration / cuts
            cut = self.random.choice(cuts, p=chances)
            branch, beliefs = self.branches[cut], as_beliefs(ranges[cut])
            if self.random.random() < params.exploration:
                beliefs[self.random.integers(2)] = self.random.dirichlet(np.ones(HANDS))
            in_pots = self.solve(branch, beliefs).values / branch.subgame.pot[0]
            self._lessons[self._added % _MEMORY] = np.r_[
                beliefs.ravel(), np.arange(cuts) == cut, in_pots.ravel()
            ]
            self._added += 1

    def learn(self) -> float:
        for _ in range(self.params.updates):
            batch = torch.from_numpy(
                self._lessons[self.random.integers(min(self._added, _MEMORY), size=_BATCH)]
            )
            loss = nn.functional.mse_loss(
                self.network(batch[:, : -2 * HANDS]), batch[:, -2 * HANDS :]
            )
            self.optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            self.optimiser.step()
        # The search's weights trail behind, which averages out the noise of single updates.
        for own, ahead in zip(self._layers, self._rows(), strict=False):
            own += self.params.follow_rate * (ahead - own)
        self._strategy = None
        return float(loss.detach())

    def strategy(self) -> Floats:
        """What searching would play, over every draw of an iteration."""
        if self._strategy is None:
            trunk = self.solve(self.trunk, _EVEN)
            sums = {view: trunk.sums[at] for at, view in self.trunk.views.items()}
            for cut, branch in enumerate(self.branches):
                ranges, movers = trunk.met[:, cut], branch.subgame.mover.clip(0)
                beliefs, kinds = np.unique(as_beliefs(ranges), axis=0, return_inverse=True)
                solved = np.array([self.solve(branch, each).sums for each in beliefs])[
                    kinds.ravel()
                ]
                # From a belief back to the true chance of getting there with each hand.
                scales = (self._weights[:, None] * (ranges + _LEAST_RANGE).sum(axis=2))[:, movers]
                mixed = np.einsum("in,inha->nha", scales, solved)
                sums |= {view: mixed[at] for at, view in branch.views.items()}
            tree = self.layout.tree
            rows = np.array([sums[view] for view in self.layout.views])
            self._strategy = normalised(tree, rows[:, : blank(tree).shape[1]])
        return self._strategy

    def checkpoint(self) -> Checkpoint:
        layers = {f"layer {at}": rows for at, rows in enumerate(self._layers[:3])}
        state = {**torch_state.state_of(self.network, self.optimiser), **layers}
        model = Model({"strategy": self.strategy(), **layers}, {})
        return Checkpoint(model, state | {"lessons": self._lessons[: self._added]})

    def _rows(self) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.float32]]:
        tensors = list(weights_of(self.network).values())
        first, second, last = (
            np.vstack([w.T, b]).copy("C") for w, b in zip(tensors[::2], tensors[1::2], strict=True)
        )
        return first, second, last


def train(game: Poker, params: RebelTraining, start: Start) -> Iterator[Step]:
    learner = _Learner(game, params, start)
    shown = learner.strategy()  # which compiles the kernels before the clock starts

    def examine(*_: int) -> Iterator[list[Figures]]:
        shown[:] = learner.strategy()
        yield [judge(learner.layout.tree, shown)]

    preview = show_games(game, learner.layout, lambda: shown)
    yield Step(
        learner.checkpoint, preview=preview, exam=Exam(examine, 1, 1, _GAMES_AN_EXAM, fineness=4)
    )

    while True:
        learner.play()
        yield Step(learner.checkpoint, 1, params.draws, traces={"loss": learner.learn()})
