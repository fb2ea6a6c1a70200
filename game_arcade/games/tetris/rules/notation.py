"""Positions and actions as JSON."""

import re

from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr, trn
from game_arcade.games.tetris.rules import fumen
from game_arcade.games.tetris.rules.field import EMPTY, FILLED, WIDTH, Rows, trimmed
from game_arcade.games.tetris.rules.movement import SPINS
from game_arcade.games.tetris.rules.pieces import OUTLINES, PIECES, at_origin, piece_of
from game_arcade.games.tetris.rules.scoring import LARGEST_ATTACK
from game_arcade.games.tetris.rules.state import Action, End, Garbage, Lock, Placement

MOST_PREVIEWS = 6
"""In a position. A game here shows five, but some others show six."""
_LARGEST_NUMBER = 10**9
_DRAWN = str.maketrans(dict.fromkeys(f"XG{PIECES}", FILLED) | dict.fromkeys("_ ", EMPTY))


def spelt_out(position: Json) -> dict[str, Json]:
    """A fumen gives the fields that the position does not give itself."""
    if isinstance(position, str) and fumen.PATTERN.search(position):
        position = {"fumen": position}
    if isinstance(position, dict) and "fumen" in position and "board" not in position:
        pages, number = fumen.decode(str(position["fumen"])), position.get("page", 1)
        if type(number) is not int or not 1 <= number <= len(pages):
            raise ArcadeError(tr('"page" is from 1 to {count} in this fumen', count=len(pages)))
        rows, piece, _, quiz = pages[number - 1]
        held, queue = quiz or fumen.Quiz("", piece)
        if not queue and "piece" not in position:
            raise ArcadeError(tr('the fumen names no piece, so the position needs a "piece"'))
        coming = {"piece": queue[:1], "next": queue[1:][:MOST_PREVIEWS], "hold": held or None}
        position = {"board": list(rows[::-1]), **coming, **position}
    if not isinstance(position, dict) or not {"board", "piece"} <= position.keys():
        raise ArcadeError(tr('a position is an object with a "board" or a "fumen", and a "piece"'))
    return position


def parse_rows(board: Json, most_rows: int) -> Rows:
    if not isinstance(board, list):
        raise ArcadeError(tr("the board is a list of rows, the last of them the floor"))
    drawn = [row.upper().translate(_DRAWN) if isinstance(row, str) else "" for row in board]
    for number, row in enumerate(drawn, 1):
        if len(row) != WIDTH or row.strip(EMPTY + FILLED):
            raise ArcadeError(
                tr(
                    "row {number} should be {width} characters: '#', 'X' or a piece's letter for "
                    "a block, and '.', '_' or a space for none",
                    number=number,
                    width=WIDTH,
                )
            )
        if EMPTY not in row:
            raise ArcadeError(tr("row {number} is full, so it would have cleared", number=number))
    rows = trimmed(tuple(drawn[::-1]))
    if len(rows) > most_rows:
        raise ArcadeError(
            tr(
                "the stack has {count} rows, and the board only {most_rows}",
                count=len(rows),
                most_rows=most_rows,
            )
        )
    return rows


def parse_piece(piece: Json, field: str) -> str:
    if not isinstance(piece, str) or piece.upper() not in tuple(PIECES):
        raise ArcadeError(
            tr(
                '"{field}" holds {piece!r:.40}; a piece is one of {pieces}',
                field=field,
                piece=piece,
                pieces=", ".join(PIECES),
            )
        )
    return piece.upper()


def parse_pieces(pieces: Json, field: str, most: int) -> str:
    if isinstance(pieces, str):
        pieces = re.findall(r"[^\s,]", pieces)
    if not isinstance(pieces, list) or len(pieces) > most:
        raise ArcadeError(
            tr(
                '"{field}" is a list of pieces or their letters, at most {most:,}',
                field=field,
                most=most,
            )
        )
    return "".join(parse_piece(piece, field) for piece in pieces)


