"""The page on which runs are picked for one chart, and exported."""

from collections.abc import Callable
from pathlib import Path

from game_arcade.catalog.counts import name_of, so_many
from game_arcade.catalog.roster import roster
from game_arcade.core.curves import KINDS, RESULT, Axis
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import joined, tr, trn
from game_arcade.kit import numbers, widgets
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.layout import REST, down
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage import cards
from game_arcade.storage.curve_files import write_curves, write_tensorboard
from game_arcade.ui.lab import charts
from game_arcade.ui.lab.comparison import COLOURS, Comparison, Runs, grouped
from game_arcade.ui.pages import GamePage, side_and_main
from game_arcade.ui.pictures import save_curves


class ComparePage(GamePage):
    places = ("lab",)

    def load(self) -> None:
        own, bundled = self._read_runs()
        self._list: ListBox[Runs] = ListBox(self._line, clicked=self._tick)
        self._list.show([*own, *bundled])
        job = self.arcade.job
        swept = {plan.group for plan in job.plans} if job else set()
        latest = [runs for runs in own if runs.name in swept]
        self._ticked = latest[: len(COLOURS)] or (own or bundled)[:2]
        self._kind: str = self.page_set.kept.get("curve", RESULT)
        self._axis: Axis = self.page_set.kept.get("axis", charts.CHOSEN_AXES[0])
        self._redraw()

    def page_commands(self) -> list[Command]:
        keys = ("c", "kp_5"), ("a", "kp_multiply"), ("x",), ("p",), ("b",)
        labels = (
            tr("Curve"),
            tr("Axis"),
            tr("Export CSV"),
            tr("Export PNG"),
            tr("Export for TensorBoard"),
        )
        return [
            *self._list.commands(),
            Command("Enter", tr("Tick"), (*ENTER, "space"), self._tick),
            *(
                Command(key[0].upper(), label, key, button.click)
                for key, label, button in zip(keys, labels, self._buttons(), strict=True)
            ),
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event) or super().handle(event)

    def draw_page(self, canvas: Canvas) -> None:
        self._list.draw(canvas, self.draw_side(canvas))
        main, row = down(side_and_main(canvas)[1], REST, 40, gap=16)
        self._comparison.draw(canvas, main)
        widgets.button_row(canvas, row, self._buttons())

    def _read_runs(self) -> tuple[list[Runs], list[Runs]]:
        """The user's, with the latest first; and the bundled ones."""
        own: list[tuple[float, cards.Card]] = []
        bundled: dict[Path, cards.Card] = {}
        for player in roster(self.entry).players:
            if player.folder and player.folder not in bundled:
                try:
                    card = cards.read_card(player.folder)
                    written = (player.folder / cards.CARD_FILE).stat().st_mtime
                except (ArcadeError, OSError) as error:
                    self.arcade.notices.tell(
                        tr("{agent} is left out: {error}.", agent=player.title, error=error)
                    )
                    continue
                if player.bundled:
                    bundled[player.folder] = card.model_copy(update={"name": player.title})
                else:
                    own.append((-written, card))
        return grouped(card for _, card in sorted(own, key=lambda pair: pair[0])), grouped(
            bundled.values()
        )

    def _buttons(self) -> list[Button]:
        return [
            Button(tr("Curve: {title} ›", title=charts.TITLES[self._kind]), self._next_kind),
            Button(
                tr("By {axis_name} ›", axis_name=charts.axis_name(self._axis, "games")),
                self._next_axis,
            ),
            Button(tr("Export CSV"), lambda: self._export(".csv", write_curves)),
            Button(tr("Export PNG"), lambda: self._export(".png", self._write_picture)),
            Button("TensorBoard", lambda: self._export("", write_tensorboard)),
        ]

    def _line(self, runs: Runs) -> Line:
        card = runs.cards[0]
        counts, count = self.entry.method(card.method).counts, card.training.games
        games = so_many(counts, count)
        if count >= 1000:
            games = joined(" ", (numbers.compact(count), name_of(counts)))
        last = (
            trn("{count} seed", "{count} seeds", count=len(runs.cards))
            if len(runs.cards) > 1
            else card.rules
        )
        return Line(
            runs.name,
            tr("{} · {} · {}", card.method, games, last),
            any(each is runs for each in self._ticked),
        )

    def _tick(self) -> None:
        if (runs := self._list.item) is None:
            return
        if any(each is runs for each in self._ticked):
            self._ticked = [each for each in self._ticked if each is not runs]
        elif len(self._ticked) < len(COLOURS):
            self._ticked.append(runs)
        else:
            self.arcade.notices.flash(
                tr("The chart holds {count} runs; untick one first", count=len(COLOURS))
            )
        self._redraw()

    @property
    def _cards(self) -> list[cards.Card]:
        return [card for runs in self._ticked for card in runs.cards]

    def _next_kind(self) -> None:
        """Among those that a ticked run has."""
        known = {RESULT, *(name for card in self._cards for name in card.training.traces)}
        at = KINDS.index(self._kind) + 1
        self._kind = next(each for each in KINDS[at:] + KINDS[:at] if each in known)
        self._redraw()

    def _next_axis(self) -> None:
        axes = charts.CHOSEN_AXES
        self._axis = axes[(axes.index(self._axis) + 1) % len(axes)]
        self._redraw()

    def _redraw(self) -> None:
        self.page_set.kept.update(curve=self._kind, axis=self._axis)
        self._comparison = Comparison(self.entry, self._ticked, self._kind, self._axis)

    def _write_picture(self, path: Path, agents: list[cards.Card], axis: Axis) -> None:
        save_curves(path, self.entry, agents, self._kind, axis)

    def _export(self, suffix: str, write: Callable[[Path, list[cards.Card], Axis], None]) -> None:
        if self._ticked:
            stem = f"{self.entry.name}-{'curves' if suffix else 'tensorboard'}"
            self.arcade.export(stem, suffix, lambda path: write(path, self._cards, self._axis))
        else:
            self.arcade.notices.flash(tr("Tick a run first"))
