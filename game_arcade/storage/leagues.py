"""A league's results: one file for each game and rules."""

import math
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from game_arcade.core.document import Document
from game_arcade.core.ratings import Estimate, Meeting, ratings
from game_arcade.storage import paths


class Fixture(Document):
    """All the games of an agent against an opponent, which is empty in a solo game."""

    agent: str
    opponent: str
    games: int = Field(0, ge=0)
    points: float = 0.0
    total: float = 0.0
    squares: float = 0.0
    """`total` and `squares` add up the figure `mean`, and its square."""


class Standing(NamedTuple):
    name: str
    games: int
    estimate: Estimate | None


class League(Document):
    format: Literal[1] = 1
    game: str
    rules: str
    seats: int = Field(1, ge=1)
    rated: bool = False
    members: list[str] = Field(default_factory=list)
    stamps: dict[str, str] = Field(default_factory=dict)
    """The weights that each agent's results belong to."""
    fixtures: list[Fixture] = Field(default_factory=list)

    def enter(self, stamps: dict[str, str]) -> None:
        """These are the members now. One that has been trained since starts afresh."""
        changed = {name for name, stamp in stamps.items() if self.stamps.get(name) != stamp}
        self.fixtures = [f for f in self.fixtures if not changed & {f.agent, f.opponent}]
        self.members, self.stamps = list(stamps), self.stamps | stamps

    def fixture(self, agent: str, opponent: str) -> Fixture:
        for fixture in self.fixtures:
            if (fixture.agent, fixture.opponent) == (agent, opponent):
                return fixture
        self.fixtures.append(Fixture(agent=agent, opponent=opponent))
        return self.fixtures[-1]

    def table(self) -> list[Standing]:
        """Best first: ratings, or else mean results."""
        names = self.members
        played = [f for f in self.fixtures if {f.agent, f.opponent} <= {*names, ""}]
        meetings = [Meeting(f.agent, f.opponent, f.points, f.games) for f in played]
        rated = ratings(names, meetings, self.seats) if self.rated and names else []
        standings = []
        for at, name in enumerate(names):
            own = [f for f in played if name in (f.agent, f.opponent if self.rated else None)]
            games = sum(fixture.games for fixture in own)
            estimate = None if games < 2 else rated[at] if rated else _mean(own, games)
            standings.append(Standing(name, games, estimate))
        return sorted(
            standings, key=lambda each: -each.estimate.value if each.estimate else math.inf
        )


def _mean(fixtures: list[Fixture], games: int) -> Estimate:
    mean = sum(fixture.total for fixture in fixtures) / games
    variance = sum(fixture.squares for fixture in fixtures) / games - mean**2
    return Estimate(mean, math.sqrt(max(0.0, variance) / (games - 1)))


def league_path(game: str, rules: str) -> Path:
    return paths.user_data("leagues", game, f"{rules}.json")
