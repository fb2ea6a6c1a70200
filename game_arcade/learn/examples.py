"""The moves that imitation learns from: those in a folder of records, or the user's past games."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import Field

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.params import Params
from game_arcade.core.errors import ArcadeError, DamagedFileError, unknown
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.storage import records
from game_arcade.storage.archive import Archive
from game_arcade.storage.cards import name_key

MOST_RECORDS, MOST_MOVES, LEAST_MOVES = 5000, 500_000, 50
HELD_BACK_ONE_IN = 10
"""These moves are never learned from, so they show whether it has caught the player's habits."""
_THE_USER = "you"
"""What a record calls the person at this screen."""


class Examples(Params):
    records: str = Field(
        "", description=tr("A folder of game records. Without one, it learns from your past games.")
    )
    player: str = Field(
        "", description=tr("Whose moves it copies. By default yours, or all if none are yours.")
    )
    moves_each: int = Field(1000, ge=1, description=tr("It reads only so many moves of each game."))


def recorded_moves(
    entry: GameEntry, game: AnyGame, wanted: Examples
) -> Iterator[tuple[int, Any, Any, Any]]:
    """Each record's number and game, a view and its action, unless that was forced or hinted."""
    found = _in_folder(wanted.records) if wanted.records.strip() else _past_games(entry)
    one_set_of_rules = entry.method("imitation").other_rules is not None
    fitting = [
        (source, record.up_to(wanted.moves_each))
        for source, record in found
        if record.game == entry.name and (record.rules == game.rules or not one_set_of_rules)
    ]
    names = {name_key(name) for _, record in fitting for name in record.players}
    player = name_key(wanted.player)
    if not player and (_THE_USER in names or not wanted.records.strip()):
        player = _THE_USER
    elif player and fitting and player not in names:
        raise unknown(tr("player"), wanted.player, sorted(names))
    moves = (
        (number, *move)
        for number, (source, record) in enumerate(fitting)
        for move in _moves_in(entry, source, record, player)
    )
    return itertools.islice(moves, MOST_MOVES)


def check_enough(moves: int, entry: GameEntry, game: AnyGame, wanted: Examples) -> None:
    if moves < LEAST_MOVES:
        rules = tr(" ({})", entry.rules_title(game.rules)) * bool(
            entry.method("imitation").other_rules
        )
        what = tr(
            "of the {least_moves} moves of {game}{rules} that it needs",
            least_moves=LEAST_MOVES,
            game=entry.title,
            rules=rules,
        )
        if wanted.records.strip():
            raise ArcadeError(
                tr(
                    "the {suffix} records in {records} hold {moves} {what}",
                    suffix=records.SUFFIX,
                    records=wanted.records,
                    moves=moves,
                    what=what,
                )
            )
        raise ArcadeError(
            tr("your past games hold {moves} {what}; play some more first", moves=moves, what=what)
        )


def _in_folder(name: str) -> Iterator[tuple[str, GameRecord]]:
    if not (folder := Path(name.strip()).expanduser()).is_dir():
        raise ArcadeError(tr("there is no folder {folder}", folder=folder))
    files = sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() == records.SUFFIX and not path.name.startswith(".")
    )
    if len(files) > MOST_RECORDS:
        raise ArcadeError(
            tr(
                "{folder} holds {count:,} records; the most is {most_records:,}",
                folder=folder,
                count=len(files),
                most_records=MOST_RECORDS,
            )
        )
    for path in files:
        yield str(path), records.parse_record(records.read_bytes(path), str(path))


def _past_games(entry: GameEntry) -> Iterator[tuple[str, GameRecord]]:
    """The latest, without those in which an agent and the user took over from each other."""
    archive = Archive()
    pages = itertools.takewhile(bool, (archive.page(entry.name, at) for at in itertools.count()))
    for listed in itertools.islice(itertools.chain.from_iterable(pages), MOST_RECORDS):
        if "takeover" not in (saved := archive.game(listed.id)).helped_by:
            yield from (
                (tr("the game of {ended}", ended=listed.ended), board.record)
                for board in saved.boards
            )


def _moves_in(
    entry: GameEntry, source: str, record: GameRecord, player: str
) -> Iterator[tuple[Any, Any, Any]]:
    copied = {seat for seat, name in enumerate(record.players) if name_key(name) == player}
    hinted = set(record.hinted)
    try:
        game = entry.game_of(record)
        for number, (state, written) in enumerate(
            zip(record.replay(game), record.actions, strict=False)
        ):
            seat = game.turn(state)
            if (seat in copied or not player) and number not in hinted:
                view, action = game.view(state, seat), game.parse_action(written)
                if len(legal := game.legal_actions(view)) > 1 and action in legal:
                    yield game, view, action
    except ArcadeError as error:
        raise DamagedFileError(tr("{}: {}", source, error)) from error
