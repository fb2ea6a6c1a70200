import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import game_arcade
from game_arcade.ai import jit
from game_arcade.ai.kernel_cache import FOLDERS_KEPT, kernel_sources, open_folder

PACKAGE = Path(game_arcade.__file__).parent

CALLER = """
import json, os
import numba

def settings():
    return {**os.environ, "numba's folder": numba.config.CACHE_DIR}

before = settings()
import game_arcade
from game_arcade.core.agent import Budget
from game_arcade.games.twenty48.rules import Twenty48

game = Twenty48()
game_arcade.load_agent(game, "easy").decide(game.view(game.start(0), 0), Budget())

@numba.njit(cache=True)
def callers_own(number):
    return number + 1

callers_own(1)
print(json.dumps(sorted({name for name, _ in before.items() ^ settings().items()})))
"""
CACHE_HITS = """
from game_arcade.ai.rng_kernel import random_below
random_below(1, 2, 1000)
print(sum(random_below.stats.cache_hits.values()))
"""


@pytest.fixture
def kernels(tmp_path, monkeypatch):
    monkeypatch.setenv("GAME_ARCADE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "kernels"


def run(folder, code, **variables):
    (folder / "caller.py").write_text(code)
    inherited = {name: value for name, value in os.environ.items() if "NUMBA_" not in name}
    env = {**inherited, "PYTHONPATH": str(PACKAGE.parent), **variables}
    return json.loads(subprocess.check_output([sys.executable, folder / "caller.py"], env=env))


def cached_in(folder):
    return [index.name for index in folder.rglob("*.nbc")]


@pytest.mark.parametrize("chosen", [False, True])
def test_a_caller_keeps_its_own_settings_and_cache(tmp_path, kernels, chosen):
    theirs = tmp_path / ("chosen" if chosen else "__pycache__")
    variables = {"NUMBA_CACHE_DIR": str(theirs)} if chosen else {}
    assert run(tmp_path, CALLER, **variables) == []
    assert ["callers_own" in name for name in cached_in(theirs)] == [True]
    ours = cached_in(kernels / jit._sources_digest())
    assert any("slide_values" in name for name in ours)
    assert not any("callers_own" in name for name in ours)


def test_the_next_process_finds_a_kernel_whatever_locator_the_caller_chose(tmp_path, kernels):
    assert run(tmp_path, CACHE_HITS) == 0
    assert run(tmp_path, CACHE_HITS, NUMBA_CACHE_LOCATOR_CLASSES="InTreeCacheLocator") == 1


def test_a_process_whose_folder_is_pruned_goes_on_and_caches_again(tmp_path, kernels):
    prune = f"import shutil, game_arcade.ai.rng_kernel; shutil.rmtree({str(kernels)!r})"
    assert run(tmp_path, prune + CACHE_HITS) == 0
    assert run(tmp_path, CACHE_HITS) == 1


def test_a_kernel_with_zeros_inside_is_compiled_again(tmp_path, kernels):
    run(tmp_path, CACHE_HITS)
    for path in kernels.rglob("*.nbc"):
        whole = path.read_bytes()
        path.write_bytes(whole[:1000] + bytes(500) + whole[1500:])
    assert [run(tmp_path, CACHE_HITS) for _ in range(2)] == [0, 1]


def old_versions(kernels, count, first_used=1000):
    """Their folders, from the one used longest ago."""
    folders = [kernels / f"{7 * number % count:016x}" for number in range(count)]
    for used, folder in enumerate(folders, first_used):
        (folder / "module").mkdir(parents=True)
        (folder / "module" / "kernel.nbc").touch()
        os.utime(folder, (used, used))
    return folders


def test_importing_keeps_only_the_folders_used_most_recently(tmp_path, kernels):
    folders = old_versions(kernels, 9)
    run(tmp_path, CACHE_HITS)
    assert set(kernels.iterdir()) == {kernels / jit._sources_digest(), *folders[1 - FOLDERS_KEPT :]}


def test_using_an_old_folder_saves_it_from_the_next_version(kernels):
    oldest, second, *_ = old_versions(kernels, FOLDERS_KEPT)
    open_folder(oldest.name)
    open_folder("f" * 16)
    assert (cached_in(oldest), second.exists()) == (["kernel.nbc"], False)


def test_the_folder_in_use_stays_though_the_others_are_dated_later(kernels):
    old_versions(kernels, 9, first_used=4 * 10**9)
    assert open_folder("f" * 16).is_dir()
    assert len(list(kernels.iterdir())) == FOLDERS_KEPT


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_pruning_follows_no_link_and_leaves_what_is_not_ours(tmp_path, kernels):
    precious = tmp_path / "precious"
    precious.mkdir()
    (precious / "file").touch()
    folders = old_versions(kernels, 9)
    (folders[0] / "module" / "link").symlink_to(precious)
    old_link, new_link, file, notes = strangers = [
        kernels / name for name in ("a" * 16, "b" * 16, "c" * 16, "notes")
    ]
    old_link.symlink_to(precious)
    new_link.symlink_to(precious)
    file.touch()
    notes.mkdir()
    for path in (old_link, file, notes):
        os.utime(path, (1, 1), follow_symlinks=False)
    own = open_folder("f" * 16)
    assert set(kernels.iterdir()) == {own, *strangers, *folders[1 - FOLDERS_KEPT :]}
    assert (precious / "file").exists()


@pytest.mark.parametrize(("owner", "call"), [(os, "utime"), (Path, "iterdir"), (os, "rmdir")])
def test_a_failure_to_prune_is_not_fatal(kernels, monkeypatch, owner, call):
    def refuse(*args, **kwargs):
        raise PermissionError

    oldest, *_ = old_versions(kernels, 9)
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, refuse)
        assert open_folder("f" * 16) == kernels / ("f" * 16)
    assert oldest.exists()


