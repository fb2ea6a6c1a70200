"""What the window and the agent process say to each other."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.agent import Decision
from game_arcade.core.errors import AgentError
from game_arcade.core.game import AnyGame
from game_arcade.core.seats import Occupant
from game_arcade.core.verdict import Verdict
from game_arcade.storage.cards import Practice


@dataclass(frozen=True)
class Question:
    """Asks for a decision. The process is sent the view, and never a state or a game's seed."""

    entry: GameEntry
    game: AnyGame
    view: Any
    agent: Occupant
    seed: int = 0
    """For the decision's `Budget`."""
    seat: int = 0
    """An agent from outside has a process for each."""
    simulations: int | None = None
    """Asks a tree search for its tree after so many."""


@dataclass(frozen=True)
class Attempt:
    """Asks for a verdict on a move that has not been made yet."""

    entry: GameEntry
    game: AnyGame
    view: Any
    agent: Occupant
    action: Any


@dataclass(frozen=True)
class Exercise:
    """Asks an agent to learn from a finished round, which it has played in these seats."""

    entry: GameEntry
    game: AnyGame
    played: Any
    agent: Occupant
    seats: tuple[int, ...]


Request: TypeAlias = Question | Exercise | Attempt


class Thought(NamedTuple):
    decision: Decision[Any]
    seconds: float


@dataclass(frozen=True)
class Answer:
    thoughts: tuple[Thought, ...] = ()
    error: str | None = None
    practice: Practice | None = None
    verdict: Verdict | None = None
    fault: AgentError | None = None
    """The whole story, where the error is that of an agent from outside."""
