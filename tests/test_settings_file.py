import os

import pytest

from game_arcade.registry import load_settings
from game_arcade.storage import paths
from game_arcade.storage.config_writing import write_settings

COMMENTED = "# mine\n\nsound:\n  # quiet\n  volume: 0.1  # why\n\n# last\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_saving_changes_one_value_and_ends_every_line_once(encoding, line_end):
    paths.user_config().write_bytes(COMMENTED.replace("\n", line_end).encode(encoding))
    for volume in (0.2, 0.3):
        write_settings({("sound", "volume"): volume}, pytest.fail)
    expected = COMMENTED.replace("0.1", "0.3").replace("\n", os.linesep)
    assert paths.user_config().read_bytes() == expected.encode()


def test_a_file_with_doubled_line_ends_opens_and_loses_them():
    paths.user_config().write_bytes(b"# mine\r\r\nsound:\r\n  volume: 0.1  # why\r\r\n")
    write_settings({("window", "fps"): 90}, pytest.fail)
    config, problems = load_settings()
    assert (config.sound.volume, config.window.fps, problems) == (0.1, 90, [])
    assert b"\r" not in paths.user_config().read_bytes().replace(os.linesep.encode(), b"")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("a: 1\r\nb: c: d\r\n", "line 2 is not valid YAML (mapping values are not allowed here)"),
        (
            "  fps: 90\nsound:\n",
            "line 2 is not valid YAML (expected '<document start>', but found "
            "'<block mapping start>')",
        ),
        ("a: \0", "is not a YAML text file"),
        ('a: "\\U99999999"', "is not a YAML text file"),
        ('a: "\\U00110000"', "is not a YAML text file"),
        ("%YAML 1.9\n---\na: 1", "is not a YAML text file"),
        ("a: " + "[" * 99, "is nested more than 32 deep"),
    ],
)
def test_an_unreadable_file_is_named_and_set_aside_on_saving(home, text, problem):
    defaults, _ = load_settings()
    path, told = paths.user_config(), []
    path.write_bytes(text.encode())
    assert load_settings() == (defaults, [f"{path}: {problem}; using the default settings"])
    write_settings({("sound", "volume"): 0.2}, told.append)
    assert told == ["config.yaml cannot be edited as it is. It is kept as config.yaml.set-aside-1."]
    assert (home / "config.yaml.set-aside-1").read_bytes() == text.encode()


def test_a_key_set_twice_takes_the_later_value():
    paths.user_config().write_text("sound:\n  volume: 0.1\n  volume: 0.2\n")
    config, (problem,) = load_settings()
    assert config.sound.volume == 0.2
    assert problem.endswith("line 3: sound.volume is set twice; the later one counts")
