# The PyInstaller recipe for all three systems. `build_scripts/package.py` runs it.
import sys
from pathlib import Path

from game_arcade import __version__

LIGHT = "--light" in sys.argv
ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build" / "game-arcade.png")
NAME, TITLE = "game-arcade", "Game Arcade"
PAGE = [file for file in ROOT.glob("game_arcade/**/*") if file.suffix in (".html", ".js", ".css")]
LOCALES = {"root", "en", "en_US", "en_US_POSIX"}  # Babel itself needs these
LOCALES |= {file.stem for file in ROOT.glob("assets/languages/*.po")}


def is_needed(entry):
    path = Path(entry[0]).as_posix()
    if path.startswith(("torch/test/", "torch/bin/", "torch/include/")):
        return path.endswith("torch_shm_manager")
    if path.startswith("babel/locale-data/"):
        return Path(path).stem in LOCALES
    # The system's own are newer than ours wherever its graphics drivers need them to be.
    return not (path.startswith(("libstdc++", "libgcc_s")) or path.endswith(".lib"))


analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "game_arcade/_data/assets"),
        (str(ROOT / "models"), "game_arcade/_data/models"),
        (str(ROOT / "build" / "kernels"), "game_arcade/_data/kernels"),
        (str(ROOT / "config.yaml"), "game_arcade/_data"),
        *((str(file), str(file.parent.relative_to(ROOT))) for file in PAGE),
    ],
    excludes=[
        *("scipy", "tkinter", "PIL", "pandas", "matplotlib", "gymnasium", "pettingzoo"),
        *("pyspiel", "open_spiel", "pytest", "_pytest", "hypothesis", "mypy", "pydantic.mypy"),
        *("zstandard._cffi", "zstandard.backend_cffi", "readline", "yaml", "pydoc_data"),
        *("torch", "torchgen", "sympy", "networkx", "jinja2", "fsspec") * LIGHT,
        *("setuptools", "pygments", "rich") * LIGHT,
    ],
    # numba caches a kernel only if its source is a file.
    module_collection_mode={"game_arcade": "py"},
)
archive = PYZ(analysis.pure)


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{name}.exe",
    }
    english_in_unicode = [0x0409, 0x04B0]
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", english_in_unicode)])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), translation]
    )


def executable(name, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else ICON,
        version=windows_version(name) if sys.platform == "win32" else None,
    )


executables = [executable(NAME, console=False)]
if sys.platform == "win32":  # where a windowed program has no standard output
    executables.append(executable(f"{NAME}-console", console=True))

folder = COLLECT(
    *executables,
    list(filter(is_needed, analysis.binaries)),
    list(filter(is_needed, analysis.datas)),
    name=NAME + "-light" * LIGHT,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}{' Light' * LIGHT}.app",
        icon=ICON,
        bundle_identifier="org.game-arcade.app",
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )
