import re
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from build_scripts import bootstrap


@pytest.fixture
def pip(tmp_path, monkeypatch):
    """The installs that are asked for. Those that name a word of `pip.refused` fail."""

    def install(*arguments):
        install.calls.append(" ".join(map(str, arguments)))
        return not any(word in install.calls[-1] for word in install.refused)

    install.calls, install.refused = [], []
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "pip_install", install)
    monkeypatch.setattr(bootstrap, "succeeds", lambda *_, **__: True)
    monkeypatch.setattr(sys, "platform", "linux")
    return install


def test_torch_for_the_cpu_is_tried_before_the_plain_one(pip):
    pip.refused = ["+cpu"]
    bootstrap.install_torch(gpu=False)
    assert pip.calls == [
        "torch==2.13.0+cpu",
        "torch==2.13.0+cpu --index-url https://download.pytorch.org/whl/cpu",
        "torch==2.13.0",
    ]


def test_the_gpu_build_replaces_the_cpu_one_and_then_stays(pip):
    for gpu in (False, False, True, False, True):
        bootstrap.install_torch(gpu=gpu)
    assert pip.calls == ["torch==2.13.0+cpu", "torch==2.13.0"]


def test_a_failed_install_is_tried_again_and_a_good_one_is_not(pip):
    pip.refused = ["requirements"]
    with pytest.raises(bootstrap.SetupError):
        bootstrap.install_requirements(bootstrap.DEVELOPING)
    pip.refused = []
    for _ in range(2):
        bootstrap.install_requirements(bootstrap.DEVELOPING)
    assert len(pip.calls) == 2


def test_every_dependency_has_a_pin_within_its_range():
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", bootstrap.PLAYING.read_text().lower(), re.M))
    pins["torch"] = bootstrap.TORCH_VERSION
    project = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for needed in map(Requirement, project["project"]["dependencies"]):
        assert pins[needed.name] in needed.specifier
