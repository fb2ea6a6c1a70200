"""Taking in an agent from a file. It joins the others only once it has made a move."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from game_arcade.catalog.library import check_free_name
from game_arcade.catalog.outside import parse_name
from game_arcade.catalog.params import validate
from game_arcade.core.agent import Budget
from game_arcade.core.errors import ArcadeError, DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model
from game_arcade.registry import game_entry
from game_arcade.storage import cards, paths
from game_arcade.storage.agent_files import unpack_agent
from game_arcade.storage.files import scratch_folder
from game_arcade.storage.models import commit_card
from game_arcade.storage.tensors import check_finite, read_tensors


def import_agent(path: Path, name: str | None = None, *, renumber: bool = False) -> cards.Card:
    """With `renumber`, a name that is taken gets a number instead of an error."""
    with scratch_folder(paths.user_data()) as scratch:
        folder = scratch / "agent"
        folder.mkdir()
        card = unpack_agent(path, folder)
        entry = game_entry(card.game)
        card.game, card.name = entry.name, (card.name if name is None else name).strip()
        if name is None and parse_name(card.name):
            # Once the agent was deleted, a league that remembers the name would run it.
            card.name = re.sub("[:.]", "_", card.name)
        for candidate in [card.name, *(f"{card.name[:54]} {n}" for n in range(2, 100) if renumber)]:
            try:
                check_free_name(entry, candidate)
                break
            except ArcadeError as error:
                problem = error
        else:
            raise problem
        card.name = candidate
        _try_out(card, folder)
        commit_card(folder, card)
        target = cards.user_folder(entry.name, card.name)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(target, ignore_errors=True)  # without a card, it holds only a stale lock
        folder.rename(target)
    return card


def import_job(path: Path) -> Iterator[cards.Card]:
    yield import_agent(path, renumber=True)


def _try_out(card: cards.Card, folder: Path) -> None:
    entry = game_entry(card.game)
    method, game = entry.method(card.method), entry.make(card.rules)
    if game.rules not in (method.other_rules or method.rules):
        raise DamagedFileError(
            tr("{name} does not train for the rules {rules}", name=method.name, rules=game.rules)
        )
    validate(method.params, card.parameters)
    if card.state:
        read_tensors(folder, card.state)
    model = Model(check_finite(read_tensors(folder, card.weights)), card.layout)
    agent = entry.parts.agents()[method.plays_as].make(game, method.plays_as.params(), model)
    state = game.start(0)
    agent.decide(game.view(state, game.turn(state) or 0), Budget())
