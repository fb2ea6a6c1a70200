"""The screen of poker."""

from functools import partial

from game_arcade.core.agent import Decision
from game_arcade.games.poker.desktop.pictures import face_of, rounds_text
from game_arcade.games.poker.desktop.session import PokerSession
from game_arcade.games.poker.rules import RANKS, Action
from game_arcade.kit import numbers, sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, LEFT, RIGHT
from game_arcade.kit.frame.controls import Status
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.playing_cards import draw_card, draw_chip
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note
from game_arcade.kit.widgets import BarRow, Button
from game_arcade.table.choices import TableChoice
from game_arcade.table.turns import Moved

_FELT = Box(40, 84, 780, 654)
_SEAT_Y = (492, 184)
_CHIPS_SOUND = (Note(12, 0.04, 0.25), Note(14, 0.05, 0.2, 0.05))
_CARD_NAMES = dict(zip(RANKS, ("Jack", "Queen", "King"), strict=True))


class PokerScene(TableScene[PokerSession]):
    session_type = PokerSession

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
        session, thought = self.session, self.session.shown_thought
        self.draw_header(canvas)
        canvas.fill(_FELT, theme.FELT, 24)
        for seat in range(2):
            self._draw_seat(canvas, seat)
        self._draw_middle(canvas)
        text, colour = self._prompt()
        canvas.text(text, (_FELT.centerx, 600), theme.STRONG, colour, "centre")
        self._draw_choices(canvas, thought.decision if thought else None)

        chips = numbers.signed(session.state.chips)
        widgets.stat(canvas, Box(840, 84, 195, 84), f"{self._name(0)}: chips", chips, theme.PLAYER)
        hand = f"{session.number + 1} of {session.rules.hands}"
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
            Command(
                "H" * (not self.setup.mode.guided), "Hint", ("h", "kp_period"), session.ask_hint
            ),
        ]

    def table_commands(self) -> list[Command]:
        return [Command("B", "Rules", ("b",), self._other_rules), *super().table_commands()]

    def play_buttons(self) -> list[Button]:
        if self.session.finished:
            return [Button("Review", self.review)]
        return [Button("Hint", self.session.ask_hint if self.session.my_turn else None)]

    def banner(self) -> None:
        """It would hide the last hand, so the result is written on the table."""

    def worth_keeping(self) -> bool:
        return bool(self.session.state.played)

    def _name(self, seat: int) -> str:
        session = self.session
        mine = seat == 0 and not session.watching
        return (
            "You"
            if mine
            else self.titles[session.agent_at(session.board, seat)]
            + f" {seat + 1}" * session.watching
        )

    def _player(self, seat: int) -> int:
        return (seat + self.session.number) % 2

    def _draw_seat(self, canvas: Canvas, seat: int) -> None:
        session, (cards, history) = self.session, self.session.hand
        betting, player, y = session.rules.betting(history), self._player(seat), _SEAT_Y[seat]
        shown = seat == 0 or session.watching or (betting.mover is None and betting.folded is None)
        draw_card(
            canvas,
            face_of(cards[player] * shown),
            (_FELT.centerx, y),
            104,
            dimmed=betting.folded == player,
        )
        colour = (
            (theme.PLAYER if session.my_turn else theme.AI)
            if betting.mover == player
            else theme.TEXT
        )
        canvas.text(
            self._name(seat), (_FELT.centerx - 80, y - 14), theme.HEADING, colour, "right", 290
        )
        about = f"{'acts first · ' * (player == 0)}{betting.stakes[player]} in the pot"
        canvas.text(about, (_FELT.centerx - 80, y + 14), theme.BODY, theme.FELT_TEXT, "right")
        own = [
            a for at, a in enumerate(history) if session.rules.betting(history[:at]).mover == player
        ]
        if own:
            draw_chip(canvas, own[-1].capitalize(), (_FELT.centerx + 116, y))

    def _draw_middle(self, canvas: Canvas) -> None:
        rules, (cards, history), y = self.session.rules, self.session.hand, sum(_SEAT_Y) / 2
        betting = rules.betting(history)
        if cards[2:]:
            draw_card(canvas, face_of(cards[2] * bool(betting.round)), (_FELT.x + 150, y), 90)
            canvas.text(
                "Public card", (_FELT.x + 150, y + 80), theme.SMALL, theme.FELT_TEXT, "centre"
            )
        pot = Box(_FELT.centerx - 70, y - 26, 140, 52)
        canvas.fill(pot, theme.FELT_SHADE, 26)
        canvas.text(f"Pot {sum(betting.stakes)}", pot.center, theme.HEADING, align="centre")
        for row, text in enumerate(rounds_text(rules, history)):
            canvas.text(
                f"Round {row + 1}: {text}",
                (pot.right + 24, y - 12 + 24 * row),
                theme.SMALL,
                theme.FELT_TEXT,
            )

    def _prompt(self) -> Status:
        session = self.session
        if session.between_hands:
            won = session.rules.winnings(session.hand, self._player(0))
            name = self._name(int(won < 0))
            text = f"{name} win{'s' * (name != 'You')} {abs(won)}" if won else "The pot is split"
            if session.finished:
                chips, leader = session.state.chips, self._name(int(session.state.chips < 0))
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
        if session.between_hands and not session.watching:
            return [Button("Next hand", session.go_on, main=True)]
        if not session.my_turn:
            return []
        betting = session.rules.betting(session.hand.history)
        owed, size = (
            max(betting.stakes) - min(betting.stakes),
            session.rules.limits.bets[betting.round],
        )
        prices = {"call": f" {owed}", "bet": f" {size}", "raise": f" by {size}"}
        return [
            Button(a.capitalize() + prices.get(a, ""), partial(session.submit, a))
            for a in self._legal()
        ]

    def _legal(self) -> list[Action]:
        return self.session.rules.legal_actions(self.session.rules.view(self.session.state, 0))

    def _draw_choices(self, canvas: Canvas, decision: Decision[Action] | None) -> None:
        buttons = self._choices()
        for at, button in enumerate(buttons):
            box = Box(_FELT.centerx - 88 * len(buttons) + 176 * at + 8, 628, 160, 46)
            widgets.button(canvas, box, button, focused=at == self._focus % len(buttons))
            if decision and self.session.my_turn:
                action = self._legal()[at]
                chance = decision.details.get("probability", {}).get(
                    action, action == decision.action
                )
                draw_chip(canvas, f"{chance:.0%}", (box.centerx, 702), best=chance >= 0.005)

    def _draw_thoughts(self, canvas: Canvas, decision: Decision[Action] | None) -> None:
        session, box = self.session, Box(840, 228, 400, 230)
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
        other = self._name(1 - (session.board.turn or 0))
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
        self._focus = int(not self.session.between_hands and "fold" in self._legal())

    def _move(self, step: int) -> None:
        self._focus += step

    def _other_rules(self) -> None:
        entry = self.setup.entry
        other = entry.rules[(entry.rules.index(self.setup.rules) + 1) % len(entry.rules)]
        self.change(TableChoice(self.setup.mode.name, other))

    def _show(self, moved: Moved) -> None:
        session = self.session
        self._reset_focus()
        tune = _CHIPS_SOUND if moved.action in ("bet", "call", "raise") else sound.TICK
        if session.finished:
            self.count_result()
            tune = sound.LOST if session.score < 0 and not session.watching else sound.WON
        if self.watch.audible:
            self.arcade.speaker.play(tune)
