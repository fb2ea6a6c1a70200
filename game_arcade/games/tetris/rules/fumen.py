"""Fumen, the text in which players share boards: pages, each a stack and perhaps a piece on it.

It is a run of little-endian numbers in base 64. A page gives its cells as runs of differences
from what the page before has left, then its piece and flags, then any new comment.
"""

import re
import string
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple
from urllib.parse import quote, unquote

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.field import EMPTY, FILLED, WIDTH, Rows
from game_arcade.games.tetris.rules.pieces import PIECES, SHAPES, Cells, at_origin

PATTERN = re.compile(r"[vmdVMD](11[05])(?:@|%40)([A-Za-z0-9+/?%\r\n]*)")
_HEIGHT = 23
MOST_PAGES = 10_000
_HEIGHTS = {"115": _HEIGHT, "110": 21}
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_MARKS = EMPTY + "ILOZTJS" + FILLED
_SAME = len(_MARKS) - 1
"""What a difference of nothing is written as."""
_RISES, _MIRRORS, _COLOURED, _COMMENTED, _STAYS_LOOSE = 1, 2, 4, 8, 16
_LETTERS, _LONGEST_COMMENT = 96, 4095
_QUIZ = re.compile(rf"#Q=\[([{PIECES}]?)\]\(([{PIECES}]?)\)([{PIECES}]*)")
# Rotations that look alike are placed alike, and by this cell of their box.
_PLACED_AS = {"I": (0, 3, 0, 3), "S": (2, 3, 2, 3), "Z": (2, 1, 2, 1)}
_PIVOTS = {"I": (1, 2), "O": (0, 1)}
_DAMAGED = tr("the fumen is damaged or cut short")


class Quiz(NamedTuple):
    """The comment `#Q=[held](current)next`, which names the pieces to play."""

    held: str = ""
    queue: str = ""

    def after(self, piece: str) -> "Quiz | None":
        """None if that piece is not to be had."""
        held, queue = self
        if piece == queue[:1]:
            return Quiz(held, queue[1:])
        if piece == (held or queue[1:2]):
            return Quiz(queue[:1], queue[1 if held else 2 :])
        return None


class Page(NamedTuple):
    rows: Rows
    piece: str = ""
    cells: Cells = ()
    """Where the piece locks, if it does."""
    quiz: Quiz | None = None

    @property
    def fits(self) -> bool:
        return len(self.rows) <= _HEIGHT and all(y < _HEIGHT for _, y in self.cells)


def _cells(piece: str, rotation: int, x: int, y: int) -> Cells:
    turns = _PLACED_AS.get(piece, range(4))[(2 - rotation) % 4]
    pivot_x, pivot_y = _PIVOTS.get(piece, (1, 1))
    return tuple((x + dx - pivot_x, y + dy - pivot_y) for dx, dy in SHAPES[piece][turns])


def _flat(rows: Rows, height: int) -> str:
    return "".join(rows[::-1]).rjust(height * WIDTH, EMPTY)[-height * WIDTH :]


def _locked(page: Page) -> Rows:
    rows = field.with_cells(page.rows, page.cells, page.piece) if page.cells else page.rows
    return field.without_full_rows(rows)


def decode(text: str) -> list[Page]:
    """The text may be a link."""
    if len(found := PATTERN.findall(text)) != 1:
        raise ArcadeError(tr("one fumen is expected, which starts with v115@"))
    version, data = found[0]
    try:
        reader = _Reader(re.sub(r"[?\s]", "", unquote(data)), _HEIGHTS[version])
        pages = list(islice(reader.pages(), MOST_PAGES + 1))
    except ValueError as error:
        raise ArcadeError(_DAMAGED) from error
    if len(pages) > MOST_PAGES:
        raise ArcadeError(tr("the fumen has more than {most_pages:,} pages", most_pages=MOST_PAGES))
    return pages


