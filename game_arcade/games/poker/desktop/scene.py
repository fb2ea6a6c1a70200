"""The screen of poker."""

from collections.abc import Mapping
from functools import partial

from game_arcade.core.agent import Decision, unit_name
from game_arcade.core.label import numeral, tr
from game_arcade.core.message import Phrase, words
from game_arcade.core.playing_cards import rank_letter
from game_arcade.games.poker.desktop.felt import Felt, draw_choices, first_focus
from game_arcade.games.poker.desktop.session import PokerSession
from game_arcade.games.poker.present import CARD_NAMES, Shown, action_name, choice_label
from game_arcade.games.poker.rules import RANKS, Action
from game_arcade.kit import numbers, sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, LEFT, RIGHT
from game_arcade.kit.frame.controls import Banner, Status
from game_arcade.kit.frame.plates import Plate, draw_company
from game_arcade.kit.frame.results import draw_result
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.frame.thought_panels import any_figure, ranked_bars
from game_arcade.kit.layout import REST, across, board_and_side, down, page
from game_arcade.kit.playing_cards import draw_chip
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note
from game_arcade.kit.synthesis import knock
from game_arcade.kit.tips import Tip
from game_arcade.kit.widgets import BarRow, Button
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import Moved

_CHIPS_SOUND = tuple(Note(27 + at % 2 * 3, 0.04, 0.25, 0.045 * at, knock) for at in range(3))
_RAP_SOUND = tuple(Note(-14, 0.07, 0.4, 0.11 * at, knock) for at in range(2))
_MARGIN = Phrase("poker.margin", "By {count} chip.", "By {count} chips.")


