"""One iteration of regret minimisation, for the situation that the viewer picks."""

from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.game import AnyGame
from game_arcade.core.label import joined, numeral, tr, trc
from game_arcade.core.playing_cards import rank_letter
from game_arcade.core.sights import Regrets
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.verdicts import describe
from game_arcade.kit.layout import REST, across, down, square_in
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command
from game_arcade.ui.lab.steps.update import exact

_EXPLANATION = tr(
    "An action's regret grows by how much better it would have done than the strategy that was "
    "played. The next strategy plays each action in proportion to its regret above 0. That swings "
    "about, but the average of all the strategies settles at an equilibrium, and it is what the "
    "agent plays."
)
_HEADINGS = (
    tr("Played now"),
    tr("Regret before"),
    trc("of a number", "Change"),
    tr("Regret after"),
    tr("Average play"),
)


def _name(entry: GameEntry, game: AnyGame, view: Any) -> str:
    """What a position says, without the names of its fields: its cards, and its list of actions."""
    parts = (
        joined(", ", (describe(entry, game, action).lower() for action in each))
        if isinstance(each, list)
        else rank_letter(str(each))
        for each in game.format_position(view).values()
    )
    return joined(" · ", filter(None, parts))


class RegretsPicture:
    def __init__(self) -> None:
        self._list: ListBox[tuple[Any, str]] = ListBox(lambda each: Line(each[1]))

    def commands(self) -> list[Command]:
        return self._list.commands()

    def draw(
        self, canvas: Canvas, box: Box, entry: GameEntry, game: AnyGame, sight: Regrets
    ) -> None:
        if not self._list.items:
            named = [(view, _name(entry, game, view)) for view in sight.by_view]
            self._list.show(
                sorted(named, key=lambda each: (len(each[1].split()), each[1].split()[::-1]))
            )
        side, main = across(box, 430, REST, gap=16)
        self._list.draw(
            canvas, widgets.panel(canvas, side, tr("What the player to move knows")), 40
        )
        view, _ = self._list.items[self._list.focus]
        inside = widgets.panel(
            canvas, main, tr("Iteration {iteration:,}", iteration=sight.iteration)
        )
        top, table = down(inside, REST, 250, gap=16)
        board, text = across(top, top.h, REST)
        entry.parts.desktop().draw_position(canvas, square_in(board), game, view)
        canvas.paragraph(_EXPLANATION, text.topleft, text.w, theme.BODY, theme.TEXT)

        names, *columns = across(table, 70, *[REST] * len(_HEADINGS), gap=14)
        for column, heading in zip(columns, _HEADINGS, strict=True):
            canvas.text(heading, (column.right, table.y + 10), theme.CAPTION, theme.QUIET, "right")
        for at, each in enumerate(sight.by_view[view]):
            y, change = table.y + 56 + 68 * at, each.after - each.before
            canvas.fill(Box(table.x, y - 28, table.w, 1), theme.CONTROL)
            canvas.text(
                entry.parts.desktop().describe(game, each.action), (names.x, y), theme.STRONG
            )
            figures = (
                numeral(f"{each.played:.0%}"),
                exact(each.before),
                "+" * (change > 0) + exact(change),
                exact(each.after),
                numeral(f"{each.average:.0%}"),
            )
            colours = theme.PLAYER, theme.TEXT, theme.TEXT, theme.TEXT, theme.AI
            for column, figure, colour in zip(columns, figures, colours, strict=True):
                canvas.text(figure, (column.right, y), theme.STRONG, colour, "right")
            for column, share, colour in (
                (columns[0], each.played, theme.PLAYER),
                (columns[-1], each.average, theme.AI),
            ):
                widgets.bar(canvas, Box(column.x, y + 16, column.w, 8), share, colour)
