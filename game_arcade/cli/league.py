"""The command `league`."""

import json
import logging
from argparse import Namespace
from contextlib import suppress

from game_arcade.arena.league import play_league
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.outside import parse_name
from game_arcade.catalog.roster import figure_text, find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.registry import game_entry
from game_arcade.storage.leagues import League, league_path
from game_arcade.storage.stored import load


def _still_here(entry: GameEntry, league: League) -> list[str]:
    members = []
    for name in league.members:
        try:
            members.append(find_player(entry, name, league.rules).name)
        except ArcadeError as error:
            logging.getLogger(__name__).warning("%r leaves the league: %s", name, error)
    return members


def run(options: Namespace) -> None:
    entry = game_entry(options.game)
    path = league_path(entry.name, entry.make(options.rules).rules)
    if not (options.agents or path.exists()):
        raise ArcadeError("there is no such league yet; name its agents to start one")
    if options.agents or options.games:
        agents = options.agents or _still_here(entry, load(path, League))
        with suppress(KeyboardInterrupt):  # what has been played is saved, and worth showing
            for _ in play_league(entry, options.rules, agents, options.games or 100):
                pass
    league = load(path, League)
    measure = "rating" if league.rated else "mean"
    typed = {find_player(entry, name).name: name for name in options.agents if parse_name(name)}
    table = [each._replace(name=typed.get(each.name, each.name)) for each in league.table()]
    rows = [
        {"name": name, "games": games, measure: value, "stderr": stderr}
        for name, games, estimate in table
        for value, stderr in [estimate or (None, None)]
    ]
    if options.json:
        print(json.dumps(rows))
        return
    for name, games, estimate in table:
        figure = " +/- ".join(map(figure_text, estimate)) if estimate else "unknown"
        print(f"{name:<24} {games:>9,} games   {measure} {figure}")
