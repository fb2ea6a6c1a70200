"""The frame of a screen that shows one step after another, by hand or at a chosen pace."""

from abc import abstractmethod

from game_arcade.catalog.entries import GameEntry
from game_arcade.core import sights
from game_arcade.core.game import AnyGame
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.bindings import SPACE
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, RIGHT
from game_arcade.kit.layout import MARGIN, REST, down, page
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.lab.steps.regrets import RegretsPicture
from game_arcade.ui.lab.steps.sweep import draw_sweep
from game_arcade.ui.lab.steps.tree import draw_tree
from game_arcade.ui.lab.steps.update import draw_update

_PACES = (0.5, 1, 2, 5, 10, 30)
"""Steps a second."""


class PacedScene(Scene):
    places = ("steps",)
    title: str

    def __init__(self, arcade: Arcade, entry: GameEntry, game: AnyGame) -> None:
        self.arcade, self.entry, self.game = arcade, entry, game
        self.playing, self._pace, self._waited = False, _PACES.index(2), 0.0
        self._regrets = RegretsPicture()

    @property
    @abstractmethod
    def sight(self) -> sights.Sight | None: ...

    @property
    @abstractmethod
    def over(self) -> bool:
        """There is no further step."""

    @abstractmethod
    def step(self) -> None:
        """It does nothing while the last one is awaited."""

    @abstractmethod
    def status(self) -> str: ...

    @abstractmethod
    def waiting_text(self) -> str: ...

    @abstractmethod
    def own_controls(self) -> list[tuple[tuple[str, ...], Button]]:
        """Each with its keys, of which the first is a letter."""

    def commands(self) -> list[Command]:
        step, play, _ = self._buttons()
        choosing = self._regrets.commands() if isinstance(self.sight, sights.Regrets) else []
        return [
            Command(
                "Enter" * (not self.over), step.label, (*ENTER, *RIGHT), step.click, repeats=True
            ),
            Command(SPACE * (not self.over), play.label, ("space", "kp_0"), play.click),
            *choosing[:1],
            Command("Esc", tr("Back"), ("escape", "kp_period"), self.arcade.pop),
            *(
                Command(keys[0].upper() * bool(b.click), b.label, keys, b.click)
                for keys, b in self.own_controls()
            ),
            Command(
                "+", tr("Faster"), ("equals", "kp_plus"), lambda: self._set_pace(self._pace + 1)
            ),
            Command(
                "−", tr("Slower"), ("minus", "kp_minus"), lambda: self._set_pace(self._pace - 1)
            ),
            *choosing[1:],
        ]

    def update(self, seconds: float) -> None:
        self._waited += seconds
        self.playing &= not self.over
        if self.playing and self._waited >= 1 / _PACES[self._pace]:
            self._waited = 0.0
            self.step()

    def draw(self, canvas: Canvas) -> None:
        left, right = (
            widgets.header(canvas, self.title, self.arcade.pop) + 24,
            canvas.size[0] - MARGIN,
        )
        canvas.text(
            self.status(), (right, widgets.HEADER_Y), theme.BODY, theme.QUIET, "right", right - left
        )
        picture, row = down(page(canvas), REST, 40, gap=16)
        self._draw_sight(canvas, picture)
        widgets.button_row(
            canvas, row, [*self._buttons(), *(each for _, each in self.own_controls())]
        )

    def _draw_sight(self, canvas: Canvas, box: Box) -> None:
        match sight := self.sight:
            case sights.Update():
                draw_update(canvas, box, self.entry, self.game, sight)
            case sights.Sweep():
                draw_sweep(canvas, box, self.entry, self.game, sight)
            case sights.SearchTree():
                draw_tree(canvas, box, self.entry, self.game, sight)
            case sights.Regrets():
                self._regrets.draw(canvas, box, self.entry, self.game, sight)
            case None:
                inside = widgets.panel(canvas, box)
                canvas.paragraph(self.waiting_text(), inside.center, inside.w, align="centre")

    def _buttons(self) -> list[Button]:
        going = not self.over
        return [
            Button(tr("Next step"), self._step_by_hand if going else None, main=going),
            Button(
                tr("Pause") if self.playing else tr("Play slowly"), self._toggle if going else None
            ),
            Button(
                tr("{pace:g} a second ›", pace=_PACES[self._pace]),
                self._next_pace if going else None,
            ),
        ]

    def _step_by_hand(self) -> None:
        self.playing = False
        self.step()

    def _toggle(self) -> None:
        self.playing = not self.playing

    def _next_pace(self) -> None:
        self._set_pace((self._pace + 1) % len(_PACES))

    def _set_pace(self, pace: int) -> None:
        self._pace = min(max(0, pace), len(_PACES) - 1)
