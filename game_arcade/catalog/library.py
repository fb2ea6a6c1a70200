"""Looking after trained agents: describing and deleting them."""

import shutil
from contextlib import suppress
from pathlib import Path

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import check_new_name, find_player, is_trained
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.storage import cards
from game_arcade.storage.models import changing_tensors, lock_for_writing, remove_unnamed
from game_arcade.storage.stored import remove


def disk_bytes(folder: Path) -> int:
    total = 0
    for path in folder.rglob("*"):
        try:
            total += path.stat().st_size
        except OSError:  # a trainer has just replaced it
            continue
    return total


def describe(entry: GameEntry, name: str) -> dict[str, Json]:
    """The fields of `agent show --json`."""
    player = find_player(entry, name)
    about = {"game": entry.name, "name": player.name, "bundled": player.bundled}
    about |= {"about": player.summary, "settings": player.checked({}).model_dump()}
    if player.folder is None:
        return about
    card = cards.read_card(player.folder)
    return about | {
        **card.model_dump(include={"rules", "method", "parameters", "seed", "commands", "results"}),
        **card.training.model_dump(include={"seconds", "games", "moves", "error"}),
        "practice": card.practice.model_dump(),
        "best": card.best and card.best.model_dump(exclude={"weights"}),
        "snapshots": [each.model_dump(exclude={"weights"}) for each in card.snapshots],
        "disk_bytes": disk_bytes(player.folder),
    }


def runs_named(entry: GameEntry, name: str) -> list[cards.Card]:
    """An agent's card under that name, or the cards of a sweep's group."""
    if not is_trained(entry, name):
        members = []
        for folder in cards.user_folders(entry.name):
            with suppress(ArcadeError, OSError):
                members.append(cards.read_card(folder))
        key = cards.name_key(name)
        if members := [
            card for card in members if card.group and cards.name_key(card.group) == key
        ]:
            return sorted(members, key=lambda card: card.seed)
    if not (player := find_player(entry, name)).folder:
        raise ArcadeError(tr("{name!r} was not trained, so it has no curve", name=name))
    return [cards.read_card(player.folder).model_copy(update={"name": player.name, "group": None})]


def own_folder(entry: GameEntry, name: str) -> Path:
    if not is_trained(entry, name):
        player = find_player(entry, name)
        kind = (
            "bundled"
            if player.bundled
            else tr("from outside")
            if player.source
            else tr("a snapshot")
        )
        raise ArcadeError(
            tr(
                "{name!r} is {kind}; this is for the agents that you have trained",
                name=name,
                kind=kind,
            )
        )
    return cards.user_folder(entry.name, name)


def check_free_name(entry: GameEntry, name: str) -> None:
    check_new_name(entry, name)
    if is_trained(entry, name):
        raise ArcadeError(tr("you already have an agent {name!r}; choose another name", name=name))


def delete(entry: GameEntry, name: str) -> None:
    folder = own_folder(entry, name)
    with lock_for_writing(folder, name), changing_tensors(folder):
        remove(folder / cards.CARD_FILE)
        remove_unnamed(folder)
    shutil.rmtree(folder, ignore_errors=True)
