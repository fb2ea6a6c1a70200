import re
import shlex

import pytest

from build_scripts import course_page

LESSONS = course_page.PAGE.read_text(encoding="utf-8").split("\n## ")[1:]


def test_the_page_is_current_and_has_six_lessons():
    assert course_page.PAGE.read_text(encoding="utf-8") == course_page.page()
    assert [lesson[0] for lesson in LESSONS] == list("123456")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson[0])
def test_a_lessons_commands_run_as_they_are_written(cli, lesson, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game_arcade.arena.parallel.usable_cores", lambda: 1)
    commands = re.findall(r"(?m)^game-arcade (.*)$", lesson)
    assert len(commands) > 2
    for command in commands:
        result = cli("", *shlex.split(command))
        assert result.status == 0, (command, result.err)
        assert "forfeits" not in result.out
