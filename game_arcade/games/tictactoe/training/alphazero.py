"""AlphaZero (Silver et al., 2018), with the root search of Danihelka et al. (2022).

Many games are played side by side, so that the network judges one leaf of each at once. At the
root a few moves are sampled with Gumbel noise and halved in rounds, which improves on the network's
policy even with very few simulations. The network learns that better policy, and who won.
"""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from game_arcade.core.agent import Budget
from game_arcade.core.game import Json
from game_arcade.core.rng import derive_seed
from game_arcade.core.sights import SearchTree
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step, Tensors
from game_arcade.games.tictactoe.agents import puct
from game_arcade.games.tictactoe.agents.casual import CasualAgent
from game_arcade.games.tictactoe.agents.geometry import (
    EMPTY,
    completes_line,
    make_geometry,
    to_cells,
)
from game_arcade.games.tictactoe.agents.survey import make_survey
from game_arcade.games.tictactoe.entry.params import AlphaZeroTraining, CasualPlay, NetworkShape
from game_arcade.games.tictactoe.rules import Size, State, TicTacToe, outcome_figures
from game_arcade.learn import torch_state
from game_arcade.learn.networks import weights_of
from game_arcade.learn.tower import Tower

_BATCH = 128
_EXAM_GAMES, _FINAL_GAMES, _GAMES_AN_EXAM = 4, 200, 10
_WEIGHT_DECAY = 1e-2
# How far the search's values may move the network's logits.
_VISIT_SCALE, _VALUE_SCALE = 50, 0.1


def make_network(size: Size, shape: NetworkShape) -> Tower:
    return Tower((size.height, size.width), EMPTY, shape.channels, shape.blocks)


class _Memory:
    """The latest positions, each with the search's policy and a target for its value."""

    def __init__(self, capacity: int, cells: int, state: Tensors) -> None:
        self._arrays: dict[str, NDArray[Any]] = {
            "boards": np.zeros((capacity, cells), np.int8),
            "policies": np.zeros((capacity, cells), np.float16),
            "values": np.zeros(capacity, np.float32),
        }
        self._capacity, self._added = capacity, 0
        if state:
            self.add(*(state[name][-capacity:] for name in self._arrays))

    def __len__(self) -> int:
        return min(self._added, self._capacity)

    def add(self, *columns: NDArray[np.generic]) -> None:
        rows = (self._added + np.arange(len(columns[0]))) % self._capacity
        for array, column in zip(self._arrays.values(), columns, strict=True):
            array[rows] = column
        self._added += len(rows)

    def rows(self, rows: NDArray[np.int64]) -> Tensors:
        return {name: array[rows] for name, array in self._arrays.items()}

    def oldest_first(self) -> Tensors:
        return self.rows(np.arange(self._added - len(self), self._added) % self._capacity)


