"""Imitation for Thousand: the self-taught networks are pulled towards the choices in some records.

A person's matches are too few to teach the game from nothing, so it starts from the bundled
networks. It keeps their skill wherever the records have nothing to say.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Start, Step
from game_arcade.games.thousand.agents.learned import whole_deal
from game_arcade.games.thousand.agents.learned.agent import match_of
from game_arcade.games.thousand.agents.learned.networks import POINTS_PER_UNIT, Brain
from game_arcade.games.thousand.agents.learned.reading import find_worlds
from game_arcade.games.thousand.agents.learned.rollouts import Mind
from game_arcade.games.thousand.agents.learned.senses import INPUTS, MOST_ON, Senses, sense
from game_arcade.games.thousand.agents.learned.whole_deal import SLOTS, move_in, move_of, open_slots
from game_arcade.games.thousand.entry import ENTRY
from game_arcade.games.thousand.entry.params import ImitationTraining
from game_arcade.games.thousand.rules.deal import Action, Phase, Verb, View
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.training.networks import Networks, show_games
from game_arcade.learn import torch_state
from game_arcade.learn.examples import HELD_BACK_ONE_IN, check_enough, recorded_moves
from game_arcade.storage.cards import bundled_folder
from game_arcade.storage.models import open_model

_BATCH, _MOST_EXAMINED, _BATCHES_AN_EXAM = 64, 2000, 200
_BLUR = 15.0
"""A choice that is rated so many points lower is taken to be e times rarer."""


class Choices(NamedTuple):
    which: Tensor
    """The network: 0 for a call, and 1 for a card."""
    on: Tensor
    open: Tensor
    taken: Tensor


def _as_choice(mind: Mind, game: Thousand, view: View, action: Action) -> tuple[object, ...] | None:
    if view.may_redeal or action.verb is Verb.TAKE:
        return None
    deal, wanted = (
        find_worlds(mind, game.switches, view, 0.0, 1, 0)[0][0],
        move_of(view.deal, action),
    )
    for right_first in (0, 1):
        deal[whole_deal.RIGHT_FIRST] = right_first
        is_open = [bool(open_slots(mind.match, deal) >> slot & 1) for slot in range(SLOTS)]
        for slot in np.flatnonzero(is_open).tolist():
            jumps = action.verb is Verb.BID and slot == whole_deal.RAISE
            if jumps or move_in(mind.match, deal, slot) == wanted:
                sense(mind.senses, mind.match, deal)
                on = np.where(np.arange(MOST_ON) < mind.senses.count, mind.senses.on, INPUTS)
                return view.deal.phase is Phase.TRICKS, on, is_open, slot
    return None


def _read(game: Thousand, params: ImitationTraining) -> Choices:
    brain, senses = Brain.blank(), Senses.blank()
    found = (
        _as_choice(Mind(brain, senses, match_of(played.switches, view)), played, view, action)
        for _, played, view, action in recorded_moves(ENTRY, game, params)
    )
    rows = list(filter(None, found))
    check_enough(len(rows), ENTRY, game, params)
    return Choices(*(torch.from_numpy(np.array(column)) for column in zip(*rows, strict=True)))


def logits_of(networks: Networks, choices: Choices, rows: Tensor) -> Tensor:
    which, on, is_open, _ = (column[rows] for column in choices)
    ratings = torch.where(which[:, None], networks.rate(1, on), networks.rate(0, on))[:, :SLOTS]
    return (ratings * POINTS_PER_UNIT / _BLUR).masked_fill(~is_open, -1e9)


def train(game: Thousand, params: ImitationTraining, start: Start) -> Iterator[Step]:
    torch_state.prepare(start)
    choices, networks = _read(game, params), Networks()
    networks.take(open_model(bundled_folder(ENTRY.name, "learned")))
    optimiser = torch.optim.Adam(networks.parameters(), params.learning_rate, fused=True)
    if start.state:
        torch_state.restore(networks, optimiser, start.state)
    order = torch.from_numpy(np.random.default_rng(0).permutation(len(choices.taken)))
    held_back = order[: len(order) // HELD_BACK_ONE_IN][:_MOST_EXAMINED]
    studied = order[len(held_back) :]

    def checkpoint() -> Checkpoint:
        return Checkpoint(networks.model(), torch_state.state_of(networks, optimiser))

    def examine(*_: int) -> list[list[Figures]]:
        with torch.inference_mode():
            same = logits_of(networks, choices, held_back).argmax(1) == choices.taken[held_back]
        return [[{"mean": float(each)} for each in same.tolist()]]

    exam = Exam(examine, len(held_back), len(held_back), _BATCHES_AN_EXAM)
    yield Step(checkpoint, preview=show_games(game, networks).__next__, exam=exam)

    random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
    while True:
        rows = studied[random.integers(len(studied), size=_BATCH)]
        loss = nn.functional.cross_entropy(logits_of(networks, choices, rows), choices.taken[rows])
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        yield Step(checkpoint, 1, _BATCH, traces={"loss": float(loss.detach())})
