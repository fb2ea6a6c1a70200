"""How the person is doing at a game."""

from functools import partial

from game_arcade.core.label import numeral, tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import BY_GAME, Series, chart
from game_arcade.kit.events import ENTER
from game_arcade.kit.frame.controls import score_text
from game_arcade.kit.layout import REST, down
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.ui.coach import habits, levels
from game_arcade.ui.coach.retry import RetryScene
from game_arcade.ui.coach.scores import tally_text
from game_arcade.ui.opening import try_out
from game_arcade.ui.pages import GamePage, side_and_main

_PUZZLES_AT_ONCE = 10


class StatisticsPage(GamePage):
    places = ("past_games",)

    def load(self) -> None:
        store, entry = self.arcade.store, self.entry
        self._levels = levels.by_level(entry, store.all_tallies(entry))
        self._level, self._why = levels.suggestion(entry, self._levels)
        self._accuracies = list(enumerate(store.archive().accuracies(entry.name), 1))
        modes = {mode.name: mode for mode in entry.modes if mode.people}
        self._bests: dict[str, str] = {}
        for best in store.all_bests(entry):
            if (mode := modes.get(best.mode)) and not best.helped:
                self._bests.setdefault(mode.full_title, score_text(mode, best.score))
        self._caption = tr("YOUR RECORDS, WITHOUT HELP") if self._bests else tr("SO FAR")
        self._habit = habits.costliest_habit(entry, store.archive().latest_mistakes(entry.name))
        self._practise = Button(tr("Puzzles on it"), self._open_puzzles if self._habit else None)
        for what, label in entry.counted.items():
            self._bests[label] = numeral(
                f"{self.arcade.preferences.counts.get(f'{entry.name}/{what}', 0):,}"
            )
        self._play = Button(
            tr("Play {levels}", levels=levels.title(self.entry, self._level)),
            partial(try_out, self.arcade, entry, self._level, everywhere=True),
            True,
        )

    def uncover(self) -> None:
        self.load()

    def page_commands(self) -> list[Command]:
        puzzles = Command(
            "P" * bool(self._habit), self._practise.label, ("p", "kp_0"), self._practise.click
        )
        return [Command("Enter", self._play.label, ENTER, self._play.click), puzzles]

    def _open_puzzles(self) -> None:
        if self._habit:
            self.arcade.push(
                RetryScene(self.arcade, self.entry, self._habit.puzzles[:_PUZZLES_AT_ONCE])
            )

    def _draw_habit(self, canvas: Canvas, box: Box) -> None:
        inside = widgets.panel(canvas, box, tr("Your most costly habit"))
        if not (habit := self._habit):
            text = tr(
                "Review {least_games} games or more, and the coach looks for one.",
                least_games=habits.LEAST_GAMES,
            )
            canvas.text(text, (inside.x, inside.y + 24), theme.BODY, theme.QUIET)
            return
        canvas.text(habit.title, (inside.x, inside.y + 14), theme.HEADING, theme.TROUBLE)
        text = tr(
            "It was behind {count} of your worst moves, in {games} games.",
            count=len(habit.puzzles),
            games=habit.games,
        )
        canvas.text(text, (inside.x, inside.y + 42), theme.BODY, theme.QUIET)
        widgets.button(canvas, Box(inside.right - 170, inside.y + 4, 170, 42), self._practise)

    def draw_page(self, canvas: Canvas) -> None:
        side = self.draw_side(canvas)
        canvas.text(tr("SUGGESTED LEVEL"), (side.x, side.y + 20), theme.CAPTION, theme.QUIET)
        canvas.text(
            levels.title(self.entry, self._level), (side.x, side.y + 54), theme.FIGURE, theme.AI
        )
        y = canvas.paragraph(self._why, (side.x, side.y + 82), side.w, theme.SMALL)
        widgets.button(canvas, Box(side.x, y + 12, side.w, 42), self._play)
        if self._bests:
            canvas.text(self._caption, (side.x, y + 96), theme.CAPTION, theme.QUIET)
        for row, (mode, score) in enumerate(self._bests.items()):
            canvas.text(mode, (side.x, y + 128 + 32 * row), room=180)
            canvas.text(
                score, (side.right, y + 128 + 32 * row), theme.STRONG, theme.PLAYER, "right"
            )

        results, habit, accuracies = down(side_and_main(canvas)[1], 250, 116, REST, gap=12)
        inside = widgets.panel(canvas, results, tr("Your results against each level"))
        for row, level in enumerate(levels.around(list(self._levels), self._level)):
            tally, y = self._levels[level], inside.y + 26 + 44 * row
            canvas.text(levels.title(self.entry, level), (inside.x, y), theme.STRONG)
            widgets.bar(
                canvas,
                Box(inside.x + 120, y - 7, inside.w - 416, 14),
                tally.won / max(1, tally.games),
                theme.PLAYER,
            )
            canvas.text(tally_text(tally), (inside.right, y), theme.BODY, theme.QUIET, "right")

        self._draw_habit(canvas, habit)
        inside = widgets.panel(canvas, accuracies, tr("Accuracy of your reviewed games, in order"))
        if self._accuracies:
            chart(
                canvas,
                inside,
                [Series(self._accuracies, theme.AI)],
                max(5, len(self._accuracies)),
                BY_GAME,
            )
        else:
            text = tr("Choose Review at the end of a game.")
            canvas.text(text, inside.center, theme.BODY, theme.QUIET, "centre")
