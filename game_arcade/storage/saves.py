"""Games in progress. Each mode keeps one for each agent, so switching never loses a game."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from game_arcade.core.document import LARGE_DOCUMENT_BYTES, Document
from game_arcade.core.record import GameRecord
from game_arcade.core.seats import Occupant, Result
from game_arcade.storage import paths
from game_arcade.storage.cards import file_name

IMPORTED = "imported"
DAILY = "daily"
LOBBY = "lobby"
"""The modes of a game that came from a file, of a daily game, and of one with guests."""


class SavedBoard(Document):
    record: GameRecord
    outlook: list[tuple[int, float]] = Field(default_factory=list, fail_fast=True)
    """Move numbers, each with the final score that was expected then."""


class SavedSeat(Occupant):
    result: Result | None = None
    """Once a game that has a winner is over."""


class SavedClock(Document):
    left: list[Annotated[float, Field(ge=0, le=10**7)]] = Field(fail_fast=True)
    """Seconds, by seat."""
    increment: float = Field(ge=0, le=10**7)


class SavedGame(Document):
    most_bytes = LARGE_DOCUMENT_BYTES

    format: Literal[2] = 2
    id: str
    game: str
    mode: str
    seats: list[SavedSeat] = Field(fail_fast=True)
    """Empty for a game that came from a file, whose players are not known."""
    boards: list[SavedBoard] = Field(min_length=1, fail_fast=True)
    helped_by: list[str] = Field(default_factory=list, fail_fast=True)
    taken_over: bool = False
    score: float
    """What counts towards the mode's best."""
    finished: bool
    clock: int = Field(default=0, ge=0, le=10**9)
    """In a real-time game, the milliseconds played."""
    pace: float | None = None
    """In a real-time game, the moves a second."""
    faults: int = Field(default=0, ge=0)
    """There, the moves that took more key presses than they need."""
    game_clock: SavedClock | None = None

    @property
    def rules(self) -> str:
        return self.boards[0].record.rules

    @property
    def has_moves(self) -> bool:
        return bool(self.boards[0].record.actions)

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, content: Any) -> Any:
        if isinstance(content, dict) and content.get("format") == 1:
            return content | {"format": 2, "seats": FirstFormat.model_validate(content).seats()}
        return content


class FirstFormat(Document):
    """What format 1 held in place of seats: its agents in order, and the first seat's result."""

    mode: str
    agent: str
    rival: str = ""
    third: str = ""
    boards: list[SavedBoard] = Field(fail_fast=True)
    finished: bool
    result: float | None = None

    def seats(self) -> list[SavedSeat]:
        if self.mode == IMPORTED:
            return []
        names = [name for name in (self.agent, self.rival, self.third) if name]
        places = sum(len(board.record.players) for board in self.boards)
        shared = self.mode == "together" and places == 1
        people = [SavedSeat(kind="person")] * (places + shared - len(names))
        agents = [SavedSeat(kind="agent", name=name) for name in names]
        seats = agents + people if self.mode.endswith("-o") else people + agents
        if self.result is None or not self.finished or places < 2:
            return seats
        first = (self.result > 0) - (self.result < 0)
        # Among three, it is known who else won only if the first seat did.
        results = [first, *[-first if places == 2 or first > 0 else None] * (places - 1)]
        return [s.model_copy(update={"result": r}) for s, r in zip(seats, results, strict=False)]


def agents_in(seats: Iterable[Occupant]) -> tuple[str, ...]:
    return tuple(seat.name for seat in seats if seat.is_agent)


def own_result(seats: Sequence[SavedSeat]) -> Result | None:
    """The first person's, or where there is none the first seat's."""
    people_first = sorted(seats, key=lambda seat: seat.is_agent)
    return people_first[0].result if seats else None


def with_names(seats: Iterable[SavedSeat], rename: Callable[[str], str]) -> list[SavedSeat]:
    return [s.model_copy(update={"name": rename(s.name)}) if s.is_agent else s for s in seats]


def save_path(game: str, mode: str, rules: str, *agents: str) -> Path:
    name = "-".join([mode, rules, *(file_name(agent) for agent in agents if agent)])
    return paths.user_data("saves", game, f"{name}.json")