class PokerScene(TableScene[PokerSession]):
    session_type = PokerSession

    @property
    def _shown(self) -> Shown:
        shown: Shown = self.session.shown()
        return shown

    def begin(self) -> None:
        self._felt, self._corner = Felt(), Box()
        self._focus = first_focus(self._shown)

    def update(self, seconds: float) -> None:
        session = self.session
        for event in session.update(seconds):
            if isinstance(event, Moved):
                self._show(event)
            else:
                self.refuse(event.reason)
        self._felt.glider.update(seconds, 2 * self.arcade.config.animation_seconds)
        super().update(seconds)

    def draw_table(self, canvas: Canvas) -> Box:
        session, thought, controls = self.session, self.session.thought(), self.controls()
        decision = thought.decision if thought else None
        felt, side = board_and_side(page(canvas), 400, 1100)
        seats = [(session.shown_to_agent(at) or self._shown).seats[at] for at in range(2)]
        self._felt.draw(canvas, felt, self._shown, seats, controls.plates)
        text, colour = self._prompt()
        canvas.text(text, (felt.centerx, felt.bottom - 138), theme.STRONG, colour, "centre")
        self._draw_choices(canvas, felt, decision)

        figures, picker, rest = down(side, 84, 40, REST)
        whose = tr("Your chips") if self._is_you(0) else tr("{name}'s chips", name=self._name(0))
        hand = tr("{number} of {hands}", number=self._shown.number + 1, hands=session.game.hands)
        widgets.stats(
            canvas, figures, (whose, numbers.signed(self._shown.chips)), (tr("Hand"), hand)
        )
        rules = self.setup.entry.rules_title(self.setup.rules)
        if controls.fixed:
            canvas.text(
                tr("{rules} rules", rules=rules), picker.move(2, 0).midleft, theme.BODY, theme.QUIET
            )
        else:
            widgets.drop_down(canvas, picker, tr("Rules"), rules, self._other_rules)
        self._corner, buttons = down(rest, REST, 40)
        if controls.banner:
            draw_result(canvas, rest, controls.banner)
            return felt
        if decision or session.show_values or self.setup.mode.guided:
            self._draw_thoughts(canvas, self._corner, decision)
        else:
            plate = controls.plates[-1]
            draw_company(canvas, self._corner, session, plate, controls.toggle_values)
        widgets.button_row(canvas, buttons, controls.buttons)
        return felt

    def tutor_corner(self, canvas: Canvas) -> Box:
        return self._corner

    def plate(self, seat: int) -> Plate:
        plate, won = super().plate(seat), self._shown.won
        if won and not self.session.finished:
            return plate._replace(mood="happy" if (won < 0) == bool(seat) else "sad")
        return plate

    def tips(self) -> list[Tip]:
        session = self.session
        pairs = tr(". A card shared later may give you a pair") * (self._shown.public is not None)
        text = tr(
            "Choose a move, and press Enter. King beats queen beats jack{pairs}.", pairs=pairs
        )
        return [
            Tip("←→", text, session.my_turn),
            Tip("Enter", tr("That hand is over. Deal the next one."), session.resting),
            Tip("Q", tr("On your turn, this shows how often a perfect player makes each move.")),
        ]

    def play_commands(self) -> list[Command]:
        session, buttons = self.session, self._choices()
        if session.finished or not buttons:
            return []
        chosen = buttons[self._focus % len(buttons)]
        return [
            Command("←→" * (len(buttons) > 1), tr("Choose"), RIGHT, partial(self._move, 1), True),
            Command("", tr("Previous"), LEFT, partial(self._move, -1), repeats=True),
            Command("Enter", chosen.label, (*ENTER, "space"), chosen.click),
            Command(
                "H" * (session.my_turn and not self.setup.mode.guided),
                tr("Hint"),
                ("h", "kp_period"),
                self.ask_hint,
            ),
        ]

    def table_commands(self) -> list[Command]:
        return [Command("B", tr("Rules"), ("b",), self._other_rules), *super().table_commands()]

    def play_buttons(self) -> list[Button]:
        return [Button(tr("Hint"), self.ask_hint if self.session.my_turn else None)]

    def banner(self) -> Banner | None:
        if not self.session.finished:
            return None
        chips = self._shown.chips
        title = (
            self._wins(chips, tr("You win the match"), tr("{name} wins the match"))
            if chips
            else tr("The match is drawn")
        )
        return Banner(title, words(_MARGIN(count=abs(chips))) * bool(chips), self.result_buttons())

    def _wins(self, chips: int, own: str, other: str) -> str:
        """The chips are seat 0's."""
        seat = int(chips < 0)
        return (own if self._is_you(seat) else other).format(
            name=self._name(seat), chips=abs(chips)
        )

    def worth_keeping(self) -> bool:
        return bool(self._shown.number) or self.session.resting

    def _is_you(self, seat: int) -> bool:
        return self.session.table.is_person(seat)

    def _name(self, seat: int) -> str:
        return self.plate(seat).name

    def _prompt(self) -> Status:
        session, won = self.session, self._shown.won
        if won is not None and not session.table.forfeits:
            return (
                self._wins(
                    won, tr("You win the pot: +{chips}"), tr("{name} wins the pot: +{chips}")
                )
                if won
                else tr("The pot is split"),
                theme.TEXT,
            )
        if session.my_turn and not session.waiting:
            return tr("Your turn"), theme.PLAYER
        return self.controls().status or (tr("Your turn") * session.my_turn, theme.PLAYER)

    def _choices(self) -> list[Button]:
        session = self.session
        if session.finished:
            return []
        if session.resting and not session.watching:
            return [Button(tr("Next hand"), session.go_on, main=True)]
        return [
            Button(choice_label(action, price), partial(session.submit, action))
            for action, price in self._shown.choices * session.my_turn
        ]

    def _draw_choices(self, canvas: Canvas, felt: Box, decision: Decision[Action] | None) -> None:
        for at, box in enumerate(draw_choices(canvas, felt, self._choices(), self._focus)):
            if decision and self.session.my_turn:
                action, _ = self._shown.choices[at]
                chance = decision.details.get("probability", {}).get(
                    action, action == decision.action
                )
                draw_chip(
                    canvas,
                    numeral(f"{chance:.0%}"),
                    (box.centerx, box.bottom + 28),
                    best=chance >= 0.005,
                )

    def _draw_thoughts(self, canvas: Canvas, whole: Box, decision: Decision[Action] | None) -> None:
        session, (box, beliefs, ranges) = self.session, down(whole, REST, REST, REST)
        if decision and decision.value is not None and not decision.beliefs:
            inside = widgets.panel(
                canvas, whole, tr("Each move's value · {unit}", unit=unit_name(decision.unit))
            )
            values = [
                (action_name(a), tr("no value") if v is None else v) for a, v in decision.ranked()
            ]
            widgets.bar_rows(canvas, inside, ranked_bars(values, any_figure), 50)
            return
        if not (decision and decision.beliefs):
            inside = widgets.panel(canvas, whole, tr("What the AI thinks"))
            text = (
                tr("{}.", decision.how)
                if decision
                else tr("It shows while a move is being chosen.")
            )
            canvas.paragraph(text, inside.topleft, inside.w, theme.SMALL)
            return
        inside = widgets.panel(canvas, box, tr("How often to choose it · its worth in chips"))
        chances = decision.details["probability"]
        rows = [
            BarRow(
                tr("{} {:.0%}", action_name(a), chance),
                chance,
                numeral(f"{decision.values[a]:+z.2f}"),
                chance >= 0.005,
            )
            for a, chance in chances.items()
        ]
        pitch = min(50, (inside.h + 8) / len(RANKS))
        widgets.bar_rows(canvas, inside, rows, pitch)
        other = self._name(1 - (session.mover() or 0))
        inside = widgets.panel(
            canvas, beliefs, tr("{other}'s card, knowing one's own", other=other)
        )
        rows = [
            BarRow(CARD_NAMES[rank], sum(held), numeral(f"{sum(held):.0%}"))
            for rank, held in decision.beliefs.items()
        ]
        widgets.bar_rows(canvas, inside, rows, pitch)
        if decision.ranges:
            self._draw_ranges(canvas, ranges, decision.ranges)

    def _draw_ranges(
        self, canvas: Canvas, box: Box, ranges: Mapping[str, tuple[float, ...]]
    ) -> None:
        inside = widgets.panel(canvas, box, tr("Ranges: both, to an onlooker"))
        inside.h += 8
        for seat, column in enumerate(across(inside, REST, REST)):
            title, bars = down(column, 18, REST, gap=0)
            canvas.text(self._name(seat), title.midleft, theme.CAPTION, room=title.w)
            player = (seat + self._shown.number) % 2
            for (rank, shares), row in zip(
                ranges.items(), down(bars, *[REST] * len(ranges), gap=0), strict=True
            ):
                canvas.text(rank_letter(rank), row.midleft, theme.STRONG)
                widgets.bar(
                    canvas, Box(row.x + 22, row.centery - 5, row.w - 72, 10), shares[player]
                )
                canvas.text(
                    numeral(f"{shares[player]:.0%}"), row.midright, theme.STRONG, theme.AI, "right"
                )

    def _move(self, step: int) -> None:
        self._focus += step

    def _other_rules(self) -> None:
        entry = self.setup.entry
        other = entry.rules[(entry.rules.index(self.setup.rules) + 1) % len(entry.rules)]
        self.change(TableChoice(self.setup.mode.name, other))

    def _show(self, moved: Moved) -> None:
        session = self.session
        self._focus = first_focus(self._shown)
        if self.watch.audible:
            sounds = {"check": _RAP_SOUND, "fold": sound.CARD}
            self.arcade.speaker.play(sounds.get(moved.events[0].action, _CHIPS_SOUND))
            self._felt.push_pot(self.effects, self._shown)
        if session.finished:
            self.celebrate(abs(session.score) if session.watching else session.score)
