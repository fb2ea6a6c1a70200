import errno
import re
import sys
import tomllib
from pathlib import Path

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


@pytest.fixture
def windows(pip, monkeypatch):
    """Python fails there on any code that holds one of the words in this list."""
    failing = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(
        bootstrap, "python_runs", lambda code, **_: not any(word in code for word in failing)
    )
    return failing


def test_on_windows_the_gpu_build_is_never_the_plain_one(pip, windows):
    (bootstrap.VENV / "torch.stamp").write_text("2.13.0 gpu")  # as 0.2.0 stamped the CPU build
    pip.refused = ["+cu"]
    with pytest.raises(bootstrap.SetupError, match="GPU build"):
        bootstrap.install_torch(gpu=True)
    assert pip.calls == [
        "torch==2.13.0+cu130",
        "torch==2.13.0+cu130 --index-url https://download.pytorch.org/whl/cu130",
    ]


def test_a_cpu_build_is_not_called_a_gpu_one(pip, windows):
    windows.append("torch.version.cuda")
    with pytest.raises(bootstrap.SetupError, match="only the CPU build"):
        bootstrap.install_torch(gpu=True)
    assert not (bootstrap.VENV / "torch.stamp").exists()


@pytest.mark.parametrize(
    ("failing", "cause"),
    [
        (["numba", "torch", "msvcp140"], "numba needs MSVCP140.dll"),
        (["torch", "msvcp140"], "torch needs MSVCP140.dll"),
        (["torch"], "torch is installed but cannot be loaded"),
    ],
)
def test_a_library_that_cannot_be_loaded_names_its_cause(pip, windows, failing, cause):
    bootstrap.install_requirements(bootstrap.PLAYING)
    bootstrap.install_torch(gpu=False)
    windows[:] = failing
    for _ in range(2):
        with pytest.raises(bootstrap.SetupError, match=cause):
            bootstrap.check_libraries()
    windows.clear()
    bootstrap.check_libraries()
    windows[:] = failing
    bootstrap.check_libraries()  # a later start does not pay for the imports


def test_a_folder_too_deep_for_torch_is_refused_unless_paths_may_be_long(pip, windows, monkeypatch):
    def touch(path):
        if len(str(path)) > limit:
            raise OSError(errno.ENOENT, "No such file or directory")

    deep = bootstrap.VENV / ("d" * 80)
    deep.mkdir()
    monkeypatch.setattr(bootstrap, "VENV", deep)
    monkeypatch.setattr(Path, "touch", touch)
    needed = len(str(deep / "Lib" / "site-packages" / ("t" * 167)))
    limit = needed - 1
    with pytest.raises(bootstrap.SetupError, match=f"path of {needed} .* {needed - 259} shorter"):
        bootstrap.install_torch(gpu=False)
    assert pip.calls == []
    limit = needed
    bootstrap.install_torch(gpu=False)
    assert pip.calls == ["torch==2.13.0+cpu"]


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
        assert pins[needed.name.lower()] in needed.specifier
