"""An outside bot in a seat: the frontend's end of the protocol."""

import json
import math
import time
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ValidationError

from game_arcade.ai.outside.agent import OutsideAgent, illegal_move
from game_arcade.ai.outside.program import IDLE_SECONDS, FaultError, Program
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.game import Json
from game_arcade.games.tetris.engine.messages import Move, Position, line_of
from game_arcade.games.tetris.entry.params import BotPlay
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.pieces import PIECES
from game_arcade.games.tetris.rules.state import Placement, View

_ASK_AGAIN_SECONDS = 0.002
_BAG = "seven_bag"
_MOST_DRAWN = 70


class _MoveInfo(BaseModel):
    nodes: float | None = None


class _Suggestion(BaseModel):
    moves: list[Move]
    move_info: _MoveInfo | None = None


class TbpEngine(OutsideAgent):
    """It is told each move and new piece while it can follow, and otherwise starts again."""

    game: Tetris

    def __init__(self, game: Tetris, title: str, params: BotPlay, command: list[str]) -> None:
        super().__init__(game, title, params.seconds)
        self._command, self._params = command, params
        self._last: tuple[Move, Position, float] | None = None
        """Its move, what that leads to, and when it was last spoken to."""
        self._drawn = ""
        """The latest pieces that it has seen in a row, from which the bag is worked out."""

    def launch(self) -> Program:
        # A bot searches until it is stopped, and would fill the memory during a pause.
        stop, leave = line_of("stop") + "\n", line_of("quit") + "\n"
        return Program(self._command, is_reply=_message_in, when_idle=stop, farewell=leave)

    def greet(self, program: Program, deadline: float) -> None:
        self._last = None
        _await(program, "info", deadline)
        _send(program, "rules", randomizer=_BAG)
        _await(program, "ready", deadline)

    def ask(
        self, program: Program, view: View, budget: Budget, deadline: float
    ) -> Decision[Placement]:
        position, legal = Position.of_view(view), self.game.legal_actions(view)
        program.drop_replies()
        self._bring_to(program, position)
        suggestion, asked = self._await_suggestion(program, deadline)
        for move in suggestion.moves:
            held = move.location.type != view.piece
            fitting = [each for each in legal if each[:2] == (move.location.cells, held)]
            if fitting and (not held or move.location.type == (view.held or view.previews[0])):
                # Games differ on what counts as a spin, and that is no reason to refuse a move.
                action = max(fitting, key=lambda each: each.spin == move.spin)
                self._last = move, position.after(move), asked
                nodes = suggestion.move_info and suggestion.move_info.nodes
                how = f"Searched {nodes:,.0f} positions" if nodes else "Gives a move, and no values"
                return Decision(action, dict.fromkeys(legal), Unit.NONE, how)
        raise illegal_move(self.game, view, suggestion.moves[0].model_dump_json())

    def _bring_to(self, program: Program, position: Position) -> None:
        if not self._last:
            self._drawn = position.queue
        else:
            move, expected, asked = self._last
            new, follows = (
                position.queue[len(expected.queue) :],
                position.queue.startswith(expected.queue),
            )
            bag_start = _bag_start(self._drawn)
            kept = self._drawn[7 * (len(self._drawn) > _MOST_DRAWN) :]
            self._drawn = kept + new if follows else position.queue
            awake = time.monotonic() - asked < 0.8 * IDLE_SECONDS
            same = position == expected._replace(queue=expected.queue + new)
            if same and awake and bag_start == _bag_start(self._drawn):
                _send(program, "play", move=move.model_dump())
                for piece in new:
                    _send(program, "new_piece", piece=piece)
                return
            _send(program, "stop")
        used = self._drawn[len(self._drawn) - (len(self._drawn) - _bag_start(self._drawn)) % 7 :]
        bag = {"type": _BAG, "bag_state": [piece for piece in PIECES if piece not in used]}
        _send(program, "start", **position.start_fields(), randomizer=bag)

    def _await_suggestion(self, program: Program, deadline: float) -> tuple[_Suggestion, float]:
        """With the time of the last request."""
        nodes, last_call = self._params.nodes, time.monotonic() + self.seconds / 2
        think = 0 if nodes else min(self._params.think, self.seconds / 2)
        for _ in range(naps := math.ceil(2 * think / IDLE_SECONDS)):
            time.sleep(think / naps)
            program.send()  # or it would be taken for idle
        while True:
            asked = time.monotonic()
            _send(program, "suggest")
            try:
                reply = _Suggestion.model_validate(_await(program, "suggestion", deadline))
            except ValidationError as error:
                first = error.errors()[0]
                where = ".".join(map(str, first["loc"]))
                raise FaultError(f"its suggestion's {where} is wrong: {first['msg']}") from None
            searched = reply.move_info.nodes if reply.move_info else None
            done = searched is None or searched >= nodes
            if reply.moves and (done or time.monotonic() > last_call):
                return reply, asked
            if time.monotonic() > last_call:
                raise FaultError("it has no move to suggest")
            time.sleep(_ASK_AGAIN_SECONDS)


def _bag_start(drawn: str) -> int:
    """The first place at which bags can begin, given that none holds a piece twice."""

    def fits(start: int) -> bool:
        bags = [drawn[:start], *(drawn[at : at + 7] for at in range(start, len(drawn), 7))]
        return all(len(set(bag)) == len(bag) for bag in bags)

    return next(filter(fits, range(7)), 0)


def _message_in(line: str) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(line), dict):
            return message
    return None


def _send(program: Program, kind: str, **fields: Json) -> None:
    program.send(line_of(kind, **fields), "\n")


def _await(program: Program, kind: str, deadline: float) -> dict[str, Any]:
    """The protocol has messages of unknown types ignored."""
    while (message := _message_in(program.receive(deadline)) or {}).get("type") != kind:
        if message.get("type") == "error":
            raise FaultError(f"it reported the error {message.get('reason')!r:.200}")
    return message
