"""Builds the executable's folder under `dist/`, and an archive of it."""

import argparse
import importlib.metadata
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import pygame

from build_scripts import portable_kernels
from game_arcade import __version__
from game_arcade.kit.art import drawing

SCRIPTS = Path(__file__).resolve().parent
ROOT, NAME = SCRIPTS.parent, "game-arcade"
DIST, BUILD = ROOT / "dist", ROOT / "build"
ICON = BUILD / f"{NAME}.png"
_WINDOWS_RUNTIME = ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll")
# Stripping breaks OpenBLAS, and others whose wheels have been relinked, so only these are.
_STRIPPED = ("libtorch*.so", "libllvmlite*.so", "libpython*.so*", "lib-dynload/*.so")
_STRIPPED_PACKAGES = ("aiohttp", "multidict", "numba", "propcache", "yarl", "zstandard")
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)


class Edition(NamedTuple):
    folder: Path
    app: str
    left_out: tuple[str, ...]
    most_megabytes: int
    most_archived: int | None = None


FULL = Edition(DIST / NAME, "Game Arcade.app", (), 850)
LIGHT = Edition(DIST / f"{NAME}-light", "Game Arcade Light.app", ("torch",), 350, 170)


def _dependencies(
    name: str, found: dict[str, importlib.metadata.Distribution], left_out: tuple[str, ...]
) -> None:
    if name in left_out:
        return
    try:
        package = importlib.metadata.distribution(name)
    except importlib.metadata.PackageNotFoundError:  # it is for another system
        return
    if found.setdefault(package.name, package) is package:
        for requirement in package.requires or ():
            if "extra ==" not in requirement:
                _dependencies(re.split(r"[^\w.-]", requirement)[0], found, left_out)


def copy_licences(edition: Edition) -> None:
    target = edition.folder / "licences"
    packages: dict[str, importlib.metadata.Distribution] = {}
    _dependencies(NAME, packages, edition.left_out)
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


def finish_for_linux(folder: Path) -> None:
    for pattern in (*_STRIPPED, *(f"{name}/**/*.so" for name in _STRIPPED_PACKAGES)):
        for library in (path for path in folder.rglob(pattern) if not path.is_symlink()):
            subprocess.run(["strip", "--strip-unneeded", library], check=True)
    for file in (ICON, SCRIPTS / f"{NAME}.desktop", SCRIPTS / "add-to-menu.sh"):
        shutil.copy(file, folder)
    print(f"It needs glibc {oldest_glibc(folder)} or newer")


def oldest_glibc(folder: Path) -> str:
    programs = [folder / NAME, *folder.rglob("*.so"), *folder.rglob("*.so.*")]
    headers = subprocess.run(["objdump", "-p", *programs], capture_output=True, text=True).stdout
    versions = re.findall(r"GLIBC_(\d+)\.(\d+)", headers)
    return ".".join(max(versions, key=lambda version: [*map(int, version)]))


def archive(edition: Edition) -> Path:
    name = edition.folder.name
    stem = f"{name}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "win32":
        with ZipFile(path := DIST / f"{stem}.zip", "w", ZIP_DEFLATED, compresslevel=9) as zipped:
            for each in sorted(edition.folder.rglob("*")):
                zipped.write(each, each.relative_to(DIST))
        return path
    on_macos = [DIST / edition.app, edition.folder / "licences"]
    path = DIST / f"{stem}.tar.{'xz' if edition is LIGHT else 'gz'}"
    with (
        tarfile.open(path, "w:xz", preset=1)
        if edition is LIGHT
        else tarfile.open(path, "w:gz", compresslevel=3)
    ) as packed:
        for each in on_macos if sys.platform == "darwin" else [edition.folder]:
            packed.add(each, each.name)
    return path


def check_size(path: Path, most_megabytes: int | None) -> None:
    megabytes = sum(each.lstat().st_size for each in (path, *path.rglob("*"))) / 1e6
    print(f"{path}: {megabytes:.0f} MB")
    if most_megabytes and megabytes > most_megabytes:
        sys.exit(f"That is over {most_megabytes} MB. Has a library grown, or is torch a GPU build?")


def freeze(edition: Edition) -> None:
    places = "--distpath", DIST, "--workpath", BUILD / edition.folder.name
    command = sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places
    light = ["--", "--light"] * (edition is LIGHT)
    if subprocess.run([*command, SCRIPTS / f"{NAME}.spec", *light]).returncode:
        sys.exit("PyInstaller has failed; its messages above say why.")
    # Children and a read-only folder would otherwise compile the package at every start.
    unchecked = "--invalidation-mode", "unchecked-hash"
    sources = edition.folder / "_internal" / "game_arcade"
    subprocess.run([sys.executable, "-m", "compileall", "-q", *unchecked, sources], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--light", action="store_true", help="leave torch out")
    edition = LIGHT if parser.parse_args().light else FULL
    if sys.platform == "linux" and not (shutil.which("strip") and shutil.which("objdump")):
        sys.exit("Building needs the programs strip and objdump: install binutils.")
    BUILD.mkdir(exist_ok=True)
    pygame.image.save(drawing("icon", (512, 512)), ICON)
    print("Compiling the kernels, which takes some minutes the first time", flush=True)
    portable_kernels.make(BUILD / "kernels", BUILD / "kernel-cache")
    freeze(edition)
    copy_licences(edition)
    if sys.platform == "linux":
        finish_for_linux(edition.folder)
    for library in _WINDOWS_RUNTIME * (sys.platform == "win32"):
        if not (edition.folder / "_internal" / library).exists():
            sys.exit(f"The build lacks {library}. Install the Visual C++ Redistributable (x64).")
    check_size(edition.folder, edition.most_megabytes)
    check_size(archive(edition), edition.most_archived)


if __name__ == "__main__":
    main()
