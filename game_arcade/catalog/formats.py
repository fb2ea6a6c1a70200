"""The forms in which a game's players and their programs write games and positions down."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord

Pages: TypeAlias = Sequence[Sequence[Any]]
"""Views, by page. A page that leaves something open has a view for each possibility."""


class Asked(NamedTuple):
    """The rules that the user has asked for, since a text may not name its own."""

    rules: str | None
    options: Mapping[str, Json]


class Copy(NamedTuple):
    text: str
    what: str
    """As in "Copied the position as a fumen"."""


@dataclass(frozen=True)
class Format:
    name: str
    """For `convert --to`."""
    title: str
    """In the list of what is read."""
    suffixes: tuple[str, ...]
    recognises: Callable[[str], object]
    """Whether a text is meant to be in this format, even if it has mistakes."""
    read: Callable[[str, Asked], GameRecord]
    """A position is a record without actions."""
    write: Callable[[Any, GameRecord], str] | None = None
    pages: Callable[[str], Pages] | None = None
    """Its positions under the usual rules, for a text that is no game."""
    names_rules: bool = False


def position_as_json(game: Any, view: Any, events: Sequence[Any]) -> Copy:
    return Copy(json.dumps(game.format_position(view)), tr("the position as JSON"))


@dataclass(frozen=True)
class Formats:
    files: tuple[Format, ...] = ()
    copy_position: Callable[[Any, Any, Sequence[Any]], Copy] = position_as_json
    """Takes the game, a viewer's view and its events so far, so it has no secret to give away."""
    copy_game: Callable[[Any, GameRecord], Copy] | None = None
    start_rules: Callable[[Any], Mapping[str, Json]] | None = None
    """The house rules under which a game starts from a view."""
    left_open: str = ""
    """What a page may leave unsaid."""
