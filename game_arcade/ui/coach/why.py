"""Why a move was a mistake: both outcomes side by side, the better line, and trying others."""

from collections.abc import Mapping

from game_arcade.arena.replay import Replay
from game_arcade.core.label import tr
from game_arcade.core.verdict import Verdict
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.frame.verdicts import GRADES, explanation
from game_arcade.kit.layout import REST, across, down, page, square_in
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.ui.coach.review_panels import describe_in
from game_arcade.ui.coach.variation import Variation

_LINE_MOVES = 6


class WhyScene(Scene):
    def __init__(self, arcade: Shell, replay: Replay, verdict: Verdict) -> None:
        self._arcade, self._replay, self._verdict = arcade, replay, verdict
        self.own, self.better = (Variation(arcade, replay, verdict) for _ in range(2))
        self._compare()

    @property
    def places(self) -> tuple[str, ...]:
        return *[self._replay.entry.name] * self._trying, "why"

    @property
    def pad_keys(self) -> Mapping[str, str]:
        return self.own.bench.pad_keys if self._trying else {}

    def commands(self) -> list[Command]:
        line, try_a_move, back = self._buttons()
        leave = Command("Esc", back.label, ("escape",), back.click)
        again = Command("T", try_a_move.label, ("t", "kp_multiply"), try_a_move.click)
        if self._trying:
            return [*self.own.bench.keys() * self.own.bench.live, again, leave]
        return [Command("Enter", line.label, (*ENTER, "space"), line.click), again, leave]

    def handle(self, event: Event) -> bool:
        return self._trying and self.own.bench.handle(event)

    def update(self, seconds: float) -> None:
        self.own.update(seconds)
        self.better.update(seconds)

    def close(self) -> None:
        self.own.close()
        self.better.close()

    def draw(self, canvas: Canvas) -> None:
        replay, verdict = self._replay, self._verdict
        widgets.header(canvas, tr("Why, at move {move:,}", move=verdict.move + 1), self._arcade.pop)
        played = (
            tr("Try any move")
            if self._trying
            else tr("Played: {move}", move=describe_in(replay, verdict.action))
        )
        titles = (
            (played, theme.PLAYER),
            (tr("Better: {move}", move=describe_in(replay, verdict.best)), theme.AI),
        )
        top, sentence, row = down(page(canvas), REST, 60, 40, gap=12)
        for panel, variation, (title, colour) in zip(
            across(top, REST, REST, gap=16), (self.own, self.better), titles, strict=True
        ):
            canvas.fill(panel, theme.PANEL, widgets.PANEL_RADIUS)
            canvas.text(
                title, (panel.centerx, panel.y + 28), theme.HEADING, colour, "centre", panel.w - 40
            )
            box = square_in(panel.inflate(-40, -114))
            variation.bench.draw(canvas, box)
            if not variation.bench.live:
                at = panel.centerx, panel.bottom - 22
                canvas.text(
                    self._caption(variation), at, theme.BODY, theme.QUIET, "centre", panel.w - 40
                )
        canvas.paragraph(
            self._sentence(), sentence.midtop, sentence.w, theme.LEAD, theme.TEXT, "centre"
        )
        widgets.button_row(canvas, row.inflate(600 - row.w, 0), self._buttons())

    def _caption(self, variation: Variation) -> str:
        if len(variation.moves) < 2:
            return tr("That ends it") * variation.over
        own, action = variation.moves[-1]
        named = describe_in(self._replay, self._replay.game.format_action(action))
        return (
            tr("{}: {}", tr("Then") if own else tr("The reply"), named)
            + tr(". That ends it") * variation.over
        )

    def _sentence(self) -> str:
        if not self._trying:
            return explanation(self._verdict)
        if not (verdict := self.own.verdict):
            return (
                tr("The AI is thinking…")
                if self.own.thinking
                else tr("Make a move on the left, and the AI answers.")
            )
        text = tr("{}: {}.", describe_in(self._replay, verdict.action), GRADES[verdict.grade][0])
        if verdict.grade in ("forced", "best", "good"):
            return text
        return tr(
            "{text} {explanation} Better: {move}.",
            text=text,
            explanation=explanation(verdict),
            move=describe_in(self._replay, verdict.best),
        )

    def _buttons(self) -> list[Button]:
        return [
            Button(tr("Play the better line"), self._play_line, main=not self._trying),
            Button(tr("Try again") if self._trying else tr("Try a move"), self._try),
            Button(tr("Back"), self._compare if self._trying else self._arcade.pop),
        ]

    def _compare(self) -> None:
        self._trying, game = False, self._replay.game
        self.own.restart(game.parse_action(self._verdict.action))
        self.better.restart(game.parse_action(self._verdict.best))

    def _play_line(self) -> None:
        self.better.restart(self._replay.game.parse_action(self._verdict.best), further=_LINE_MOVES)

    def _try(self) -> None:
        self._trying = True
        self.own.restart(trying=True)
