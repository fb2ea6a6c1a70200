"""The course on reinforcement learning, put together from the games' lessons."""

from collections.abc import Iterable
from typing import NamedTuple

from game_arcade.catalog.entries import CourseLesson, GameEntry
from game_arcade.catalog.plan import TrainingPlan

_SEED = 1


class Listed(NamedTuple):
    entry: GameEntry
    lesson: CourseLesson

    def plan(self) -> TrainingPlan:
        lesson = self.lesson
        named = self.entry, lesson.method, lesson.agent
        return TrainingPlan(
            *named, None, lesson.preset, rules=lesson.rules, seed=_SEED, games=lesson.games
        )

    def command(self) -> str:
        """The command line for its run."""
        lesson, command = self.lesson, self.plan().command()
        if lesson.vary:
            command += f" --vary {lesson.vary[0]}={','.join(lesson.vary[1])}"
        if lesson.vary or lesson.seeds > 1:
            return f"{command.replace(' train ', ' sweep ', 1)} --seeds {lesson.seeds}"
        return command


def course_of(games: Iterable[GameEntry]) -> list[Listed]:
    lessons = (Listed(entry, lesson) for entry in games for lesson in entry.course)
    return sorted(lessons, key=lambda each: each.lesson.number)