HASHED = [
    *("core/rng.py", "ai/bits.py", "learn/regret/cfr.py"),
    *(f"games/small/{part}.py" for part in ("rules", "entry", "agents")),
    *(f"games/large/{part}/one.py" for part in ("rules", "entry", "agents", "training")),
    "games/large/agents/deep/two.py",
    *(f"games/third/{part}.py" for part in ("rules", "entry", "agents", "training")),
]
NOT_HASHED = [
    *("ui/home.py", "kit/canvas.py", "games/large/desktop/scene.py", "games/large/referee/a.py"),
    *(f"games/small/{part}.py" for part in ("desktop", "present", "coach", "codec", "referee")),
    *(f"games/{game}/__init__.py" for game in ("small", "large", "third")),
    "games/removed/__pycache__/rules.pyc",
]


@pytest.fixture
def package(tmp_path):
    for name in HASHED + NOT_HASHED:
        path = tmp_path / "package" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("SIZE = 1\n")
    return tmp_path / "package"


def test_only_an_edit_that_can_reach_a_kernel_changes_the_folder(package):
    def changes(name):
        before = jit._sources_digest(package)
        (package / name).write_text("SIZE = 2\n")
        return jit._sources_digest(package) != before

    assert list(filter(changes, HASHED + NOT_HASHED)) == HASHED


def test_the_folder_depends_on_the_names_of_sources_but_not_on_their_place(package):
    before = jit._sources_digest(package)
    moved = package.rename(package.with_name("moved"))
    assert jit._sources_digest(moved) == before
    (moved / "ai/bits.py").rename(moved / "ai/bytes.py")
    assert jit._sources_digest(moved) != before


@pytest.mark.parametrize(
    "part", ["core", "ai", "learn", "games", "games/large/rules", "games/large/agents"]
)
def test_a_part_that_has_moved_is_an_error(package, part):
    shutil.rmtree(package / part)
    (package / part / "__pycache__").mkdir(parents=True)  # git leaves this behind
    with pytest.raises(FileNotFoundError, match=re.escape(str(package / part))):
        jit._sources_digest(package)


def test_every_module_with_compiled_code_is_hashed():
    compiles = re.compile(r"^\s*@(kernel|intrinsic)\b|\bai\.jit\b|\bimport jit\b", re.MULTILINE)
    modules = {path for path in PACKAGE.rglob("*.py") if compiles.search(path.read_text("utf-8"))}
    assert PACKAGE / "ai" / "rng_kernel.py" in modules
    assert modules - set(kernel_sources(PACKAGE)) == set()
