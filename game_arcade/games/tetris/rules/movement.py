"""Moving one piece over a stack: single inputs, everywhere it can land, and how to get there."""

from collections import deque
from collections.abc import Iterator
from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

from game_arcade.games.tetris.rules.field import EMPTY, FILLED, TOTAL_ROWS, WIDTH, Rows
from game_arcade.games.tetris.rules.pieces import (
    ANTICLOCKWISE,
    CLOCKWISE,
    KICKS,
    LAST_KICK,
    PIECES,
    SHAPES,
    T_CORNERS,
    Cells,
)

Spin: TypeAlias = Literal["none", "mini", "full"]
SPINS: tuple[Spin, ...] = ("none", "mini", "full")

# A set of places is one integer with a bit for each, so a shift moves the whole set at once. A
# box may stick out two cells to the left and below, and the stride leaves walls between rows.
_MARGIN, _STRIDE = 2, 16
_OPEN_BITS = str.maketrans(EMPTY + FILLED + PIECES, "1" + "0" * (1 + len(PIECES)))
_SKY = sum((2**WIDTH - 1) << y * _STRIDE for y in range(TOTAL_ROWS))


class Input(Enum):
    LEFT = "left"
    RIGHT = "right"
    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"
    DROP = "drop"
    """Down as far as it goes, without locking."""
    DOWN = "down"


_HALF_TURN_KICKS = ((0, 0), (0, 1), (1, 0), (-1, 0), (0, -1))
_STEPS = {Input.LEFT: (-1, 0), Input.RIGHT: (1, 0), Input.DOWN: (0, -1)}


class Pose(NamedTuple):
    """Where a piece's box is."""

    x: int
    y: int
    rotation: int = 0
    kick: int | None = None
    """The kick that brought it here, if its last movement was a rotation."""


def _place(x: int, y: int) -> int:
    return (y + _MARGIN) * _STRIDE + x + _MARGIN


def _moved(places: int, dx: int, dy: int) -> int:
    distance = dy * _STRIDE + dx
    return places << distance if distance >= 0 else places >> -distance


def _each(places: int) -> Iterator[tuple[int, int]]:
    while places:
        y, x = divmod((places & -places).bit_length() - 1, _STRIDE)
        yield x - _MARGIN, y - _MARGIN
        places &= places - 1


