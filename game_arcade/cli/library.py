"""The commands `agent` and `curves`: looking after trained agents."""

import json
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from game_arcade.arena.importing import import_agent
from game_arcade.catalog import library, renaming
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.registry import game_entry
from game_arcade.storage import cards
from game_arcade.storage.agent_files import write_agent
from game_arcade.storage.curve_files import curves_csv, curves_of, write_curves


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
    write_agent(library.own_folder(entry, name), file)
    _report(options, f"{name!r} is in {file}.", game=entry.name, name=name, file=str(file))


def take_in(options: Namespace) -> None:
    card = import_agent(options.file, options.name)
    _report(options, f"{card.name!r} is ready to play {card.game}.", game=card.game, name=card.name)


def curves(options: Namespace) -> None:
    print_csv, print_png = str(options.csv) == "-", str(options.png) == "-"
    if print_csv + print_png + options.json > 1:
        raise ArcadeError("only one of --csv -, --png - and --json can have the standard output")
    entry, agents = game_entry(options.game), []
    for name in options.names:
        if not (player := find_player(entry, name)).folder:
            raise ArcadeError(f"{name!r} was not trained, so it has no curve")
        agents.append(cards.read_card(player.folder).model_copy(update={"name": player.name}))
    if print_csv:
        sys.stdout.buffer.write(curves_csv(agents).encode())
    elif options.csv:
        write_curves(options.csv, agents)
    if options.png:
        from game_arcade.ui.pictures import save_curves  # only a picture needs pygame

        if print_png:
            with tempfile.TemporaryDirectory() as folder:
                save_curves(picture := Path(folder, "curves.png"), entry, agents, options.curve)
                sys.stdout.buffer.write(picture.read_bytes())
        else:
            save_curves(options.png, entry, agents, options.curve)
    if options.json or not (options.csv or options.png):
        print(json.dumps({card.name: curves_of(card) for card in agents}))
