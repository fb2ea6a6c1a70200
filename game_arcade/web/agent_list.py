"""The agents that guests may name, and how each has done in the lobby."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from game_arcade.catalog.outside import parse_name
from game_arcade.catalog.robots import YOUR_AGENT, Robot, robot_of
from game_arcade.catalog.roster import Player, find_player, roster
from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.label import tr
from game_arcade.core.message import Text
from game_arcade.core.ratings import Meeting, ratings
from game_arcade.core.seats import Occupant
from game_arcade.storage import cards
from game_arcade.storage.lobby_files import Standings, Total
from game_arcade.web import phrases
from game_arcade.web.hosted_table import HostedTable
from game_arcade.web.offers import Agreed, Offered, pages


class AgentLine(NamedTuple):
    game: str
    name: str
    robot: Robot
    about: Text
    rules: list[str]
    """Those of the lobby's that it can play."""
    games: int = 0
    points: float | None = None
    rating: int | None = None
    owner: str | None = None
    """The guest who has added it, if one has."""
    requeues: bool = False


def for_guests(robot: Robot) -> Robot:
    """The host's own agents are not a guest's."""
    return robot._replace(level=tr("Trained"), line="") if robot.level == YOUR_AGENT else robot


def _can_play(offered: Offered, player: Player, rules: str) -> bool:
    """A bundled name may stand for another agent under other rules."""
    namesakes = [agent for agent in offered.entry.agents if agent.name == player.name]
    bundled = any(agent.rules is None or rules in agent.rules for agent in namesakes)
    return bundled if player.bundled else player.plays(rules)


def _listed(offered: Offered) -> Iterator[AgentLine]:
    entry, all_rules = offered.entry, [r for offer in offered.page.offers for r in offer.rules]
    for player in roster(entry).players:
        rules = [each for each in all_rules if _can_play(offered, player, each)]
        # If an agent named like a file were deleted, its name would mean that file.
        if rules and not parse_name(player.name):
            about = player.summary if player.bundled else phrases.TRAINED_HERE()
            yield AgentLine(
                entry.name, player.name, for_guests(robot_of(entry, player)), about, rules
            )


class AgentList:
    def __init__(self, standings: dict[str, Standings]) -> None:
        self.standings = standings
        self.lines: dict[tuple[str, str], AgentLine] = {}
        """By game and name."""
        self._folders: dict[str, list[Path]] = {}
        self.refresh()

    def refresh(self) -> bool:
        """Gives whether the host has trained or deleted an agent meanwhile."""
        folders = {game: cards.user_folders(game) for game in pages()}
        if changed := folders != self._folders:
            self._folders = folders
            self.lines = {line[:2]: line for each in pages().values() for line in _listed(each)}
            for game in self.standings:
                self._rate(game)
        return changed

    def seated(self, agreed: Agreed, name: str) -> Occupant:
        """The one way from a guest's words to an agent."""
        if (line := self.lines.get((agreed.entry.name, name))) and agreed.rules in line.rules:
            with suppress(ArcadeError, OSError):  # its cause may name the host's folders
                return find_player(agreed.entry, name, agreed.rules).seated({})
        raise IllegalActionError(phrases.NO_SUCH_AGENT())

    def count(self, hosted: HostedTable) -> None:
        """Each pair of seats is a meeting, won by the better result or else by more points."""
        table, game = hosted.table, hosted.table.entry.name
        if hosted.helped or not (table.finished and hosted.robots):
            return
        standings, seats = self.standings.setdefault(game, Standings()), []
        for seat, occupant in enumerate(table.occupants):
            name = occupant.name * occupant.is_agent
            points = hosted.agreed.page.points(table.figures(seat))
            _add(standings.totals, name, points)
            seats.append((name, (table.result(seat) or 0, points)))
        for (first, own), (second, other) in combinations(sorted(seats), 2):
            if first != second:
                share = (1 + (own > other) - (own < other)) / 2
                _add(standings.meetings.setdefault(first, {}), second, share)
        self._rate(game)

    def _rate(self, game: str) -> None:
        totals = self.standings[game].totals
        meetings = [
            Meeting(first, second, total.points, total.games)
            for first, opponents in self.standings[game].meetings.items()
            for second, total in opponents.items()
        ]
        met = list(dict.fromkeys(name for meeting in meetings for name in meeting[:2]))
        rated = dict(zip(met, ratings(met, meetings), strict=True)) if met else {}
        for name, total in totals.items():
            if (line := self.lines.get((game, name))) and total.games:
                self.lines[game, name] = line._replace(
                    games=total.games,
                    points=total.points / total.games,
                    rating=round(rated[name].value) if name in rated else None,
                )


def _add(totals: dict[str, Total], name: str, points: float) -> None:
    before = totals.get(name, Total())
    totals[name] = Total(games=before.games + 1, points=before.points + points)
