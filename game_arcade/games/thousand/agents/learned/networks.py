"""Three small networks, run in kernels.

One rates the calls, from the auction to the contract, and one the cards. Each gives every slot the
points that it gains over the others. The third gives each seat's chance of winning the match.
"""

import math
from itertools import pairwise
from typing import Annotated, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.ai.lanes import clip, load, store
from game_arcade.ai.records import Record
from game_arcade.ai.vectors import LANES
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Tensors
from game_arcade.games.thousand.agents.learned.scoring import Match
from game_arcade.games.thousand.agents.learned.senses import (
    FIGURES,
    INPUTS,
    Senses,
    describe,
    sense,
)
from game_arcade.games.thousand.agents.learned.whole_deal import PHASE, TRICKS
from game_arcade.games.thousand.agents.table import Ints, Table
from game_arcade.games.thousand.rules.options import MOST_PLAYERS

Floats32: TypeAlias = NDArray[np.float32]

_WIDE, _NARROW = 8 * LANES, 2 * LANES
_RATER = INPUTS, _WIDE, _NARROW, _NARROW, _NARROW
WIDTHS = {"calls": _RATER, "cards": _RATER, "outlook": (FIGURES, LANES, LANES, 1)}
POINTS_PER_UNIT = 50.0
LEAD_ODDS = 2.0
"""The outlook adds this times a seat's first figure, so that points count before it has learned."""


class Brain(Record):
    """A layer has a row for each input, and then its bias. The first index is 1 for the cards."""

    first: Annotated[Floats32, 2, INPUTS + 1, _WIDE]
    second: Annotated[Floats32, 2, _WIDE + 1, _NARROW]
    third: Annotated[Floats32, 2, _NARROW + 1, _NARROW]
    last: Annotated[Floats32, 2, _NARROW + 1, _NARROW]
    outlook: Annotated[Floats32, 3, LANES + 1, LANES]

    wide: Annotated[Floats32, _WIDE]
    narrow: Annotated[Floats32, 2, _NARROW]
    small: Annotated[Floats32, 2, LANES]
    awake: Annotated[NDArray[np.uint16], _WIDE + 1]
    ratings: Annotated[Floats32, _NARROW]
    chances: Annotated[NDArray[np.float64], MOST_PLAYERS]


def load_brain(brain: Brain, tensors: Tensors) -> None:
    def layers(name: str) -> list[Floats32]:
        found = []
        for number, (inputs, outputs) in enumerate(pairwise(WIDTHS[name])):
            rows = tensors.get(f"{name} {number}")
            if rows is None or rows.shape != (inputs + 1, outputs):
                raise DamagedFileError(tr("the model's weights do not fit the network on its card"))
            found.append(rows)
        return found

    for at, name in enumerate(("calls", "cards")):
        brain.first[at], brain.second[at], brain.third[at], last = layers(name)
        brain.last[at] = POINTS_PER_UNIT * last
    brain.outlook[0], brain.outlook[1], brain.outlook[2] = layers("outlook")


@kernel
def _narrow_layer(
    weights: Floats32, inputs: Floats32, awake: NDArray[np.uint16], outputs: Floats32
) -> None:
    """Inputs below zero count as zero, and are skipped."""
    count = 0
    for at in range(len(inputs)):
        awake[np.uint64(count)] = at
        count += inputs[at] > 0
    low, high = load(weights, _NARROW * len(inputs)), load(weights, _NARROW * len(inputs) + LANES)
    for number in range(count):
        at = awake[number]
        low = low + load(weights, _NARROW * at) * inputs[at]
        high = high + load(weights, _NARROW * at + LANES) * inputs[at]
    store(outputs, 0, low)
    store(outputs, LANES, high)


@kernel
def rate(brain: Brain, senses: Senses, match: Match, deal: Table) -> None:
    """Fills in `ratings` for the mover."""
    sense(senses, match, deal)
    which = int(deal[PHASE] == TRICKS)
    rows = brain.first[which]
    for part in range(0, _WIDE, 2 * LANES):
        low, high = load(rows, _WIDE * INPUTS + part), load(rows, _WIDE * INPUTS + part + LANES)
        for number in range(senses.count):
            row = _WIDE * senses.on[number] + part
            low, high = low + load(rows, row), high + load(rows, row + LANES)
        store(brain.wide, part, low)
        store(brain.wide, part + LANES, high)
    _narrow_layer(brain.second[which], brain.wide, brain.awake, brain.narrow[0])
    _narrow_layer(brain.third[which], brain.narrow[0], brain.awake, brain.narrow[1])
    _narrow_layer(brain.last[which], brain.narrow[1], brain.awake, brain.ratings)


@kernel
def foresee(brain: Brain, match: Match, sheet: Ints, forehand: int) -> None:
    """Fills in `chances`, for a match that goes on from this sheet."""
    total = 0.0
    for seat in range(match.players):
        describe(match, sheet, seat, (seat - forehand) % match.players, brain.small[0])
        lead = brain.small[0, 0]
        for layer in range(len(brain.outlook)):
            weights, inputs = brain.outlook[layer], brain.small[layer % 2]
            sums = load(weights, LANES * LANES)
            for at in range(layer == 0, LANES):
                sums = sums + load(weights, LANES * at) * inputs[at]
            store(brain.small[1 - layer % 2], 0, sums if layer == 2 else clip(sums, 0.0, np.inf))
        odds = brain.small[1, 0] + LEAD_ODDS * lead
        brain.chances[seat] = math.exp(min(max(odds, -300.0), 300.0))
        total += brain.chances[seat]
    for seat in range(match.players):
        brain.chances[seat] /= total
