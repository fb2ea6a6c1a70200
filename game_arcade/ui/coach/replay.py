"""Stepping through a past game, with its review."""

from collections.abc import Callable
from functools import partial

from game_arcade.arena.replay import Replay
from game_arcade.catalog.formats import Copy
from game_arcade.core.label import joined, tr, trc, trn
from game_arcade.kit import theme, widgets
from game_arcade.kit.bindings import SPACE
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import DOWN, LEFT, RIGHT, UP, Event, Scroll
from game_arcade.kit.layout import REST, across, down, page
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.shell import Shell
from game_arcade.kit.slider import Slider
from game_arcade.kit.widgets import Button
from game_arcade.storage import records
from game_arcade.storage.documents import write_document
from game_arcade.ui import clipboard
from game_arcade.ui.coach.retry import RetryScene
from game_arcade.ui.coach.review_panels import ReviewPanels, desk, draw_board, seat_name
from game_arcade.ui.coach.why import WhyScene

_SPEEDS = (1, 2, 4, 8, 20, 60, 200)


class ReplayScene(Scene):
    places = ("replay",)

    def __init__(
        self, arcade: Shell, replay: Replay, take_over: Callable[[int], None], first: int = 0
    ) -> None:
        self._arcade, self.replay, self._take_over = arcade, replay, take_over
        self._last = len(replay.record.actions)
        self._wanted, self._playing, self._speed, self._owed = first, False, 2, 0.0
        self._slider = Slider(lambda share: self.seek(round(share * self._last) - (share < 1)))
        self._panels = ReviewPanels(replay)

    @property
    def move(self) -> int:
        """The position shown is the one before this move."""
        return min(self._wanted, len(self.replay.states) - 1)

    def seek(self, move: int) -> None:
        self._wanted, self._playing = max(0, min(move, self._last)), False

    def review(self) -> None:
        play = self._arcade.config.play
        self.replay.start_review(play.hint_agent, play.effort)

    def commands(self) -> list[Command]:
        def step(moves: int) -> None:
            self.seek(self.move + moves)

        by_round = len(self.replay.rounds) > 1
        why = self._why()
        play, mistake, review, take_over, again, export = self._buttons()
        return [
            Command("←→", tr("Step"), RIGHT, partial(step, 1), repeats=True),
            Command("", tr("Back a move"), LEFT, partial(step, -1), repeats=True),
            Command(
                "PgDn" * by_round,
                tr("Next deal") if by_round else tr("Leap"),
                ("pagedown", "kp_3"),
                partial(self._leap, 1),
                repeats=True,
            ),
            Command("", tr("Leap back"), ("pageup", "kp_9"), partial(self._leap, -1), repeats=True),
            Command("", trc("replay", "Start"), ("home", "kp_7"), partial(self.seek, 0)),
            Command("", tr("End"), ("end", "kp_1"), partial(self.seek, self._last)),
            Command(SPACE, play.label, ("space", "kp_0"), play.click),
            Command("", tr("Faster"), ("equals", "kp_plus"), partial(self._change_speed, 1)),
            Command("", tr("Slower"), ("minus", "kp_minus"), partial(self._change_speed, -1)),
            Command("↑↓" * bool(mistake.click), tr("Mistakes"), DOWN, mistake.click, repeats=True),
            Command("", tr("Earlier mistake"), UP, partial(self._jump, -1), repeats=True),
            Command("W" * bool(why.click), why.label, ("w", "kp_multiply"), why.click),
            Command("R" * bool(review.click), review.label, ("r", "kp_5"), review.click),
            Command(
                "+ −",
                trn(
                    "Speed: {count} move a second",
                    "Speed: {count} moves a second",
                    count=_SPEEDS[self._speed],
                ),
            ),
            Command(
                "T" * bool(take_over.click), take_over.label, ("t", "kp_enter"), take_over.click
            ),
            Command("A", again.label, ("a",), again.click),
            Command("X", export.label, ("x",), export.click),
            Command("Ctrl+C", tr("Copy"), run=partial(clipboard.copy, self._arcade)),
            Command("Esc", tr("Back"), ("escape",), self._arcade.pop),
        ]

    def copied(self, *, position: bool) -> Copy:
        return self.replay.copied(self.move, position=position)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self.seek(self.move + event.lines)
        return self._slider.handle(event)

    def update(self, seconds: float) -> None:
        self.replay.update()
        if self._playing:
            moves, self._owed = divmod(self._owed + seconds * _SPEEDS[self._speed], 1)
            self._wanted = min(self.move + int(moves), self._last)
            self._playing = self._wanted < self._last

    def close(self) -> None:
        self.replay.close()

    def draw(self, canvas: Canvas) -> None:
        replay, record = self.replay, self.replay.record
        right = widgets.header(
            canvas, tr("Review") if replay.verdicts else tr("Replay"), self._arcade.pop
        )
        named = record.players[: replay.game.seats]
        about = [
            replay.entry.title,
            replay.entry.rules_title(record.rules),
            joined(", ", (seat_name(replay, seat) for seat, _ in enumerate(named))),
        ]
        at = right + 16, widgets.HEADER_Y + 2
        room = page(canvas).right - at[0]
        canvas.text(joined(" · ", filter(None, about)), at, theme.LEAD, theme.QUIET, room=room)
        draw_board(canvas, replay, self.move)
        left, _, side = desk(canvas)
        panels, first_row, second_row = down(side, REST, 40, 40)
        self._panels.draw(canvas, panels, self.move)
        self._slider.draw(
            canvas, self._panels.track, min(1, (self.move + 1) / max(1, self._last)), 0
        )
        buttons = self._buttons()
        if (why := self._why()).click:
            widgets.button(canvas, Box(side.right - 132, side.y + 48, 110, 30), why)
        widgets.button_row(canvas, first_row, buttons[:3])
        widgets.button_row(canvas, second_row, buttons[3:])
        steps = Box(left.x + 22, left.bottom - 50, left.w - 44, 36)
        back, deal_back, _, deal_on, on = across(steps, 40, 80, REST, 80, 40, gap=8)
        for sign, step, box in (("‹", -1, back), ("›", 1, on)):
            widgets.button(canvas, box, Button(sign, partial(self.seek, self.move + step)))
        if len(replay.rounds) > 1:
            for label, step, box in ((tr("‹ Deal"), -1, deal_back), (tr("Deal ›"), 1, deal_on)):
                widgets.button(canvas, box, Button(label, partial(self._leap, step)))

    def _buttons(self) -> list[Button]:
        replay = self.replay
        mistakes = self._panels.mistakes
        review = Button(tr("Review"), self.review if replay.progress is None else None)
        if replay.reviewed:
            review = Button(
                tr("Puzzles"), self._retry if any(map(replay.is_own, mistakes)) else None
            )
        open_position = replay.game.turn(replay.states[self.move]) is not None
        return [
            Button(tr("Pause") if self._playing else trc("replay", "Play"), self._toggle),
            Button(tr("Next mistake"), partial(self._jump, 1) if mistakes else None),
            review,
            Button(
                tr("Take over here"), partial(self._take_over, self.move) if open_position else None
            ),
            Button(tr("Same start again"), partial(self._take_over, 0)),
            Button(tr("Export"), self._export),
        ]

    def _why(self) -> Button:
        verdict = self.replay.verdict_at(self.move)
        if not (verdict and verdict.severity):
            return Button(tr("Show why"), None)
        return Button(
            tr("Show why"), lambda: self._arcade.push(WhyScene(self._arcade, self.replay, verdict))
        )

    def _toggle(self) -> None:
        self._wanted = 0 if self.move == self._last else self.move
        self._playing = not self._playing

    def _change_speed(self, step: int) -> None:
        self._speed = min(max(0, self._speed + step), len(_SPEEDS) - 1)

    def _leap(self, step: int) -> None:
        starts = [*self.replay.rounds, self._last][::step]
        if len(self.replay.rounds) == 1:
            starts = [self.move + step * max(5, self._last // 20)]
        self.seek(next((move for move in starts if (move - self.move) * step > 0), self.move))

    def _jump(self, step: int) -> None:
        """Past the last one, it starts again from the other end."""
        moves = [each.move for each in self._panels.mistakes][::step]
        if moves:
            self.seek(next((move for move in moves if (move - self.move) * step > 0), moves[0]))

    def _retry(self) -> None:
        self._arcade.push(RetryScene(self._arcade, self.replay.entry, self.replay.puzzles()))

    def _export(self) -> None:
        record = self.replay.record
        write = partial(write_document, document=record)
        self._arcade.export(f"{record.game}-{record.seed}", records.SUFFIX, write)
