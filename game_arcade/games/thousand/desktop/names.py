"""What the seats are called, which is the same on every screen."""

from collections.abc import Sequence

from game_arcade.core.seats import Occupant

COMPASS = {
    2: ("South", "North"),
    3: ("South", "West", "East"),
    4: ("South", "West", "North", "East"),
}


def seat_names(occupants: Sequence[Occupant]) -> list[str]:
    """Among friends the table turns, so the compass would mislead."""
    people = [each for each in occupants if not each.is_agent]
    if len(people) < 2:
        compass = zip(COMPASS[len(occupants)], occupants, strict=True)
        return [point if each.is_agent else "You" for point, each in compass]
    several = len(occupants) - len(people) > 1
    return [
        "AI" + f" {number}" * several if each.is_agent else each.name or f"Player {number}"
        for number, each in enumerate(occupants, 1)
    ]
