"""Tic-tac-toe on any board. A board is a string of marks in reading order; a move is a cell."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import GAME_OVER, Game, Json, listed_once
from game_arcade.core.label import tr
from game_arcade.core.message import Message, Phrase

MARKS, FREE = "XO", "."
SIDES = range(3, 21)
SHORTEST_LINE = 2
BETWEEN_MOVES = r"""(?:[-\s,;.|/"']|[0-9]{1,3}[.):])*+"""
"""Punctuation, and the moves' numbers."""
_MOVE = re.compile(rf"{BETWEEN_MOVES}([a-z])([0-9]{{1,2}})(?![0-9])")
_FREE_CELLS = str.maketrans("_- ", FREE * 3)
_OFF_THE_BOARD = Phrase("tictactoe.off_the_board", "That cell is not on the board")
_TAKEN = Phrase("tictactoe.taken", "That cell is taken by {mark}")


class Size(NamedTuple):
    width: int
    height: int
    line: int
    """How many in a row win."""

    @classmethod
    def parse(cls, rules: str) -> "Size":
        if not (match := re.fullmatch(r"([0-9]{1,3})x([0-9]{1,3})k([0-9]{1,3})", rules)):
            raise ArcadeError(
                tr("the rules {rules!r} should be of the form WxHkK, such as 9x9k5", rules=rules)
            )
        size = cls(*map(int, match.groups()))
        if size.width not in SIDES or size.height not in SIDES:
            raise ArcadeError(
                tr(
                    "a board's width and height are from {least} to {most}",
                    least=SIDES[0],
                    most=SIDES[-1],
                )
            )
        if not SHORTEST_LINE <= size.line <= max(size.width, size.height):
            raise ArcadeError(
                tr(
                    "a line is from {shortest_line} long to the board's longer side",
                    shortest_line=SHORTEST_LINE,
                )
            )
        return size

    @property
    def rules(self) -> str:
        return f"{self.width}x{self.height}k{self.line}"

    @property
    def cells(self) -> int:
        return self.width * self.height

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell, self.width)
        return f"{chr(ord('a') + column)}{self.height - row}"


def parse_moves(size: Size, text: str) -> list[int]:
    """From such as h8i9i7: columns from the left, i included, and rows from the bottom."""
    cells: list[int] = []
    at, text = 0, text.lower()
    while move := _MOVE.match(text, at):
        column, row, at = ord(move[1]) - ord("a"), size.height - int(move[2]), move.end()
        if not (column < size.width and 0 <= row < size.height):
            raise ArcadeError(
                tr(
                    "move {number}, {column}{row}, is off the {width}×{height} board; choose the "
                    "board with --rules, or in the window by opening one",
                    number=len(cells) + 1,
                    column=move[1],
                    row=move[2],
                    width=size.width,
                    height=size.height,
                )
            )
        cells.append(row * size.width + column)
    if not re.fullmatch(BETWEEN_MOVES, text[at:]):
        found = text[at:].strip()[:12]
        raise ArcadeError(
            tr(
                "move {count}, at {found!r}, is not a cell such as h8",
                count=len(cells) + 1,
                found=found,
            )
        )
    return cells


class State(NamedTuple):
    """Nothing is hidden, so a state is also the view of the seat to move."""

    board: str
    winner: int | None = None
    waiting: bool = False
    """In the view of anybody else."""
    opening: str = ""
    """The stage of the swap2 opening, while it lasts."""
    swapped: bool = False
    """After that opening, seat 0 has O. Sides, such as `winner` and `mover`, are 0 for X."""

    @property
    def mover(self) -> int:
        return self.board.count(MARKS[0]) - self.board.count(MARKS[1])


class Marked(NamedTuple):
    side: int
    cell: int


class Chose(NamedTuple):
    """In the swap2 opening."""

    seat: int
    choice: int


class TicTacToe(Game[State, State, int]):
    name = "tictactoe"
    version = 1
    seats = 2
    other_names: Mapping[str, str] = {"board": "grid rows cells", "moves": "history actions"}
    field_notes: Mapping[str, str] = {"moves": tr('the "board" is read instead')} | dict.fromkeys(
        ("turn", "player", "to_move"), tr("X moves first, so the marks say whose turn it is")
    )

    def __init__(self, rules: str = "3x3k3", start: str = "", exact: bool = False) -> None:
        """`start` is the cells in reading order. With `exact`, a longer line does not win."""
        self.size, self.exact = Size.parse(rules), exact
        self.rules = self.size.rules
        asked = {"start": start, "exact": exact}
        self.options: Mapping[str, Json] = {key: value for key, value in asked.items() if value}
        rows = [start[at : at + self.size.width] for at in range(0, len(start), self.size.width)]
        self._start = (
            self.parse_position({"board": rows}) if start else State(FREE * self.size.cells)
        )
        if self.turn(self._start) is None:
            raise ArcadeError(tr("the game is over on this board"))

    def __reduce__(self) -> tuple[type["TicTacToe"], tuple[Json, ...]]:
        """Without the tables, which would swell every message."""
        return TicTacToe, (self.rules, self.options.get("start", ""), self.exact)

    @cached_property
    def lines(self) -> list[tuple[int, ...]]:
        """Every run of cells that wins."""
        width, height, length = self.size
        return [
            tuple((row + down * step) * width + column + across * step for step in range(length))
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
            for row in range(height - down * (length - 1))
            for column in range(width)
            if 0 <= column + across * (length - 1) < width
        ]

    @cached_property
    def lines_through(self) -> list[list[int]]:
        """For each cell, the numbers of its lines."""
        through: list[list[int]] = [[] for _ in range(self.size.cells)]
        for number, line in enumerate(self.lines):
            for cell in line:
                through[cell].append(number)
        return through

    def flanks(self, line: tuple[int, ...]) -> list[int]:
        """The cells beyond its ends, where one more mark of the same side spoils it."""
        width, height, _ = self.size
        cells = []
        for end, inner in ((line[0], line[1]), (line[-1], line[-2])) if self.exact else ():
            row, column = 2 * (end // width) - inner // width, 2 * (end % width) - inner % width
            if 0 <= row < height and 0 <= column < width:
                cells.append(row * width + column)
        return cells

    def spoiled(self, board: str, line: tuple[int, ...], mark: str) -> bool:
        return any(board[cell] == mark for cell in self.flanks(line))

    def wins(self, board: str, line: tuple[int, ...], mark: str) -> bool:
        return all(board[cell] == mark for cell in line) and not self.spoiled(board, line, mark)

    def winning_lines(self, board: str, mark: str) -> list[tuple[int, ...]]:
        return [line for line in self.lines if self.wins(board, line, mark)]

    def start(self, seed: int) -> State:
        return self._start

    def turn(self, state: State) -> int | None:
        return state.mover ^ state.swapped if state.winner is None and FREE in state.board else None

    def view(self, state: State, seat: int | None) -> State:
        return state if self.turn(state) in (seat, None) else state._replace(waiting=True)

    def events(
        self, before: State, action: int, after: State, seat: int | None
    ) -> list[Marked | Chose]:
        return [Marked(before.mover, action)]

    @listed_once
    def legal_actions(self, view: State) -> Sequence[int]:
        if view.winner is not None or view.waiting:
            return []
        return [cell for cell, mark in enumerate(view.board) if mark == FREE]

    def refusal(self, view: State, action: int) -> Message:
        on_the_board = 0 <= action < self.size.cells
        return _TAKEN(mark=view.board[action]) if on_the_board else _OFF_THE_BOARD()

    def apply(self, state: State, action: int) -> State:
        if self.turn(state) is None:
            raise IllegalActionError(GAME_OVER())
        if not 0 <= action < self.size.cells or state.board[action] != FREE:
            raise IllegalActionError(self.refusal(state, action))
        mark = MARKS[side := state.mover]
        board = state.board[:action] + mark + state.board[action + 1 :]
        won = any(self.wins(board, self.lines[at], mark) for at in self.lines_through[action])
        return State(board, side if won else None, swapped=state.swapped)

    def scores(self, state: State) -> tuple[float, ...]:
        by_side = {None: (0, 0), 0: (1, -1), 1: (-1, 1)}[state.winner]
        return by_side[::-1] if state.swapped else by_side

    def figures(self, state: State, seat: int) -> Mapping[str, float]:
        return {"mean": (self.scores(state)[seat] + 1) / 2}

    def with_choices(self, cells: Sequence[int]) -> list[int]:
        """The actions that put marks in these cells."""
        return list(cells)

    def after_moves(self, cells: Sequence[int]) -> State:
        state = self._start
        for cell in self.with_choices(cells):
            number = self._start.board.count(FREE) - state.board.count(FREE) + 1
            try:
                state = self.apply(state, cell)
            except IllegalActionError as error:
                raise ArcadeError(
                    tr(
                        "move {number}, {move}: {error}",
                        number=number,
                        move=self.name_action(cell),
                        error=error,
                    )
                ) from error
        return state

    def position_fields(self, position: Mapping[str, Json]) -> Sequence[str]:
        return "board", *["moves"] * ("board" not in position)

    def parse_position(self, position: Json) -> State:
        match position:
            case {"board": _}:
                pass
            case {"moves": str(moves)} | str(moves):
                return self.after_moves(parse_moves(self.size, moves))
            case {"moves": _}:
                raise ArcadeError(tr('"moves" is a text such as "h8i9i7"'))
        width, height, _ = self.size
        rows = position.get("board") if isinstance(position, dict) else None
        if not isinstance(rows, list) or len(rows) != height:
            raise ArcadeError(
                tr(
                    'under {rules} a position has a "board" of {height} rows, or "moves"',
                    rules=self.rules,
                    height=height,
                )
            )
        rows = [row.upper().translate(_FREE_CELLS) if isinstance(row, str) else "" for row in rows]
        for number, row in enumerate(rows, 1):
            if len(row) != width or row.strip(MARKS + FREE):
                raise ArcadeError(
                    tr(
                        "row {number} should be {width} characters: 'X', 'O' or '.'",
                        number=number,
                        width=width,
                    )
                )
        state = State("".join(rows))
        if state.mover not in (0, 1):
            raise ArcadeError(tr("X moves first, so it has as many marks as O, or one more"))
        last = 1 - state.mover
        if self.winning_lines(state.board, MARKS[state.mover]):
            raise ArcadeError(
                tr(
                    "{mark} has moved after {winner} had won",
                    mark=MARKS[last],
                    winner=MARKS[state.mover],
                )
            )
        lines = self.winning_lines(state.board, MARKS[last])
        if lines and not set(lines[0]).intersection(*lines):
            raise ArcadeError(
                tr("no single move completes all of {mark}'s lines", mark=MARKS[last])
            )
        return State(state.board, last if lines else None)

    def format_position(self, view: State) -> Json:
        width = self.size.width
        return {"board": [view.board[at : at + width] for at in range(0, len(view.board), width)]}

    def parse_action(self, action: Json) -> int:
        match action:
            case [int(row), int(column)] if (
                0 <= row < self.size.height and 0 <= column < self.size.width
            ):
                return row * self.size.width + column
        raise ArcadeError(tr("{action!r:.40} is not a [row, column] of this board", action=action))

    def format_action(self, action: int) -> Json:
        return list(divmod(action, self.size.width))

    def name_action(self, action: int) -> str:
        return (
            self.size.cell_name(action)
            if 0 <= action < self.size.cells
            else tr("cell {action}", action=action)
        )


def outcome_figures(result: float) -> dict[str, float]:
    shares = {"won": float(result > 0), "drawn": float(result == 0), "lost": float(result < 0)}
    return {"mean": shares["won"] + shares["drawn"] / 2, **shares}
