"""What the seats are called, which is the same on every screen."""

from collections.abc import Sequence

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.robots import robots_at
from game_arcade.core.label import tr
from game_arcade.core.seats import Occupant

COMPASS = {
    2: (tr("South"), tr("North")),
    3: (tr("South"), tr("West"), tr("East")),
    4: (tr("South"), tr("West"), tr("North"), tr("East")),
}


def seat_names(entry: GameEntry, occupants: Sequence[Occupant], rules: str) -> list[str]:
    """A record from elsewhere does not say who played, and has the compass."""
    if not any(each.name or not each.is_agent for each in occupants):
        return list(COMPASS[len(occupants)])
    robots = robots_at(entry, occupants, rules)
    alone = len(occupants) - len(robots) == 1
    return [
        robots[seat].name
        if each.is_agent
        else tr("You")
        if alone and not each.name
        else each.name or tr("Player {seat}", seat=seat + 1)
        for seat, each in enumerate(occupants)
    ]
