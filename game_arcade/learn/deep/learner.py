"""What the deep methods share: the network with its optimiser, exams, and reporting."""

import statistics
from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np
import torch
from torch import nn

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.label import tr
from game_arcade.core.rng import derive_seed
from game_arcade.core.sights import Sight
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step, Tensors
from game_arcade.learn import torch_state
from game_arcade.learn.deep.games import Games, Moves
from game_arcade.learn.deep.params import DeepTraining, NetworkTraining
from game_arcade.learn.deep.scorer import Scorer
from game_arcade.learn.deep.task import Subject
from game_arcade.learn.networks import load_weights, weights_of
from game_arcade.storage.models import open_model

_LONGEST_GRADIENT = 10.0
_EXAMS_IN_THE_FINAL = 4


class Learner(ABC):
    method: str

    def __init__(
        self, subject: Subject, game: AnyGame, params: NetworkTraining, start: Start
    ) -> None:
        self.game, self._params, self.start = game, params, start
        self.random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
        self.device = torch_state.prepare(start, params.threads)
        self.task = subject.make_task(game, params)
        self._exam_task = subject.make_task(game, params.for_exams())
        self.scorer = Scorer(self.task, params).to(self.device)
        if params.start_from and not start.state:
            self._copy_agent(subject.entry, params.start_from)

    def optimise(self, networks: nn.Module) -> None:
        """Call it once, with all that is trained."""
        self._networks = networks.to(self.device)
        self._optimiser = torch.optim.Adam(
            networks.parameters(), self._params.learning_rate, fused=True
        )
        if self.start.state:
            torch_state.restore(networks, self._optimiser, self.start.state)

    def descend(self, loss: torch.Tensor) -> None:
        self._optimiser.param_groups[0]["lr"] = self._params.learning_rate
        self._optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(self._networks.parameters(), _LONGEST_GRADIENT, foreach=True)
        self._optimiser.step()

    @abstractmethod
    def steps(self) -> Iterator[Step]: ...

    def extra_state(self) -> Tensors:
        return {}

    def checkpoint(self) -> Checkpoint:
        parameters = self._params.model_dump()
        layout = {"method": self.method, "rules": self.game.rules, "parameters": parameters}
        state = {**torch_state.state_of(self._networks, self._optimiser), **self.extra_state()}
        return Checkpoint(Model(weights_of(self.scorer), layout), state)

    def train(self) -> Iterator[Step]:
        params, preview = self._params, self._show_games().__next__
        preview()  # compiles the kernels before the clock starts
        self.task.figures(self.task.start(1, np.random.default_rng(0))[0])
        sizes = params.exam_games, _EXAMS_IN_THE_FINAL * params.exam_games, params.exam_every
        yield Step(self.checkpoint, preview=preview, exam=Exam(self._examine, *sizes))
        yield from self.steps()

    def _exam_games(self, seed: int, count: int) -> Games:
        return Games(self._exam_task, count, self._params.longest_exam, np.random.default_rng(seed))

    def _play_greedily(self, games: Games) -> Moves:
        options = self._exam_task.options(games.states)
        with torch.inference_mode():
            actions = self.scorer.all_actions(games.states, options).argmax(1).cpu().numpy()
        return games.play(options, actions)

    def _examine(self, seed: int, count: int) -> Iterator[list[Figures]]:
        games = self._exam_games(seed, count)
        while len(games.states):
            games.drop(self._play_greedily(games).stopped)
            yield games.take_finished()[0]

    def _show_games(self) -> Iterator[Json]:
        games = self._exam_games(derive_seed(self.start.seed, "preview"), 1)
        while True:
            self._play_greedily(games)
            games.take_finished()
            yield self.game.format_position(self.task.view_of(games.states[0]))

    def _copy_agent(self, entry: GameEntry, name: str) -> None:
        player = find_player(entry, name)
        try:
            load_weights(
                self.scorer,
                open_model(player.folder, player.weights).tensors if player.folder else {},
            )
        except (KeyError, RuntimeError) as error:
            raise ArcadeError(
                tr(
                    "cannot start from {name!r}: it is not a network of the same inputs and shape",
                    name=name,
                )
            ) from error


class PlayingLearner(Learner):
    """It learns from its own games."""

    def __init__(self, subject: Subject, game: AnyGame, params: DeepTraining, start: Start) -> None:
        super().__init__(subject, game, params, start)
        self.games = Games(self.task, params.parallel_games, params.longest_game, self.random)
        self.games_done = start.games
        self.traces: dict[str, float] = {}
        self.sights: list[Sight] = []

    @abstractmethod
    def work(self) -> Iterator[int]:
        """Plays and learns for ever, in moments. Gives the moves played in each."""

    def steps(self) -> Iterator[Step]:
        for moves in self.work():
            finished, lengths = self.games.take_finished()
            self.games_done += len(finished)
            if finished:
                self.traces["play"] = statistics.fmean(each["mean"] for each in finished)
                self.traces["length"] = statistics.fmean(lengths)
            yield Step(
                self.checkpoint, len(finished), moves, traces=self.traces, sights=self.sights
            )
            self.traces, self.sights = {}, []
