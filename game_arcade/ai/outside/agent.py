"""What all agents from outside share: a process, a deadline, and the forfeit."""

import textwrap
import time
from abc import ABC, abstractmethod
from typing import Any

from game_arcade.ai.outside.program import FaultError, Program
from game_arcade.core.agent import Budget, Decision
from game_arcade.core.errors import AgentError, ForfeitError
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr

START_SECONDS = 30.0
"""For imports and weights, beyond the deadline of a move."""
_GRACE_SECONDS = 0.25  # for the pipes, and for an engine that uses all of its time
_LONGEST_LIST = 2000


class OutsideAgent(ABC):
    """After a forfeit or `close`, the next decision starts another process."""

    def __init__(self, game: AnyGame, title: str, seconds: float) -> None:
        self.game, self.title, self.seconds = game, title, seconds
        self._program: Program | None = None

    @abstractmethod
    def launch(self) -> Program: ...

    @abstractmethod
    def greet(self, program: Program, deadline: float) -> None:
        """Returns once the new process is ready to play."""

    @abstractmethod
    def ask(self, program: Program, view: Any, budget: Budget, deadline: float) -> Decision[Any]:
        """Gives a legal action, or raises FaultError."""

    def prepare(self, program: Program, view: Any) -> bool:
        """Work that the deadline of a move does not cover. False asks for a new process."""
        return True

    def start(self) -> Program:
        limit = START_SECONDS + self.seconds
        try:
            self._program = program = self.launch()
            self.greet(program, time.monotonic() + limit)
        except (FaultError, TimeoutError) as error:
            cause = self._cause(error, tr("it was not ready after {limit:g} s", limit=limit))
            raise AgentError(
                tr("{title} cannot start: {cause}", title=self.title, cause=cause)
            ) from None
        return program

    def decide(self, view: Any, budget: Budget) -> Decision[Any]:
        try:
            program = self._program or self.start()
            if not self.prepare(program, view):
                self.close()
                program = self.start()
            return self.ask(program, view, budget, time.monotonic() + self.seconds + _GRACE_SECONDS)
        except (FaultError, TimeoutError) as error:
            cause = self._cause(
                error,
                tr("it made no move within its deadline of {seconds:g} s", seconds=self.seconds),
            )
            raise ForfeitError(
                tr("{title} forfeits: {cause}", title=self.title, cause=cause)
            ) from None
        except AgentError as error:
            raise ForfeitError(str(error)) from None
        except BaseException:  # or its late answer would be taken for the next one
            self.interrupt()
            self.close()
            raise

    def interrupt(self) -> None:
        """From any thread, and without waiting."""
        if program := self._program:
            program.kill()

    def close(self) -> None:
        program, self._program = self._program, None
        if program:
            program.close()

    def last_words(self, program: Program) -> list[str]:
        return program.last_words()

    def _cause(self, error: FaultError | TimeoutError, late: str) -> str:
        program = self._program
        self.interrupt()
        self.close()
        words = self.last_words(program) if program else []
        quoted = [tr("Its last words:"), *(f"  {line}" for line in words)] * bool(words)
        return "\n".join([late if isinstance(error, TimeoutError) else str(error), *quoted])


def illegal_move(game: AnyGame, view: Any, move: str) -> FaultError:
    legal = [game.name_action(action) for action in game.legal_actions(view)]
    separator = "; " if any("," in name for name in legal) else ", "
    listed = textwrap.shorten(separator.join(legal), _LONGEST_LIST, placeholder=" …")
    return FaultError(
        tr(
            "it chose {move}, which is not a legal move\nThe legal ones are: {listed}",
            move=move,
            listed=listed,
        )
    )
