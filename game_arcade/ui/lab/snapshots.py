"""Sliding through an agent's snapshots on one position, to see its values form."""

import random
from collections.abc import Mapping
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import SNAPSHOT_SIGN, figure_text
from game_arcade.core.agent import unit_name
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.label import tr
from game_arcade.core.seats import agent
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, LEFT, RIGHT, Event
from game_arcade.kit.frame.spots import draw_mark
from game_arcade.kit.layout import REST, across, down, page, square_in
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.slider import Slider
from game_arcade.kit.widgets import BarRow, Button
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.opening import try_out
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Question

_BARS = 11


def sample_view(game: AnyGame, seed: int) -> Any:
    """From the middle of a game of random play, with a real choice to make."""
    chooser, state = random.Random(seed), game.start(seed)
    views: list[Any] = []
    while (seat := game.turn(state)) is not None and len(views) < 100:
        actions = game.legal_actions(view := game.view(state, seat))
        views += [view] * (len(actions) > 1)
        state = game.apply(state, chooser.choice(actions))
    return views[int(0.4 * len(views))]


class SnapshotsScene(Scene):
    places = ("lab",)

    def __init__(
        self, arcade: Arcade, entry: GameEntry, name: str, about: Mapping[str, Json]
    ) -> None:
        self._arcade, self._entry, self._name = arcade, entry, name
        self._game, self._measure = (
            entry.make(about["rules"]),
            entry.method(about["method"]).measure,
        )
        kept = {each["games"]: (str(each["games"]), each) for each in about["snapshots"]}
        if best := about["best"]:
            kept[best["games"]] = "best", best
        self._kept = [kept[games] for games in sorted(kept)]
        self._at, self._seed = 0, 0
        self._slider = Slider(lambda share: self._go(round(share * (len(self._kept) - 1))))
        self._tickets: dict[int, Ticket] = {}
        self._another_position()

    def commands(self) -> list[Command]:
        return [
            Command("←→", tr("Snapshot"), RIGHT, lambda: self._go(self._at + 1), repeats=True),
            Command("", tr("Earlier"), LEFT, lambda: self._go(self._at - 1), repeats=True),
            Command("N", tr("Another position"), ("n", "kp_5"), self._another_position),
            Command("Enter", tr("Play it"), ENTER, self._play),
            Command("Esc", tr("Back"), ("escape",), self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self._slider.handle(event)

    def update(self, seconds: float) -> None:
        """One question at a time, the nearest snapshot first."""
        missing = [at for at in range(len(self._kept)) if at not in self._tickets]
        if missing and all(ticket.answer for ticket in self._tickets.values()):
            at = min(missing, key=lambda each: abs(each - self._at))
            question = Question(self._entry, self._game, self._view, agent(self._agent(at)))
            self._tickets[at] = self._arcade.worker.ask(question)

    def close(self) -> None:
        for ticket in self._tickets.values():
            ticket.cancelled = True

    def draw(self, canvas: Canvas) -> None:
        widgets.header(canvas, tr("Snapshots"), self._arcade.pop)
        canvas.text(self._name, (240, widgets.HEADER_Y), theme.LEAD, theme.AI, room=900)
        top, bottom = down(page(canvas), REST, 118, gap=16)
        left, right = across(top, min(top.h, top.w / 2), REST)
        board = square_in(widgets.panel(canvas, left))
        view = self._view
        self._entry.parts.desktop().draw_position(canvas, board, self._game, view)
        self._draw_values(canvas, right, board, view)
        inside = widgets.panel(canvas, bottom)
        label, about = self._kept[self._at]
        text = tr(
            "After {games:,} games and {seconds} of training",
            games=about["games"],
            seconds=numbers.clock(about["seconds"]),
        )
        if about["score"] is not None:
            text += tr(": {} {}", self._measure, figure_text(about["score"]))
        canvas.text(
            text + tr(" · its strongest") * (label == "best"),
            (inside.x, inside.y + 10),
            theme.STRONG,
            room=inside.w - 376,
        )
        share = self._at / max(1, len(self._kept) - 1)
        self._slider.draw(
            canvas, Box(inside.x, inside.y + 40, inside.w - 376, 30), share, len(self._kept)
        )
        buttons = [
            Button(tr("Another position"), self._another_position),
            Button(tr("Play it"), self._play, True),
        ]
        widgets.button_row(canvas, Box(inside.right - 330, inside.y + 16, 330, 42), buttons)

    def _draw_values(self, canvas: Canvas, box: Box, board: Box, view: Any) -> None:
        answers = {at: ticket.answer for at, ticket in self._tickets.items() if ticket.answer}
        decisions = {at: each.thoughts[0].decision for at, each in answers.items() if each.thoughts}
        decision = decisions.get(self._at)
        inside = widgets.panel(
            canvas,
            box,
            tr("Values · {unit}", unit=unit_name(decision.unit)) if decision else tr("Values"),
        )
        if decision is None:
            failed = answers[self._at].error if self._at in answers else None
            canvas.paragraph(
                tr("It has no values: {failed}.", failed=failed) if failed else tr("Thinking…"),
                inside.topleft,
                inside.w,
            )
            return
        draw_mark(
            canvas, board, self._entry, self._game, view, decision.action, theme.AI, tr("its pick")
        )
        # The rows and the scale are the same for every snapshot, so that change shows as motion.
        actions = [action for action, _ in decisions[max(decisions)].ranked()[:_BARS]]
        if decision.action not in actions:
            actions[-1] = decision.action
        every = [
            v for each in decisions.values() for a in actions if (v := each.values[a]) is not None
        ]
        low, high = min([0, *every]), max([0, *every])
        rows = [
            BarRow(
                self._entry.parts.desktop().describe(self._game, action),
                0 if value is None else (value - low) / (high - low or 1),
                tr("none") if value is None else figure_text(value).replace("-", "−"),
                action == decision.action,
            )
            for action in actions
            for value in [decision.values[action]]
        ]
        widgets.bar_rows(canvas, inside, rows, 41)

    def _agent(self, at: int) -> str:
        return f"{self._name}{SNAPSHOT_SIGN}{self._kept[at][0]}"

    def _go(self, at: int) -> None:
        self._at = max(0, min(at, len(self._kept) - 1))

    def _another_position(self) -> None:
        self.close()
        self._seed += 1
        self._view, self._tickets = sample_view(self._game, self._seed), {}

    def _play(self) -> None:
        try_out(self._arcade, self._entry, self._agent(self._at))
