"""Makes `.venv`, installs what is missing, and opens the arcade. Needs only Python itself.

python build_scripts/bootstrap.py          open the arcade
python build_scripts/bootstrap.py test     run the tests; further arguments go to pytest
python build_scripts/bootstrap.py setup    only install, the development tools too
python build_scripts/bootstrap.py build    make the executable under dist/; --light leaves torch out
"""

import argparse
import hashlib
import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

OLDEST_PYTHON = (3, 11)
TORCH_VERSION = "2.13.0"
TORCH_INDEX = "https://download.pytorch.org/whl"
WINDOWS_GPU_BUILD = "cu130"  # the same CUDA as in the plain build for Linux
LONGEST_PATH_IN_TORCH = 167
LONGEST_PATH_ON_WINDOWS = 259
IS_FOR_GPU = "import sys, torch; sys.exit(not (torch.version.cuda or torch.version.hip))"
LOAD_CPP_RUNTIME = "import ctypes; ctypes.WinDLL('msvcp140.dll')"
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")

SCRIPTS = Path(__file__).resolve().parent
ROOT = SCRIPTS.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
PLAYING = SCRIPTS / "requirements.txt"
DEVELOPING = SCRIPTS / "requirements-dev.txt"
BUILDING = SCRIPTS / "requirements-build.txt"


class SetupError(Exception):
    pass


def succeeds(*command: "str | Path", quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.run(command, cwd=ROOT, stdout=output, stderr=output).returncode == 0
    except OSError:
        return False


def pip_install(*arguments: "str | Path") -> bool:
    return succeeds(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *arguments)


def make_venv() -> None:
    # A stamp shows that the environment was finished; an interrupted one may lack pip.
    finished = any(VENV.glob("*.stamp"))
    if succeeds(PYTHON, "-c", "" if finished else "import pip", quiet=True):
        return
    print(f"Making {VENV}", flush=True)
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        raise SetupError("cannot make it. On Debian and Ubuntu, install python3-venv first")


def python_runs(code: str, quiet: bool = True) -> bool:
    return succeeds(PYTHON, "-c", code, quiet=quiet)


def check_room_for_torch() -> None:
    """Before pip runs, because it would leave half a torch that passes for a whole one."""
    longest = len(str(VENV / "Lib" / "site-packages")) + 1 + LONGEST_PATH_IN_TORCH
    if sys.platform != "win32" or longest <= LONGEST_PATH_ON_WINDOWS:
        return
    with tempfile.TemporaryDirectory(dir=VENV) as folder:
        try:
            Path(folder, "x" * (longest - len(folder) - 1)).touch()
        except OSError as error:
            raise SetupError(
                f"torch needs a path of {longest} characters here, and Windows allows "
                f"{LONGEST_PATH_ON_WINDOWS}. Move {ROOT} to a path that is at least "
                f"{longest - LONGEST_PATH_ON_WINDOWS} shorter, or turn on long paths in Windows "
                "(LongPathsEnabled)"
            ) from error


def torch_attempts(*, gpu: bool) -> "list[list[str]]":
    """The plain build comes last, because on Linux it brings gigabytes of CUDA with it."""
    plain = f"torch=={TORCH_VERSION}"
    if sys.platform == "darwin" or (gpu and sys.platform != "win32"):  # macOS has one build only
        return [[plain]]
    build = WINDOWS_GPU_BUILD if gpu else "cpu"
    named = [[f"{plain}+{build}"], [f"{plain}+{build}", "--index-url", f"{TORCH_INDEX}/{build}"]]
    return named if gpu else [*named, [plain]]  # on Windows the plain build is for the CPU


def install_torch(*, gpu: bool) -> None:
    stamp = VENV / "torch.stamp"
    # On Windows, release 0.2.0 stamped the CPU build "gpu".
    gpu_build = WINDOWS_GPU_BUILD if sys.platform == "win32" else "gpu"
    for_cpu, for_gpu = f"{TORCH_VERSION} cpu", f"{TORCH_VERSION} {gpu_build}"
    installed = stamp.read_text() if stamp.exists() else None
    if installed == for_gpu or (installed == for_cpu and not gpu):
        return
    check_room_for_torch()
    stamp.unlink(missing_ok=True)
    if gpu:  # pip would take the CPU build for the version asked for
        succeeds(PYTHON, "-m", "pip", "uninstall", "--yes", "torch", quiet=True)
    if not any(pip_install(*attempt) for attempt in torch_attempts(gpu=gpu)):
        what = "torch's GPU build" if gpu else "torch"
        raise SetupError(f"pip cannot install {what}; its messages above say why")
    if gpu and sys.platform != "darwin" and not python_runs(IS_FOR_GPU):
        check_import("torch")
        raise SetupError("pip found only the CPU build of torch; run this again without --gpu")
    stamp.write_text(for_gpu if gpu else for_cpu)


def check_import(library: str) -> None:
    if python_runs(f"import {library}", quiet=False):
        return
    if sys.platform == "win32" and not python_runs(LOAD_CPP_RUNTIME):
        raise SetupError(
            f"{library} needs MSVCP140.dll, which this computer lacks. Install the Microsoft "
            "Visual C++ Redistributable (x64), then run this again"
        )
    raise SetupError(f"{library} is installed but cannot be loaded; the messages above say why")


def check_libraries() -> None:
    """Once after each install, since pip succeeds whether or not they can be loaded."""
    stamp = VENV / "loaded.stamp"
    installed = " ".join((VENV / f"{name}.stamp").read_text() for name in (PLAYING.stem, "torch"))
    if stamp.exists() and stamp.read_text() == installed:
        return
    for library in ("numba", "torch"):
        check_import(library)
    stamp.write_text(installed)


def install_requirements(requirements: Path) -> None:
    stamp = VENV / f"{requirements.stem}.stamp"
    # The path counts too: the `game-arcade` command points into this checkout.
    recipe = requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    installed = pip_install("--requirement", requirements)
    if installed and requirements == PLAYING:
        installed = pip_install("--no-deps", "--editable", ROOT)
        succeeds(PYTHON, "-m", "compileall", "-q", ROOT / "game_arcade")  # for a quick first start
    if not installed:
        raise SetupError(f"pip cannot install {requirements.name}; its messages above say why")
    stamp.write_text(digest)


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a folder's name may hold any letter
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", nargs="?", choices=("test", "setup", "build"))
    parser.add_argument("--gpu", action="store_true", help="install torch's GPU build")
    parser.add_argument("--light", action="store_true", help="build without torch")
    options, rest = parser.parse_known_args()
    if rest and options.task != "test":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.light and (options.task != "build" or options.gpu):
        parser.error("--light goes with build, and not with --gpu")
    if sys.version_info < OLDEST_PYTHON:
        parser.error(f"Game Arcade needs Python {'.'.join(map(str, OLDEST_PYTHON))} or newer")
    try:
        make_venv()
        install_requirements(PLAYING)
        if options.light:
            check_import("numba")
        else:
            install_torch(gpu=options.gpu)
            check_libraries()
        if options.task:
            install_requirements(BUILDING if options.task == "build" else DEVELOPING)
    except (SetupError, OSError) as error:
        print(f"Set-up failed: {error}.", file=sys.stderr)
        return 2
    if options.task == "setup":
        return 0
    tasks = {
        "test": ["-m", "pytest", *IN_PARALLEL, *rest],
        "build": ["-m", "build_scripts.package", *["--light"] * options.light],
    }
    arguments = tasks.get(options.task, ["main.py"])
    return subprocess.run([PYTHON, *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
