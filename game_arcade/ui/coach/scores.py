"""Best scores, by mode and agent. Helped scores stand apart."""

from functools import partial
from typing import NamedTuple

from game_arcade.catalog.outside import short_name
from game_arcade.catalog.roster import roster
from game_arcade.core.label import dated, joined, tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import DOWN, UP, Event, Scroll
from game_arcade.kit.frame.controls import score_text
from game_arcade.kit.layout import page
from game_arcade.kit.scene import Command
from game_arcade.storage.history import Tally
from game_arcade.ui.pages import GamePage

_ROWS = 13
_ROW_HEIGHT = 44
_MODE_X, _AGENT_X = 62, 360
_BEST_X = {False: 700, True: 1030}
"""By whether the score was helped."""
_TALLY_X = 620


def tally_text(tally: Tally) -> str:
    return tr(
        "{won:,} won · {drawn:,} drawn · {lost:,} lost",
        won=tally.won,
        drawn=tally.drawn,
        lost=tally.lost,
    )


class _Row(NamedTuple):
    mode: str
    agent: str
    bests: dict[bool, tuple[str, str]]
    """By whether it was helped: a figure and a note."""
    tally: str = ""


class ScoresPage(GamePage):
    def page_commands(self) -> list[Command]:
        return [
            Command(
                "↑↓" * (len(self._rows) > _ROWS), tr("Scroll"), DOWN, partial(self._scroll, 1), True
            ),
            Command("", tr("Scroll up"), UP, partial(self._scroll, -1), repeats=True),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self._scroll(event.lines)
        return super().handle(event)

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_game_choice(canvas, Box(330, widgets.HEADER_Y - 20, 276, 40))
        box = page(canvas)
        widgets.panel(canvas, box)
        if not self._rows:
            text = tr("Play a game of {game}, and your record shows here.", game=self.entry.title)
            canvas.text(text, box.center, theme.LEAD, theme.QUIET, "centre")
            return
        for caption, x in ((tr("MODE"), _MODE_X), (tr("AI"), _AGENT_X)):
            canvas.text(caption, (x, 116), theme.CAPTION, theme.QUIET)
        if any(row.bests for row in self._rows):
            for caption, x in zip(
                (tr("RECORD"), tr("RECORD WITH HELP")), _BEST_X.values(), strict=True
            ):
                canvas.text(caption, (x, 116), theme.CAPTION, theme.QUIET, "right")
        for number, row in enumerate(self._rows[self._first : self._first + _ROWS]):
            y = 162 + number * _ROW_HEIGHT
            canvas.fill(Box(_MODE_X, y - _ROW_HEIGHT / 2, box.w - 44, 1), theme.CONTROL)
            canvas.text(row.mode, (_MODE_X, y), theme.STRONG)
            canvas.text(row.agent, (_AGENT_X, y), theme.BODY, theme.AI, room=240)
            canvas.text(row.tally, (_TALLY_X, y), theme.STRONG, theme.PLAYER)
            for helped, (figure, note) in row.bests.items():
                x, colour = _BEST_X[helped], theme.TEXT if helped else theme.PLAYER
                canvas.text(figure, (x, y), theme.HEADING, colour, "right")
                canvas.text(note, (x + 16, y + 1), theme.SMALL, theme.QUIET)

    def load(self) -> None:
        entry, store, self._first = self.entry, self.arcade.store, 0
        titles = {player.name: player.title for player in roster(entry).players}
        tallies, bests = store.all_tallies(entry), store.all_bests(entry)
        rows: dict[object, _Row] = {}
        for mode in entry.modes:
            for best in (best for best in bests if best.mode == mode.name):
                blank = _Row(mode.full_title, titles.get(best.agent, short_name(best.agent)), {})
                pace = (
                    tr(" · {pace:.2f} a second", pace=best.pace)
                    if best.pace and mode.people
                    else ""
                )
                figure = score_text(mode, best.score), dated(best.day) + pace
                rows.setdefault((mode.name, best.agent), blank).bests[best.helped] = figure
            for tally in (tally for tally in tallies if tally.mode == mode.name):
                names = joined(tr(" and "), (titles.get(n, short_name(n)) for n in tally.agents))
                label = tr("{} · {}", mode.title, entry.rules_title(tally.rules))
                rows[tally] = _Row(
                    label, names or tr("Friends: the first player"), {}, tally_text(tally)
                )
        self._rows = list(rows.values())

    def _scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._rows) - _ROWS))
