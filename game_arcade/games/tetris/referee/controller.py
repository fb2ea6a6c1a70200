"""Turns held keys and gravity into movement, one millisecond at a time."""

from enum import Enum

from game_arcade.games.tetris.entry.controls import KEYS, Handling
from game_arcade.games.tetris.referee.falling import Falling
from game_arcade.games.tetris.rules.movement import Input
from game_arcade.games.tetris.rules.scoring import seconds_a_row

LOCK_DELAY = 500
MOST_LOCK_RESETS = 15
# At high levels a row takes under a tick, and gravity would undo an upward kick at once.
_KICK_GRACE = 60


class Control(Enum):
    """Its value is the id of its keys."""

    LEFT = "left"
    RIGHT = "right"
    SOFT_DROP = "soft_drop"
    HARD_DROP = "hard_drop"
    CLOCKWISE = "turn_right"
    ANTICLOCKWISE = "turn_left"
    AROUND = "turn_around"
    HOLD = "hold"


CONTROLS = {key: control for control in Control for key in KEYS[control.value].split()}


_SHIFTS = {Control.LEFT: Input.LEFT, Control.RIGHT: Input.RIGHT}
_TURNS = {Control.CLOCKWISE: Input.CLOCKWISE, Control.ANTICLOCKWISE: Input.ANTICLOCKWISE}


class Controller:
    """What is held outlasts a piece, so an auto-shift carries over to the next one."""

    def __init__(self, handling: Handling, *, untimed: bool = False) -> None:
        """When `untimed`, a piece falls and locks only when it is told to."""
        self.handling, self._untimed = handling, untimed
        self.wants_lock = self._hard_dropped = False
        self._directions: list[Control] = []
        self._shift_held = 0
        self._soft_dropping = False
        self.take(None)

    def take(self, piece: Falling | None, level: int | None = 1) -> None:
        """With no level there is no gravity, and the piece waits for a hard drop."""
        self.piece = piece
        self._rows_a_tick = 1 / (1000 * seconds_a_row(level)) if level else 0.0
        # A hard drop that was meant for the last piece may still be on its way.
        self._guard = self.handling.drop_guard_ms * (self.wants_lock and not self._hard_dropped)
        self.wants_lock = self._hard_dropped = False
        self._start_falling()

    @property
    def lock_share(self) -> float:
        """How much of the lock delay has gone."""
        return self._resting / LOCK_DELAY

    def holds(self, control: Control) -> bool:
        return control in self._directions

    def note_held(self, control: Control) -> None:
        """A key has gone down, without acting on the piece yet."""
        if control in _SHIFTS and self._directions[-1:] != [control]:
            self._directions = [
                *(held for held in self._directions if held is not control),
                control,
            ]
            self._shift_held = 0
        self._soft_dropping |= control is Control.SOFT_DROP

    def press(self, control: Control) -> bool:
        """Acts at once. Gives whether anything happened to the piece."""
        self.note_held(control)
        if not (piece := self.piece):
            return False
        if control is Control.HARD_DROP:
            self._hard_dropped |= not self._guard
            self.wants_lock |= self._hard_dropped
            return self._hard_dropped
        if control is Control.HOLD:
            if held := piece.hold():
                self._start_falling()
            return held
        if control is Control.SOFT_DROP:
            self._fallen = 0.0
            return self._rows_a_tick > 0 and self._fall(piece)
        self.presses += 1
        return self._move(piece, _SHIFTS.get(control) or _TURNS.get(control))

    def release(self, control: Control) -> None:
        if control in self._directions:
            if control is self._directions[-1]:
                self._shift_held = 0  # the other direction, if still held, takes over after a delay
            self._directions.remove(control)
        self._soft_dropping &= control is not Control.SOFT_DROP

    def release_all(self) -> None:
        self._directions, self._soft_dropping = [], False

    def charge(self, ticks: int) -> None:
        """Time passes for a held direction alone, as in a countdown."""
        self._shift_held = min(self._shift_held + ticks, self.handling.das_ms - 1)

    def tick(self) -> None:
        self._shift_held += 1
        self._guard -= self._guard > 0
        if piece := self.piece:
            self._auto_shift(piece)
            if self._rows_a_tick and (self._soft_dropping or not self._untimed):
                self._apply_gravity(piece)

    def _start_falling(self) -> None:
        self._soft_dropping &= self.handling.soft_drop_carries
        self.presses = 0
        """The shifts and turns that have been asked of this piece."""
        self._fallen = 0.0
        self._resting = self._resets = self._grace = 0
        self._landed = False
        self._lowest = min(y for _, y in self.piece.cells) if self.piece else 0

    def _auto_shift(self, piece: Falling) -> None:
        overdue, repeat = self._shift_held - self.handling.das_ms, self.handling.arr_ms
        if self._directions and overdue >= 0 and (repeat == 0 or overdue % repeat == 0):
            while self._move(piece, _SHIFTS[self._directions[-1]]) and repeat == 0:
                pass

    def _apply_gravity(self, piece: Falling) -> None:
        factor = self.handling.soft_drop_factor if self._soft_dropping else 1
        if self._grace:
            self._grace -= 1
        else:
            self._fallen += self._rows_a_tick * factor
            while (self._fallen >= 1 - 1e-9 or factor == 0) and self._fall(piece):
                self._fallen -= factor > 0
        if piece.grounded:
            self._fallen, self._landed = 0.0, not self._untimed
            self._resting += self._landed
            self.wants_lock |= self._resting >= LOCK_DELAY

    def _fall(self, piece: Falling) -> bool:
        if fell := piece.move(Input.DOWN):
            piece.soft_dropped += self._soft_dropping
            self._note_depth(piece)
        return fell

    def _move(self, piece: Falling, press: Input | None) -> bool:
        """None is the half turn."""
        height, landed = piece.pose.y, (self._landed or piece.grounded) and not self._untimed
        if not (piece.move(press) if press else piece.turn_around()):
            return False
        if landed and self._resets < MOST_LOCK_RESETS:
            self._resets += 1
            self._resting = 0
        elif landed and piece.pose.y > height:
            # Otherwise a piece could be kept in the air for ever by kicking it up.
            self._resting += LOCK_DELAY // 2
            self.wants_lock |= self._resting >= LOCK_DELAY
        if piece.pose.y > height:
            self._fallen, self._grace = 0.0, _KICK_GRACE
        self._note_depth(piece)
        return True

    def _note_depth(self, piece: Falling) -> None:
        if (bottom := min(y for _, y in piece.cells)) < self._lowest:
            self._lowest, self._landed = bottom, False
            self._resting = self._resets = 0
