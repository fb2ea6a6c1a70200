"""Going on from a position of a past game, or from one that was set up."""

from collections.abc import Callable

from game_arcade.catalog.entries import GameEntry, Mode
from game_arcade.storage.saves import SavedBoard, SavedGame, agents_in
from game_arcade.table.choices import TableChoice
from game_arcade.table.referee import referee_of
from game_arcade.table.setup import TAKEOVER, Setup, new_game_id


def _mode_for(entry: GameEntry, saved: SavedGame, sides: int, mover: int) -> Mode:
    """Its own if a person played it; else one with a person in the mover's seat; else watching."""
    modes = [mode for mode in entry.modes if mode.rules in (None, saved.rules)]
    own = [mode for mode in modes if mode.name == saved.mode and mode.people]
    resizes = entry.table_sizes(saved.rules)
    single = [
        mode for mode in modes if (len(mode.occupants) == sides or resizes) and not mode.guided
    ]
    seated = [mode for mode in single if len(mode.people) == 1]
    return [*own, *(mode for mode in seated if mode.people == [mover]), *seated, *single][0]


def continuation(
    entry: GameEntry,
    saved: SavedGame,
    moves: int,
    choose: Callable[[GameEntry, TableChoice], Setup],
) -> tuple[Setup, SavedGame]:
    """A new game that has the first `moves` of this one. It counts as helped."""
    records, clock = referee_of(entry).cut([board.record for board in saved.boards], moves)
    game = entry.game_of(records[0])
    mode = _mode_for(entry, saved, game.seats, game.turn(records[0].replay(game)[-1]) or 0)
    agents = agents_in(saved.seats) if mode.name == saved.mode else ()
    setup = choose(entry, TableChoice(mode.name, saved.rules, agents, seats=game.seats))
    return setup, SavedGame(
        id=new_game_id(),
        game=saved.game,
        mode=mode.name,
        seats=setup.seats,
        boards=[SavedBoard(record=record) for record in records[: mode.boards]],
        helped_by=[TAKEOVER],
        taken_over=not mode.people,
        score=0,
        finished=False,
        clock=clock,
    )
