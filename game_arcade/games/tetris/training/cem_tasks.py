"""What the cross-entropy method optimises for Tetris: lines, attack, or a low stack."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.core.game import Json
from game_arcade.core.trainer import Start, Step
from game_arcade.games.tetris.agents import features, versus_value
from game_arcade.games.tetris.agents.beam import make_beam
from game_arcade.games.tetris.agents.linear import LinearAgent, play_classic
from game_arcade.games.tetris.agents.sparring import spar
from game_arcade.games.tetris.agents.versus import VersusAgent
from game_arcade.games.tetris.agents.weights import to_model
from game_arcade.games.tetris.entry.params import (
    ATTACK_MILESTONES,
    LINE_MILESTONES,
    LinearTraining,
    SparringTraining,
    VersusPlay,
    VersusTraining,
)
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.field import WIDTH
from game_arcade.games.tetris.rules.modern import PREVIEWS
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.learn.cem import Result, Task, Weights, optimise

_LARGEST_ATTACK = 6


def _show_games(
    game: Tetris, agent: Callable[[Weights], AnyAgent], mean: Weights
) -> Iterator[Json]:
    for seed in itertools.count():
        state = game.start(seed)
        while game.turn(state) is not None:
            view = game.view(state, 0)
            yield game.format_position(view)
            state = game.apply(state, agent(mean).decide(view, Budget()).action)


def train_linear(game: Tetris, params: LinearTraining, start: Start) -> Iterator[Step]:
    model = partial(to_model, features=features.FEATURES)

    def play(weights: Weights, seed: int, number: int) -> Result:
        columns, after = np.zeros((2, WIDTH), np.int64)
        pieces, lines = play_classic(weights, game.height, seed, 0, params.pieces, columns, after)
        reached = {f"reached_{goal}": float(lines >= goal) for goal in LINE_MILESTONES}
        # Pieces rank as lines do, and also tell apart candidates that clear none.
        return Result(pieces, pieces, {"mean": lines, **reached})

    show = partial(_show_games, game, lambda weights: LinearAgent(game, None, model(weights)))
    return optimise(Task(len(features.FEATURES), play, model, show), params, start)


def _sparring_task(
    game: Tetris,
    params: SparringTraining,
    result: Callable[[int, int, int], Result],
    largest_attack: int,
    *,
    spins: bool,
) -> Task:
    every = versus_value.FEATURES
    known = [name for name in every if spins or name not in versus_value.SPIN_FEATURES]
    model, places = partial(to_model, features=known), [every.index(name) for name in known]
    beam = make_beam(np.zeros(len(every)), params.width, spins=spins)

    def play(weights: Weights, seed: int, number: int) -> Result:
        beam.weights[places] = weights
        queue = [
            PIECES.index(game.piece_at(seed, at)) for at in range(params.pieces + PREVIEWS + 2)
        ]
        # Every third game has no garbage, so that it also learns to play from its own stack.
        garbage = params.pressure * (number % 3 != 2), largest_attack
        return result(*spar(beam, params.depth, np.array(queue), params.pieces, *garbage, seed))

    searching = VersusPlay(depth=params.depth, width=params.width)
    show = partial(_show_games, game, lambda weights: VersusAgent(game, searching, model(weights)))
    return Task(len(known), play, model, show)


def train_versus(game: Tetris, params: VersusTraining, start: Start) -> Iterator[Step]:
    def result(pieces: int, attack: int, _: int) -> Result:
        rate = attack / params.pieces
        reached = {f"attack_{goal}": float(rate >= goal) for goal in ATTACK_MILESTONES}
        figures = {"mean": rate, "survived": float(pieces == params.pieces), **reached}
        return Result(attack + params.survival_reward * pieces, pieces, figures)

    task = _sparring_task(game, params, result, _LARGEST_ATTACK, spins=params.spins)
    return optimise(task, params, start)


def train_digger(game: Tetris, params: SparringTraining, start: Start) -> Iterator[Step]:
    def result(pieces: int, _: int, room: int) -> Result:
        figures = {"mean": room / params.pieces, "survived": float(pieces == params.pieces)}
        return Result(room, pieces, figures)

    return optimise(_sparring_task(game, params, result, 1, spins=True), params, start)
