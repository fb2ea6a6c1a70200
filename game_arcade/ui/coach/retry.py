"""Mistakes as puzzles: the position again, with nothing to say what was played or is better."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP, Event, PointerDown, PointerMove
from game_arcade.kit.frame.verdicts import describe, explanation
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.storage.archive import Puzzle
from game_arcade.ui.coach.marks import draw_mark
from game_arcade.ui.coach.review_panels import BOARD

_ARROWS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}


class RetryScene(Scene):
    places = ("retry",)

    choice: Any
    _spots: dict[Any, Box]
    _shown: bool
    _headline: tuple[str, theme.Colour]

    def __init__(self, arcade: Shell, entry: GameEntry, puzzles: Sequence[Puzzle]) -> None:
        self._arcade, self._entry, self._puzzles = arcade, entry, puzzles
        self._desktop = entry.parts.desktop()
        self._set(0)

    def commands(self) -> list[Command]:
        back = Command("Esc", "Back", ("escape",), self._arcade.pop)
        main, show = self._buttons()
        if self._shown:
            return [Command("Enter", main.label, (*ENTER, "space"), main.click), back]
        return [
            Command("←↑↓→", "Choose"),
            *(Command("", "Choose", keys, partial(self._steer, keys), True) for keys in _ARROWS),
            Command("Tab", "Next move", ("tab", "kp_5"), partial(self._cycle, 1), repeats=True),
            Command("Enter", main.label, (*ENTER, "space"), main.click),
            Command("S", show.label, ("s", "kp_0"), show.click),
            back,
        ]

    def handle(self, event: Event) -> bool:
        if self._shown or not isinstance(event, PointerMove | PointerDown):
            return False
        under = [
            a for a, spot in self._spots.items() if spot.inflate(30, 30).collidepoint(event.at)
        ]
        if under and (isinstance(event, PointerMove) or self.choice not in under):
            self.choice = min(under, key=lambda action: self._distance(action, event.at))
        if under and isinstance(event, PointerDown):
            self._answer()
        return bool(under)

    def draw(self, canvas: Canvas) -> None:
        game, view, verdict = self._game, self._view, self._puzzle.verdict
        widgets.header(canvas, "Retry", self._arcade.pop)
        canvas.fill(Box(40, 84, 620, 654), theme.PANEL, widgets.PANEL_RADIUS)
        self._desktop.draw_position(canvas, BOARD, game, view)
        count = f"Position {self._at + 1} of {len(self._puzzles)}"
        canvas.text(count, (BOARD.centerx, 706), theme.STRONG, align="centre")
        if not self._spots:
            spots = {a: self._desktop.spots(canvas, BOARD, game, view, a) for a in self._actions}
            self._spots = {a: boxes[0].unionall(boxes) for a, boxes in spots.items() if boxes}
        if self._shown:
            best = game.parse_action(verdict.best)
            draw_mark(canvas, BOARD, self._entry, game, view, best, theme.AI, "best", below=True)
        if self.choice is not None:
            draw_mark(
                canvas, BOARD, self._entry, game, view, self.choice, theme.PLAYER, "your move"
            )

        inside = widgets.panel(canvas, Box(680, 84, 560, 654))
        title, colour = self._headline
        canvas.text(title, (inside.x, inside.y + 18), theme.TITLE, colour)
        text = "You went wrong here. Any move that is near the best counts."
        if self._shown:
            played = f"In the game you chose: {describe(self._entry, game, verdict.action)}."
            best_move = describe(self._entry, game, verdict.best)
            text = f"Best: {best_move}. {played} {explanation(verdict)}"
        canvas.paragraph(text, (inside.x, inside.y + 52), inside.w)
        row = Box(inside.x, inside.bottom - 104, inside.w, 44)
        chosen = (
            "Choose a move" if self.choice is None else self._desktop.describe(game, self.choice)
        )
        canvas.text(chosen, row.center, theme.STRONG, theme.PLAYER, "centre", row.w - 110)
        for sign, step, x in (("‹", -1, row.x), ("›", 1, row.right - 44)):
            widgets.button(
                canvas,
                Box(x, row.y, 44, 44),
                Button(sign, None if self._shown else partial(self._cycle, step)),
            )
        widgets.button_row(canvas, row.move(0, 60), self._buttons())

    def _buttons(self) -> list[Button]:
        if self._shown:
            last = self._at + 1 == len(self._puzzles)
            go_on = self._arcade.pop if last else partial(self._set, self._at + 1)
            return [
                Button("Done" if last else "Next position", go_on, True),
                Button("Show the answer", None),
            ]
        answer = Button("Play this", None if self.choice is None else self._answer, main=True)
        return [answer, Button("Show the answer", partial(self._reveal, solved=False))]

    def _set(self, at: int) -> None:
        self._at, self._puzzle = at, self._puzzles[at]
        self._game = self._entry.make(self._puzzle.rules, self._puzzle.options)
        self._view = self._game.parse_position(self._puzzle.position)
        self._actions = list(self._game.legal_actions(self._view))
        self._spots, self.choice = {}, None
        self._shown = self._missed = False
        self._headline = "Find a better move", theme.TEXT

    def _answer(self) -> None:
        if self._game.format_action(self.choice) in self._puzzle.verdict.good:
            self._arcade.speaker.play(sound.READY)
            self._reveal(solved=True)
        else:
            self._arcade.speaker.play(sound.REFUSED)
            self._missed, self._headline = True, ("Not that one. Try again", theme.TROUBLE)

    def _reveal(self, *, solved: bool) -> None:
        """It comes back another time, unless it was solved at the first try."""
        self._shown = True
        self._headline = ("Right!", theme.AI) if solved else ("The answer", theme.TEXT)
        self._arcade.store.note_try(self._puzzle, solved and not self._missed)

    def _cycle(self, step: int) -> None:
        at = -(step > 0) if self.choice is None else self._actions.index(self.choice)
        self.choice = self._actions[(at + step) % len(self._actions)]

    def _distance(self, action: Any, point: Point) -> float:
        x, y = self._spots[action].center
        return abs(x - point[0]) + abs(y - point[1])

    def _steer(self, keys: tuple[str, ...]) -> None:
        """To the move that the arrow names, or the nearest one that way on the board."""
        named = [action for action in self._actions if self._game.format_action(action) == keys[0]]
        (across, down), here = _ARROWS[keys], self._spots.get(self.choice)  # type: ignore[index]
        x, y = (here or BOARD).center
        ahead = {
            action: along + 4 * abs(down * (spot.centerx - x) + across * (spot.centery - y))
            for action, spot in self._spots.items()
            if (along := across * (spot.centerx - x) + down * (spot.centery - y)) > 1
        }
        if named or ahead:
            self.choice = named[0] if named else min(ahead, key=ahead.__getitem__)
        else:
            self._cycle(across + down)
