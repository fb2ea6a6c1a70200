"""The agent `alphazero`: one network gives the priors and the value for a PUCT search."""

from dataclasses import replace

from game_arcade.core.agent import Budget, Decision
from game_arcade.core.rng import derive_seed, random_below
from game_arcade.core.trainer import Model
from game_arcade.games.tictactoe.agents import puct
from game_arcade.games.tictactoe.agents.geometry import EMPTY, make_geometry, to_cells
from game_arcade.games.tictactoe.agents.qtable import exact_results
from game_arcade.games.tictactoe.agents.survey import make_survey
from game_arcade.games.tictactoe.agents.verdict import decide_from
from game_arcade.games.tictactoe.entry import phrases
from game_arcade.games.tictactoe.entry.params import AlphaZeroPlay, NetworkShape
from game_arcade.games.tictactoe.rules import State, TicTacToe
from game_arcade.learn.forward import Tower, shape_on_card


class AlphaZeroAgent:
    def __init__(self, game: TicTacToe, params: AlphaZeroPlay, model: Model) -> None:
        shape, grid = shape_on_card(NetworkShape, model), (game.size.height, game.size.width)
        self._network = Tower(model.tensors, grid, EMPTY, shape.channels, shape.blocks)
        self._game, self._simulations, self._geometry = (
            game,
            params.simulations,
            make_geometry(game),
        )
        self._forest = puct.make_forest(1, params.simulations, game.size.cells)
        self._survey, self._solver = make_survey(game.size.cells), exact_results(game)

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        forest, images = self._forest, self._geometry.symmetries
        forest.root[0], forest.size[0] = to_cells(view), 0
        seed, depth = derive_seed(budget.seed, view.board), 0
        for simulation in range(1 + min(self._simulations, budget.nodes or self._simulations)):
            if not puct.descend(forest, 0, puct.ANY_MOVE):
                break
            depth = int(forest.depth[0])
            image = images[random_below(seed, simulation, len(images))]
            estimates = self._network.judge(forest.leaf, forest.mover, image)
            puct.grow_all(self._geometry, forest, self._survey, *estimates)
        how = phrases.NETWORK_SEARCH(count=int(forest.size[0]))
        decision = decide_from(puct.root_edges(forest), how)
        if budget.with_tree:
            decision = replace(decision, tree=puct.first_tree(self._game, forest, depth))
        if self._solver:
            return replace(
                decision, details={**decision.details, "exact": self._solver.results(view)}
            )
        return decision
