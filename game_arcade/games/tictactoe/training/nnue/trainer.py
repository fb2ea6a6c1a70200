"""Expert iteration: the network learns what a search found, and the next search uses it.

From each position it learns the search's move, and a value between the search's own and those that
followed. The engine plays with a running average of the weights, which is steadier than the latest.
"""

import copy
import itertools
from collections.abc import Iterator

import numpy as np
import torch
from numpy.typing import NDArray

from game_arcade.core.agent import Budget
from game_arcade.core.game import Json
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step
from game_arcade.games.tictactoe.agents.five import lines
from game_arcade.games.tictactoe.agents.five.agent import FiveAgent
from game_arcade.games.tictactoe.agents.five.network import HALVES, REACH, load_weights
from game_arcade.games.tictactoe.agents.threats import ThreatAgent
from game_arcade.games.tictactoe.entry.params import FivePlay, NnueTraining, ThreatPlay
from game_arcade.games.tictactoe.rules import State, TicTacToe, outcome_figures
from game_arcade.games.tictactoe.training.nnue import self_play
from game_arcade.games.tictactoe.training.nnue.model import PatternNetwork, add_stones
from game_arcade.learn import networks, torch_state

_BATCH = 128
_WEIGHT_DECAY = 0.01
_VALUE_WEIGHT = 4.0
_LONGEST_AVERAGE = 3000
_GAMES_A_VERSION, _GAMES_AN_EXAM, _FINAL_GAMES = 100, 20, 40
_AVERAGE = "average "


class Learner:
    def __init__(self, game: TicTacToe, params: NnueTraining, start: Start) -> None:
        self.game, self.params = game, params
        self.random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
        torch_state.prepare(start)  # the first layer is a kernel, so it stays on the processor
        self.network = PatternNetwork()
        if start.model:
            FiveAgent(game, FivePlay(nodes=1), start.model)  # refuses weights of another shape
            self.network.take(start.model.tensors)
        self.average = copy.deepcopy(self.network).requires_grad_(False)
        self.optimiser = torch.optim.AdamW(
            self.network.parameters(), params.learning_rate, weight_decay=_WEIGHT_DECAY, fused=True
        )
        self.memory, self.updates = self_play.Memory(params.memory, {**(start.state or {})}), 0
        if state := start.state:
            torch_state.restore(self.network, self.optimiser, state)
            averages = {name: state[_AVERAGE + name] for name in self.average.state_dict()}
            networks.load_weights(self.average, averages)
            self.updates = int(state["updates"][0])
        # A few games learned over and over would undo what the inherited weights know.
        self._least_memory = params.memory // 10 if start.model else 0
        self.player = FiveAgent(game, FivePlay(nodes=1), self.model())
        self._pupil = FiveAgent(game, FivePlay(nodes=1), self.model())
        self._examiner = ThreatAgent(game, ThreatPlay(simulations=60))
        self._points = lines.points_of(game.size)
        self._empty = lines.empty_codes(game.size, REACH).astype(np.int32)
        self._owed = 0.0

    def model(self) -> Model:
        return Model(self.average.tensors(), {})

    def play(self, seed: int) -> int:
        """One game against itself. Gives its moves."""
        player = self.player
        lessons = self_play.play(player.engine, player.root, self.game.size, self.params, seed)
        self.memory.add(lessons)
        self._owed += self.params.reuse * len(lessons.played)
        return len(lessons.played)

    def losses(
        self, network: PatternNetwork, rows: NDArray[np.int64]
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Of the values, and of the moves."""
        lessons, points = self.memory.lessons, self._points
        codes = np.repeat(self._empty[None], len(rows) + 1, axis=0)
        add_stones(lessons, rows, codes)
        values, preferences = network(codes, points)
        taken = torch.from_numpy(codes[:-1, points, 0] >= HALVES**2)
        # Where every move loses, there is none to learn.
        best = np.where(lessons.best[rows], points.searchsorted(lessons.best[rows]), -1)
        surprises = torch.nn.functional.cross_entropy(
            preferences.masked_fill(taken, -1e9),
            torch.from_numpy(best),
            ignore_index=-1,
            reduction="none",
        )
        return (values - torch.from_numpy(lessons.value[rows])).square().mean(), surprises.mean()

    def update(self, rows: NDArray[np.int64]) -> float:
        value_loss, move_loss = self.losses(self.network, rows)
        loss = _VALUE_WEIGHT * value_loss + move_loss
        self.optimiser.zero_grad()
        self.network.backward(loss)
        self.optimiser.step()
        self.updates += 1
        share = 1 / min(_LONGEST_AVERAGE, 1 + self.updates / 20)
        for mean, weight in zip(self.average.parameters(), self.network.parameters(), strict=True):
            mean.lerp_(weight.detach(), share)
        return loss.item()

    def learn(self) -> dict[str, float]:
        """As much as the latest games have earned."""
        losses = []
        while self._owed >= _BATCH:
            self._owed -= _BATCH
            rows = self.memory.sample(self.random, _BATCH)
            if len(rows) and len(self.memory) >= self._least_memory:
                losses.append(self.update(rows))
        return {"loss": float(np.mean(losses))} if losses else {}

    def exam(self, number: int) -> list[State]:
        """A game against Hard, in which the engine looks one move ahead, and at forcing fours."""
        pupil = self._pupil
        load_weights(pupil.engine.network, self.game.size, self.model().tensors)
        game, states = self.game, [self.game.start(0)]
        while (seat := game.turn(states[-1])) is not None:
            player = pupil if seat == number % 2 else self._examiner
            states.append(game.apply(states[-1], player.decide(states[-1], Budget(number)).action))
        return states

    def examine(self, seed: int, games: int) -> Iterator[list[Figures]]:
        for number in range(seed, seed + games):
            yield [outcome_figures(self.game.scores(self.exam(number)[-1])[number % 2])]

    def checkpoint(self) -> Checkpoint:
        state = {
            **torch_state.state_of(self.network, self.optimiser),
            **{_AVERAGE + name: each for name, each in networks.weights_of(self.average).items()},
            **self.memory.oldest_first(),
            "updates": np.array([self.updates]),
        }
        return Checkpoint(self.model(), state)


def train(game: TicTacToe, params: NnueTraining, start: Start) -> Iterator[Step]:
    learner = Learner(game, params, start)

    def show_games() -> Iterator[Json]:
        for number in itertools.count():
            yield from map(game.format_position, learner.exam(number))

    preview = show_games().__next__
    rehearsal = Learner(game, NnueTraining(nodes=1, memory=1000), Start(0))  # compiles the kernels
    rehearsal.play(0)
    rehearsal.update(rehearsal.memory.sample(rehearsal.random, 8))
    rehearsal.exam(0)
    exam = Exam(learner.examine, 1, _FINAL_GAMES, _GAMES_AN_EXAM, pooled=True)
    yield Step(learner.checkpoint, preview=preview, exam=exam)

    for number in itertools.count(start.games):
        moves = learner.play(derive_seed(start.seed, "train", number))
        traces = learner.learn() | {"length": moves}
        if number % _GAMES_A_VERSION == 0:
            load_weights(learner.player.engine.network, game.size, learner.model().tensors)
        yield Step(learner.checkpoint, 1, moves, traces=traces)
