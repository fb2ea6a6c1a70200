"""What the coach says of one move, and of a game."""

import math
import statistics
from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, BeforeValidator

from game_arcade.core.game import Json
from game_arcade.core.message import VERBATIM, Message

Grade: TypeAlias = Literal["forced", "hint", "best", "good", "inaccuracy", "mistake", "blunder"]
NEAR_BEST, MISTAKE, BLUNDER = 0.15, 0.4, 1.0


def _as_message(reason: object) -> object:
    """Format 1 stored a sentence."""
    return (VERBATIM(text=reason) if reason else None) if isinstance(reason, str) else reason


class Verdict(BaseModel):
    """Actions are in their JSON form."""

    move: int
    """Its place among the record's actions, from 0."""
    seat: int
    action: Json
    best: Json
    loss: float
    unit: str
    severity: float
    """The loss on the game's own scale, on which 1 is a blunder."""
    stakes: float = 1.0
    """The harm that a move at random would have done. It is 0 where no choice mattered."""
    grade: Grade
    cost: Message | None = None
    reason: Annotated[Message | None, BeforeValidator(_as_message)] = None
    evaluation: float | None = None
    luck: float | None = None
    """The share of the possible draws that were worse than the one just before this move."""
    good: list[Json] = []
    """For a mistake, every action that is near the best."""

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")


def grade_of(severity: float) -> Grade:
    if severity <= 0:
        return "best"
    if severity < MISTAKE:
        return "good" if severity < NEAR_BEST else "inaccuracy"
    return "mistake" if severity < BLUNDER else "blunder"


def harm(severity: float) -> float:
    """From 0 to 1. It levels off at a blunder, so that one move cannot outweigh a game."""
    return 1 - math.exp(-3 * severity)


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """The share of the harm of random play that was avoided, from 0 to 100."""
    chosen = [each for each in verdicts if each.stakes and each.grade not in ("forced", "hint")]
    done, possible = sum(harm(v.severity) for v in chosen), sum(v.stakes for v in chosen)
    return 100 * max(0.0, 1 - done / possible) if chosen else None


def luck(verdicts: Iterable[Verdict]) -> float | None:
    """From 0 to 100, where 50 is average."""
    draws = [each.luck for each in verdicts if each.luck is not None]
    return 100 * statistics.fmean(draws) if draws else None
