"""The .psq files of Piskvork and Gomocup.

After a header, each move is a line of column, row and milliseconds, from 1 at the top left. The
two players' names and a status may follow, and in Gomocup's files the winner and the rules' name.
"""

import re

from game_arcade.catalog.formats import Asked, Format
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.games.tictactoe.formats.moves import all_cells, marks_alone
from game_arcade.games.tictactoe.formats.rule_names import record_of, rule_name, size_of
from game_arcade.games.tictactoe.rules import TicTacToe

_GAP = r'["\s,;]+'
_FIRST_WORD = re.compile(r'["\s]*piskvork', re.IGNORECASE)
_HEADER = re.compile(rf"\w+\s*(\d{{1,3}})\s*x\s*(\d{{1,3}})(?:{_GAP}\d+:\d+{_GAP}(\d))?", re.I)
_MOVE = re.compile(rf"(-?\d{{1,9}}){_GAP}(-?\d{{1,9}})(?:{_GAP}-?\d+)?")
_STATUS = re.compile(rf"-?\d+(?:{_GAP}([^\W\d].*))?")
_MEANT_AS_A_MOVE = re.compile(r"-?\d+\s*[,;]")


def _read(text: str, asked: Asked) -> GameRecord:
    stripped = (line.strip('", ;\t') for line in text.splitlines())
    (_, first), *lines = [(number, line) for number, line in enumerate(stripped, 1) if line.strip()]
    if not (header := _HEADER.match(first.strip())):
        raise ArcadeError(tr("its first line should be like 'Piskvorky 15x15, 0:0, 0'"))
    width, height = int(header[1]), int(header[2])
    last_move = max((number for number, line in lines if _MOVE.fullmatch(line)), default=0)
    cells, players, rules = [], [], ""
    for number, line in lines:
        if move := _MOVE.fullmatch(line):
            column, row = int(move[1]), int(move[2])
            if not (1 <= column <= width and 1 <= row <= height):
                raise ArcadeError(
                    tr(
                        "line {number}, {line!r:.30}, is off the {width}×{height} board",
                        number=number,
                        line=line,
                        width=width,
                        height=height,
                    )
                )
            cells.append((row - 1) * width + column - 1)
        elif number > last_move and (status := _STATUS.fullmatch(line)):
            rules = status[1] or rules
        elif number > last_move and not _MEANT_AS_A_MOVE.match(line):
            players.append(line)
        else:
            raise ArcadeError(
                tr(
                    "line {number}, {line!r:.30}, is not a move such as 8,8,0",
                    number=number,
                    line=line,
                )
            )
    # The header's last number is the player who began.
    players = players[:2][:: -1 if header[3] == "1" else 1]
    return record_of(size_of(width, height, rules, asked), rules, asked, cells, players)


def _name(player: str) -> str:
    """One line, which no reader can take for a move or a status."""
    name = " ".join(player.split())
    return name if name[:1].isalpha() else f"_{name}"


def _write(game: TicTacToe, record: GameRecord) -> str:
    game, record = marks_alone(game, record)
    width, height, _ = game.size
    moves = [f"{cell % width + 1},{cell // width + 1},0" for cell in all_cells(game, record)]
    winner = record.replay(game)[-1].winner
    result = f"{0 if winner is None else winner + 1},{rule_name(game)}"
    header = f"Piskvorky {width}x{height}, 0:0, 0"
    return "\n".join([header, *moves, *map(_name, record.players), "-1", result])


PSQ = Format(
    "psq", tr("Gomocup .psq"), (".psq",), _FIRST_WORD.match, _read, _write, names_rules=True
)
