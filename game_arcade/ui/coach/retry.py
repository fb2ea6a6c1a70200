"""Mistakes as puzzles: the position again, with nothing to say what was played or is better."""

from collections.abc import Mapping, Sequence
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.label import tr
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.frame.verdicts import describe, explanation
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.storage.archive import Puzzle
from game_arcade.ui.coach.cursor_bench import bench_for
from game_arcade.ui.coach.review_panels import desk

_WRONG_MOVE_SECONDS = 1.0


class RetryScene(Scene):
    _shown: bool
    _headline: tuple[str, theme.Colour]

    def __init__(self, arcade: Shell, entry: GameEntry, puzzles: Sequence[Puzzle]) -> None:
        self._arcade, self._entry, self._puzzles = arcade, entry, puzzles
        self._results: list[bool] = []
        """Whether each so far was solved at the first try."""
        self._ended = False
        self._next()

    @property
    def places(self) -> tuple[str, ...]:
        return self._entry.name, "retry"

    @property
    def stage(self) -> object:
        return self._at, self._shown, self._ended

    @property
    def pad_keys(self) -> Mapping[str, str]:
        return (
            {**self.bench.pad_keys, "start": "escape", "y": "h"}
            if self.bench.live and self.bench.pad_keys
            else {}
        )

    def commands(self) -> list[Command]:
        button, back = self._button(), Command("Esc", tr("Back"), ("escape",), self._arcade.pop)
        if self._shown:
            return [Command("Enter", button.label, ENTER, button.click), back]
        answer = Command("H", button.label, ("h", "kp_multiply"), button.click)
        return [*self.bench.keys() * self.bench.live, answer, back]

    def handle(self, event: Event) -> bool:
        return self.bench.handle(event)

    def update(self, seconds: float) -> None:
        self.bench.update(seconds)
        self._pause -= seconds
        if not (self._shown or self.bench.live or self._pause > 0):
            self._offer()

    def draw(self, canvas: Canvas) -> None:
        widgets.header(canvas, tr("Puzzles"), self._arcade.pop)
        panel, board, side = desk(canvas)
        canvas.fill(panel, theme.PANEL, widgets.PANEL_RADIUS)
        self.bench.draw(canvas, board.inflate(-20, -20).move(0, -20))
        count = tr("Puzzle {number} of {count}", number=self._at + 1, count=len(self._puzzles))
        canvas.text(count, (panel.centerx, panel.bottom - 24), theme.STRONG, align="centre")
        inside = widgets.panel(canvas, side)
        title, colour = self._headline
        canvas.text(title, (inside.x, inside.y + 18), theme.TITLE, colour)
        canvas.paragraph(self._text(), (inside.x, inside.y + 52), inside.w, theme.LEAD)
        for at in range(len(self._puzzles)):
            box = Box(inside.x + 44 * at, inside.bottom - 104, 36, 36)
            canvas.fill(box, theme.CONTROL, 18)
            for solved in self._results[at : at + 1]:
                sign, ink = ("✓", theme.AI) if solved else ("×", theme.TROUBLE)
                canvas.text(sign, box.center, theme.HEADING, ink, "centre")
        widgets.button(canvas, Box(inside.x, inside.bottom - 44, inside.w, 44), self._button())

    def _text(self) -> str:
        entry, game, verdict = self._entry, self.bench.game, self._puzzle.verdict
        if self._ended:
            return (
                tr("Each that you missed comes back tomorrow.")
                if False in self._results
                else tr("None of these will come back.")
            )
        if not self._shown:
            return tr("You went wrong here. Any move that is about as good as the AI's counts.")
        best, played = (describe(entry, game, each) for each in (verdict.best, verdict.action))
        return tr(
            "In the game you chose: {played}. {explanation} The AI's choice: {best}.",
            played=played,
            explanation=explanation(verdict),
            best=best,
        )

    def _button(self) -> Button:
        if self._ended:
            return Button(tr("Done"), self._arcade.pop, main=True)
        if not self._shown:
            return Button(tr("Show the answer"), self._give_up)
        if len(self._results) == len(self._puzzles):
            return Button(tr("See the result"), self._end, main=True)
        return Button(tr("Next puzzle"), self._next, main=True)

    def _next(self) -> None:
        self._at = len(self._results)
        self._puzzle = puzzle = self._puzzles[self._at]
        game = self._entry.make(puzzle.rules, puzzle.options)
        self._view = game.parse_position(puzzle.position)
        self.bench = bench_for(self._entry, game, self._arcade.config, self._answer)
        self._shown, self._pause, self._headline = (
            False,
            0.0,
            (tr("Find a better move"), theme.TEXT),
        )
        self._offer()

    def _offer(self) -> None:
        self.bench.show(self._view)
        self.bench.live = True

    def _answer(self, action: Any) -> None:
        game = self.bench.game
        if action not in game.legal_actions(self._view):
            self._arcade.notices.flash(game.refusal(self._view, action))
            return
        self._shown = game.format_action(action) in self._puzzle.verdict.good
        self._headline = (
            (tr("Right!"), theme.AI)
            if self._shown
            else (tr("Not that one. Try again"), theme.TROUBLE)
        )
        self._arcade.speaker.play(sound.READY if self._shown else sound.REFUSED)
        self._play(action, solved=self._shown)

    def _give_up(self) -> None:
        self._shown, self._headline = True, (tr("The answer"), theme.TEXT)
        self.bench.show(self._view)
        self._play(self.bench.game.parse_action(self._puzzle.verdict.best), solved=False)

    def _play(self, action: Any, *, solved: bool) -> None:
        self.bench.live, self._pause = False, _WRONG_MOVE_SECONDS
        self.bench.play(action, None)
        if len(self._results) == self._at:  # only the first try counts
            self._results.append(solved)
            self._arcade.store.note_try(self._puzzle, solved)

    def _end(self) -> None:
        self._ended = True
        self._headline = (
            tr(
                "{results} of {count} at the first try",
                results=sum(self._results),
                count=len(self._results),
            ),
            theme.PLAYER,
        )
        self._arcade.speaker.play(sound.WON if all(self._results) else sound.TICK)
