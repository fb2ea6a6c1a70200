"""What a game offers to the lobby, and what a viewer is told of one of its tables there."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game_arcade.catalog.params import Params
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.message import Phrase, Text
from game_arcade.core.seats import Result

if TYPE_CHECKING:
    from game_arcade.catalog.entries import Lesson
    from game_arcade.catalog.robots import Robot

YOUR_TURN = Phrase("hosted.your_turn", "Your turn")
TO_PLAY = Phrase("hosted.to_play", "{name} to play")


class Sitter(NamedTuple):
    name: str
    robot: "Robot | None"
    score: float
    result: Result | None
    away: bool
    stood_in_for: bool
    """An agent plays this person's seat for now."""
    may_be_replaced: bool
    ready: bool
    """For the next round, or at the end for another game."""
    held_at: int | None
    """In a race, the moves after which its board is shown, if it has made more."""
    figure: str = ""


class Seen(NamedTuple):
    """All that one viewer is told of a hosted table. The window and the page both draw it."""

    number: int
    title: str
    changes: list[str]
    """The house rules, in words."""
    game: AnyGame
    seat: int | None
    sitters: list[Sitter]
    shown: list[Any]
    """By board, from the game's `present`."""
    turn: int | None
    move_number: int
    legal: list[Any]
    resting: bool
    finished: bool
    seconds_left: int | None
    starts_in: int
    status: Text = ""

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.sitters]


@dataclass(frozen=True)
class Offer:
    """A kind of table that guests can queue for. The first rules and seats are the usual ones."""

    name: str
    """It is stored."""
    title: str
    summary: str
    rules: tuple[str, ...]
    seats: tuple[int, ...] = (2,)
    switches: type[Params] = Params
    """What else a guest may change."""
    usual: Callable[[str], Mapping[str, Json]] | None = None
    """By rules, the switches and their values, if not those of the model."""
    applies: Callable[[int, str, Mapping[str, Json]], bool] = lambda seats, key, values: True
    house_rules: Callable[[int, Mapping[str, Json]], Mapping[str, Json]] = lambda seats, new: new
    """From the seats and the switches that were changed."""
    seconds: Callable[[Mapping[str, Json]], int] = lambda values: 0
    """From all switches, how long a race lasts."""


@dataclass(frozen=True)
class Learning:
    """How the agents that guests add are made, and what they learn from."""

    method: str
    params: type[Params]
    """Those of the method that a guest may set, within limits that keep the host safe."""
    fixed: Mapping[str, Json]
    played: Callable[[Sequence[Any]], tuple[Any, Sequence[int]] | None]
    """From a move's public events: the round that it has ended, and the seats that took part."""


@dataclass(frozen=True)
class Page:
    folder: Path
    """It holds `table.js` and `table.css`."""
    offers: tuple[Offer, ...]
    filler: str
    """The agent that fills empty seats, and stands in for absent guests."""
    describe: Callable[[Seen], object]
    """What `table.js` draws, with every choice and reason worked out."""
    status: Callable[[Seen], Text]
    """While the game is on."""
    figure: Callable[[Seen, int], str]
    """What stands beside a seat's name."""
    lessons: "Callable[[Any], Sequence[Lesson]]"
    points_title: str
    points: Callable[[Mapping[str, float]], float] = lambda figures: figures["mean"]
    """From a seat's figures at the end, for the list of agents."""
    beats: Callable[[Sequence[Any]], float] = lambda events: 1.0
    """How many of the table's pauses an agent waits after these events."""
    plays_itself: Callable[[Any], bool] = lambda shown: False
    may_claim: Callable[[Any], bool] = lambda shown: False
    """Whether the seat may have the rest of the round played for it."""
    learning: Learning | None = None
