import re

from game_arcade.storage import paths


def test_the_examples_run(tmp_path, monkeypatch):
    page = paths.shipped("docs", "environments.md").read_text("utf-8")
    *examples, training, _ = re.findall(r"```python\n(.*?)```", page, re.S)
    monkeypatch.chdir(tmp_path)
    for example in examples:
        exec(example, {})
    exec(training, names := {})
    assert names["result"]["mean"] > 0.7
