"""What a game offers to come back for: its ladders, its daily game and its marks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game_arcade.core.game import Json
from game_arcade.core.message import Text


class Ladder(NamedTuple):
    tab: str
    """The mode whose games are rated, with those beside it."""
    rules: str
    rungs: Mapping[str, int]
    """Each opponent's rating, weakest first, from `python -m build_scripts.rate_ladders`."""


@dataclass(frozen=True)
class Daily:
    """The same game for everybody. The person has the first seat."""

    mode: str
    rules: str
    summary: str
    levels: Sequence[str]
    """The agents whose results in that seat are shown."""
    words: Callable[[float], Text]
    """For a score."""
    opponent: str = ""
    options: Callable[[int], Mapping[str, Json]] = lambda seed: {}
    score: Callable[[Any, Any], float] = lambda game, state: float(game.scores(state)[0])


class Feat(NamedTuple):
    """A game that one person has played without help, to its end or not."""

    mode: str
    game: Any
    states: Sequence[Any]
    seat: int
    score: float
    beaten: Sequence[str]
    """The agents at the table, if the person has won."""


class Mark(NamedTuple):
    name: str
    """It is stored."""
    title: str
    text: str
    earned: Callable[[Feat], bool]


@dataclass(frozen=True)
class Climbing:
    ladders: Sequence[Ladder] = ()
    daily: Daily | None = None
    marks: Sequence[Mark] = ()
