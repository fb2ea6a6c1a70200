"""The agent `qnet`: a network values each card, and the bidding is done by simulation."""

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model, Tensors
from game_arcade.games.thousand.agents.habits import masters
from game_arcade.games.thousand.agents.rule_player import declaring
from game_arcade.games.thousand.agents.simulator import SimulationAgent
from game_arcade.games.thousand.agents.table import (
    HAND,
    LACKS,
    LAST,
    LED,
    PLACE,
    PLAYED,
    TOP,
    TRUMP,
    TURN,
    Table,
    beating,
    legal_cards,
    married,
    seats_at,
    table_of,
    trumps,
)
from game_arcade.games.thousand.entry import phrases
from game_arcade.games.thousand.entry.params import QNetPlay, QNetworkShape, SimulationPlay
from game_arcade.games.thousand.rules.cards import PACK, PACK_SIZE, SUITS
from game_arcade.games.thousand.rules.deal import Action, Phase, View
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import SEATS
from game_arcade.learn.forward import Perceptron, shape_on_card

POINTS_PER_UNIT = 100.0
"""The network works in hundreds of points, which suits gradient steps."""
_TRUMP_INPUTS = SUITS + 1
_PLAIN_PLANES, _RICH_PLANES = 4, 9
# Its own play is no better than the simulation's, so it expects nothing more.
_BIDDING = SimulationPlay(simulations=2000, tree=False, optimism=0)


def input_size(shape: QNetworkShape) -> int:
    return _TRUMP_INPUTS + PACK_SIZE * (_PLAIN_PLANES + _RICH_PLANES * (shape.inputs == "rich"))


@kernel
def encode(table: Table, trump_input: bool, inputs: NDArray[np.float32]) -> int:
    """Writes the trump, then sets of cards while there is room. Gives the legal cards."""
    seat, place = table[TURN], table[PLACE]
    hand, played = table[HAND + seat], table[PLAYED]
    trick = (1 << table[LED] | 1 << table[LAST]) if place else 0
    unseen, legal = PACK & ~(hand | played), legal_cards(table, hand)
    planes = (
        hand,
        played & ~trick,
        trick,
        unseen,
        legal if place else 0,
        legal if place + 1 == seats_at(table) else 0,
        1 << table[TOP] if place else 0,
        legal & beating(table, table[TOP]) if place and trump_input else 0,
        hand & trumps(table) if trump_input else 0,
        masters(hand, unseen),
        married(hand, 0),
        unseen & table[LACKS + (seat + 1) % SEATS],
        unseen & table[LACKS + (seat + 2) % SEATS],
    )
    for at in range(_TRUMP_INPUTS):
        inputs[at] = trump_input and at == table[TRUMP] + 1
    for plane in range((len(inputs) - _TRUMP_INPUTS) // PACK_SIZE):
        cards = planes[plane]
        for card in range(PACK_SIZE):
            inputs[_TRUMP_INPUTS + plane * PACK_SIZE + card] = cards >> card & 1
    return legal


def widths_of(shape: QNetworkShape) -> list[int]:
    return [input_size(shape), *[shape.width] * shape.layers, PACK_SIZE]


def rival_prefix(at: int) -> str:
    """Of the tensors of a learner that has shared its table with the first."""
    return f"learner {at + 1}/" if at else ""


def part_of(tensors: Tensors, at: int) -> Tensors:
    prefix = rival_prefix(at)
    return {
        name.removeprefix(prefix): each for name, each in tensors.items() if name.startswith(prefix)
    }


class QNetAgent:
    def __init__(self, game: Thousand, params: QNetPlay, model: Model) -> None:
        if params.learner > 1:
            model = Model(part_of(model.tensors, params.learner - 1), model.layout)
            if not model.tensors:
                raise ArcadeError(
                    tr("this agent did not train with other learners, so learner must be 1")
                )
        self._game, self._shape = game, shape_on_card(QNetworkShape, model)
        self._network = Perceptron(model.tensors, "0", "1", widths_of(self._shape))
        self._bidder = SimulationAgent(game, _BIDDING)

    def rehearse(self) -> None:
        game = Thousand("tricks")
        state = game.start(0)
        self._card_values(game.view(state, state.deal.turn))
        if self._game.switches.auction:
            self._bidder.rehearse()

    def decide(self, view: View, budget: Budget) -> Decision[Action]:
        if view.deal.phase is not Phase.TRICKS:
            return self._bidder.decide(view, budget)
        actions, by_card = self._game.legal_actions(view), self._card_values(view)
        # It always declares, so it has no value for holding a marriage back.
        values = dict.fromkeys(actions) | {a: by_card[a.value] for a in declaring(actions)}
        return Decision.best_of(values, Unit.POINTS, phrases.BY_NETWORK())

    def _card_values(self, view: View) -> list[float]:
        inputs = np.zeros(input_size(self._shape), np.float32)
        encode(table_of(self._game.switches, view), self._shape.trump_input, inputs)
        values: list[float] = (self._network(inputs) * POINTS_PER_UNIT).tolist()
        return values
