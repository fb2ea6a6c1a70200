"""Letting a trained agent learn from a game that it has just played."""

from collections.abc import Sequence
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.params import validate
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr
from game_arcade.core.trainer import Start
from game_arcade.storage import cards
from game_arcade.storage.models import changing_tensors, commit_card, lock_for_writing
from game_arcade.storage.tensors import read_tensors, write_tensors


def practise(
    entry: GameEntry, game: AnyGame, played: Any, agent: str, seats: Sequence[int]
) -> cards.Practice:
    folder = cards.user_folder(game.name, agent)
    cards.read_card(folder)  # so that no folder is made for an agent that has gone
    with lock_for_writing(folder, agent), changing_tensors(folder):
        card = cards.read_card(folder)
        method = entry.method(card.method)
        if method.lack:
            raise ArcadeError(method.lack)
        if not (method.practises and card.state):
            raise ArcadeError(tr("{agent!r} cannot learn from its games", agent=agent))
        start = Start(card.seed, card.training.games, read_tensors(folder, card.state))
        params = validate(method.params, card.parameters)
        learn = entry.parts.training().practice[method.name]
        checkpoint, results = learn(game, params, start, played, seats)
        card.practice = cards.Practice(
            games=card.practice.games + len(results), points=card.practice.points + sum(results)
        )
        card.weights = write_tensors(folder, "weights", checkpoint.model.tensors)
        card.state = write_tensors(folder, "state", checkpoint.state)
        commit_card(folder, card)
    return card.practice
