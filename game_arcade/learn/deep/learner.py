"""What `dqn` and `ppo` share: games played side by side, evaluation, and reporting."""

import statistics
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Model, Start, Step, Tensors
from game_arcade.learn import torch_state
from game_arcade.learn.deep.params import DeepTraining
from game_arcade.learn.deep.scorer import Scorer
from game_arcade.learn.deep.task import Flags, Floats, Options, States, Subject, Task
from game_arcade.learn.networks import load_weights, weights_of
from game_arcade.storage.models import open_model

_STEP_SECONDS = 0.1
_LONGEST_GRADIENT = 10.0


class Moves(NamedTuple):
    """One move in each game."""

    states: States
    actions: States
    rewards: Floats
    next_states: States
    ended: Flags
    stopped: Flags
    """Ended or cut short: the game's next state is not `next_states`."""


class Games:
    """Played side by side. One that stops is started again."""

    def __init__(self, task: Task, count: int, longest: int, random: np.random.Generator) -> None:
        self._task, self._longest, self._random = task, longest, random
        self.states, self._lengths = task.start(count, random), np.zeros(count, np.int64)
        self.finished: list[Mapping[str, float]] = []

    def play(self, options: Options, actions: States) -> Moves:
        at = np.arange(len(actions)), actions
        after, rewards, ended = options.afterstates[at], options.rewards[at], options.ends[at]
        going_on = ~ended
        later = after[going_on]
        further, ended[going_on] = self._task.go_on(later, self._random)
        after[going_on] = later
        rewards[going_on] += further
        self._lengths += 1
        stopped = ended | (self._lengths >= self._longest)
        moves = Moves(self.states, actions, rewards, after, ended, stopped)
        self.states = after.copy()
        if stopped.any():
            self.finished += map(self._task.figures, after[stopped])
            self.states[stopped] = self._task.start(int(stopped.sum()), self._random)
            self._lengths[stopped] = 0
        return moves

    def drop(self, which: Flags) -> None:
        self.states, self._lengths = self.states[~which], self._lengths[~which]


class Learner(ABC):
    method: str

    def __init__(self, subject: Subject, game: AnyGame, params: DeepTraining, start: Start) -> None:
        self._game, self._params, self._seed = game, params, start.seed
        self.random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
        self.device = torch_state.prepare(start, params.threads)
        self.task = subject.make_task(game, params)
        self.scorer = Scorer(self.task, params).to(self.device)
        if params.start_from and not start.state:
            self._copy_agent(subject.entry, params.start_from)
        self.games = Games(self.task, params.parallel_games, params.longest_game, self.random)
        self.games_done = start.games
        self.losses: list[float] = []

    def optimise(self, networks: nn.Module, start: Start) -> None:
        """Call it once, with all that is trained."""
        self._networks = networks.to(self.device)
        self._optimiser = torch.optim.Adam(
            networks.parameters(), self._params.learning_rate, fused=True
        )
        if start.state:
            torch_state.restore(networks, self._optimiser, start.state)

    def descend(self, loss: torch.Tensor) -> None:
        self._optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(self._networks.parameters(), _LONGEST_GRADIENT, foreach=True)
        self._optimiser.step()

    @abstractmethod
    def work(self) -> Iterator[int]:
        """Plays and learns for ever, in moments. Gives the moves played in each."""

    @property
    @abstractmethod
    def exploration(self) -> float:
        """The share of its moves that are not its first choice, or would be drawn at random."""

    def extra_state(self) -> Tensors:
        return {}

    def checkpoint(self) -> Checkpoint:
        parameters = self._params.model_dump()
        layout = {"method": self.method, "rules": self._game.rules, "parameters": parameters}
        state = {**torch_state.state_of(self._networks, self._optimiser), **self.extra_state()}
        return Checkpoint(Model(weights_of(self.scorer), layout), state)

    def train(self) -> Iterator[Step]:
        params, work, preview = self._params, self.work(), self._show_games().__next__
        preview()  # compiles the kernels before the clock starts
        self.task.figures(self.games.states[0])
        yield Step(self.checkpoint, preview=preview)

        last = self.games_done + params.games if params.games else np.inf
        next_exam = self.games_done
        while True:
            if self.games_done >= min(next_exam, last):
                next_exam = (self.games_done // params.exam_every + 1) * params.exam_every
                for results in self._exam():
                    yield Step(self.checkpoint, results=results, preview=preview, exam=True)
                if self.games_done >= last:
                    return
            moves, deadline = 0, time.perf_counter() + _STEP_SECONDS
            finished, before = self.games.finished, self.games_done
            while time.perf_counter() < deadline and self.games_done < min(next_exam, last):
                moves += next(work)
                self.games_done = before + len(finished)
            means = {"loss": self.losses, "play": [figures["mean"] for figures in finished]}
            traces = {name: statistics.fmean(values) for name, values in means.items() if values}
            self.games.finished, self.losses = [], []
            traces["exploration"] = self.exploration
            yield Step(self.checkpoint, len(finished), moves, (), preview, traces=traces)

    def _play_greedily(self, games: Games) -> Moves:
        options = self.task.options(games.states)
        with torch.inference_mode():
            actions = self.scorer.all_actions(games.states, options).argmax(1).cpu().numpy()
        return games.play(options, actions)

    def _exam(self) -> Iterator[list[Mapping[str, float]]]:
        """Pauses now and then with nothing, and ends with the games' figures."""
        random = np.random.default_rng(derive_seed(self._seed, "exam", self.games_done))
        games = Games(self.task, self._params.exam_games, self._params.longest_exam, random)
        deadline = time.perf_counter() + _STEP_SECONDS
        while len(games.states):
            games.drop(self._play_greedily(games).stopped)
            if time.perf_counter() > deadline:
                yield []
                deadline = time.perf_counter() + _STEP_SECONDS
        yield games.finished

    def _show_games(self) -> Iterator[Json]:
        games = Games(
            self.task, 1, self._params.longest_exam, np.random.default_rng(self._seed % 2**63)
        )
        while True:
            self._play_greedily(games)
            games.finished.clear()
            yield self._game.format_position(self.task.view_of(games.states[0]))

    def _copy_agent(self, entry: GameEntry, name: str) -> None:
        player = find_player(entry, name)
        try:
            load_weights(
                self.scorer,
                open_model(player.folder, player.weights).tensors if player.folder else {},
            )
        except (KeyError, RuntimeError) as error:
            raise ArcadeError(
                f"cannot start from {name!r}: it is not a network of the same inputs and shape"
            ) from error
