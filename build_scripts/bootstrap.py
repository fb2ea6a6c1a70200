"""Makes `.venv`, installs what is missing, and opens the arcade. Needs only Python itself.

python build_scripts/bootstrap.py          open the arcade
python build_scripts/bootstrap.py test     run the tests; further arguments go to pytest
python build_scripts/bootstrap.py setup    only install, the development tools too
python build_scripts/bootstrap.py build    make the executable under dist/
"""

import argparse
import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
TORCH_VERSION = "2.13.0"
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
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


def torch_attempts(*, gpu: bool) -> "list[list[str]]":
    """The plain build comes last, because on Linux it brings gigabytes of CUDA with it."""
    plain, cpu = f"torch=={TORCH_VERSION}", f"torch=={TORCH_VERSION}+cpu"
    if gpu or sys.platform == "darwin":  # macOS has one build only
        return [[plain]]
    return [[cpu], [cpu, "--index-url", TORCH_CPU_INDEX], [plain]]


def install_torch(*, gpu: bool) -> None:
    stamp = VENV / "torch.stamp"
    for_cpu, for_gpu = f"{TORCH_VERSION} cpu", f"{TORCH_VERSION} gpu"
    installed = stamp.read_text() if stamp.exists() else None
    if installed == for_gpu or (installed == for_cpu and not gpu):
        return
    if gpu:  # pip would take the CPU build for the version asked for
        succeeds(PYTHON, "-m", "pip", "uninstall", "--yes", "torch", quiet=True)
    stamp.unlink(missing_ok=True)
    if not any(pip_install(*attempt) for attempt in torch_attempts(gpu=gpu)):
        raise SetupError("pip cannot install torch; its messages above say why")
    stamp.write_text(for_gpu if gpu else for_cpu)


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
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", nargs="?", choices=("test", "setup", "build"))
    parser.add_argument("--gpu", action="store_true", help="install torch's GPU build")
    options, rest = parser.parse_known_args()
    if rest and options.task != "test":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if sys.version_info < OLDEST_PYTHON:
        parser.error(f"Game Arcade needs Python {'.'.join(map(str, OLDEST_PYTHON))} or newer")
    try:
        make_venv()
        install_requirements(PLAYING)
        install_torch(gpu=options.gpu)
        if options.task:
            install_requirements(BUILDING if options.task == "build" else DEVELOPING)
    except (SetupError, OSError) as error:
        print(f"Set-up failed: {error}.", file=sys.stderr)
        return 2
    if options.task == "setup":
        return 0
    tasks = {
        "test": ["-m", "pytest", *IN_PARALLEL, *rest],
        "build": ["-m", "build_scripts.package"],
    }
    arguments = tasks.get(options.task, ["main.py"])
    return subprocess.run([PYTHON, *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
