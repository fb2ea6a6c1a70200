"""The self-taught agent's three networks in torch, for training them."""

import itertools
from collections.abc import Iterator

import torch
from torch import Tensor, nn

from game_arcade.core.agent import Budget
from game_arcade.core.game import Json
from game_arcade.core.trainer import Model
from game_arcade.games.thousand.agents.learned.agent import LearnedAgent
from game_arcade.games.thousand.agents.learned.networks import WIDTHS, Brain, load_brain
from game_arcade.games.thousand.agents.learned.senses import INPUTS
from game_arcade.games.thousand.entry.params import InstinctPlay
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.learn import networks


class Networks(nn.ModuleDict):
    def __init__(self) -> None:
        super().__init__({name: networks.Perceptron(*widths) for name, widths in WIDTHS.items()})

    def layers(self) -> Iterator[tuple[str, nn.Linear]]:
        for name, network in self.items():
            linear = (each for each in network.modules() if isinstance(each, nn.Linear))
            yield from ((f"{name} {number}", each) for number, each in enumerate(linear))

    def model(self) -> Model:
        rows = {name: torch.vstack([each.weight.T, each.bias]) for name, each in self.layers()}
        return Model({name: each.detach().numpy() for name, each in rows.items()}, {})

    def take(self, model: Model) -> None:
        load_brain(Brain.blank(), model.tensors)  # refuses weights of another shape
        for name, layer in self.layers():
            rows = torch.tensor(model.tensors[name])
            layer.load_state_dict({"weight": rows[:-1].T, "bias": rows[-1]})

    def rate(self, which: int, on: Tensor) -> Tensor:
        """The calls' network for 0, and the cards' for 1. `on` is filled up with INPUTS."""
        inputs = torch.zeros(len(on), INPUTS + 1).scatter_(1, on.long(), 1)[:, :INPUTS]
        ratings: Tensor = self[("calls", "cards")[which]](inputs)
        return ratings


def show_games(game: Thousand, shown: Networks) -> Iterator[Json]:
    for number in itertools.count():
        agent, state = LearnedAgent(game, InstinctPlay(), shown.model()), game.start(number)
        while not state.sheet:
            view = game.view(state, state.deal.turn)
            yield from [game.format_position(view)] * 4 * (view.seat == 0)
            state = game.apply(state, agent.decide(view, Budget()).action)
