"""The frame loop: input, the top scene, drawing, and getting over a scene's error."""

import gc
import logging
import signal
import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import Self

import pygame

from game_arcade.core.label import tr
from game_arcade.kit import fonts, gamepad, theme
from game_arcade.kit.bindings import Bindings, cap_of, keys_on
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.events import (
    Dropped,
    Event,
    PointerDown,
    PointerMove,
    Press,
    Release,
    Shortcut,
    Translator,
    Typed,
)
from game_arcade.kit.help import HelpScene
from game_arcade.kit.key_line import draw_key_line, key_line_end, main_keys
from game_arcade.kit.layout import MARGIN
from game_arcade.kit.painting import Painter
from game_arcade.kit.scene import Command, Ribbon
from game_arcade.kit.tips import draw_ribbon
from game_arcade.registry import KEY_ACTIONS
from game_arcade.storage import agent_files
from game_arcade.storage.config import Config
from game_arcade.storage.logs import log_path
from game_arcade.ui import clipboard
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.doubles import Doubles
from game_arcade.ui.home import HomeScene
from game_arcade.ui.opening import open_file, open_pasted
from game_arcade.ui.window import open_window, present

FIRST_FRAME_MESSAGE = tr("The first frame is on screen")
# On Windows the loop stands still while the window is dragged, and play must not leap afterwards.
_LONGEST_STEP_SECONDS = 0.1
_DOZE_AFTER_SECONDS, _DOZING_STEP_SECONDS, _WAKING_STEP_SECONDS = 1.5, 0.25, 0.02
_SURFACE_LOST = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
_MOST_ERRORS_IN_A_ROW = 3
_LONGEST_WAIT_FOR_A_THREAD = 0.0003  # in seconds; Python's own is a third of a frame
_CHANGE_NOTHING = (PointerMove, Release)


