"""An outside engine in a seat: the manager's end of the protocol."""

import re
import threading
import time

from game_arcade.ai.outside.agent import OutsideAgent, illegal_move
from game_arcade.ai.outside.program import FaultError, Program
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.games.tictactoe.engine import swap2
from game_arcade.games.tictactoe.engine.coordinates import (
    EXACTLY_FIVE,
    POINT,
    read_cell,
    write_cell,
)
from game_arcade.games.tictactoe.entry.params import GomocupPlay
from game_arcade.games.tictactoe.rules import FREE, MARKS, State, TicTacToe

_MOVES = re.compile(rf"(?:{POINT.pattern}){{1,{swap2.LONGEST_TURN}}}|{swap2.SWAP}", re.IGNORECASE)
_REPLY = re.compile(rf"(?:{_MOVES.pattern})\s*$|\s*(OK|ERROR|UNKNOWN|SUGGEST)\b", re.IGNORECASE)
_NO_MATCH_LIMIT = 2**31 - 1
_RESTART_SECONDS = 0.5
_MOST_CALLS, _CALL_SECONDS = 20, 0.025


class GomocupEngine(OutsideAgent):
    """It is told single moves while it can follow, and after a take-back the whole board."""

    game: TicTacToe

    def __init__(
        self, game: TicTacToe, title: str, params: GomocupPlay, command: list[str]
    ) -> None:
        super().__init__(game, title, params.seconds)
        self._command, self._nodes = command, params.nodes
        self._known = self._empty = FREE * game.size.cells
        """The board as the engine has it."""
        self._opening_turn: dict[State, int] = {}
        """Its latest turn in the swap2 opening, which the table asks for an action at a time."""
        self._introduced = threading.Event()
        self._said: list[str] = []
        """Its latest MESSAGE, kept apart from chatter, which its standard error can crowd out."""

    def launch(self) -> Program:
        self._introduced = introduced = threading.Event()
        self._said = said = list[str]()

        def hear(line: str) -> None:
            if line.startswith("name="):
                introduced.set()
            elif line.startswith("MESSAGE "):
                said[:] = ["".join(filter(str.isprintable, line[8:208]))]

        return Program(self._command, is_reply=_REPLY.match, hear=hear, farewell="END\r\n")

    def greet(self, program: Program, deadline: float) -> None:
        width, height, _ = self.game.size
        start = f"START {width}" if width == height else f"RECTSTART {width},{height}"
        if (reply := _exchange(program, start, deadline)).upper()[:2] != "OK":
            raise FaultError(f"it answered {start} with {reply:.200}")
        _send(program, "ABOUT")
        self._begin(program)

    def prepare(self, program: Program, view: State) -> bool:
        if self._known == self._empty or view in self._opening_turn:
            return True
        self._get_attention(program)
        if self._reply_in(view) is not None and not swap2.starts_turn(view):
            return True
        try:
            program.drop_replies()
            reply = _exchange(program, "RESTART", time.monotonic() + _RESTART_SECONDS)
        except (FaultError, TimeoutError):  # the command is optional, and a new process will do
            return False
        self._begin(program)
        return reply.upper().startswith("OK")

    def ask(self, program: Program, view: State, budget: Budget, deadline: float) -> Decision[int]:
        if (action := self._opening_turn.pop(view, None)) is None:
            program.drop_replies()
            program.chatter.clear()
            self._said.clear()
            _send(program, f"INFO time_left {_NO_MATCH_LIMIT}", *self._position(view))
            read = self._read_opening if swap2.starts_turn(view) else self._read_move
            action = read(view, self._await_move(program, deadline, swap2.starts_turn(view)))
        how = next(iter(self._said), "Gives a move, and no values")
        return Decision(action, dict.fromkeys(self.game.legal_actions(view)), Unit.NONE, how)

    def _read_move(self, view: State, move: str) -> int:
        if (cell := read_cell(self.game.size, move)) is None or view.board[cell] != FREE:
            named = "" if cell is None else f" ({self.game.name_action(cell)})"
            raise illegal_move(self.game, view, move + named)
        self._known = self.game.apply(view, cell).board
        return cell

    def _read_opening(self, view: State, reply: str) -> int:
        if not (turn := swap2.read_turn(self.game, view, reply)):
            raise FaultError(
                f"it answered {swap2.COMMAND} with {reply:.200}, which is no legal turn"
            )
        # Engines differ in what they keep of an opening, so the next move starts afresh.
        self._opening_turn, self._known = turn, "?" * len(view.board)
        return turn.pop(view)

    def _get_attention(self, program: Program) -> None:
        """An engine with a thread for thinking may drop what it reads just after its move."""
        if self._introduced.is_set():
            self._introduced.clear()
            for _ in range(_MOST_CALLS):
                _send(program, "ABOUT")
                if self._introduced.wait(_CALL_SECONDS):
                    return

    def _begin(self, program: Program) -> None:
        self._known = self._empty
        _send(
            program,
            f"INFO timeout_turn {max(1, round(1000 * self.seconds))}",
            "INFO timeout_match 0",
            f"INFO rule {EXACTLY_FIVE * self.game.exact}",
            *[f"INFO max_node {self._nodes}"] * bool(self._nodes),
        )

    def _reply_in(self, view: State) -> int | None:
        """The other side's one new mark, if nothing else has changed."""
        pairs = enumerate(zip(self._known, view.board, strict=True))
        changes = [(cell, old, new) for cell, (old, new) in pairs if old != new]
        follows = len(changes) == 1 and changes[0][1:] == (FREE, MARKS[1 - view.mover])
        return changes[0][0] if follows else None

    def _position(self, view: State) -> list[str]:
        size, cells = self.game.size, swap2.in_turns(view)
        if swap2.starts_turn(view):
            return [swap2.COMMAND, *(write_cell(size, cell) for cell in cells), "DONE"]
        if (cell := self._reply_in(view)) is not None:
            return [f"TURN {write_cell(size, cell)}"]
        if view.board == self._empty:
            return ["BEGIN"]
        own = MARKS[view.mover]
        stones = [
            f"{write_cell(size, cell)},{1 if view.board[cell] == own else 2}" for cell in cells
        ]
        return ["BOARD", *stones, "DONE"]

    def _await_move(self, program: Program, deadline: float, opening: bool) -> str:
        while not _MOVES.fullmatch(reply := program.receive(deadline).strip()):
            word, _, rest = reply.partition(" ")
            if opening and word.upper() == "UNKNOWN":
                raise FaultError("it does not know the swap2 opening")
            if word.upper() == "ERROR":
                raise FaultError(f"it answered {reply:.200}")
            if word.upper() == "SUGGEST":
                _send(program, f"PLAY {rest}")
            else:  # some engines answer an INFO, though they should not
                program.chatter.append(reply)
        return reply


def _send(program: Program, *lines: str) -> None:
    program.send(*(f"{line}\r\n" for line in lines))


def _exchange(program: Program, line: str, deadline: float) -> str:
    _send(program, line)
    return program.receive(deadline).strip()
