"""What a seat sees happen. A call or a card is the deal's own `Event`."""

from dataclasses import dataclass
from typing import NamedTuple

from game_arcade.core.game import Interval
from game_arcade.games.thousand.rules.cards import Card
from game_arcade.games.thousand.rules.deal import BySeat, Deal, Standings
from game_arcade.games.thousand.rules.settlement import Settlement


@dataclass(frozen=True)
class Row:
    """A finished deal on the score sheet."""

    deal: Deal
    dealt: BySeat
    before: Standings
    settlement: Settlement


class Dealt(NamedTuple):
    dealer: int


class TalonTaken(NamedTuple):
    seat: int
    cards: tuple[Card, ...]


class TalonRejected(NamedTuple):
    """It was weak, and the declarer has claimed a redeal."""

    cards: tuple[Card, ...]


class TrickTaken(NamedTuple):
    seat: int
    points: int


@dataclass(frozen=True)
class Settled(Interval):
    """All the cards of the deal are shown."""

    row: Row
    winners: tuple[int, ...]
