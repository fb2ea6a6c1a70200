"""The command `convert`: a game's file in another format, on standard output."""

import json
from argparse import Namespace

from game_arcade.arena.reading import read_file
from game_arcade.catalog.formats import Asked
from game_arcade.core.errors import unknown
from game_arcade.registry import game_entry


def run(options: Namespace) -> None:
    record = read_file(options.file, Asked(options.rules, dict(options.rule)))
    entry = game_entry(record.game)
    record.replay(game := entry.game_of(record))
    writers = {each.name: each.write for each in entry.parts.formats().files if each.write}
    if options.to == "json":
        print(record.model_dump_json())
    elif write := writers.get(options.to):
        text = write(game, record)
        print(json.dumps(text) if options.json else text)
    else:
        raise unknown(f"format for {entry.title}", options.to, [*writers, "json"])