class App:
    """Use it in a `with` block. It starts on the home screen."""

    def __init__(self, config: Config, *, visible: bool = True) -> None:
        self.window = open_window(config, visible=visible)
        self.arcade = Arcade(config)
        self.arcade.push(HomeScene(self.arcade))
        self.canvas = Canvas.for_window(self.window.get_surface())
        self._painter = Painter()
        self.frames = self._errors = 0
        self._translator, self._gamepads = Translator(), gamepad.Gamepads()
        self.doubles = Doubles()
        self._bindings: tuple[object, Bindings] | None = None
        self._pointer: Point | None = None
        self._typing_at: Box | None = None
        self._full_screen = False
        self._clock = pygame.Clock()
        self._last_frame = self._last_stir = time.perf_counter()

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
        self.careful_tick()
        self.arcade.preparation.start()
        while not self.arcade.done:
            self.careful_tick()

    def careful_tick(self) -> None:
        """An error in a screen leads home, unless the home screen itself keeps failing."""
        try:
            self.tick()
            self._errors = 0
        except Exception:
            logging.getLogger(__name__).exception("Unexpected error")
            self._errors += 1
            if self._errors > _MOST_ERRORS_IN_A_ROW:
                raise
            self._painter.forget()
            self.arcade.close_scenes(keep=1)
            self.canvas.hotspots.clear()
            self.arcade.notices.tell(
                tr(
                    "Something went wrong. Your game is kept. The details: {path}",
                    path=log_path("arcade"),
                )
            )
            self.arcade.scenes[0].uncover()

    def tick(self) -> float:
        """One frame in real time, unless the screen dozes. Gives the seconds that its work took."""
        began = time.perf_counter()
        seconds, dozing = began - self._last_frame, began - self._last_stir > _DOZE_AFTER_SECONDS
        if woken := pygame.event.peek():
            self._last_stir = began
        if woken or not dozing or seconds > _DOZING_STEP_SECONDS:
            longest = 2 * _DOZING_STEP_SECONDS if dozing else _LONGEST_STEP_SECONDS
            self._last_frame = began
            self.frame(min(seconds, _WAKING_STEP_SECONDS if dozing and woken else longest))
        work = time.perf_counter() - began
        self._clock.tick(self.arcade.config.window.fps)
        return work

    def frame(self, seconds: float, *, draw: bool = True) -> None:
        if self.frames == 1:
            self.arcade.warm_up()
            self._gamepads.start()
            sys.setswitchinterval(_LONGEST_WAIT_FOR_A_THREAD)
            gc.freeze()  # or each full collection would walk all imported modules, and cost a frame
        for raw in pygame.event.get():
            if raw.type == pygame.QUIT:
                self.arcade.request_quit()
            elif raw.type in _SURFACE_LOST:
                self._painter.forget()
            elif raw.type == pygame.WINDOWLEAVE:
                self._pointer = None
            elif event := self._translator.translate(raw, self._to_layout):
                self._dispatch(self._rebound(event))
            else:
                for event in self._gamepads.translate(raw, self.arcade.scenes[-1].pad_keys):
                    self._dispatch(event)
        for event in self._gamepads.update(seconds, self.arcade.scenes[-1].pad_keys):
            self._dispatch(event)
        self.doubles.update(seconds)
        self._follow_full_screen()
        self.arcade.update(seconds)
        *covered, top = self.arcade.scenes
        for scene in covered:
            scene.update_covered(seconds)
        top.update(seconds)
        if draw:
            self.draw()
        if self.frames == 0:
            logging.getLogger(__name__).info(FIRST_FRAME_MESSAGE)
        self.frames += 1

    def commands(self) -> list[Command]:
        sound = tr("Unmute") if self.arcade.speaker.muted else tr("Mute")
        scene = self.arcade.scenes[-1]
        return [
            *scene.commands(),
            *[Command("F1", tr("Help and all keys"), ("f1",), self._help)] * (not scene.floats),
            Command("", sound, ("m",), self.arcade.toggle_sound),
            Command("", tr("Full screen"), ("f11",), self._toggle_full_screen),
        ]

    def _to_layout(self, point: Point) -> Point:
        # On a high-density display the pointer is reported in points, which are several pixels.
        density = self.canvas.surface.width / self.window.size[0]
        return self.canvas.to_layout((point[0] * density, point[1] * density))

    def _current_bindings(self) -> Bindings | None:
        scene, config = self.arcade.scenes[-1], self.arcade.config
        if scene.takes_raw_keys:
            return None
        if not self._bindings or self._bindings[0] != (config.keys, scene.places):
            self._bindings = (
                (config.keys, scene.places),
                Bindings(KEY_ACTIONS, config.keys, scene.places),
            )
        return self._bindings[1]

    def _rebound(self, event: Event) -> Event:
        if isinstance(event, Press | Release) and (bindings := self._current_bindings()):
            if isinstance(event, Press):
                event = replace(event, printed=bindings.printed_meaning(event))
            return replace(event, key=bindings.meaning(event.key))
        return event

    def _dispatch(self, event: Event) -> None:
        scene = self.arcade.scenes[-1]
        if self.doubles.drops(event, self.arcade.scenes):
            return
        if isinstance(event, PointerMove | PointerDown):
            self._pointer = event.at
        if isinstance(event, Dropped):
            if not scene.handle(event):
                self._open(event.path)
        elif isinstance(event, Shortcut):
            self._use_clipboard(event)
        elif not (self._click(event) or scene.handle(event)) and isinstance(event, Press):
            menu = Command("", "", (gamepad.MENU,), self.arcade.pop if scene.floats else self._menu)
            for command in (*self.commands(), menu):
                if (event.printed or event.key) in command.keys and command.run:
                    if command.repeats or not event.repeat:
                        command.run()
                    break
        if scene is not self.arcade.scenes[-1] or not isinstance(event, _CHANGE_NOTHING):
            self.canvas.hotspots = []  # they belong to what was drawn, which may have changed

    def _use_clipboard(self, shortcut: Shortcut) -> None:
        if shortcut.copies:
            clipboard.copy(self.arcade, position=shortcut.shift)
        elif (scene := self.arcade.scenes[-1]).takes_raw_keys:
            scene.handle(Typed(clipboard.pasted_text()))
        else:
            open_pasted(self.arcade)

    def _open(self, path: Path) -> None:
        if path.suffix.lower() == agent_files.SUFFIX:
            self.arcade.import_agent(path)
        elif path.suffix.lower() == ".py":
            self.arcade.notices.tell(
                tr("Open a game first, then drop the agent's file on its table.")
            )
        else:
            open_file(self.arcade, path)

    def _menu(self) -> None:
        """The commands that no direction stands for."""
        offered = {c.label: c.run for c in self.commands() if c.run and (c.cap or not c.repeats)}
        options = [Option(label, "", run) for label, run in offered.items() if label]
        self.arcade.push(Picker(self.arcade.pop, tr("What now?"), options))

    def _click(self, event: Event) -> bool:
        if isinstance(event, PointerDown):
            for hotspot in reversed(self.canvas.hotspots):
                if hotspot.box.collidepoint(event.at):
                    hotspot.click()
                    return True
        return False

    def _help(self) -> None:
        scene, commands = self.arcade.scenes[-1], self.commands()
        described = {key for each in commands if each.cap for key in keys_on(each.cap)}
        keys = [
            each if each.cap else replace(each, cap=cap_of(each.keys[0]))
            for each in commands
            if each.cap or (each.run and each.keys and each.keys[0] not in described)
        ]
        keys = [each for each in self._as_bound(keys) if "f1" not in each.keys]
        self.arcade.push(HelpScene(self.arcade.pop, scene.help_pages(), keys))

    def _as_bound(self, commands: list[Command]) -> list[Command]:
        return [replace(each, cap=self._cap(each.cap)) for each in commands]

    def _cap(self, usual: str) -> str:
        return bindings.cap(usual) if usual and (bindings := self._current_bindings()) else usual

    def draw(self) -> None:
        self.canvas = canvas = self.compose(self.window.get_surface())
        self._follow_caret(canvas)
        if patches := self._painter.show(canvas.surface, canvas.strokes or []):
            present(self.window, patches)
            if not self.arcade.scenes[-1].stands_still:
                self._last_stir = time.perf_counter()

    def _follow_caret(self, canvas: Canvas) -> None:
        """An input method opens at the caret. Without one it is off, or it would take the keys."""
        if canvas.typing_at == self._typing_at:
            return
        if self._typing_at is None:
            pygame.key.start_text_input()
        self._typing_at = canvas.typing_at
        if canvas.typing_at is None:
            pygame.key.stop_text_input()
        else:
            density = canvas.surface.width / self.window.size[0]
            pygame.key.set_text_input_rect(
                [side / density for side in canvas.area(canvas.typing_at)]
            )

    def compose(self, surface: pygame.Surface) -> Canvas:
        """The strokes of a frame, which are yet to be painted."""
        canvas, scenes = Canvas.for_window(surface), self.arcade.scenes
        ground = max(at for at, scene in enumerate(scenes) if not scene.floats)
        for scene in scenes[ground:]:
            if scene.floats:
                canvas.typing_at = None
                canvas.hotspots.clear()
                canvas.lines_written.clear()
            if scene.floats and scene.dims:
                canvas.veil(None, theme.WELL, 0.75)
            canvas.pointer = self._pointer if scene is scenes[-1] else None
            scene.draw(canvas)
        self._draw_bottom_line(canvas)
        if doings := self.arcade.background:
            canvas.text(doings, (canvas.size[0] - MARGIN, 12), theme.TINY, theme.AI, "right")
        return canvas

    def _draw_bottom_line(self, canvas: Canvas) -> None:
        commands = self._as_bound(main_keys(self.commands()))
        ribbon, taken = self.arcade.scenes[-1].ribbon(), key_line_end(canvas, commands)
        notice = self.arcade.notices.place(canvas, 0 if ribbon else taken)
        if ribbon and not notice:
            (way_out,) = self._as_bound([ribbon.way_out])
            draw_ribbon(canvas, Ribbon(self._cap(ribbon.cap), ribbon.text, way_out))
        elif not (notice and (ribbon or notice.x < taken - 1)):
            draw_key_line(canvas, commands)
        if notice:
            self.arcade.notices.draw(canvas, notice)

    def _toggle_full_screen(self) -> None:
        self.arcade.set("window", "full_screen", not self.arcade.config.window.full_screen)

    def _follow_full_screen(self) -> None:
        if self._full_screen != (wanted := self.arcade.config.window.full_screen):
            self._full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
