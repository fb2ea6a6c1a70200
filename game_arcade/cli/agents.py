"""The command `agents`."""

import json
import sys
from argparse import Namespace

from game_arcade.catalog.roster import roster
from game_arcade.registry import GAMES, game_entry


def run(options: Namespace) -> None:
    rows = []
    for entry in [game_entry(options.game)] if options.game else GAMES:
        found = roster(entry)
        for problem in found.problems:
            print(f"game-arcade: {problem}", file=sys.stderr)
        rows += [
            {"game": entry.name, "name": each.name, "bundled": each.bundled, "about": each.summary}
            for each in found.players
        ]
    if options.json:
        print(json.dumps(rows))
        return
    width = max(len(str(row["name"])) for row in rows)
    for row in rows:
        print(f"{row['game']:<10} {row['name']:<{width}}  {row['about']}")
