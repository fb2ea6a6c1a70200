"""Fitted value iteration for staying alive in Tetris on the 10×10 board.

A good player tops out once in tens of thousands of pieces, which is too rare to learn from. But
there are only seven pieces, so a stack's danger can be worked out exactly from one move further on:
the mean over the pieces of the least danger that each can reach. The network is fitted to that, as
a logarithm, so that one in a million counts as much as one in ten. Random slips lead it to the
high stacks where games are lost.
"""

import itertools
import math
from collections.abc import Iterator

import numpy as np
import torch
from torch import nn

from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.agent import Budget
from game_arcade.core.game import Json
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step
from game_arcade.games.tetris.agents import danger
from game_arcade.games.tetris.agents.bitboard import (
    FIRST_OUTLINE,
    OUTLINE_WIDTH,
    Columns,
    drop_height,
    place,
    stack_height,
)
from game_arcade.games.tetris.agents.danger import HEIGHT, INPUTS, KINDS, DangerAgent, Floats
from game_arcade.games.tetris.entry.params import LINE_MILESTONES, SurvivalTraining
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.learn import torch_state
from game_arcade.learn.networks import weights_of

_FINAL_GAMES = 12
_STACKS, _ROUNDS_KEPT, _BATCH = 256, 128, 512
_EXAM_PIECES = 400
"""A round's share of an evaluation game, which costs a fifth as much as the round."""
_LEAST_DANGER = -20.0


@kernel
def back_up(
    network: danger.Network,
    stacks: Columns,
    discount: float,
    slips: int,
    seed: int,
    inputs: Floats,
    targets: Floats,
) -> int:
    """Write each stack's inputs and target, then play a piece on it. Gives how many topped out."""
    lost = 0
    for number, stack in enumerate(stacks):
        coming, chance, move = random_below(seed, 4 * number, KINDS), 0.0, (0, 0, 0)
        for piece in range(KINDS):
            risk, outline, x, y = danger.safest(network, stack, piece)
            chance += math.exp(risk) / KINDS
            if piece == coming:
                move = (outline, x, y)
        for at in range(INPUTS):
            inputs[number, at] = 0
        for at in range(danger.encode(stack, network.rows, network.sizes) - 1):
            inputs[number, network.rows[at]] = network.sizes[at]
        targets[number] = max(_LEAST_DANGER, math.log(discount * chance))
        if random_below(seed, 4 * number + 1, 1000) < slips:
            outlines = FIRST_OUTLINE[coming + 1] - FIRST_OUTLINE[coming]
            outline = FIRST_OUTLINE[coming] + random_below(seed, 4 * number + 2, outlines)
            x = random_below(seed, 4 * number + 3, WIDTH + 1 - OUTLINE_WIDTH[outline])
            move = (outline, x, drop_height(stack, outline, x))
        place(stack, *move, stack)
        if stack_height(stack) > HEIGHT:
            lost += 1
            for x in range(WIDTH):
                stack[x] = 0
    return lost


class _Layers(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        for name, (rows, columns) in danger.SHAPES.items():
            self.register_parameter(name, nn.Parameter(torch.randn(rows, columns) / rows**0.5))
        self.get_parameter("last").data[-1] = -3  # a new network is neither sure nor hopeless

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        for number, layer in enumerate(self.parameters()):
            values = torch.addmm(layer[-1], values.relu() if number else values, layer[:-1])
        return values[:, 0]


class _Learner:
    def __init__(self, game: Tetris, params: SurvivalTraining, start: Start) -> None:
        torch_state.prepare(start)  # too small to gain from a GPU
        self.game, self.params, self.layers = game, params, _Layers()
        self.random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
        self.optimiser = torch.optim.Adam(
            self.layers.parameters(), params.learning_rate, fused=True
        )
        if start.state:
            torch_state.restore(self.layers, self.optimiser, start.state)
        self.network = danger.make_network(weights_of(self.layers))
        self.stacks = np.zeros((_STACKS, WIDTH), np.int64)
        self.inputs = np.zeros((_ROUNDS_KEPT, _STACKS, INPUTS), np.float32)
        self.targets = np.zeros((_ROUNDS_KEPT, _STACKS), np.float32)
        self.rounds = 0

    def play_round(self) -> int:
        at, params = self.rounds % _ROUNDS_KEPT, self.params
        self.rounds += 1
        chances = params.discount, round(1000 * params.slips), int(self.random.integers(2**53))
        return back_up(self.network, self.stacks, *chances, self.inputs[at], self.targets[at])

    def learn(self) -> float:
        rows = self.random.integers(min(self.rounds, _ROUNDS_KEPT) * _STACKS, size=_BATCH)
        estimates = self.layers(torch.from_numpy(self.inputs.reshape(-1, INPUTS)[rows]))
        loss = nn.functional.mse_loss(estimates, torch.from_numpy(self.targets.ravel()[rows]))
        self.optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        self.optimiser.step()
        # The kernel's weights trail behind, which steadies both the targets and the play.
        for own, ahead in zip(self.network, weights_of(self.layers).values(), strict=False):
            own += self.params.follow_rate * (ahead - own)
        return float(loss.detach())

    def exams(self, random: np.random.Generator) -> Iterator[list[Figures]]:
        """Plays on a little each time, and gives the figures of a game that has ended."""
        while True:
            seed, columns = int(random.integers(2**53)), np.zeros(WIDTH, np.int64)
            pieces = lines = 0
            while True:
                placed, cleared = danger.play(self.network, seed, pieces, _EXAM_PIECES, columns)
                pieces, lines = pieces + placed, lines + cleared
                if placed < _EXAM_PIECES:
                    break
                yield []
            yield [{"mean": lines, **{f"reached_{n}": float(lines >= n) for n in LINE_MILESTONES}}]

    def examine(self, seed: int, games: int) -> Iterator[list[Figures]]:
        return itertools.islice(filter(None, self.exams(np.random.default_rng(seed))), games)

    def checkpoint(self) -> Checkpoint:
        model = Model(dict(zip(danger.SHAPES, self.network, strict=False)), {})
        return Checkpoint(model, torch_state.state_of(self.layers, self.optimiser))

    def show_games(self) -> Iterator[Json]:
        for seed in itertools.count():
            state = self.game.start(seed)
            while self.game.turn(state) is not None:
                view = self.game.view(state, 0)
                yield self.game.format_position(view)
                agent = DangerAgent(self.game, None, self.checkpoint().model)
                state = self.game.apply(state, agent.decide(view, Budget()).action)


def train(game: Tetris, params: SurvivalTraining, start: Start) -> Iterator[Step]:
    learner = _Learner(game, params, start)
    exams, preview = learner.exams(learner.random), learner.show_games().__next__
    learner.play_round()  # compiles the kernels before the clock starts
    next(exams)
    yield Step(learner.checkpoint, preview=preview, exam=Exam(learner.examine, 0, _FINAL_GAMES))

    while not 0 < params.rounds <= learner.rounds:
        games = learner.play_round()
        losses = [learner.learn() for _ in range(params.updates)]
        traces = {"loss": float(np.mean(losses)), "exploration": params.slips}
        yield Step(learner.checkpoint, games, _STACKS, next(exams), traces=traces)
