"""Several runs on one chart."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game_arcade.catalog.roster import roster
from game_arcade.core.errors import ArcadeError
from game_arcade.kit import numbers, widgets
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.layout import REST, down
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage import cards
from game_arcade.storage.curve_files import write_curves
from game_arcade.ui.lab.charts import COLOURS, CURVES, draw_comparison
from game_arcade.ui.pages import GamePage, side_and_main
from game_arcade.ui.pictures import save_curves


class ComparePage(GamePage):
    places = ("lab",)

    def load(self) -> None:
        runs: dict[Path, cards.Card] = {}
        for player in sorted(roster(self.entry).players, key=lambda player: player.bundled):
            if player.folder and player.folder not in runs:
                try:
                    card = cards.read_card(player.folder)
                except (ArcadeError, OSError) as error:
                    self.arcade.notices.tell(f"{player.title} is left out: {error}.")
                    continue
                runs[player.folder] = card.model_copy(update={"name": player.title})
        self._list: ListBox[cards.Card] = ListBox(self._line, clicked=self._tick)
        self._list.show(list(runs.values()))
        self._ticked, self._curve = list(runs.values())[:2], 0

    def page_commands(self) -> list[Command]:
        return [
            *self._list.commands(),
            Command("Enter", "Tick", (*ENTER, "space"), self._tick),
            Command("C", "Curve", ("c", "kp_5"), lambda: self._show_curve(self._curve + 1)),
            Command("X", "Export CSV", ("x",), self._export_csv),
            Command("P", "Export PNG", ("p",), self._export_png),
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event) or super().handle(event)

    def draw_page(self, canvas: Canvas) -> None:
        self._list.draw(canvas, self.draw_side(canvas))
        main, row = down(side_and_main(canvas)[1], REST, 40, gap=16)
        curve = list(CURVES)[self._curve]
        draw_comparison(canvas, main, self.entry, self._ticked, curve)
        buttons = [
            Button(label, partial(self._show_curve, at), chosen=at == self._curve)
            for at, label in enumerate(CURVES.values())
        ]
        buttons += [Button("Export CSV", self._export_csv), Button("Export PNG", self._export_png)]
        widgets.button_row(canvas, row, buttons)

    def _line(self, card: cards.Card) -> Line:
        note = f"{card.method} · {card.rules} · {numbers.clock(card.training.seconds)}"
        return Line(card.name, note, any(each is card for each in self._ticked))

    def _tick(self) -> None:
        if (card := self._list.item) is None:
            return
        if any(each is card for each in self._ticked):
            self._ticked = [each for each in self._ticked if each is not card]
        elif len(self._ticked) < len(COLOURS):
            self._ticked.append(card)
        else:
            self.arcade.notices.flash(f"The chart holds {len(COLOURS)} runs; untick one first")

    def _show_curve(self, number: int) -> None:
        self._curve = number % len(CURVES)

    def _export_csv(self) -> None:
        self._export(".csv", lambda path: write_curves(path, self._ticked))

    def _export_png(self) -> None:
        curve = list(CURVES)[self._curve]
        self._export(".png", lambda path: save_curves(path, self.entry, self._ticked, curve))

    def _export(self, suffix: str, write: Callable[[Path], None]) -> None:
        if self._ticked:
            self.arcade.export(f"{self.entry.name}-curves", suffix, write)
        else:
            self.arcade.notices.flash("Tick a run first")
