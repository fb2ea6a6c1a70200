"""The agent `alphazero`: one network gives the priors and the value for a PUCT search."""

from dataclasses import replace

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from game_arcade.catalog.params import validate
from game_arcade.core.agent import Budget, Decision
from game_arcade.core.rng import derive_seed, random_below
from game_arcade.core.trainer import Model
from game_arcade.games.tictactoe.agents import puct
from game_arcade.games.tictactoe.agents.geometry import EMPTY, make_geometry, to_cells
from game_arcade.games.tictactoe.agents.qtable import exact_results
from game_arcade.games.tictactoe.agents.survey import make_survey
from game_arcade.games.tictactoe.agents.verdict import decide_from
from game_arcade.games.tictactoe.entry.params import AlphaZeroPlay, NetworkShape
from game_arcade.games.tictactoe.rules import Size, State, TicTacToe
from game_arcade.learn.networks import open_network

_TAKEN_LOGIT = -1e4


class Network(nn.Module):
    """A small residual tower. Boards are seen from the side of the player to move."""

    def __init__(self, size: Size, shape: NetworkShape) -> None:
        super().__init__()
        self._grid, channels = (size.height, size.width), shape.channels
        self.stem = nn.Conv2d(3, channels, 5, padding=2)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(channels, channels, 3, padding=1),
                nn.ReLU(inplace=True),
                nn.Conv2d(channels, channels, 3, padding=1),
            )
            for _ in range(shape.blocks)
        )
        self.policy = nn.Conv2d(channels, 1, 1)
        self.value = nn.Sequential(
            nn.Linear(2 * channels, 64), nn.ReLU(), nn.Linear(64, 1), nn.Tanh()
        )

    def forward(
        self, boards: torch.Tensor, movers: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Each cell's logit, and the expected result."""
        own, free = boards == movers[:, None], boards == EMPTY
        planes = torch.stack((own, ~(own | free), free), dim=-1).view(-1, *self._grid, 3)
        features = self.stem(planes.float().permute(0, 3, 1, 2)).relu()
        for block in self.blocks:
            features = (features + block(features)).relu()
        logits = self.policy(features).flatten(1).masked_fill(~free, _TAKEN_LOGIT)
        pooled = torch.cat((features.mean((2, 3)), features.amax((2, 3))), dim=1)
        return logits, self.value(pooled).squeeze(1)

    @torch.inference_mode()
    def judge(
        self, boards: NDArray[np.int8], movers: NDArray[np.int64], image: NDArray[np.int64]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Priors and values. It is shown one `image` of the boards, so its quirks average out."""
        device = self.stem.weight.device
        logits, values = self(
            *(torch.from_numpy(each).to(device) for each in (boards[:, image], movers))
        )
        priors = np.empty(boards.shape, np.float32)
        priors[:, image] = logits.softmax(1).cpu().numpy()
        return priors, values.cpu().numpy()


class AlphaZeroAgent:
    def __init__(self, game: TicTacToe, params: AlphaZeroPlay, model: Model) -> None:
        self._network = open_network(
            lambda: Network(game.size, validate(NetworkShape, model.layout)), model
        )
        self._simulations, self._geometry = params.simulations, make_geometry(game)
        self._forest = puct.make_forest(1, params.simulations, game.size.cells)
        self._survey, self._solver = make_survey(game.size.cells), exact_results(game)

    def decide(self, view: State, budget: Budget) -> Decision[int]:
        forest, images = self._forest, self._geometry.symmetries
        forest.root[0], forest.size[0] = to_cells(view), 0
        seed = derive_seed(budget.seed, view.board)
        for simulation in range(1 + min(self._simulations, budget.nodes or self._simulations)):
            if not puct.descend(forest, 0, puct.ANY_MOVE):
                break
            image = images[random_below(seed, simulation, len(images))]
            estimates = self._network.judge(forest.leaf, forest.mover, image)
            puct.grow_all(self._geometry, forest, self._survey, *estimates)
        how = f"Network and search · {forest.size[0]:,} positions"
        decision = decide_from(puct.root_edges(forest), how)
        if self._solver:
            return replace(
                decision, details={**decision.details, "exact": self._solver.results(view)}
            )
        return decision
