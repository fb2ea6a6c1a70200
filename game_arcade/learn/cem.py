"""The noisy cross-entropy method (Szita and Lőrincz, 2006), for any few weights.

Each generation draws candidates from a Gaussian, lets all of them play the same games, and fits
the Gaussian to the best few. Left alone its spread would collapse early, so noise is added.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from game_arcade.catalog.params import Params
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step

Weights = NDArray[np.float64]
_FINAL_GAMES = 20


class CrossEntropy(Params):
    population: int = Field(100, ge=4, le=1000, description=tr("Candidates in a generation."))
    elite: float = Field(
        0.12, gt=0, le=0.5, description=tr("The share of them that shapes the next generation.")
    )
    games_each: int = Field(
        10,
        ge=1,
        le=1000,
        description=tr("The most games a candidate plays. Early ones play fewer."),
    )
    noise: float = Field(
        0.05, ge=0, le=10, description=tr("Added to each weight's variance, which starts at 1.")
    )
    noise_decay: float = Field(
        0.95, ge=0, le=1, description=tr("The noise is multiplied by this every generation.")
    )
    generations: int = Field(
        0, ge=0, description=tr("Stop after this many generations; 0 trains for the time.")
    )


class Result(NamedTuple):
    fitness: float
    moves: int
    figures: Figures


@dataclass(frozen=True)
class Task:
    size: int
    play: Callable[[Weights, int, int], Result]
    """Plays one game, from its seed and its number among the candidate's games."""
    model: Callable[[Weights], Model]
    show_games: Callable[[Weights], Iterator[Json]]
    """Its weights change in place as the search goes on."""


class _Search:
    _fitness: NDArray[np.float64]
    """By candidate and game; NaN where it has yet to be played."""

    def __init__(self, task: Task, params: CrossEntropy, start: Start) -> None:
        self._task, self._params, self._seed = task, params, start.seed
        state = start.state or {}
        self.mean = state.get("mean", np.zeros(task.size))
        self._variance = state.get("variance", np.ones(task.size))
        self.generation = int(state["generation"][0]) if state else 0
        self._begin_generation()
        # Games already played count, unless the generation has been given another shape.
        if state and state["fitness"].shape == self._fitness.shape:
            self._fitness = state["fitness"]

    def play_one(self) -> Result:
        candidate, game = np.argwhere(np.isnan(self._fitness))[0].tolist()
        seed = derive_seed(self._seed, "train", self.generation, game)
        result = self._task.play(self._candidates[candidate], seed, game)
        self._fitness[candidate, game] = result.fitness
        if not np.isnan(self._fitness[-1, -1]):
            self._refit()
        return result

    def checkpoint(self) -> Checkpoint:
        state = {
            "mean": self.mean,
            "variance": self._variance,
            "generation": np.array([self.generation], np.int64),
            "fitness": self._fitness,
        }
        return Checkpoint(self._task.model(self.mean), state)

    def _begin_generation(self) -> None:
        params = self._params
        random = np.random.default_rng(derive_seed(self._seed, "candidates", self.generation))
        shape = params.population, self._task.size
        self._candidates = random.normal(self.mean, np.sqrt(self._variance), shape)
        # Early candidates differ so much that one game tells them apart.
        games = min(params.games_each, 1 + self.generation // 2)
        self._fitness = np.full((params.population, games), np.nan)

    def _refit(self) -> None:
        params = self._params
        ranking = np.argsort(-self._fitness.mean(axis=1), kind="stable")
        elite = self._candidates[ranking[: max(2, round(params.elite * params.population))]]
        self.mean[:] = elite.mean(axis=0)
        self._variance = elite.var(axis=0) + params.noise * params.noise_decay**self.generation
        self.generation += 1
        self._begin_generation()


def optimise(task: Task, params: CrossEntropy, start: Start) -> Iterator[Step]:
    search = _Search(task, params, start)
    last = search.generation + params.generations if params.generations else np.inf
    preview = task.show_games(search.mean).__next__

    def examine(seed: int, games: int) -> Iterator[list[Figures]]:
        """The curve follows the candidates, and the agent is their mean."""
        for number in range(games):
            yield [task.play(search.mean, derive_seed(seed, number), number).figures]

    task.play(np.zeros(task.size), 0, 0)  # compiles the kernels before the clock starts
    yield Step(search.checkpoint, preview=preview, exam=Exam(examine, 0, _FINAL_GAMES))

    while search.generation < last:
        result = search.play_one()
        yield Step(search.checkpoint, 1, result.moves, [result.figures])
