"""Makes the README's animation and its picture of each game, from the acts of the demo."""

import pygame
from PIL import Image

from build_scripts.acts import fresh_arcade, play_act
from game_arcade.registry import GAMES
from game_arcade.storage import paths
from game_arcade.ui.robot import Robot

_SEED, _STEP_SECONDS, _FRAMES_A_GAME = 3, 0.06, 45
_STILL_SIZE, _MOVING_SIZE = (1200, 750), (720, 450)
_FRAMES_AFTER_THE_END, _STILL_AT = 14, 0.55


def _frames(robot: Robot, game: int) -> tuple[list[Image.Image], list[Image.Image]]:
    """All of an act's, and those in which the first seat shows what it thinks."""
    frames, thoughtful, ended = [], [], 0
    for demo in play_act(robot, game, _SEED, _STEP_SECONDS):
        robot.app.draw()
        surface = pygame.transform.smoothscale(robot.app.canvas.surface, _STILL_SIZE)
        frames.append(Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")))
        if (session := demo.table.session).thought() and not session.mover():
            thoughtful.append(frames[-1])
        if (ended := ended + demo.act_is_over) == _FRAMES_AFTER_THE_END:
            break
    return frames, thoughtful


def main() -> None:
    folder, film = paths.shipped("docs", "pictures"), []
    with fresh_arcade() as robot:
        for number, entry in enumerate(GAMES):
            frames, stills = _frames(robot, number)
            stills[round(_STILL_AT * len(stills))].save(folder / f"{entry.name}.webp", quality=88)
            film += [frame.resize(_MOVING_SIZE) for frame in frames[-_FRAMES_A_GAME:]]
    film[0].save(
        folder / "arcade.webp",
        save_all=True,
        append_images=film[1:],
        duration=round(1000 * _STEP_SECONDS),
        quality=60,
    )


if __name__ == "__main__":
    main()
