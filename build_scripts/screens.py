"""Draws every screen in mid-game, in each theme, size and language, and checks that it can be read.

python -m build_scripts.screens FOLDER [--only WORD] [--size 1280x800] [--theme dark]
    [--language pl]
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

import pygame

from build_scripts import legibility
from build_scripts.acts import fresh_arcade
from build_scripts.screen_tour import TOURS
from game_arcade.kit import speech, theme
from game_arcade.kit.canvas import Canvas
from game_arcade.storage import languages
from game_arcade.ui.robot import Robot

SIZES = ("960x600", "1024x768", "1920x1080", "2560x1080", "3840x2160")
THEMES: dict[str, dict[str, object]] = {
    "dark": {"theme": "dark"},
    "light": {"theme": "light"},
    "dark-colour-blind": {"theme": "dark", "colour_blind": True},
    "light-colour-blind": {"theme": "light", "colour_blind": True},
}


def looks(
    robot: Robot, sizes: Iterable[str], themes: Iterable[str], codes: Iterable[str] = ("en",)
) -> Iterator[tuple[str, Canvas, list[str]]]:
    """The screen that is up, in each look: its name, its picture and its faults."""
    usual = robot.app.arcade.config.look
    for code, name, size in product(codes, themes, sizes):
        speech.follow(code)
        theme.wear(usual.model_copy(update=THEMES[name]))
        surface = pygame.Surface([int(side) for side in size.split("x")])
        canvas = robot.app.compose(surface)
        yield f"{code}-{name}-{size}", canvas, list(legibility.faults(canvas))
    theme.wear(usual)
    speech.follow(robot.app.arcade.config.language)
    robot.app.draw()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="append", choices=TOURS)
    parser.add_argument("--size", action="append")
    parser.add_argument("--theme", action="append", choices=THEMES)
    parser.add_argument("--language", action="append", choices=languages.codes())
    options, pictures, found = parser.parse_args(), 0, 0
    options.folder.mkdir(parents=True, exist_ok=True)
    for tour in options.only or TOURS:
        with fresh_arcade() as robot:
            for screen in TOURS[tour](robot):
                for look, canvas, faults in looks(
                    robot,
                    options.size or SIZES,
                    options.theme or THEMES,
                    options.language or ["en"],
                ):
                    pygame.image.save(
                        canvas.surface, options.folder / f"{tour}-{screen}-{look}.jpg"
                    )
                    pictures, found = pictures + 1, found + len(faults)
                    for fault in faults:
                        print(f"{tour} {screen}, {look}: {fault}")
    print(f"{pictures} pictures, {found} faults")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
