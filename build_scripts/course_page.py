"""Writes the course's page of the manual, from the games' lessons."""

import textwrap

from game_arcade.catalog.course import Listed, course_of
from game_arcade.registry import GAMES
from game_arcade.storage import paths

PAGE = paths.shipped("docs", "course.md")
MARKER = "<!-- The rest is written by `python -m build_scripts.course_page`. -->\n"


def _shell(*commands: str) -> str:
    return "\n".join(["```sh", *commands, "```"])


def _section(listed: Listed) -> list[str]:
    lesson = listed.lesson
    return [
        f"## {lesson.number}. {lesson.title}",
        f"**{lesson.question}**",
        textwrap.fill(lesson.idea, 120),
        _shell(listed.command()),
        textwrap.fill(f"**Look at.** {lesson.look}", 120),
        textwrap.fill(f"**Exercise.** {lesson.exercise}", 120),
        _shell(*(f"game-arcade {each}" for each in lesson.exercise_commands)),
    ]


def page() -> str:
    head = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    parts = [part for listed in course_of(GAMES) for part in _section(listed)]
    return "\n\n".join([head + MARKER.rstrip(), *parts]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
