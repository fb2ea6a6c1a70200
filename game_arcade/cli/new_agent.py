"""The command `agent new`: a short agent to start from."""

import json
import textwrap
from argparse import Namespace
from pathlib import Path

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.outside import SUFFIX
from game_arcade.core.errors import ArcadeError
from game_arcade.registry import game_entry
from game_arcade.storage.files import replacing

_STARTER = '''\
"""An agent for {title}. To make it stronger, change `worth`."""

from game_arcade import Decision


def worth(position, move):
    """How good a move is. Print the two arguments to see what they hold."""
{worth}


class Agent:
    def __init__(self, game):
        self.game = game

    def decide(self, view, budget):
        position = self.game.format_position(view)
        values = {{
            action: worth(position, self.game.format_action(action))
            for action in self.game.legal_actions(view)
        }}
        return Decision(max(values, key=values.get), values, unit="my own scale")
'''


def write_starter(entry: GameEntry, path: Path) -> None:
    worth = textwrap.indent(textwrap.dedent(entry.starter).strip(), "    ")
    with replacing(path) as scratch:
        scratch.write_text(_STARTER.format(title=entry.title, worth=worth), encoding="utf-8")


def run(options: Namespace) -> None:
    entry, path = game_entry(options.game), options.file
    if path.suffix.lower() != SUFFIX:
        raise ArcadeError(f"the file's name has to end in {SUFFIX}, unlike {path}")
    if path.exists():
        raise ArcadeError(f"{path} exists already; choose another name")
    write_starter(entry, path)
    text = f"Written. Now try: game-arcade watch {entry.name} --agent {path}"
    print(json.dumps({"game": entry.name, "file": str(path)}) if options.json else text)
