"""How the levels do in a daily game."""

from collections.abc import Iterator

from game_arcade.ai.loading import load_agent
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player
from game_arcade.table.daily import daily_setup
from game_arcade.table.match import Entrant, play_out
from game_arcade.table.referee import new_table


def level_scores(entry: GameEntry, day: str) -> Iterator[tuple[str, float]]:
    """Each level has the person's seat, and so the same tiles, pieces or cards."""
    daily, setup = entry.climbing.daily, daily_setup(entry, day)
    assert daily
    record = setup.blank_game(0).boards[0].record
    game = entry.game_of(record)
    for name in daily.levels:
        level = find_player(entry, name, game.rules)
        seats = [level.seated({}), *setup.occupants[1:]]
        table = new_table(entry, game, seats, record.seed)
        play_out(table, [Entrant(seat, load_agent(entry, game, seat.name)) for seat in seats])
        yield level.title, daily.score(game, table.boards[0].state)