class _Reader:
    """Raises ValueError at anything that no fumen holds."""

    def __init__(self, data: str, height: int) -> None:
        self._data, self._at, self._height = data, 0, height
        self._size = (height + 1) * WIDTH  # under the floor is a row that may rise
        self._unchanged_pages = 0

    def pages(self) -> Iterator[Page]:
        marks, quiz = EMPTY * self._size, None
        while not self._at or self._at < len(self._data):
            marks = self._changed(marks)
            below, *stack = (marks[at - WIDTH : at] for at in range(self._size, 0, -WIDTH))
            piece, cells, flags = self._piece()
            if flags & _COMMENTED:
                found = _QUIZ.match("".join(self._comment().split()))
                quiz = Quiz(found[1], found[2] + found[3]) if found else None
            locks = not flags & _STAYS_LOOSE
            yield (page := Page(field.trimmed(tuple(stack)), piece, cells * locks, quiz))
            if locks:
                rows = _locked(page)
                if flags & _RISES:
                    rows, below = (below, *rows), EMPTY * WIDTH
                if flags & _MIRRORS:
                    rows = tuple(row[::-1] for row in rows)
                marks = _flat(rows, self._height) + below
                quiz = quiz.after(piece) if quiz and piece else quiz

    def _number(self, digits: int) -> int:
        text, self._at = self._data[self._at : self._at + digits], self._at + digits
        if len(text) < digits:
            raise ValueError
        return sum(_DIGITS.index(digit) << 6 * place for place, digit in enumerate(text))

    def _changed(self, marks: str) -> str:
        if self._unchanged_pages:
            self._unchanged_pages -= 1
            return marks
        changed = ""
        while len(changed) < self._size:
            shift, more = divmod(self._number(2), self._size)
            run = marks[len(changed) :][: more + 1]
            kinds = [_MARKS.index(mark) + shift - _SAME for mark in run]
            if len(run) <= more or not 0 <= min(kinds) <= max(kinds) < len(_MARKS):
                raise ValueError
            changed += "".join(_MARKS[kind] for kind in kinds)
            if shift == _SAME and len(run) == self._size:
                self._unchanged_pages = self._number(1)
        return changed

    def _piece(self) -> tuple[str, Cells, int]:
        number, kind = divmod(self._number(3), 8)
        number, rotation = divmod(number, 4)
        flags, place = divmod(number, self._size)
        if not kind:
            return "", (), flags
        cells = _cells(_MARKS[kind], rotation, place % WIDTH, self._height - 1 - place // WIDTH)
        if not all(0 <= x < WIDTH and y >= 0 for x, y in cells):
            raise ValueError
        return _MARKS[kind], cells, flags

    def _comment(self) -> str:
        length = self._number(2)
        fours = [self._number(5) for _ in range(0, length, 4)]
        codes = [four // _LETTERS**place % _LETTERS for four in fours for place in range(4)]
        return unquote("".join(chr(ord(" ") + code) for code in codes[:length]))


def encode(pages: Iterable[Page]) -> str:
    """Only the first page's quiz is written, since readers carry it on."""
    size, digits, left = (_HEIGHT + 1) * WIDTH, list[int](), _flat((), _HEIGHT + 1)
    count_at = None
    """The place of the digit that counts the pages which change no cell."""

    def write(number: int, length: int) -> None:
        digits.extend(number >> 6 * place & 63 for place in range(length))

    for number, page in enumerate(pages):
        if not page.fits:
            raise ArcadeError(
                tr("the stack is higher than the {height} rows of a fumen", height=_HEIGHT)
            )
        marks = _flat(page.rows, _HEIGHT) + EMPTY * WIDTH
        if marks == left and count_at is not None and digits[count_at] < len(_DIGITS) - 1:
            digits[count_at] += 1
        else:
            pairs = zip(marks, left, strict=True)
            for shift, run in groupby(_MARKS.index(new) - _MARKS.index(old) for new, old in pairs):
                write((shift + _SAME) * size + len(list(run)) - 1, 2)
            count_at = len(digits) if marks == left else None
            write(0, marks == left)
        comment = "" if number else _quiz_comment(page.quiz)
        flags = _COLOURED * (not number) + _COMMENTED * bool(comment)
        write(flags * size * 32 + _placing(page), 3)
        write(len(comment), 2 * bool(comment))
        for at in range(0, len(comment), 4):
            letters = enumerate(comment[at : at + 4])
            write(sum((ord(each) - ord(" ")) * _LETTERS**place for place, each in letters), 5)
        left = _flat(_locked(page), _HEIGHT) + EMPTY * WIDTH
    text = "v115@" + "".join(_DIGITS[digit] for digit in digits)
    return "?".join(text[at : at + 47] for at in range(0, len(text), 47))


def _quiz_comment(quiz: Quiz | None) -> str:
    if not (quiz and quiz.queue):
        return ""
    comment = quote(f"#Q=[{quiz.held}]({quiz.queue[0]}){quiz.queue[1:]}")
    return comment * (len(comment) <= _LONGEST_COMMENT)


def _placing(page: Page) -> int:
    for rotation in (2, 1, 0, 3) if page.cells else ():
        shape = _cells(page.piece, rotation, 0, 0)
        if at_origin(shape) == at_origin(page.cells):
            x, y = (page.cells[0][axis] - shape[0][axis] for axis in (0, 1))
            return (((_HEIGHT - 1 - y) * WIDTH + x) * 4 + rotation) * 8 + _MARKS.index(page.piece)
    return 0