def parse_count(source: dict[str, Json], field: str) -> int:
    count = source.get(field, 0)
    if type(count) is not int or not 0 <= count <= _LARGEST_NUMBER:
        raise ArcadeError(
            tr(
                '"{field}" is a whole number from 0 to {largest_number:,}',
                field=field,
                largest_number=_LARGEST_NUMBER,
            )
        )
    return count


def parse_flag(source: dict[str, Json], field: str) -> bool:
    flag = source.get(field, False)
    if not isinstance(flag, bool):
        raise ArcadeError(tr('"{field}" is true or false', field=field))
    return flag


def parse_action(action: Json) -> Action:
    if not isinstance(action, dict):
        raise ArcadeError(tr("{action!r:.40} is not an action of Tetris", action=action))
    tick = parse_count(action, "tick")
    if ("garbage" in action or parse_flag(action, "end")) and "tick" not in action:
        raise ArcadeError(
            tr('garbage and the end are no moves; a record gives each with its "tick"')
        )
    if "garbage" in action:
        if not 0 < (lines := parse_count(action, "garbage")) <= LARGEST_ATTACK:
            raise ArcadeError(
                tr(
                    '"garbage" is one attack, of 1 to {largest_attack} lines',
                    largest_attack=LARGEST_ATTACK,
                )
            )
        return Garbage(lines, tick)
    if parse_flag(action, "end"):
        return End(tick)
    cells, spin = action.get("cells"), action.get("spin", "none")
    if not (isinstance(cells, list) and len(cells) == 4 and all(map(_is_cell, cells))):
        raise ArcadeError(tr('"cells" is a list of four [x, y]'))
    if spin not in SPINS:
        raise ArcadeError(tr('"spin" is one of {spins}', spins=", ".join(SPINS)))
    placement = Placement(tuple(sorted(map(tuple, cells))), parse_flag(action, "hold"), spin)
    drops = parse_count(action, "soft"), parse_count(action, "hard")
    if "tick" in action:
        return Lock(placement, tick, *drops)
    if any(drops):
        raise ArcadeError(tr('a move with a "soft" or "hard" drop needs its "tick"'))
    return placement


def format_action(action: Action, *, modern: bool) -> Json:
    match action:
        case Garbage(lines, tick):
            return {"garbage": lines, "tick": tick}
        case End(tick):
            return {"end": True, "tick": tick}
        case Lock(placement, tick, soft, hard):
            timing = {"tick": tick, "soft": soft, "hard": hard}
            return format_action(placement, modern=modern) | timing
        case Placement(cells, hold, spin):
            written = {"cells": [list(cell) for cell in cells]}
            return written | {"hold": hold, "spin": spin} if modern else written


def name_action(action: Action, *, with_row: bool) -> str:
    if isinstance(action, Garbage):
        return trn(
            "{count} line of garbage arrives", "{count} lines of garbage arrive", count=action.lines
        )
    if isinstance(action, End):
        return tr("The end")
    cells, hold, spin = action.placement if isinstance(action, Lock) else action
    if not (piece := piece_of(cells)):
        return tr("the cells {cells}", cells=list(map(list, cells)))
    xs, ys = ([cell[axis] + 1 for cell in cells] for axis in (0, 1))
    columns = (
        tr("columns {first}–{last}", first=min(xs), last=max(xs))
        if min(xs) < max(xs)
        else tr("column {column}", column=xs[0])
    )
    degrees = 90 * OUTLINES[piece].index(at_origin(cells))
    row = (
        tr(", spun into row {row}", row=min(ys))
        if spin != "none"
        else tr(", row {row}", row=min(ys)) * with_row
    )
    return tr("Hold, ") * hold + f"{piece}{f' {degrees}°' * bool(degrees)}, " + columns + row


def _is_cell(cell: Json) -> bool:
    return isinstance(cell, list) and [type(part) for part in cell] == [int, int]
