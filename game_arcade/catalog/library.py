"""Looking after trained agents: describing, renaming and deleting them."""

import shutil
from functools import partial
from pathlib import Path

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import SNAPSHOT_SIGN, check_new_name, find_player, is_trained
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.storage import cards, paths
from game_arcade.storage.files import read_document, write_document
from game_arcade.storage.history import History
from game_arcade.storage.leagues import League
from game_arcade.storage.models import lock_for_writing
from game_arcade.storage.saves import SavedGame, agents_in, save_path, with_names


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
        **card.training.model_dump(include={"seconds", "games", "moves"}),
        "practice": card.practice.model_dump(),
        "best": card.best and card.best.model_dump(exclude={"weights"}),
        "snapshots": [each.model_dump(exclude={"weights"}) for each in card.snapshots],
        "disk_bytes": disk_bytes(player.folder),
    }


def own_folder(entry: GameEntry, name: str) -> Path:
    if not is_trained(entry, name):
        kind = "bundled" if find_player(entry, name).bundled else "a snapshot"
        raise ArcadeError(f"{name!r} is {kind}; this is for the agents that you have trained")
    return cards.user_folder(entry.name, name)


def check_free_name(entry: GameEntry, name: str) -> None:
    check_new_name(entry, name)
    if is_trained(entry, name):
        raise ArcadeError(f"you already have an agent {name!r}; choose another name")


def delete(entry: GameEntry, name: str) -> None:
    folder = own_folder(entry, name)
    with lock_for_writing(folder, name):
        (folder / cards.CARD_FILE).unlink()
    shutil.rmtree(folder, ignore_errors=True)


def rename(entry: GameEntry, name: str, new_name: str) -> None:
    """Its saved games, scores and league results go with it."""
    source, target = own_folder(entry, name), cards.user_folder(entry.name, new_name)
    (check_new_name if source == target else check_free_name)(entry, new_name)
    with lock_for_writing(source, name):
        card = cards.read_card(source)
    old, card.name = card.name, new_name.strip()
    if source != target:
        shutil.rmtree(target, ignore_errors=True)  # without a card, it holds only a stale lock
        source.rename(target)
    write_document(target / cards.CARD_FILE, card)
    History(lambda _: None).rename_agents(entry.name, partial(renamed, old=old, new=card.name))
    _rename_in_saves(entry, old, card.name)
    _rename_in_leagues(entry, old, card.name)


def renamed(name: str, old: str, new: str) -> str:
    """`name` after the change, if it is that agent or one of its snapshots."""
    agent, sign, label = name.rpartition(SNAPSHOT_SIGN)
    return new if name == old else f"{new}{sign}{label}" if agent == old else name


def _rename_in_saves(entry: GameEntry, old: str, new: str) -> None:
    for path in list(paths.user_data("saves", entry.name).glob("*.json")):
        try:
            saved = read_document(path, SavedGame)
        except ArcadeError:
            continue
        before = saved.seats
        saved.seats = with_names(before, partial(renamed, old=old, new=new))
        if saved.seats != before:
            moved = save_path(entry.name, saved.mode, saved.rules, *agents_in(saved.seats))
            write_document(moved, saved)
            if moved != path:
                path.unlink()


def _rename_in_leagues(entry: GameEntry, old: str, new: str) -> None:
    for path in paths.user_data("leagues", entry.name).glob("*.json"):
        try:
            league = read_document(path, League)
        except ArcadeError:
            continue
        league.members = [renamed(name, old, new) for name in league.members]
        league.stamps = {renamed(name, old, new): stamp for name, stamp in league.stamps.items()}
        for fixture in league.fixtures:
            fixture.agent = renamed(fixture.agent, old, new)
            fixture.opponent = renamed(fixture.opponent, old, new)
        write_document(path, league)
