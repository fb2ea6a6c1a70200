"""The settings for how keys move a piece, with a well to try them in."""

from collections.abc import Mapping

from game_arcade.core.label import tr
from game_arcade.core.rng import fresh_seed
from game_arcade.games.tetris.desktop.bench import TetrisBench
from game_arcade.games.tetris.entry.controls import HANDLING_ROWS
from game_arcade.games.tetris.rules.modern import Modern
from game_arcade.games.tetris.rules.state import Placement
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.desktop import Tabs
from game_arcade.kit.events import Event, FocusLost, PointerDown, pressed
from game_arcade.kit.layout import REST, Share, across, page
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.settings_form import SettingsForm
from game_arcade.kit.shell import Shell

_HIGHEST_STACK = 14


class HandlingPage(Scene):
    def __init__(self, arcade: Shell, tabs: Tabs | None = None) -> None:
        self._arcade, self._tabs, self._game = arcade, tabs, Modern("modern")
        self._settings = SettingsForm(arcade, HANDLING_ROWS)
        self.bench, self._state = (
            TetrisBench(self._game, arcade.config, self._place),
            self._game.start(fresh_seed()),
        )
        self.bench.show(self._game.view(self._state, 0))
        self._well = Box()

    @property
    def places(self) -> tuple[str, ...]:
        return (self._game.name,) * self.bench.live

    @property
    def pad_keys(self) -> Mapping[str, str]:
        return {**self.bench.pad_keys, "start": "tab"} if self.bench.live else {}

    def commands(self) -> list[Command]:
        live = self.bench.live
        return [
            *(
                self.bench.keys()
                if live
                else [Command("↑↓", tr("Setting")), Command("←→", tr("Change"))]
            ),
            Command(
                "Tab",
                tr("Back to the settings") if live else tr("Try them"),
                ("tab", "kp_multiply"),
                self._swap,
            ),
            *([self._tabs.next_page("F2", "f2")] if self._tabs else []),
            Command("Esc", tr("Back"), ("escape",), self._swap if live else self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        if (
            isinstance(event, PointerDown)
            and bool(self._well.collidepoint(event.at)) != self.bench.live
        ):
            self._swap()
        if pressed(event, "tab"):
            return False
        return self.bench.handle(event) if self.bench.live else self._settings.form.handle(event)

    def update(self, seconds: float) -> None:
        self.bench.controller.handling = getattr(self._arcade.config, self._game.name)
        self.bench.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._tabs:
            self._tabs.draw_header(canvas)
        else:
            widgets.header(canvas, tr("Key timing"), self._arcade.pop)
        form, self._well = across(page(canvas), Share(1.36), REST)
        self._settings.draw(canvas, form)
        inside = widgets.panel(canvas, self._well, tr("Try it here"))
        self.bench.draw(canvas, Box(inside.x, inside.y + 4, inside.w, inside.h - 54))
        text = (
            tr("The keys move the piece now.")
            if self.bench.live
            else tr("Press Tab or click here to try the settings.")
        )
        canvas.text(text, (inside.centerx, inside.bottom - 22), theme.BODY, theme.QUIET, "centre")
        if self.bench.live:
            widgets.focus_ring(canvas, self._well, widgets.PANEL_RADIUS)

    def _swap(self) -> None:
        self.bench.live = not self.bench.live
        self.bench.handle(FocusLost())

    def _place(self, placement: Placement) -> None:
        self._state = self._game.apply(self._state, placement)
        if len(self._state.rows) > _HIGHEST_STACK:
            self._state = self._state._replace(rows=())
        self.bench.show(self._game.view(self._state, 0))
