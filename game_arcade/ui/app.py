"""The window and its frame loop."""

import gc
import logging
import os
import signal
import time
from typing import Self

import pygame

from game_arcade.core.errors import ArcadeError
from game_arcade.storage.config import Config
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.icon import make_icon
from game_arcade.ui.kit import fonts, theme
from game_arcade.ui.kit.canvas import WIDTH, Canvas, Point
from game_arcade.ui.kit.events import Dropped, Event, PointerDown, PointerMove, Press, Translator
from game_arcade.ui.kit.scene import MARGIN, Command, draw_key_line
from game_arcade.ui.scenes.home import HomeScene

TITLE = "Game Arcade"
FIRST_FRAME_MESSAGE = "The first frame is on screen"
SMALLEST_WINDOW = (960, 600)
# On Windows the loop stands still while the window is dragged, and play must not leap afterwards.
_LONGEST_STEP_SECONDS = 0.1
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


class App:
    """Use it in a `with` block. It starts on the home screen."""

    def __init__(self, config: Config, *, visible: bool = True) -> None:
        self.window = _open_window(config, visible=visible)
        self.arcade = Arcade(config)
        self.arcade.push(HomeScene(self.arcade))
        self.canvas = Canvas.centred_on(self.window.get_surface())
        self.frames = 0
        self._translator = Translator()
        self._pointer: Point | None = None
        self._full_screen = False
        self._clock = pygame.Clock()
        self._last_frame = time.perf_counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.arcade.close()
        self.window.destroy()
        fonts.forget()
        pygame.quit()

    def run(self) -> None:
        # SDL would turn these into a click on the close button, which asks about a training run.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.arcade.quit())
        while not self.arcade.done:
            self.tick()

    def tick(self) -> float:
        """One frame in real time. Gives the seconds that its work took."""
        began = time.perf_counter()
        seconds, self._last_frame = began - self._last_frame, began
        self.frame(min(seconds, _LONGEST_STEP_SECONDS))
        work = time.perf_counter() - began
        self._clock.tick(self.arcade.config.window.fps)
        return work

    def frame(self, seconds: float) -> None:
        if self.frames == 1:
            self.arcade.warm_up()
            gc.freeze()  # or each full collection would walk all imported modules, and cost a frame
        for raw in pygame.event.get():
            if raw.type == pygame.QUIT:
                self.arcade.request_quit()
            elif raw.type == pygame.WINDOWLEAVE:
                self._pointer = None
            elif event := self._translator.translate(raw, self._to_layout):
                self._dispatch(event)
        self.arcade.update(seconds)
        self.arcade.scenes[-1].update(seconds)
        self._draw()
        if self.frames == 0:
            logging.getLogger(__name__).info(FIRST_FRAME_MESSAGE)
        self.frames += 1

    def _to_layout(self, point: Point) -> Point:
        # On a high-density display the pointer is reported in points, which are several pixels.
        density = self.canvas.surface.width / self.window.size[0]
        return self.canvas.to_layout((point[0] * density, point[1] * density))

    def _commands(self) -> list[Command]:
        sound = "Unmute" if self.arcade.speaker.muted else "Mute"
        return [
            *self.arcade.scenes[-1].commands(),
            Command("M", sound, ("m",), self.arcade.toggle_sound),
            Command("", "Full screen", ("f11",), self._toggle_full_screen),
        ]

    def _dispatch(self, event: Event) -> None:
        scene = self.arcade.scenes[-1]
        if isinstance(event, Dropped):
            self.arcade.import_agent(event.path)
        if isinstance(event, PointerMove | PointerDown):
            self._pointer = event.at
        if not (self._click(event) or scene.handle(event)) and isinstance(event, Press):
            for command in self._commands():
                if event.key in command.keys and command.run:
                    if command.repeats or not event.repeat:
                        command.run()
                    break
        if scene is not self.arcade.scenes[-1]:
            self.canvas.hotspots.clear()  # they belong to the scene that was drawn

    def _click(self, event: Event) -> bool:
        if isinstance(event, PointerDown):
            for hotspot in reversed(self.canvas.hotspots):
                if hotspot.box.collidepoint(event.at):
                    hotspot.click()
                    return True
        return False

    def _draw(self) -> None:
        self.canvas = canvas = Canvas.centred_on(self.window.get_surface())
        canvas.surface.fill(theme.BACKGROUND)
        scenes = self.arcade.scenes
        ground = max(at for at, scene in enumerate(scenes) if not scene.floats)
        for scene in scenes[ground:]:
            if scene.floats:
                canvas.veil(None, theme.WELL, 0.75)
                canvas.hotspots.clear()
            canvas.pointer = self._pointer if scene is scenes[-1] else None
            scene.draw(canvas)
        draw_key_line(canvas, self._commands())
        if (job := self.arcade.job) and job.running:
            at = WIDTH - MARGIN, 12
            canvas.text(f"{job.plan.name} · {job.status}", at, theme.TINY, theme.AI, "right")
        self.arcade.notices.draw(canvas)
        self.window.flip()

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()


def _open_window(config: Config, *, visible: bool) -> pygame.Window:
    # SDL falls back on a driver that shows nothing, unless that is what the user asked for.
    needs_display = visible and "SDL_VIDEODRIVER" not in os.environ
    try:
        pygame.display.init()
        if needs_display and pygame.display.get_driver() in _INVISIBLE_DRIVERS:
            raise pygame.error("no display was found")
        if pygame.display.get_driver() == "x11":
            # Frames are drawn in memory. Showing one through OpenGL gains nothing, and costs
            # 10 ms where OpenGL is emulated. Other drivers have no other way.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
        size = config.window.width, config.window.height
        if pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
            size = min(size[0], desktop_width), min(size[1], desktop_height)
        window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        pygame.quit()
        raise ArcadeError(
            f"cannot open a window: {error}. The commands train, eval, analyse and agents need none"
        ) from error
    window.minimum_size = SMALLEST_WINDOW
    pygame.font.init()
    window.set_icon(make_icon(128))
    pygame.key.set_repeat(350, 70)
    return window
