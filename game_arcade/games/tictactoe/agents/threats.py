"""The searcher for big boards: PUCT that counts open lines, and proves forks and their defences."""

import math

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.ai.rng_kernel import random_below
from game_arcade.core.agent import Agent, Budget, Decision
from game_arcade.core.rng import derive_seed
from game_arcade.games.tictactoe.agents import puct
from game_arcade.games.tictactoe.agents.geometry import Geometry, make_geometry, to_cells
from game_arcade.games.tictactoe.agents.puct import ANY_MOVE, Forest, descend, grow
from game_arcade.games.tictactoe.agents.solver import Solver
from game_arcade.games.tictactoe.agents.survey import OTHER, OWN, Survey, make_survey, take_survey
from game_arcade.games.tictactoe.agents.verdict import decide_from
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.entry.params import MOST_CELLS_TO_SOLVE, ThreatPlay
from game_arcade.games.tictactoe.rules import State, TicTacToe

_DEFENCE = 0.8
_PRIOR_SHARPNESS = 3
_TEMPO = 1.25
_VALUE_SCALE = 2.0


@kernel
def _search(
    geometry: Geometry,
    forest: Forest,
    survey: Survey,
    prior: NDArray[np.float32],
    simulations: int,
    seed: int,
) -> None:
    for simulation in range(simulations + 1):
        if not descend(forest, 0, ANY_MOVE):
            return
        take_survey(geometry, forest.leaf[0], forest.mover[0], survey)
        highest = 1e-30
        for cell in range(len(prior)):
            prior[cell] = survey.promise[OWN, cell] + _DEFENCE * survey.promise[OTHER, cell]
            if simulation == 0:  # so that games differ
                prior[cell] *= 1 + random_below(seed, cell, 100) / 1000
            highest = max(highest, prior[cell])
        for cell in range(len(prior)):
            prior[cell] = (prior[cell] / highest) ** _PRIOR_SHARPNESS + 1e-9
        # The side to move is a step ahead. Lines without a mark count for both, and cancel out.
        own, other = survey.potential[OWN], survey.potential[OTHER]
        lead = own - other + (_TEMPO - 1) * highest
        grow(forest, 0, survey, True, prior, math.tanh(_VALUE_SCALE * lead))


class ThreatAgent:
    def __init__(self, game: TicTacToe, params: ThreatPlay, model: object = None) -> None:
        self._simulations, self._geometry = params.simulations, make_geometry(game)
        self._forest = puct.make_forest(1, params.simulations, game.size.cells)
        self._survey = make_survey(game.size.cells)

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        forest, prior = self._forest, np.zeros(len(view.board), np.float32)
        simulations = min(self._simulations, budget.nodes or self._simulations)
        seed = derive_seed(budget.seed, view.board)
        # Ties go to the first cell, so it would always pick the same one of several mirror images.
        image = self._geometry.symmetries[seed % len(self._geometry.symmetries)]
        forest.root[0], forest.size[0] = to_cells(view)[image], 0
        _search(self._geometry, forest, self._survey, prior, simulations, seed)
        how = phrases.THREAT_SEARCH(count=int(forest.size[0]))
        edges = {int(image[cell]): edge for cell, edge in puct.root_edges(forest).items()}
        return decide_from(dict(sorted(edges.items())), how)


def best(game: TicTacToe, params: ThreatPlay, model: object) -> Agent[State, int]:
    return Solver(game) if game.size.cells <= MOST_CELLS_TO_SOLVE else ThreatAgent(game, params)
