"""Builds the executable's folder under `dist/`, and an archive of it."""

import importlib.metadata
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pygame

from game_arcade import __version__
from game_arcade.kit.art import drawing

SCRIPTS = Path(__file__).resolve().parent
ROOT, NAME = SCRIPTS.parent, "game-arcade"
DIST, BUILD = ROOT / "dist", ROOT / "build"
FOLDER, ICON = DIST / NAME, BUILD / f"{NAME}.png"
MOST_BYTES = 850 * 10**6
# Stripping OpenBLAS breaks it, so only these are.
_STRIPPED = ("libtorch*.so", "libllvmlite*.so", "libpython*.so*", "backend_c*.so")
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)


def _dependencies(name: str, found: dict[str, importlib.metadata.Distribution]) -> None:
    try:
        package = importlib.metadata.distribution(name)
    except importlib.metadata.PackageNotFoundError:  # it is for another system
        return
    if found.setdefault(package.name, package) is package:
        for requirement in package.requires or ():
            if "extra ==" not in requirement:
                _dependencies(re.split(r"[^\w.-]", requirement)[0], found)


def copy_licences(target: Path) -> None:
    packages: dict[str, importlib.metadata.Distribution] = {}
    _dependencies(NAME, packages)
    del packages[NAME]
    for name, package in packages.items():
        folder = target / name
        folder.mkdir(parents=True)
        (folder / "METADATA.txt").write_text(package.read_text("METADATA") or "", encoding="utf-8")
        for file in package.files or ():
            if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc"):
                shutil.copy(str(file.locate()), folder / "-".join(file.parts[1:]))
    shutil.copy(ROOT / "LICENSE", target / "Game Arcade.txt")
    shutil.copy(ROOT / "assets" / "fonts" / "LICENSE.txt", target / "Inter.txt")
    python = [
        sys.executable,
        "-c",
        "license._Printer__setup(); print(*license._Printer__lines, sep='\\n')",
    ]
    (target / "Python.txt").write_bytes(
        subprocess.run(python, check=True, capture_output=True).stdout
    )


def finish_for_linux() -> None:
    for pattern in _STRIPPED:
        for library in (path for path in FOLDER.rglob(pattern) if not path.is_symlink()):
            subprocess.run(["strip", "--strip-unneeded", library], check=True)
    shutil.copy(ICON, FOLDER)
    shutil.copy(SCRIPTS / f"{NAME}.desktop", FOLDER)
    shutil.copy(SCRIPTS / "add-to-menu.sh", FOLDER)


def archive() -> Path:
    stem = f"{NAME}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(DIST / stem), "zip", DIST, NAME))
    contents = (
        [DIST / "Game Arcade.app", FOLDER / "licences"] if sys.platform == "darwin" else [FOLDER]
    )
    with tarfile.open(path := DIST / f"{stem}.tar.gz", "w:gz", compresslevel=3) as packed:
        for each in contents:
            packed.add(each, each.name)
    return path


def main() -> int:
    if sys.platform == "linux" and not (shutil.which("strip") and shutil.which("objdump")):
        print("Building needs the programs strip and objdump: install binutils.", file=sys.stderr)
        return 2
    BUILD.mkdir(exist_ok=True)
    pygame.image.save(drawing("icon", (512, 512)), ICON)
    places = "--distpath", DIST, "--workpath", BUILD / "pyinstaller"
    command = sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places
    if subprocess.run([*command, SCRIPTS / f"{NAME}.spec"]).returncode:
        return 1
    copy_licences(FOLDER / "licences")
    # Children and a read-only folder would otherwise compile the package at every start.
    unchecked = "--invalidation-mode", "unchecked-hash"
    sources = FOLDER / "_internal" / "game_arcade"
    subprocess.run([sys.executable, "-m", "compileall", "-q", *unchecked, sources], check=True)
    if sys.platform == "linux":
        finish_for_linux()
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*"))
    print(f"{FOLDER}: {size / 1e6:.0f} MB")
    if size > MOST_BYTES:
        print(f"That is over {MOST_BYTES / 1e6:.0f} MB. Is torch a GPU build?", file=sys.stderr)
        return 1
    print(archive())
    return 0


if __name__ == "__main__":
    sys.exit(main())
