import re
import subprocess
import sys

import game_arcade
from game_arcade.storage import paths


def test_the_api_gives_what_the_command_gives(cli):
    game = game_arcade.load_game("tictactoe", "4x4k3")
    result = game_arcade.evaluate(game, game_arcade.load_agent(game, "easy"), 20, opponent="medium")
    command = cli(
        "eval tictactoe --rules 4x4k3 --agent easy --opponent medium --games 20 --jobs 1 --json"
    )
    assert [result[key] for key in ("wins", "losses")] == [
        command.values[0][key] for key in ("wins", "losses")
    ]


def test_the_examples_in_the_manual_run(capsys):
    examples = re.findall(
        r"```python\n(.*?)```", paths.shipped("docs", "python.md").read_text("utf-8"), re.S
    )
    for example in examples:
        exec(example, {})
    assert len(capsys.readouterr().out.splitlines()) >= len(examples) == 2


def test_importing_the_package_stays_light():
    code = "import sys, game_arcade; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=paths.shipped()).returncode == 0