class Space:
    """The room that one piece has over one stack."""

    def __init__(self, rows: Rows, piece: str) -> None:
        self.piece = piece
        gap = "0" * (_STRIDE - WIDTH)
        stack = int("0" + gap.join(rows).translate(_OPEN_BITS)[::-1], 2)
        sky = _SKY >> len(rows) * _STRIDE << len(rows) * _STRIDE
        self._open = (stack | sky) << _place(0, 0)
        self._fitting = []
        for shape in SHAPES[piece]:
            a, b, c, d = (_moved(self._open, -dx, -dy) for dx, dy in shape)
            self._fitting.append(a & b & c & d)

    def fits(self, pose: Pose) -> bool:
        place = _place(pose.x, pose.y)
        return place >= 0 and bool(self._fitting[pose.rotation] >> place & 1)

    def cells(self, pose: Pose) -> Cells:
        return tuple((pose.x + dx, pose.y + dy) for dx, dy in SHAPES[self.piece][pose.rotation])

    def after(self, pose: Pose, press: Input) -> Pose | None:
        """None if the piece cannot do that."""
        if press in _STEPS:
            dx, dy = _STEPS[press]
            stepped = Pose(pose.x + dx, pose.y + dy, pose.rotation)
            return stepped if self.fits(stepped) else None
        if press is Input.DROP:
            landed = self.landed(pose)
            return None if landed is pose else landed
        turn = CLOCKWISE if press is Input.CLOCKWISE else ANTICLOCKWISE
        for kick, (dx, dy) in enumerate(KICKS[self.piece, pose.rotation, turn]):
            turned = Pose(pose.x + dx, pose.y + dy, (pose.rotation + turn) % 4, kick)
            if self.fits(turned):
                return turned
        return None

    def turned_around(self, pose: Pose, start: Pose) -> Pose | None:
        """SRS has no half turn. Ours goes only where quarter turns lead from `start` too.

        So it saves a key press, and adds no move to the rules.
        """
        arrivals, turned = self._flood(start), (pose.rotation + 2) % 4
        for dx, dy in _HALF_TURN_KICKS:
            for kick in (None, *range(LAST_KICK + 1)):
                after = Pose(pose.x + dx, pose.y + dy, turned, kick)
                if self.fits(after) and arrivals.get((turned, kick), 0) >> _place(*after[:2]) & 1:
                    return after
        return None

    def landed(self, pose: Pose) -> Pose:
        below, y = _place(pose.x, pose.y - 1), pose.y
        while below >= 0 and self._fitting[pose.rotation] >> below & 1:
            below, y = below - _STRIDE, y - 1
        return pose if y == pose.y else Pose(pose.x, y, pose.rotation)

    def spin(self, pose: Pose) -> Spin:
        if self.piece != "T" or pose.kick is None:
            return "none"
        filled = [not self._open >> _place(pose.x + x, pose.y + y) & 1 for x, y in T_CORNERS]
        if sum(filled) < 3:
            return "none"
        both_in_front = filled[pose.rotation] and filled[(pose.rotation + 1) % 4]
        return "full" if both_in_front or pose.kick == LAST_KICK else "mini"

    def landings(self, start: Pose) -> list[tuple[Cells, Spin]]:
        """Every way in which the piece can lock, tucks and spins included."""
        arrivals = self._flood(start)
        found = set()
        for (rotation, kick), places in arrivals.items():
            resting = places & ~_moved(self._fitting[rotation], 0, 1)
            for x, y in _each(resting):
                pose = Pose(x, y, rotation, kick)
                found.add((self.cells(pose), self.spin(pose)))
        return sorted(found)

    def route(self, start: Pose, cells: Cells, spin: Spin) -> list[Input] | None:
        """The fewest inputs after which a hard drop locks the piece there."""
        # Stopping halfway down is seldom needed, and makes the search many times larger.
        without_halts = [press for press in Input if press is not Input.DOWN]
        for presses in (without_halts, list(Input)):
            routes: dict[Pose, list[Input]] = {start: []}
            waiting = deque([start])
            while waiting:
                pose = waiting.popleft()
                landed = self.landed(pose)
                if self.cells(landed) == cells and self.spin(landed) == spin:
                    return routes[pose]
                for press in presses:
                    if (later := self.after(pose, press)) and later not in routes:
                        routes[later] = [*routes[pose], press]
                        waiting.append(later)
        return None

    def _flood(self, start: Pose) -> dict[tuple[int, int | None], int]:
        """The places that can be reached, by rotation and, for a T, by the kick that led there."""
        arrivals = {(start.rotation, start.kick): 1 << _place(start.x, start.y)}
        reached = [0] * 4
        waiting = deque([(start.rotation, arrivals[start.rotation, start.kick])])
        while waiting:
            rotation, places = waiting.popleft()
            if not places & ~reached[rotation]:
                continue
            fitting, before = self._fitting[rotation], reached[rotation]
            slid = 0
            while new := places & ~reached[rotation]:
                reached[rotation] |= new
                places = (new << 1 | new >> 1 | new >> _STRIDE) & fitting
                slid |= places
            arrivals[rotation, None] = arrivals.get((rotation, None), 0) | slid
            for turn in (CLOCKWISE, ANTICLOCKWISE):
                turned, unturned, all_kicked = (rotation + turn) % 4, reached[rotation] & ~before, 0
                for kick, (dx, dy) in enumerate(KICKS[self.piece, rotation, turn]):
                    kicked = _moved(unturned, dx, dy) & self._fitting[turned]
                    unturned &= ~_moved(kicked, -dx, -dy)
                    all_kicked |= kicked
                    key = turned, kick if self.piece == "T" else None
                    arrivals[key] = arrivals.get(key, 0) | kicked
                waiting.append((turned, all_kicked))
        return arrivals
