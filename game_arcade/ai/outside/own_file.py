"""A user's Python file as an agent. Its code runs in `host`, at the far end of a pipe."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from game_arcade.ai.outside.agent import OutsideAgent
from game_arcade.ai.outside.host import Reply
from game_arcade.ai.outside.program import FaultError, Program
from game_arcade.catalog.outside import AgentFile, FileParams
from game_arcade.core.agent import Budget, Decision
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr

_MOST_PRINTED = 10**6
_HOST = "import sys; sys.path[:] = sys.argv[1:]; import game_arcade.ai.outside.host as h; h.serve()"


class FileAgent(OutsideAgent):
    def __init__(self, game: AnyGame, title: str, params: FileParams, file: AgentFile) -> None:
        super().__init__(game, title, params.seconds)
        self._errand = file, game, params.model_extra, params.seconds

    def launch(self) -> Program:
        # Not `multiprocessing`, which would run the caller's own script again in the child.
        frozen = getattr(sys, "frozen", False)
        start = ["--host-an-agent"] if frozen else ["-c", _HOST, *sys.path]
        return Program([sys.executable, *start], hear=_echo(self.title))

    def greet(self, program: Program, deadline: float) -> None:
        _exchange(program, self._errand, deadline)

    def ask(self, program: Program, view: Any, budget: Budget, deadline: float) -> Decision[Any]:
        reply = _exchange(program, (view, budget), deadline)
        legal = dict(enumerate(self.game.legal_actions(view)))
        if reply.action not in legal:
            raise FaultError(tr("it wrote into the arcade's own pipe"))
        details = {
            name: {legal[at]: figure for at, figure in figures.items() if at in legal}
            for name, figures in reply.details.items()
        }
        values = {action: reply.values.get(at) for at, action in legal.items()}
        return Decision(legal[reply.action], values, reply.unit, reply.how, details=details)

    def last_words(self, program: Program) -> list[str]:
        """They have been printed already."""
        return []


def _exchange(program: Program, request: object, deadline: float) -> Reply:
    program.send(pickle.dumps(request).hex(), "\n")
    try:
        reply = Reply.model_validate_json(program.receive(deadline))
    except ValidationError:
        raise FaultError(tr("it wrote into the arcade's own pipe")) from None
    if reply.fault:
        raise FaultError(reply.fault)
    return reply


def _echo(title: str) -> Callable[[str], None]:
    """What it prints goes to standard error, up to a limit."""
    room = _MOST_PRINTED

    def echo(line: str) -> None:
        nonlocal room
        if room > 0 and sys.stderr:
            room -= len(line) + 1
            with suppress(OSError, ValueError):
                sys.stderr.write(
                    f"{line}\n"
                    if room > 0
                    else tr("({title} prints too much to show)\n", title=title)
                )

    return echo
