# The PyInstaller recipe for all three systems. `build_scripts/package.py` runs it.
import sys
from pathlib import Path

from game_arcade import __version__

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build" / "game-arcade.png")
NAME = "game-arcade"
PAGE = [file for file in ROOT.glob("game_arcade/**/*") if file.suffix in (".html", ".js", ".css")]


def is_needed(entry):
    path = Path(entry[0]).as_posix()
    if path.startswith(("torch/test/", "torch/bin/", "torch/include/")):
        return path.endswith("torch_shm_manager")
    # The system's own are newer than ours wherever its graphics drivers need them to be.
    return not path.startswith(("libstdc++", "libgcc_s"))


analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "game_arcade/_data/assets"),
        (str(ROOT / "models"), "game_arcade/_data/models"),
        (str(ROOT / "config.yaml"), "game_arcade/_data"),
        *((str(file), str(file.parent.relative_to(ROOT))) for file in PAGE),
    ],
    excludes=[
        *("scipy", "tkinter", "PIL", "pandas", "matplotlib", "gymnasium", "pettingzoo"),
        *("pyspiel", "open_spiel", "pytest", "_pytest", "hypothesis", "mypy", "pydantic.mypy"),
        *("zstandard._cffi", "zstandard.backend_cffi", "readline"),
    ],
    # numba caches a kernel only if its source is a file.
    module_collection_mode={"game_arcade": "py"},
)
archive = PYZ(analysis.pure)


def executable(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


executables = [executable(NAME, console=False)]
if sys.platform == "win32":  # where a windowed program has no standard output
    executables.append(executable(f"{NAME}-console", console=True))

folder = COLLECT(
    *executables,
    list(filter(is_needed, analysis.binaries)),
    list(filter(is_needed, analysis.datas)),
    name=NAME,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Game Arcade.app",
        icon=ICON,
        bundle_identifier="org.game-arcade.app",
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )
