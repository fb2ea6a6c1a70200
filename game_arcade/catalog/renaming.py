"""Renaming a trained agent. Its saved games, scores and league results go with it.

Changing the card is the one step that renames it. A note written before that lets the next start
finish the other steps, if a kill or a full disk stops them.
"""

import logging
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.library import check_free_name, own_folder
from game_arcade.catalog.roster import SNAPSHOT_SIGN, check_new_name, is_trained
from game_arcade.core.document import Document
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.storage import cards, paths
from game_arcade.storage.history import History
from game_arcade.storage.leagues import League
from game_arcade.storage.models import lock_for_writing
from game_arcade.storage.saves import SavedGame, agents_in, save_path, with_names
from game_arcade.storage.stored import load, load_or_set_aside, remove, store


class _Note(Document):
    format: Literal[1] = 1
    old: str
    new: str


def _note_path(entry: GameEntry) -> Path:
    return paths.user_data("agents", entry.name, "renaming.json")


def rename(entry: GameEntry, name: str, new_name: str) -> None:
    _follow_note(entry)
    folder, same = own_folder(entry, name), cards.name_key(name) == cards.name_key(new_name)
    (check_new_name if same else check_free_name)(entry, new_name)
    with lock_for_writing(folder, name):
        card = cards.read_card(folder)
        store(_note_path(entry), _Note(old=card.name, new=new_name.strip()))
        store(
            folder / cards.CARD_FILE,
            card.model_copy(update={"name": new_name.strip(), "group": None}),
        )
    finish_renaming(entry)


def finish_renaming(entry: GameEntry) -> None:
    try:
        _follow_note(entry)
    except (ArcadeError, OSError) as error:
        logging.getLogger(__name__).warning(
            tr(
                "A renamed agent's games and scores will follow it at the next start: {error}.",
                error=error,
            )
        )


def _follow_note(entry: GameEntry) -> None:
    if not (note := load_or_set_aside(_note_path(entry), _Note)):
        return
    folder = cards.user_folder(entry.name, note.new)
    if is_trained(entry, note.new) and cards.read_card(folder).name == note.new:
        with suppress(OSError):  # it is found under any folder's name
            folder.rename(folder.with_name(cards.file_name(note.new)))
        History().rename_agents(entry.name, partial(renamed, old=note.old, new=note.new))
        _rename_in_saves(entry, note.old, note.new)
        _rename_in_leagues(entry, note.old, note.new)
    remove(_note_path(entry))


def renamed(name: str, old: str, new: str) -> str:
    """`name` after the change, if it is that agent or one of its snapshots."""
    agent, sign, label = name.rpartition(SNAPSHOT_SIGN)
    return new if name == old else f"{new}{sign}{label}" if agent == old else name


def _rename_in_saves(entry: GameEntry, old: str, new: str) -> None:
    for path in list(paths.user_data("saves", entry.name).glob("*.json")):
        try:
            saved = load(path, SavedGame)
        except ArcadeError:
            continue
        before = saved.seats
        saved.seats = with_names(before, partial(renamed, old=old, new=new))
        if saved.seats != before:
            moved = save_path(entry.name, saved.mode, saved.rules, *agents_in(saved.seats))
            if (other := load_or_set_aside(moved, SavedGame)) and other.id != saved.id:
                History().keep_game(other)  # against an agent that had this name before
            store(moved, saved)
            if moved != path:
                remove(path)


def _rename_in_leagues(entry: GameEntry, old: str, new: str) -> None:
    for path in paths.user_data("leagues", entry.name).glob("*.json"):
        try:
            league = load(path, League)
        except ArcadeError:
            continue
        league.members = [renamed(name, old, new) for name in league.members]
        league.stamps = {renamed(name, old, new): stamp for name, stamp in league.stamps.items()}
        for fixture in league.fixtures:
            fixture.agent = renamed(fixture.agent, old, new)
            fixture.opponent = renamed(fixture.opponent, old, new)
        store(path, league)
