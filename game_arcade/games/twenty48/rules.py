"""2048. A board is 16 tile values in reading order, with 0 for an empty cell."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, cast

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import Game, Json, listed_once
from game_arcade.core.label import tr
from game_arcade.core.message import Message, Phrase
from game_arcade.core.rng import random_below

Board: TypeAlias = tuple[int, ...]
Direction: TypeAlias = Literal["up", "right", "down", "left"]
Action: TypeAlias = Direction | int
"""A direction to slide in or, for the placer in a duel, a cell."""

SIDE = 4
CELLS = SIDE * SIDE
WINNING_TILE, DUEL_TILE = 2048, 512
LARGEST_TILE = 131072  # 16 cells cannot build a larger one
_LARGEST_SUM = 2 * LARGEST_TILE - 4  # of 16 different tiles, which end the game
FOUR_ONE_IN = 10
SLIDER, PLACER = 0, 1
MILESTONES = (512, 1024, 2048, 4096, 8192, 16384, 32768)
DIRECTIONS: tuple[Direction, ...] = ("up", "right", "down", "left")

_ROWS = [tuple(range(first, first + SIDE)) for first in range(0, CELLS, SIDE)]
_COLUMNS = [tuple(range(first, CELLS, SIDE)) for first in range(SIDE)]
# The cells of each line, starting at the wall that its tiles slide towards.
_LINES: dict[Direction, list[tuple[int, ...]]] = {
    "up": _COLUMNS,
    "right": [row[::-1] for row in _ROWS],
    "down": [column[::-1] for column in _COLUMNS],
    "left": _ROWS,
}


_NEEDS_A_CELL = Phrase("2048.needs_a_cell", "The new tile needs an empty cell")
_NEEDS_A_SLIDE = Phrase("2048.needs_a_slide", "Slide up, down, left or right")
_BLOCKED = {way: Phrase(f"2048.blocked_{way}", f"Nothing can slide {way}") for way in DIRECTIONS}


class View(NamedTuple):
    board: Board
    placing: bool = False
    waiting: bool = False

    @property
    def won(self) -> bool:
        return max(self.board) >= WINNING_TILE


class Stepped(NamedTuple):
    """The one event: a slide with any new tile that followed it, or a tile that was placed."""

    before: Board
    action: Action
    after: Board


class State(NamedTuple):
    board: Board
    score: int
    seed: int
    tiles_drawn: int
    placing: bool = False


class _SlidLine(NamedTuple):
    tiles: tuple[int, ...]
    points: int
    journeys: tuple[tuple[int, int], ...]


@lru_cache(maxsize=1 << 15)
def _slide_line(line: tuple[int, ...]) -> _SlidLine:
    tiles: list[int] = []
    journeys = []
    points = 0
    may_merge = False
    for origin, tile in enumerate(line):
        if not tile:
            continue
        if may_merge and tiles[-1] == tile:
            tiles[-1] += tile
            points += tiles[-1]
            may_merge = False  # a tile merges once in a move
        else:
            tiles.append(tile)
            may_merge = True
        journeys.append((origin, len(tiles) - 1))
    return _SlidLine((*tiles, *[0] * (SIDE - len(tiles))), points, tuple(journeys))


def slide(board: Board, direction: Direction) -> tuple[Board, int]:
    """The board after sliding and before the new tile, and the points scored."""
    after = [0] * CELLS
    points = 0
    for a, b, c, d in _LINES[direction]:
        line = _slide_line((board[a], board[b], board[c], board[d]))
        after[a], after[b], after[c], after[d] = line.tiles
        points += line.points
    return tuple(after), points


def journeys(board: Board, direction: Direction) -> list[tuple[int, int]]:
    """For each tile, the cell it leaves and the cell it arrives in."""
    return [
        (cells[origin], cells[end])
        for cells in _LINES[direction]
        for origin, end in _slide_line(tuple(board[cell] for cell in cells)).journeys
    ]


def next_tile(board: Board) -> int:
    """The one that a player is aiming for."""
    return max(WINNING_TILE, 2 * max(board))


def empty_cells(board: Board) -> list[int]:
    return [cell for cell, tile in enumerate(board) if not tile]


def open_directions(board: Board) -> list[Direction]:
    return [way for way in DIRECTIONS if _moves_a_tile(board, way)]


def _moves_a_tile(board: Board, direction: Direction) -> bool:
    for a, b, c, d in _LINES[direction]:
        line = board[a], board[b], board[c], board[d]
        if _slide_line(line).tiles != line:
            return True
    return False


def new_tiles(board: Board) -> Iterator[tuple[float, Board]]:
    """Each board that a new tile can make, with its chance."""
    cells = empty_cells(board)
    for cell in cells:
        for tile, chance in ((2, 1 - 1 / FOUR_ONE_IN), (4, 1 / FOUR_ONE_IN)):
            yield chance / len(cells), (*board[:cell], tile, *board[cell + 1 :])


def game_figures(score: float, largest_tile: int) -> dict[str, float]:
    reached = {f"reached_{tile}": float(largest_tile >= tile) for tile in MILESTONES}
    return {"mean": score, **reached}


def _with_new_tile(state: State, cell: int | None = None) -> State:
    """Tile n takes numbers 2n and 2n + 1 of the stream, whatever was played before it."""
    index = 2 * state.tiles_drawn
    if cell is None:
        free = empty_cells(state.board)
        cell = free[random_below(state.seed, index, len(free))]
    tile = 4 if random_below(state.seed, index + 1, FOUR_ONE_IN) == 0 else 2
    board = (*state.board[:cell], tile, *state.board[cell + 1 :])
    return State(board, state.score, state.seed, state.tiles_drawn + 1)


class Twenty48(Game[State, View, Action]):
    """Under `duel` a second seat chooses each new tile's cell, without knowing its value."""

    name = "2048"
    version = 1
    other_names: Mapping[str, str] = {"board": "grid tiles cells"}

    def __init__(self, rules: str = "standard", start: str = "") -> None:
        """`start` is 16 tiles with commas or spaces between them."""
        self.rules = rules
        self.duel = rules == "duel"
        self.seats = 2 if self.duel else 1
        self.options: Mapping[str, Json] = {"start": start} if start else {}
        self._start = parse_board(start) if start else None
        if self.turn(self.start(0)) is None:
            raise ArcadeError(tr("nothing can slide on this board"))

    def start(self, seed: int) -> State:
        if self._start:
            return State(self._start, 0, seed, 0)
        return _with_new_tile(_with_new_tile(State((0,) * CELLS, 0, seed, 0)))

    def turn(self, state: State) -> int | None:
        if state.placing:
            return PLACER
        return SLIDER if 0 in state.board or open_directions(state.board) else None

    def view(self, state: State, seat: int | None) -> View:
        return View(state.board, state.placing, seat != (PLACER if state.placing else SLIDER))

    def events(
        self, before: State, action: Action, after: State, seat: int | None
    ) -> list[Stepped]:
        return [Stepped(before.board, action, after.board)]

    @listed_once
    def legal_actions(self, view: View) -> Sequence[Action]:
        if view.waiting:
            return []
        return empty_cells(view.board) if view.placing else open_directions(view.board)

    def refusal(self, view: View, action: Action) -> Message:
        if view.placing:
            return _NEEDS_A_CELL()
        return _BLOCKED[action]() if action in _BLOCKED else _NEEDS_A_SLIDE()

    def apply(self, state: State, action: Action) -> State:
        if state.placing:
            if not isinstance(action, int) or action not in empty_cells(state.board):
                raise IllegalActionError(_NEEDS_A_CELL())
            return _with_new_tile(state, action)
        if action not in _LINES:
            raise IllegalActionError(_NEEDS_A_SLIDE())
        board, points = slide(state.board, action)
        if board == state.board:
            raise IllegalActionError(_BLOCKED[action]())
        after = State(board, state.score + points, state.seed, state.tiles_drawn, self.duel)
        return after if self.duel else _with_new_tile(after)

    def scores(self, state: State) -> tuple[float, ...]:
        return (state.score, -state.score)[: self.seats]

    def figures(self, state: State, seat: int) -> Mapping[str, float]:
        if seat == PLACER:
            return {"conceded": state.score}
        return game_figures(state.score, max(state.board))

    def parse_position(self, position: Json) -> View:
        if not isinstance(position, dict):
            return View(parse_board(position))
        if "board" not in position:
            raise ArcadeError(tr('a position is an object with a "board"'))
        board = parse_board(position["board"])
        placing = position.get("placing", False)
        if not isinstance(placing, bool):
            raise ArcadeError(tr('"placing" is true or false'))
        if placing and not self.duel:
            raise ArcadeError(tr('"placing" needs the duel rules'))
        if placing and 0 not in board:
            raise ArcadeError(tr("there is no empty cell to place a tile in"))
        return View(board, placing)

    def position_fields(self, position: Mapping[str, Json]) -> Sequence[str]:
        return "board", "placing"

    def format_position(self, view: View) -> Json:
        rows = [[view.board[cell] for cell in row] for row in _ROWS]
        return {"board": rows, "placing": True} if view.placing else {"board": rows}

    def parse_action(self, action: Json) -> Action:
        if action in DIRECTIONS:
            return cast("Direction", action)
        if self.duel and isinstance(action, list) and len(action) == 2:
            row, column = action
            if all(type(part) is int and 0 <= part < SIDE for part in action):
                return int(row * SIDE + column)
        raise ArcadeError(tr("{action!r} is not an action of 2048", action=action))

    def format_action(self, action: Action) -> Json:
        return list(divmod(action, SIDE)) if isinstance(action, int) else action

    def name_action(self, action: Action) -> str:
        if isinstance(action, int):
            return tr("row {row}, col {column}", row=action // SIDE + 1, column=action % SIDE + 1)
        return action


def words_of(text: str) -> list[str]:
    """Without what a spreadsheet, Python or NumPy prints around numbers."""
    return re.findall(r"""[^][\s(),;|/"']+""", re.sub(r"(np\.)?array|dtype=\w+", "", text))


def _number(word: str) -> Json:
    """A word that is no whole number stays as it was typed, for the error that names it."""
    with suppress(ValueError):
        if (number := float(word)).is_integer():
            return int(number)
    return word


def _listed(value: Json) -> Json:
    """`tolist` is how an array is known without importing NumPy."""
    if isinstance(value, str):
        return [_number(word) for word in words_of(value)]
    return value.tolist() if hasattr(value, "tolist") else value


def _tiles(board: Json) -> Sequence[Json]:
    if isinstance(board, str):
        lines = [line for line in board.splitlines() if words_of(line)]
        board = lines if len(lines) == SIDE else board
    if not isinstance(board := _listed(board), list | tuple):
        raise ArcadeError(tr("the board must be 4 rows of 4 numbers, or 16 numbers"))
    if len(board) == CELLS:
        return board
    if len(board) != SIDE:
        raise ArcadeError(
            tr(
                "the board must be 4 rows of 4 numbers, or 16 numbers, not {count}",
                count=len(board),
            )
        )
    rows = [_listed(row) for row in board]
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list | tuple) or len(row) != SIDE:
            raise ArcadeError(
                tr("the board must be 4 rows of 4 numbers, and row {number} is not", number=number)
            )
    return [tile for row in rows for tile in row]


def parse_board(board: Json) -> Board:
    tiles = [tile.tolist() if hasattr(tile, "tolist") else tile for tile in _tiles(board)]
    allowed = [0, *(2**rank for rank in range(1, LARGEST_TILE.bit_length()))]
    for cell, tile in enumerate(tiles):
        if isinstance(tile, bool) or tile not in allowed:
            raise ArcadeError(
                tr(
                    "row {row}, column {column} holds {tile!r:.40}; a cell is 0 or a power of two "
                    "from 2 to {largest_tile}",
                    row=cell // SIDE + 1,
                    column=cell % SIDE + 1,
                    tile=tile,
                    largest_tile=LARGEST_TILE,
                )
            )
    if not any(tiles):
        raise ArcadeError(tr("the board has no tiles"))
    if sum(tiles) > _LARGEST_SUM:
        raise ArcadeError(
            tr(
                "the tiles add up to more than {largest_sum}, which no game can reach",
                largest_sum=_LARGEST_SUM,
            )
        )
    return tuple(int(tile) for tile in tiles)
