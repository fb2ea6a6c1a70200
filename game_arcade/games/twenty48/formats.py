"""A board of 2048 as its 16 numbers."""

from collections.abc import Sequence

from game_arcade.catalog.formats import Asked, Copy, Format, Formats
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.games.twenty48.entry import ENTRY
from game_arcade.games.twenty48.rules import CELLS, SIDE, Twenty48, View, parse_board, words_of


def _is_board(text: str) -> bool:
    """Nearly a board will do, so that it is told what is wrong with it."""
    words = words_of(text)
    return len(words) <= CELLS + SIDE and sum(word[0].isdecimal() for word in words) >= CELLS - SIDE


def _start_rules(view: View) -> dict[str, Json]:
    return {"start": ",".join(map(str, view.board))}


def _read(text: str, asked: Asked) -> GameRecord:
    start = _start_rules(View(parse_board(text)))
    return GameRecord.of(ENTRY.make(asked.rules, {**asked.options, **start}), 0, ())


def _copy_position(game: Twenty48, view: View, events: Sequence[object]) -> Copy:
    rows = game.format_position(view)["board"]
    return Copy("\n".join(" ".join(map(str, row)) for row in rows), tr("the board as 16 numbers"))


FORMATS = Formats(
    (Format("board", tr("the 16 numbers of a 2048 board"), (".txt",), _is_board, _read),),
    _copy_position,
    start_rules=_start_rules,
)