class _Learner:
    def __init__(self, game: TicTacToe, params: AlphaZeroTraining, start: Start) -> None:
        self.game, self.params, self.geometry = game, params, make_geometry(game)
        self.random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
        self.shape = NetworkShape(channels=params.channels, blocks=params.blocks)
        self.device = torch_state.prepare(start, params.threads)
        self.network = make_network(game.size, self.shape).to(self.device)
        self.optimiser = torch.optim.AdamW(
            self.network.parameters(), params.learning_rate, weight_decay=_WEIGHT_DECAY
        )
        self.memory = _Memory(params.memory, game.size.cells, start.state or {})
        if start.state:
            torch_state.restore(self.network, self.optimiser, start.state)
        self.forest = puct.make_forest(params.parallel_games, params.simulations, game.size.cells)
        self.survey = make_survey(game.size.cells)
        self.histories: list[list[tuple[NDArray[np.int8], NDArray[np.float32], float]]]
        self.histories = [[] for _ in range(params.parallel_games)]
        self._positions_owed, self.entropy = 0.0, 0.0
        self.sights: list[SearchTree] = []
        """While it is watched, the first game's tree after each simulation of the latest move."""
        self._watched = start.watched

    def simulate(self, first_moves: NDArray[np.int64]) -> None:
        forest = self.forest
        puct.descend_all(forest, first_moves)
        priors = np.zeros(forest.leaf.shape, np.float32)
        values = np.zeros(len(priors), np.float32)
        if (unproven := forest.depth >= 0).any():
            image = self.random.choice(self.geometry.symmetries)
            judged = self.network.judge(forest.leaf[unproven], forest.mover[unproven], image)
            priors[unproven], values[unproven] = judged
        puct.grow_all(self.geometry, forest, self.survey, priors, values)
        if self._watched() and forest.depth[0] > 0:
            self.sights.append(puct.first_tree(self.game, forest, int(forest.depth[0])))

    def improved_logits(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The root's logits, moved by what the search has found; and each move's value."""
        forest = self.forest
        visits, proof = forest.visits[:, 0], forest.proof[:, 0]
        # A move that was not tried is taken to be as good as the position.
        overall = (forest.estimate[:, 0] + forest.total[:, 0].sum(1)) / (1 + visits.sum(1))
        values = np.where(visits, forest.total[:, 0] / np.maximum(1, visits), overall[:, None])
        values = np.where(proof, proof, values)
        pull = (_VISIT_SCALE + visits.max(1, keepdims=True)) * _VALUE_SCALE
        logits = np.log(forest.prior[:, 0] + 1e-12) + pull * values + 50.0 * proof
        return np.where(forest.root == EMPTY, logits, -np.inf), values

    def search(self) -> tuple[NDArray[np.int64], NDArray[np.float32], NDArray[np.float32]]:
        """For each game: the move to play, the improved policy and the value under it."""
        forest, params = self.forest, self.params
        forest.size[:], self.sights = 0, []
        self.simulate(np.full(len(forest.size), puct.ANY_MOVE))
        noise = self.random.gumbel(size=forest.root.shape)
        running = forest.root == EMPTY
        rounds = math.ceil(math.log2(params.candidates))
        for round_number in range(rounds):
            scores = np.where(running, noise + self.improved_logits()[0], -np.inf)
            kept = min(running.shape[1], max(2, params.candidates >> round_number))
            running &= scores >= np.sort(scores, axis=1)[:, -kept, None]
            for _ in range(params.simulations // rounds):
                choosable = running & (forest.proof[:, 0] == puct.OPEN)
                least_tried = np.where(
                    choosable, forest.visits[:, 0] - 1e-4 * scores, np.inf
                ).argmin(1)
                self.simulate(np.where(choosable.any(1), least_tried, puct.ANY_MOVE))
        logits, values = self.improved_logits()
        policies = np.exp(logits - logits.max(1, keepdims=True))
        policies /= policies.sum(1, keepdims=True)
        self.entropy = -float((policies * np.log(policies + 1e-12)).sum(1).mean())
        # A proof outranks the halving: any won move will do, and a lost one only if all are.
        proof = forest.proof[:, 0]
        scores = noise + logits + 1000.0 * (running + 2 * proof)
        return scores.argmax(1), policies, (policies * values).sum(1)

    def play_a_move(self) -> list[int]:
        """In every game. Gives the lengths of those that have ended."""
        ended = []
        for board, history, cell, policy, value in zip(
            self.forest.root, self.histories, *self.search(), strict=True
        ):
            history.append((board.copy(), policy, value))
            board[cell] = mover = (len(history) - 1) % 2
            won = completes_line(self.geometry, board, int(cell), mover)
            if won or EMPTY not in board:
                boards, policies, values = map(np.array, zip(*history, strict=True))
                results = won * (-1.0) ** np.arange(len(history))[::-1]
                # Exploration makes the result noisy, and the search's value steadies it.
                self.memory.add(boards, policies, (results + values) / 2)
                self._positions_owed += self.params.reuse * len(history)
                board[:] = EMPTY
                ended.append(len(history))
                history.clear()
        return ended

    def learn(self) -> dict[str, float]:
        losses = []
        while self._positions_owed >= _BATCH:
            self._positions_owed -= _BATCH
            batch = self.memory.rows(self.random.integers(len(self.memory), size=_BATCH))
            images = self.random.choice(self.geometry.symmetries, _BATCH)
            boards, policies, values = (
                torch.from_numpy(each).to(self.device)
                for each in (
                    np.take_along_axis(batch["boards"], images, 1),
                    np.take_along_axis(batch["policies"], images, 1).astype(np.float32),
                    batch["values"],
                )
            )
            logits, estimates = self.network(boards, (boards != EMPTY).sum(1) % 2)
            loss = (
                -(policies * logits.log_softmax(1)).sum(1).mean()
                + ((estimates - values) ** 2).mean()
            )
            self.optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 2.0)
            self.optimiser.step()
            losses.append(float(loss.detach()))
        return {"loss": float(np.mean(losses))} if losses else {}

    def exam(self, number: int) -> list[State]:
        """A game of the bare network, with no search, against a casual player."""
        game, casual = self.game, CasualAgent(self.game, CasualPlay())
        states = [game.start(0)]
        while (seat := game.turn(states[-1])) is not None:
            if seat == number % 2:
                position = to_cells(states[-1])[None], np.array([seat])
                cell = int(self.network.judge(*position, self.geometry.symmetries[0])[0].argmax())
            else:
                cell = casual.decide(states[-1], Budget(number)).action
            states.append(game.apply(states[-1], cell))
        return states

    def examine(self, seed: int, games: int) -> Iterator[list[Figures]]:
        for number in range(seed, seed + games):
            yield [outcome_figures(self.game.scores(self.exam(number)[-1])[number % 2])]

    def checkpoint(self) -> Checkpoint:
        state = {**torch_state.state_of(self.network, self.optimiser), **self.memory.oldest_first()}
        return Checkpoint(Model(weights_of(self.network), self.shape.model_dump()), state)


def train(game: TicTacToe, params: AlphaZeroTraining, start: Start) -> Iterator[Step]:
    learner = _Learner(game, params, start)

    def show_games() -> Iterator[Json]:
        for number in itertools.count():
            yield from map(game.format_position, learner.exam(number))

    preview = show_games().__next__
    learner.simulate(np.full(params.parallel_games, puct.ANY_MOVE))  # compiles the kernels
    completes_line(learner.geometry, learner.forest.root[0], 0, 0)
    exam = Exam(learner.examine, _EXAM_GAMES, _FINAL_GAMES, _GAMES_AN_EXAM, pooled=True)
    yield Step(learner.checkpoint, preview=preview, exam=exam)

    while True:
        lengths = learner.play_a_move()
        traces = learner.learn() | {"entropy": learner.entropy}
        traces |= {"length": float(np.mean(lengths))} if lengths else {}
        yield Step(
            learner.checkpoint,
            len(lengths),
            params.parallel_games,
            traces=traces,
            sights=learner.sights,
        )
