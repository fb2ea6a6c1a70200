"""Copies one of your trained agents into `models/`, or records a measurement on a bundled card.

python -m build_scripts.bundle_model copy 2048 MY_AGENT MODEL
python -m build_scripts.bundle_model measure 2048 MODEL --agent A --games N [eval options]
"""

import argparse
import json
import shlex
import subprocess
import sys

from game_arcade.storage import cards, paths
from game_arcade.storage.documents import write_document
from game_arcade.storage.models import remove_unnamed
from game_arcade.storage.tensors import read_tensors, write_tensors

SMALLEST_FILE_COMPRESSION = 19


def copy(game: str, agent: str, model: str) -> None:
    """The trainer's state stays behind: it is many times the size of the weights."""
    source, target = cards.user_folder(game, agent), cards.bundled_folder(game, model)
    card = cards.read_card(source)
    tensors = read_tensors(source, card.weights)
    weights = write_tensors(target, "weights", tensors, SMALLEST_FILE_COMPRESSION)
    changes = {"name": model, "weights": weights, "state": None, "best": None, "snapshots": []}
    write_document(target / cards.CARD_FILE, card.model_copy(update=changes), indent=1)
    remove_unnamed(target)
    print(f"{target}: {(target / weights.name).stat().st_size / 1e6:.1f} MB")


def measure(game: str, model: str, eval_options: list[str]) -> None:
    arguments = ["eval", game, *eval_options]
    command = [sys.executable, str(paths.shipped("main.py")), *arguments, "--json"]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    folder = cards.bundled_folder(game, model)
    card = cards.read_card(folder)
    card.results[shlex.join(["game-arcade", *arguments])] = {
        name: round(figure, 4) for name, figure in result.items()
    }
    write_document(folder / cards.CARD_FILE, card, indent=1)
    print(json.dumps(result))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, operands in (("copy", ("game", "agent", "model")), ("measure", ("game", "model"))):
        sub = commands.add_parser(name, allow_abbrev=False)
        for operand in operands:
            sub.add_argument(operand)
    options, rest = parser.parse_known_args()
    if options.command == "measure":
        measure(options.game, options.model, rest)
    elif rest:
        parser.error(f"unrecognized arguments: {shlex.join(rest)}")
    else:
        copy(options.game, options.agent, options.model)


if __name__ == "__main__":
    main()
