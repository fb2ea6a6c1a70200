"""One of our agents as an engine: the brain's end of the protocol."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import TypeAlias

from game_arcade import __version__
from game_arcade.catalog.parts import AgentSource
from game_arcade.core.agent import AnyAgent, Budget, Decision
from game_arcade.core.errors import ArcadeError
from game_arcade.core.rng import derive_seed
from game_arcade.games.tictactoe.agents.opener import Opener
from game_arcade.games.tictactoe.engine import swap2
from game_arcade.games.tictactoe.engine.coordinates import (
    EXACTLY_FIVE,
    POINT,
    read_cell,
    write_cell,
)
from game_arcade.games.tictactoe.rules import FREE, MARKS, State, TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import Swap2

_Player: TypeAlias = tuple[AnyAgent, int | None]
"""With the most nodes that it searches, if it searches."""

_OWN, _OTHER = "1", "2"
_MOVES_TO_SAVE_FOR = 20
_USABLE_SHARE = 0.6  # of a move's time, since the speed of a search varies
_GROWTH, _FIRST_SHARE = 8, 512


def serve(lines: Iterable[str], agent_for: AgentSource, seed: int) -> Iterator[str]:
    brain, lines = _Brain(agent_for, seed), iter(lines)
    for line in lines:
        command, _, rest = " ".join(line.split()).partition(" ")
        if command.upper() == "END":
            return
        try:
            if reply := brain.answer(command.upper(), rest, lines):
                yield reply
        except ArcadeError as error:
            yield f"ERROR {' '.join(str(error).split())}"


class _Brain:
    def __init__(self, agent_for: AgentSource, seed: int) -> None:
        self._agent_for, self._seed = agent_for, seed
        self._game: TicTacToe | None = None
        self._player: _Player
        self._stones: dict[int, str] = {}
        self._info: dict[str, int] = {}
        self._used = 0.0
        """The seconds thought since the manager last said how many are left."""

    def answer(self, command: str, rest: str, lines: Iterator[str]) -> str | None:
        match command:
            case "INFO":
                self._note(*rest.lower().partition(" ")[::2])
                return None
            case "ABOUT":
                return f'name="Game Arcade", version="{__version__}"'
            case "START":
                return self._start(f"{rest},{rest}")
            case "RECTSTART":
                return self._start(rest)
            case "RESTART":
                return self._start("{},{}".format(*self._started().size))
            case "BEGIN":
                return self._move(self._stones)
            case "TURN":
                return self._move(self._with(self._stones, rest, _OTHER))
            case "BOARD":
                return self._move(self._read_board(lines))
            case "PLAY":
                self._stones = self._with(self._stones, rest, _OWN)
                return rest
            case "TAKEBACK":
                if not self._stones.pop(self._cell(rest), None):
                    raise ArcadeError(f"there is no stone at {rest}")
                return "OK"
            case swap2.COMMAND:
                return self._open(_until_done(lines))
        return f"UNKNOWN {command:.40} is not a command that this engine knows"

    def _note(self, key: str, value: str) -> None:
        with suppress(ValueError):
            self._info[key] = int(value)
        if key == "time_left":
            self._used = 0.0

    def _start(self, sides: str) -> str:
        if not (match := POINT.fullmatch(sides)):
            raise ArcadeError("the board's size should be a number")
        game = TicTacToe("{}x{}k5".format(*match.groups()), exact=self._exact)
        if not self._game or (game.rules, game.exact) != (self._game.rules, self._game.exact):
            self._game, self._player = game, self._agent_for(game)
        self._stones, self._used, self._seed = {}, 0.0, derive_seed(self._seed)
        self._info.pop("time_left", None)
        return "OK"

    @property
    def _exact(self) -> bool:
        return bool(self._info.get("rule", 0) & EXACTLY_FIVE)

    def _started(self) -> TicTacToe:
        if not self._game:
            raise ArcadeError("START has to come first")
        return self._game

    def _cell(self, text: str) -> int:
        if (cell := read_cell(self._started().size, text)) is None:
            raise ArcadeError(f"{text:.40} is not a cell of this board")
        return cell

    def _with(self, stones: dict[int, str], text: str, whose: str) -> dict[int, str]:
        if (cell := self._cell(text)) in stones:
            raise ArcadeError(f"{text} is taken")
        return stones | {cell: whose}

    def _read_board(self, lines: Iterator[str]) -> dict[int, str]:
        stones: dict[int, str] = {}
        for line in _until_done(lines):
            point, _, whose = line.rpartition(",")
            if whose.strip() not in (_OWN, _OTHER):
                raise ArcadeError(f"{line:.40} should be x,y,1 or x,y,2")
            stones = self._with(stones, point, whose.strip())
        return stones

    def _game_in_force(self) -> TicTacToe:
        game = self._started()
        if (rule := self._info.get("rule", 0)) & ~EXACTLY_FIVE:
            raise ArcadeError(f"rule {rule} is not played here; only 0, or 1 for exactly five")
        if game.exact != self._exact:
            game = TicTacToe(game.rules, exact=self._exact)
            self._game, self._player = game, self._agent_for(game)
        return game

    def _move(self, stones: dict[int, str]) -> str:
        began, game = time.monotonic(), self._game_in_force()
        deadline = began + _USABLE_SHARE * self._seconds()
        cell = self._think(self._player, _view_of(game, stones), deadline).action
        self._stones = stones | {cell: _OWN}
        self._used += time.monotonic() - began
        return write_cell(game.size, cell)

    def _open(self, points: list[str]) -> str:
        began, free_game = time.monotonic(), self._game_in_force()
        game = Swap2(free_game.rules, free_game.exact)
        view = swap2.position_after(game, [self._cell(point) for point in points])
        agent, most = self._player
        opener = Opener(game, agent, most), most
        share = _USABLE_SHARE * self._seconds() / swap2.LONGEST_TURN
        reply, view = swap2.play_turn(
            game, view, lambda view: self._think(opener, view, time.monotonic() + share).action
        )
        # Until a side is chosen it has none, and the manager sends the whole board afterwards.
        own = MARKS[1 - view.mover]
        marked = ((cell, mark) for cell, mark in enumerate(view.board) if mark != FREE)
        self._stones = {cell: _OWN if mark == own else _OTHER for cell, mark in marked}
        self._used += time.monotonic() - began
        return reply

    def _seconds(self) -> float:
        info = self._info
        left = info.get("time_left", info.get("timeout_match") or math.inf) / 1000 - self._used
        return min(info.get("timeout_turn", math.inf) / 1000, left / _MOVES_TO_SAVE_FOR)

    def _think(self, player: _Player, view: State, deadline: float) -> Decision[int]:
        """Budgets count work, so each search measures how much larger the next may be."""
        agent, most = player
        if not most:
            return agent.decide(view, Budget(self._seed))
        most = min(most, self._info.get("max_node") or most)
        nodes = max(1, most // _FIRST_SHARE) if deadline < math.inf else most
        while True:
            began = time.perf_counter()
            decision = agent.decide(view, Budget(self._seed, nodes))
            room = (deadline - time.monotonic()) / max(1e-6, time.perf_counter() - began)
            more = int(min(most, nodes * min(_GROWTH, room)))
            if nodes == most or (more < 2 * nodes and more < most):
                return decision
            nodes = more


def _until_done(lines: Iterator[str]) -> list[str]:
    """All of them are read first, so that those after a mistake are not taken for commands."""
    return list(takewhile(lambda line: line.upper() != "DONE", lines))


def _view_of(game: TicTacToe, stones: dict[int, str]) -> State:
    own = list(stones.values()).count(_OWN)
    if (side := len(stones) - 2 * own) not in (0, 1):
        raise ArcadeError(f"it is not this engine's turn: it has {own} of {len(stones)} stones")
    marks = {_OWN: MARKS[side], _OTHER: MARKS[1 - side]}
    board = "".join(marks.get(stones.get(cell, ""), FREE) for cell in range(game.size.cells))
    view = game.parse_position(game.format_position(State(board)))
    if not game.legal_actions(view):
        raise ArcadeError("the game is over")
    return view
