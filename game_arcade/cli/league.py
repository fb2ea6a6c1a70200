"""The command `league`."""

import json
from argparse import Namespace
from contextlib import suppress

from game_arcade.arena.league import play_league
from game_arcade.catalog.roster import figure_text
from game_arcade.core.errors import ArcadeError
from game_arcade.registry import game_entry
from game_arcade.storage.files import read_document
from game_arcade.storage.leagues import League, league_path


def run(options: Namespace) -> None:
    entry = game_entry(options.game)
    path = league_path(entry.name, entry.make(options.rules).rules)
    if not (options.agents or path.exists()):
        raise ArcadeError("there is no such league yet; name its agents to start one")
    if options.agents or options.games:
        agents = options.agents or read_document(path, League).members
        with suppress(KeyboardInterrupt):  # what has been played is saved, and worth showing
            for _ in play_league(entry, options.rules, agents, options.games or 100):
                pass
    league = read_document(path, League)
    measure = "rating" if league.rated else "mean"
    rows = [
        {"name": name, "games": games, measure: value, "stderr": stderr}
        for name, games, estimate in league.table()
        for value, stderr in [estimate or (None, None)]
    ]
    if options.json:
        print(json.dumps(rows))
        return
    for name, games, estimate in league.table():
        figure = " +/- ".join(map(figure_text, estimate)) if estimate else "unknown"
        print(f"{name:<24} {games:>9,} games   {measure} {figure}")
