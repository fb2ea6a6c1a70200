"""The screen of poker."""

from functools import partial

from game_arcade.core.agent import Decision, unit_name
from game_arcade.games.poker.desktop.pictures import PUBLIC, face_of
from game_arcade.games.poker.desktop.session import PokerSession
from game_arcade.games.poker.present import Shown
from game_arcade.games.poker.rules import RANKS, Action
from game_arcade.kit import numbers, sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, LEFT, RIGHT
from game_arcade.kit.frame.controls import Status
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.frame.thought_panels import any_figure, ranked_bars
from game_arcade.kit.playing_cards import draw_card, draw_chip
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note
from game_arcade.kit.surfaces import draw_table
from game_arcade.kit.widgets import BarRow, Button
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import Moved

_FELT = Box(40, 84, 780, 654)
_SEAT_Y = (492, 184)
_CHIPS_SOUND = (Note(12, 0.04, 0.25), Note(14, 0.05, 0.2, 0.05))
_CHOICES = {
    "check": "Check",
    "fold": "Fold",
    "call": "Call {}",
    "bet": "Bet {}",
    "raise": "Raise by {}",
}
_CARD_NAMES = dict(zip(RANKS, ("Jack", "Queen", "King"), strict=True))


class PokerScene(TableScene[PokerSession]):
    session_type, tutor_corner = PokerSession, Box(840, 228, 400, 0)

    @property
    def _shown(self) -> Shown:
        shown: Shown = self.session.shown()
        return shown

    def begin(self) -> None:
        self._reset_focus()

    def update(self, seconds: float) -> None:
        session = self.session
        for event in session.update(seconds):
            if isinstance(event, Moved):
                self._show(event)
            else:
                self.refuse(event.reason)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        session, thought = self.session, self.session.thought()
        self.draw_header(canvas)
        draw_table(canvas, _FELT)
        for seat in range(2):
            self._draw_seat(canvas, seat)
        self._draw_middle(canvas)
        text, colour = self._prompt()
        canvas.text(text, (_FELT.centerx, 600), theme.STRONG, colour, "centre")
        self._draw_choices(canvas, thought.decision if thought else None)

        chips = numbers.signed(self._shown.chips)
        widgets.stat(canvas, Box(840, 84, 195, 84), f"{self._name(0)}: chips", chips, theme.PLAYER)
        hand = f"{self._shown.number + 1} of {session.game.hands}"
        widgets.stat(canvas, Box(1045, 84, 195, 84), "Hand", hand)
        rules = self.setup.entry.rules_title(self.setup.rules)
        widgets.drop_down(canvas, Box(840, 178, 400, 40), "Rules", rules, self._other_rules)
        self._draw_thoughts(canvas, thought.decision if thought else None)
        widgets.button_row(canvas, Box(840, 698, 400, 40), self.controls().buttons)

    def play_commands(self) -> list[Command]:
        session, buttons = self.session, self._choices()
        if session.finished or not buttons:
            return []
        chosen = buttons[self._focus % len(buttons)]
        return [
            Command("←→" * (len(buttons) > 1), "Choose", RIGHT, partial(self._move, 1), True),
            Command("", "Previous", LEFT, partial(self._move, -1), repeats=True),
            Command("Enter", chosen.label, (*ENTER, "space"), chosen.click),
            Command("H" * (not self.setup.mode.guided), "Hint", ("h", "kp_period"), self.ask_hint),
        ]

    def table_commands(self) -> list[Command]:
        return [Command("B", "Rules", ("b",), self._other_rules), *super().table_commands()]

    def play_buttons(self) -> list[Button]:
        if self.session.finished:
            return [Button("Review", self.review)]
        return [Button("Hint", self.ask_hint if self.session.my_turn else None)]

    def banner(self) -> None:
        """It would hide the last hand, so the result is written on the table."""

    def worth_keeping(self) -> bool:
        return bool(self._shown.number) or self.session.resting

    def _is_you(self, seat: int) -> bool:
        return self.session.table.is_person(seat)

    def _name(self, seat: int) -> str:
        if self._is_you(seat):
            return "You"
        return self.titles[self.setup.occupants[seat].name] + f" {seat + 1}" * self.session.watching

    def _draw_seat(self, canvas: Canvas, number: int) -> None:
        session, y = self.session, _SEAT_Y[number]
        seat = (session.shown_to_agent(number) or self._shown).seats[number]
        draw_card(canvas, face_of(seat.card, number), (_FELT.centerx, y), 104, dimmed=seat.folded)
        colour = (theme.PLAYER if session.my_turn else theme.AI) if seat.to_move else theme.TEXT
        canvas.text(
            self._name(number), (_FELT.centerx - 80, y - 14), theme.HEADING, colour, "right", 290
        )
        about = f"{'acts first · ' * seat.acts_first}{seat.stake} in the pot"
        canvas.text(about, (_FELT.centerx - 80, y + 14), theme.BODY, theme.FELT_TEXT, "right")
        if seat.last_action:
            draw_chip(canvas, seat.last_action.capitalize(), (_FELT.centerx + 116, y))

    def _draw_middle(self, canvas: Canvas) -> None:
        shown, y = self._shown, sum(_SEAT_Y) / 2
        if shown.public is not None:
            draw_card(canvas, face_of(shown.public, PUBLIC), (_FELT.x + 150, y), 90)
            canvas.text(
                "Public card", (_FELT.x + 150, y + 80), theme.SMALL, theme.FELT_TEXT, "centre"
            )
        pot, chips = (
            Box(_FELT.centerx - 70, y - 26, 140, 52),
            sum(each.stake for each in shown.seats),
        )
        canvas.fill(pot, theme.FELT_SHADE, 26)
        canvas.text(f"Pot {chips}", pot.center, theme.HEADING, align="centre")
        for row, actions in enumerate(shown.rounds):
            text = f"Round {row + 1}: {', '.join(actions)}"
            canvas.text(text, (pot.right + 24, y - 12 + 24 * row), theme.SMALL, theme.FELT_TEXT)

    def _prompt(self) -> Status:
        session, won, chips = self.session, self._shown.won, self._shown.chips
        if won is not None and not session.table.forfeits:
            winner, leader = int(won < 0), self._name(int(chips < 0))
            wins = "You win" if self._is_you(winner) else f"{self._name(winner)} wins"
            text = f"{wins} {abs(won)}" if won else "The pot is split"
            if session.finished:
                text += (
                    f". The match goes to {leader}, by {abs(chips)}"
                    if chips
                    else ". The match is drawn"
                )
            return text, theme.TEXT
        if session.my_turn and not session.waiting:
            return "Your turn", theme.PLAYER
        return self.controls().status or ("Your turn" * session.my_turn, theme.PLAYER)

    def _choices(self) -> list[Button]:
        session = self.session
        if session.finished:
            return [Button("Play again", self.new_game, main=True)]
        if session.resting and not session.watching:
            return [Button("Next hand", session.go_on, main=True)]
        return [
            Button(_CHOICES[action].format(price), partial(session.submit, action))
            for action, price in self._shown.choices * session.my_turn
        ]

    def _draw_choices(self, canvas: Canvas, decision: Decision[Action] | None) -> None:
        buttons = self._choices()
        for at, button in enumerate(buttons):
            box = Box(_FELT.centerx - 88 * len(buttons) + 176 * at + 8, 628, 160, 46)
            widgets.button(canvas, box, button, focused=at == self._focus % len(buttons))
            if decision and self.session.my_turn:
                action, _ = self._shown.choices[at]
                chance = decision.details.get("probability", {}).get(
                    action, action == decision.action
                )
                draw_chip(canvas, f"{chance:.0%}", (box.centerx, 702), best=chance >= 0.005)

    def _draw_thoughts(self, canvas: Canvas, decision: Decision[Action] | None) -> None:
        session, box = self.session, Box(840, 228, 400, 230)
        if decision and decision.value is not None and not decision.beliefs:
            inside = widgets.panel(canvas, box, f"Values · {unit_name(decision.unit)}")
            values = [
                (a.capitalize(), "no value" if v is None else v) for a, v in decision.ranked()
            ]
            widgets.bar_rows(canvas, inside, ranked_bars(values, any_figure), 50)
            return
        if not (decision and decision.beliefs):
            inside = widgets.panel(canvas, Box(840, 228, 400, 460), "What the AI thinks")
            text = "Q shows how it would mix your moves, and what it thinks the other card is."
            if session.show_values or self.setup.mode.guided:
                text = f"{decision.how}." if decision else "It shows while a move is being chosen."
            canvas.paragraph(text, inside.topleft, inside.w, theme.SMALL)
            return
        inside = widgets.panel(canvas, box, "Probability, and value in chips")
        chances = decision.details["probability"]
        rows = [
            BarRow(
                f"{a.capitalize()} {chance:.0%}",
                chance,
                f"{decision.values[a]:+z.2f}".replace("-", "−"),
                chance >= 0.005,
            )
            for a, chance in chances.items()
        ]
        widgets.bar_rows(canvas, inside, rows, 50)
        other = self._name(1 - (session.mover() or 0))
        inside = widgets.panel(
            canvas, Box(840, 468, 400, 220), f"The card of {other}, by Bayes' rule"
        )
        rows = [
            BarRow(_CARD_NAMES[rank], sum(held), f"{sum(held):.0%}")
            for rank, held in decision.beliefs.items()
        ]
        widgets.bar_rows(canvas, inside, rows, 50)

    def _reset_focus(self) -> None:
        """A hurried Enter should call a bet, not fold to it."""
        self._focus = int("fold" in dict(self._shown.choices))

    def _move(self, step: int) -> None:
        self._focus += step

    def _other_rules(self) -> None:
        entry = self.setup.entry
        other = entry.rules[(entry.rules.index(self.setup.rules) + 1) % len(entry.rules)]
        self.change(TableChoice(self.setup.mode.name, other))

    def _show(self, moved: Moved) -> None:
        session = self.session
        self._reset_focus()
        tune = _CHIPS_SOUND if moved.events[0].action in ("bet", "call", "raise") else sound.TICK
        if session.finished:
            self.count_result()
            tune = sound.LOST if session.score < 0 and not session.watching else sound.WON
        if self.watch.audible:
            self.arcade.speaker.play(tune)
