"""Games in progress. Each mode keeps one for each agent, so switching never loses a game."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from game_arcade.core.record import GameRecord
from game_arcade.storage import paths
from game_arcade.storage.cards import file_name


class SavedBoard(BaseModel):
    record: GameRecord
    outlook: list[tuple[int, float]] = Field(default_factory=list)
    """Move numbers, each with the final score that was expected then."""


class SavedGame(BaseModel):
    format: Literal[1] = 1
    id: str
    game: str
    mode: str
    agent: str
    """Empty in a mode without one."""
    rival: str = ""
    third: str = ""
    boards: list[SavedBoard] = Field(min_length=1)
    helped_by: list[str] = Field(default_factory=list)
    taken_over: bool = False
    score: float
    finished: bool
    result: float | None = None
    """Where there is a winner: above 0 if it is the first seat or board, and 0 for a draw."""
    clock: int = Field(default=0, ge=0)
    """In a real-time game, the milliseconds played."""
    pace: float | None = None
    """In a real-time game, the moves a second."""

    @property
    def rules(self) -> str:
        return self.boards[0].record.rules


def save_path(game: str, mode: str, rules: str, *agents: str) -> Path:
    name = "-".join([mode, rules, *(file_name(agent) for agent in agents if agent)])
    return paths.user_data("saves", game, f"{name}.json")
