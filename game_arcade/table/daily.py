"""The daily game: one seed for each game and date, the first result, and the streak."""

from collections.abc import Mapping
from datetime import date, timedelta

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player
from game_arcade.core.label import dated, joined
from game_arcade.core.message import Phrase, words
from game_arcade.core.seats import Occupant
from game_arcade.storage.preferences import DailyResult, Preferences
from game_arcade.table.setup import Setup, daily_seed

_SHARED = Phrase("daily.shared", "Game Arcade · {game} · {day}: {result}")
_HELPED = Phrase("daily.helped", "with help")
_AHEAD_OF = Phrase("daily.ahead_of", "ahead of {levels}")
_STREAK = Phrase("daily.streak", "{count} day in a row", "{count} days in a row")


def today() -> str:
    """By the local clock."""
    return date.today().isoformat()


def daily_setup(entry: GameEntry, day: str) -> Setup:
    """Nothing in it comes from the user's choices, so it is the same for everybody."""
    daily = entry.climbing.daily
    assert daily
    mode, options = entry.mode(daily.mode), daily.options(daily_seed(entry, day))

    def seated(name: str) -> Occupant:
        return find_player(entry, name, daily.rules).seated({})

    occupants = tuple(seated(daily.opponent) if each.is_agent else each for each in mode.occupants)
    return Setup(entry, mode, daily.rules, occupants, seated("best"), chosen=options, day=day)


def result_of(preferences: Preferences, entry: GameEntry, day: str) -> DailyResult | None:
    return preferences.dailies.get(f"{entry.name}/{day}")


def streak(preferences: Preferences, entry: GameEntry, day: str) -> int:
    """The days in a row up to this one, or up to the day before while this one is still to play."""
    last, days = date.fromisoformat(day), 0
    last -= timedelta(days=not result_of(preferences, entry, day))
    while result_of(preferences, entry, (last - timedelta(days=days)).isoformat()):
        days += 1
    return days


def line_to_share(
    preferences: Preferences, entry: GameEntry, day: str, levels: Mapping[str, float]
) -> str:
    """`levels` are the agents' scores by their titles. It gives away nothing of the game."""
    daily, result = entry.climbing.daily, result_of(preferences, entry, day)
    assert daily
    assert result
    behind = joined(", ", (title for title, score in levels.items() if score < result.score))
    parts = [_SHARED(game=entry.title, day=dated(day), result=daily.words(result.score))]
    parts += [_HELPED()] * result.helped + [_AHEAD_OF(levels=behind)] * bool(behind)
    return joined(" · ", map(words, [*parts, _STREAK(count=streak(preferences, entry, day))]))
