"""The kind of mistake that has cost the person most."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.verdict import harm
from game_arcade.storage.archive import Puzzle

LEAST_GAMES = 3
_LEAST_GAMES_WITH_IT = 2


class Habit(NamedTuple):
    title: str
    puzzles: list[Puzzle]
    games: int


def costliest_habit(entry: GameEntry, mistakes: Iterable[Puzzle]) -> Habit | None:
    """Once several games have been reviewed, and only if it shows in more than one."""
    by_habit, games = defaultdict[str, list[Puzzle]](list), set()
    for each in mistakes:
        games.add(each.game_id)
        if each.verdict.reason and (title := entry.habits.get(each.verdict.reason.id)):
            by_habit[title].append(each)
    habits = [Habit(title, own, len({p.game_id for p in own})) for title, own in by_habit.items()]
    habits = [
        each for each in habits if each.games >= _LEAST_GAMES_WITH_IT and len(games) >= LEAST_GAMES
    ]
    return max(
        habits, key=lambda each: sum(harm(p.verdict.severity) for p in each.puzzles), default=None
    )
