"""The agents as characters: a robot with a name, a head and a colour for each level."""

import zlib
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.outside import short_name
from game_arcade.catalog.roster import Player, find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import joined, tr
from game_arcade.core.seats import Occupant

# A level has a family, since it may fill every seat of a table.
_FAMILIES = {
    "easy": (
        "sprout",
        {tr("Pip"): 0x8FD694, tr("Dot"): 0xF5D76E, tr("Bean"): 0x7FD6C8, tr("Nib"): 0xFFB3C1},
    ),
    "medium": (
        "winder",
        {tr("Cog"): 0x6CB4F5, tr("Rivet"): 0xE8A560, tr("Gizmo"): 0x9BCB6B, tr("Dial"): 0xC79BEA},
    ),
    "hard": (
        "spark",
        {tr("Volt"): 0xF0765A, tr("Flux"): 0x5B8DEF, tr("Arc"): 0x3FBF9F, tr("Surge"): 0xE065A8},
    ),
    "best": (
        "crown",
        {tr("Nova"): 0x9B7BF0, tr("Vega"): 0x4FB6E0, tr("Orion"): 0xE06C7F, tr("Lyra"): 0x58BE8A},
    ),
    "random": (
        "die",
        {tr("Fluke"): 0xFF8FA3, tr("Toss"): 0xB9B2FF, tr("Whim"): 0xA5DB5B, tr("Jinx"): 0xF5B36B},
    ),
}
_SCHOLARS = {
    tr("Echo"): 0x4FD6C2,
    tr("Pixel"): 0xF29E7C,
    tr("Quill"): 0xB9A6F5,
    tr("Morse"): 0x8FB8E8,
}
_SCHOLARS |= {
    tr("Relay"): 0xE5C95C,
    tr("Kilo"): 0x93CF8A,
    tr("Prism"): 0xF09AC8,
    tr("Sigma"): 0xAAB4CC,
}
YOUR_AGENT = tr("Your agent")


class Robot(NamedTuple):
    name: str
    level: str
    line: str
    """How it plays."""
    head: str
    colour: int
    """As 0xRRGGBB."""

    @property
    def title(self) -> str:
        return self.name if self.level == YOUR_AGENT else joined(" · ", (self.name, self.level))


def robots_at(entry: GameEntry, occupants: Sequence[Occupant], rules: str) -> dict[int, Robot]:
    """By seat. No two at a table have the same name, whether robots or people."""
    robots: dict[int, Robot] = {}
    names = {"you", *(each.name.casefold() for each in occupants if not each.is_agent)}
    for seat, name in ((at, each.name) for at, each in enumerate(occupants) if each.is_agent):
        try:
            family = _family(entry, find_player(entry, name, rules))
        except (ArcadeError, OSError):  # a past game outlives its agents
            family = [own_robot(name, short_name(name), "")]
        numbered = (
            family[0]._replace(name=tr("{} {}", family[0].name, number)) for number in count(2)
        )
        free = (r for some in (family, numbered) for r in some if r.name.casefold() not in names)
        robots[seat] = next(free)
        names.add(robots[seat].name.casefold())
    return robots


def robot_of(entry: GameEntry, player: Player) -> Robot:
    return _family(entry, player)[0]


def own_robot(name: str, title: str, summary: str) -> Robot:
    colour = [*_SCHOLARS.values()][zlib.crc32(ascii(name).encode()) % len(_SCHOLARS)]
    return Robot(title, YOUR_AGENT, summary, "aerial", colour)


def _family(entry: GameEntry, player: Player) -> list[Robot]:
    """Its usual robot comes first."""
    if not player.bundled:
        return [own_robot(player.name, player.title, player.summary)]
    level, _, step = player.name.partition("-")  # as in easy-2
    if level in _FAMILIES:
        (head, members), first = _FAMILIES[level], int(step) - 1 if step.isdigit() else 0
    else:
        others = [a.name for a in entry.agents if a.name.partition("-")[0] not in _FAMILIES]
        head, members = "bulb", _SCHOLARS
        first = list(dict.fromkeys([*others, player.name])).index(player.name)
    robots = [
        Robot(name, player.title, player.summary, head, colour) for name, colour in members.items()
    ]
    return robots[first % len(robots) :] + robots[: first % len(robots)]
