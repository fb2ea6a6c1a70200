"""Which rules a file means, when it gives a board's size and at most a name such as Standard."""

import re
from collections.abc import Sequence

from game_arcade.catalog.formats import Asked
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.games.tictactoe.entry import ENTRY
from game_arcade.games.tictactoe.rules import Size, TicTacToe


def _usual_line(width: int, height: int) -> int:
    return min(5, max(width, height))


def rule_name(game: TicTacToe) -> str:
    """Gomocup's, with our own after it if the line is not the usual one."""
    unusual = game.size.line != _usual_line(game.size.width, game.size.height)
    return ("Standard" if game.exact else "Freestyle") + f" {game.rules}" * unusual


def size_of(width: int, height: int, name: str, asked: Asked) -> Size:
    own = re.search(r"\dk(\d{1,2})\b", name.lower())
    size = Size.parse(f"{width}x{height}k{own[1] if own else _usual_line(width, height)}")
    wanted = Size.parse(asked.rules.lower()) if asked.rules else size
    if wanted[:2] != size[:2]:
        raise ArcadeError(
            tr(
                "its board is {width}×{height}, so its rules cannot be {rules}",
                width=width,
                height=height,
                rules=wanted.rules,
            )
        )
    return wanted


def record_of(
    size: Size,
    name: str,
    asked: Asked,
    cells: Sequence[int],
    players: Sequence[str],
    start: str = "",
) -> GameRecord:
    """A game that goes on after six in a row can only be one of exactly five."""

    def played(*, exact: bool) -> GameRecord:
        game = ENTRY.make(size.rules, {"exact": exact, "start": start, **asked.options})
        assert isinstance(game, TicTacToe)
        game.after_moves(cells)
        return GameRecord.of(game, 0, game.with_choices(cells), players if any(players) else ())

    try:
        return played(exact="standard" in name.lower())
    except ArcadeError:
        return played(exact=True)
