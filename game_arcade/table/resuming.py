"""Going on from a position of a past game, or from one that was set up."""

from collections.abc import Callable

from game_arcade.catalog.entries import GameEntry, Mode, Seat
from game_arcade.storage.saves import SavedGame
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import TAKEOVER, Setup, new_game_id


def _mode_for(entry: GameEntry, saved: SavedGame, mover: int) -> Mode:
    """Its own if a person played it; else one with a person in the mover's seat; else watching."""
    modes = [mode for mode in entry.modes if mode.rules in (None, saved.rules)]
    own = [mode for mode in modes if mode.name == saved.mode and mode.has_person]
    single = [mode for mode in modes if len(mode.boards) == 1 and not mode.guided]
    seated = [mode for mode in single if mode.boards[0].count(Seat.PERSON) == 1]
    return [*own, *(m for m in seated if m.boards[0][mover] is Seat.PERSON), *seated, *single][0]


def continuation(
    entry: GameEntry,
    saved: SavedGame,
    moves: int,
    choose: Callable[[GameEntry, TableChoice], Setup],
) -> tuple[Setup, SavedGame]:
    """A new game that has the first `moves` of this one. It counts as helped."""
    record = saved.boards[0].record
    game = entry.game_of(record)
    mode = _mode_for(entry, saved, game.turn(record.up_to(moves).replay(game)[-1]) or 0)
    same = mode.name == saved.mode
    agents = [name if name and same else None for name in (saved.agent, saved.rival, saved.third)]
    setup = choose(entry, TableChoice(mode.name, saved.rules, *agents))  # type: ignore[arg-type]
    fresh = {"id": new_game_id(), "mode": mode.name, "score": 0, "finished": False}
    fresh |= {"agent": setup.agent, "rival": setup.rival, "third": setup.third}
    fresh |= {"helped_by": [TAKEOVER], "taken_over": not mode.has_person, "result": None}
    start = saved.model_copy(update=fresh | {"boards": saved.boards[: len(mode.boards)]})
    return setup, entry.parts.desktop().scene.session_type.cut(start, moves)
