import re

import pytest

from game_arcade import Budget
from game_arcade.storage import paths

PAGE = paths.shipped("docs", "environments.md").read_text("utf-8")
*EXAMPLES, TRAINING, AGENT = re.findall(r"```python\n(.*?)```", PAGE, re.S)


def test_the_examples_run(capsys):
    for example in EXAMPLES:
        exec(example, {})
    assert len(capsys.readouterr().out.splitlines()) == len(EXAMPLES) == 4


def test_ppo_trains_is_evaluated_and_plays_in_the_window(user, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(TRAINING, trained := {})
    assert trained["result"]["mean"] > 0.7
    (tmp_path / "ppo_agent.py").write_text(AGENT, encoding="utf-8")

    user.sit_down("tictactoe", "watch", "ppo_agent.py", second="random")
    user.press("space")
    user.wait_for(user.session.thought, "its preferences")
    game = trained["game"]
    own = trained["policy_agent"](game, trained["model"]).decide(game.start(0), Budget())
    assert user.thought.decision.values == pytest.approx(own.values)
    assert user.shows("PREFERENCE")
    user.press("space")
    user.wait_for(lambda: user.session.finished, "the end of the game")
    assert user.board.actions[0] == own.action
    assert game.turn(user.board.states[-1]) is None
