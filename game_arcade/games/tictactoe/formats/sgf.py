"""SGF for five in a row, which is its game 4. Black is X."""

import re
from string import ascii_lowercase
from typing import TypeAlias

from sgfmill import sgf_grammar  # its higher layers know only Go's square boards

from game_arcade.catalog.formats import Asked, Format
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.games.tictactoe.formats.moves import marks_alone, set_up_cells
from game_arcade.games.tictactoe.formats.rule_names import record_of, rule_name, size_of
from game_arcade.games.tictactoe.rules import FREE, MARKS, Size, State, TicTacToe

Node: TypeAlias = dict[str, list[bytes]]
_START = re.compile(r"\(\s*;\s*[A-Za-z]+\s*\[")
_COLOURS = "BW"
_SET_UP = {"AB": MARKS[0], "AW": MARKS[1], "AE": FREE}


def _text(node: Node, name: str) -> str:
    value: bytes = sgf_grammar.simpletext_value(node.get(name, [b""])[0])
    return value.decode(errors="replace").strip()


def _main_line(text: str) -> list[Node]:
    try:
        games = sgf_grammar.parse_sgf_collection(text.encode(errors="replace"))
    except ValueError as error:
        raise ArcadeError(
            tr("the SGF is damaged ({error})", error=str(error).partition(": ")[2])
        ) from error
    if len(games) > 1:
        raise ArcadeError(tr("the SGF holds {count:,} games; give one at a time", count=len(games)))
    nodes: list[Node] = list(sgf_grammar.main_sequence_iter(games[0]))
    if any("" in node for node in nodes):
        raise ArcadeError(tr("the names in SGF are capitals, as in B[hh]"))
    if (kind := _text(nodes[0], "GM")) != "4":
        found = f"GM[{kind:.10}]" if kind else tr("no GM, which means Go")
        raise ArcadeError(tr("five in a row is GM[4], and this SGF has {found}", found=found))
    return nodes


def _cells(size: Size, value: bytes) -> list[int]:
    """Of a point, or of the rectangle between two."""
    text = value.decode(errors="replace").strip().lower()
    if re.fullmatch("[a-z]{2}(:[a-z]{2})?", text):
        left, top, right, bottom = map(ascii_lowercase.index, text[:2] + text[-2:])
        if left <= right < size.width and top <= bottom < size.height:
            rows, columns = range(top, bottom + 1), range(left, right + 1)
            return [row * size.width + column for row in rows for column in columns]
    if text in ("", "tt"):
        raise ArcadeError(tr("the SGF has a pass, which these rules do not allow"))
    raise ArcadeError(
        tr(
            "[{text:.10}] is not on the {width}×{height} board",
            text=text,
            width=size.width,
            height=size.height,
        )
    )


def _read(text: str, asked: Asked) -> GameRecord:
    root = (nodes := _main_line(text))[0]
    if not (sides := re.fullmatch(r"(\d{1,3})(?::(\d{1,3}))?", _text(root, "SZ") or "15")):
        raise ArcadeError(tr("the board's size should be like SZ[15]"))
    size = size_of(int(sides[1]), int(sides[2] or sides[1]), _text(root, "RU"), asked)
    board, cells = [FREE] * size.cells, list[int]()

    def check_turn(colour: str) -> None:
        if colour != _COLOURS[(State("".join(board)).mover + len(cells)) % 2]:
            raise ArcadeError(
                tr("move {count} is out of turn: black begins, then white", count=len(cells) + 1)
            )

    for node in nodes:
        for name in (name for name in _SET_UP if name in node):
            if cells:
                raise ArcadeError(
                    tr("the SGF changes the board after move {count}", count=len(cells))
                )
            for cell in (cell for value in set(node[name]) for cell in _cells(size, value)):
                board[cell] = _SET_UP[name]
        if "PL" in node:
            check_turn(_text(node, "PL").upper())
        for colour in (name for name in node if name in tuple(_COLOURS)):
            for value in node[colour]:
                check_turn(colour)
                cells.append(_cells(size, value)[0])
    start = "".join(board) * (set(board) != {FREE})
    players = [_text(root, f"P{colour}") for colour in _COLOURS]
    return record_of(size, _text(root, "RU"), asked, cells, players, start)


def write_sgf(game: TicTacToe, record: GameRecord) -> str:
    game, record = marks_alone(game, record)
    width, height, _ = game.size

    def point(cell: int) -> bytes:
        return (ascii_lowercase[cell % width] + ascii_lowercase[cell // width]).encode()

    *states, end = record.replay(game)
    facts = {"FF": "4", "GM": "4", "CA": "UTF-8", "RU": rule_name(game)}
    facts["SZ"] = str(width) if width == height else f"{width}:{height}"
    facts |= {f"P{colour}": name for colour, name in zip(_COLOURS, record.players, strict=False)}
    if game.turn(end) is None:
        facts["RE"] = "0" if end.winner is None else f"{_COLOURS[end.winner]}+"
    root = {
        name: [sgf_grammar.escape_text(text.encode(errors="replace"))]
        for name, text in facts.items()
    }
    set_up = zip(_COLOURS, set_up_cells(game), strict=True)
    root |= {f"A{colour}": list(map(point, cells)) for colour, cells in set_up if cells}
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [root] + [
        {_COLOURS[state.mover]: [point(game.parse_action(action))]}
        for state, action in zip(states, record.actions, strict=True)
    ]
    return str(sgf_grammar.serialise_game_tree(tree).decode().strip())


SGF = Format("sgf", "SGF", (".sgf",), _START.search, _read, write_sgf, names_rules=True)
