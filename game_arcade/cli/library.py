"""The commands `agent` and `curves`: looking after trained agents."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from game_arcade.arena.importing import import_agent
from game_arcade.catalog import library, renaming
from game_arcade.cli.output import STANDARD_OUTPUT, destination
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.registry import game_entry
from game_arcade.storage.agent_files import SUFFIX, write_agent
from game_arcade.storage.curve_files import curves_csv, curves_of, write_curves, write_tensorboard


def _report(options: Namespace, text: str, **fields: Json) -> None:
    print(json.dumps(fields) if options.json else text)


def show(options: Namespace) -> None:
    about = library.describe(game_entry(options.game), options.name)
    lines = (f"{key}: {v if isinstance(v, str) else json.dumps(v)}" for key, v in about.items())
    _report(options, "\n".join(lines), **about)


def rename(options: Namespace) -> None:
    entry, name = game_entry(options.game), options.new_name.strip()
    renaming.rename(entry, options.name, name)
    _report(options, f"{options.name!r} is now {name!r}.", game=entry.name, name=name)


def delete(options: Namespace) -> None:
    entry = game_entry(options.game)
    library.delete(entry, options.name)
    _report(options, f"{options.name!r} is deleted.", game=entry.name, name=options.name)


def export(options: Namespace) -> None:
    entry, name, file = game_entry(options.game), options.name, options.file
    if file == STANDARD_OUTPUT and options.json:
        raise ArcadeError("only one of - and --json can have the standard output")
    with destination(file, SUFFIX) as path:
        write_agent(library.own_folder(entry, name), path)
    if file != STANDARD_OUTPUT:
        _report(options, f"{name!r} is in {path}.", game=entry.name, name=name, file=str(path))


def take_in(options: Namespace) -> None:
    card = import_agent(options.file, options.name)
    _report(options, f"{card.name!r} is ready to play {card.game}.", game=card.game, name=card.name)


def curves(options: Namespace) -> None:
    if [options.csv, options.png].count(STANDARD_OUTPUT) + options.json > 1:
        raise ArcadeError("only one of --csv -, --png - and --json can have the standard output")
    entry, axis = game_entry(options.game), options.by
    agents = [card for name in options.names for card in library.runs_named(entry, name)]
    if options.csv == STANDARD_OUTPUT:
        sys.stdout.buffer.write(curves_csv(agents, axis).encode())
    elif options.csv:
        write_curves(Path(options.csv), agents, axis)
    if options.tensorboard:
        write_tensorboard(options.tensorboard, agents, axis)
    if options.png:
        from game_arcade.ui.pictures import save_curves  # only a picture needs pygame

        with destination(options.png, ".png") as path:
            save_curves(path, entry, agents, options.curve, axis)
    if options.json or not (options.csv or options.png or options.tensorboard):
        print(json.dumps({card.name: curves_of(card, axis) for card in agents}))
