"""The screen of Thousand: its keys, and what follows from each move."""

from functools import partial

from game_arcade.catalog.roster import find_player
from game_arcade.games.thousand.desktop import sheets
from game_arcade.games.thousand.desktop.chooser import CLAIM, Chooser
from game_arcade.games.thousand.desktop.felt import BOX, PROMPT_Y, Felt, Sight
from game_arcade.games.thousand.desktop.house_rules import pick_rules
from game_arcade.games.thousand.desktop.own_cards import OwnCards
from game_arcade.games.thousand.desktop.panels import Panels
from game_arcade.games.thousand.desktop.seating import SeatingDialog
from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.games.thousand.entry.settings import comfort_of
from game_arcade.games.thousand.present import in_order
from game_arcade.games.thousand.rules.cards import UNSEEN, points_of, set_of
from game_arcade.games.thousand.rules.deal import Action, Phase, Verb
from game_arcade.games.thousand.rules.events import Settled, TalonRejected
from game_arcade.games.thousand.rules.settlement import Outcome
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP
from game_arcade.kit.frame.controls import Status, undo_command
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.frame.watch import PACE
from game_arcade.kit.playing_cards import suited_text
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note
from game_arcade.kit.widgets import Button
from game_arcade.storage.preferences import learning_key
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import UNLIMITED, Moved

_CARD_SOUND, _CALL_SOUND = (Note(-9, 0.06, 0.35),), (Note(0, 0.1, 0.3),)
_MARRIAGE_SOUND = sound.arpeggio(3, 7, 10, pace=0.07)
_DOING = {
    Phase.BLIND: "may bid 120 blind",
    Phase.AUCTION: "to bid",
    Phase.TALONS: "picks a talon",
    Phase.GIVING: "takes the talon and parts with two cards",
    Phase.CONTRACT: "names the contract",
    Phase.TRICKS: "to play",
}


class ThousandScene(TableScene[ThousandSession]):
    session_type, tutor_corner = ThousandSession, Box(940, 348, 300, 0)

    def begin(self) -> None:
        session, entry = self.session, self.setup.entry
        for name in self.setup.agents:
            learns = learning_key(entry.name, name) in self.arcade.preferences.learning
            if learns and (practice := find_player(entry, name).practice) is not None:
                session.learners[name] = practice
        self._felt = Felt()
        self._own_cards = OwnCards(session, self._felt, self._choose)
        self._panels = Panels(session, self.titles)
        self._chooser: Chooser | None = None
        self._pointed: Chooser | None = None

    @property
    def chooser(self) -> Chooser:
        session = self.session
        legal = session.shown().choice.legal * session.my_turn
        order = comfort_of(self.arcade.config).hand_order
        if not (
            self._chooser
            and self._chooser.order == order
            and self._chooser.shown is session.shown()
            and self._chooser.legal == legal
        ):
            self._chooser = Chooser(session, order)
        return self._chooser

    def update(self, seconds: float) -> None:
        session = self.session
        session.plays_forced = comfort_of(self.arcade.config).play_forced
        for event in session.update(seconds):
            if isinstance(event, Moved):
                self._show(event)
            else:
                self.refuse(event.reason)
        if session.hinting and (thought := session.thought()) and self._pointed is not self.chooser:
            self._pointed = self.chooser
            self.chooser.point_at(thought.decision.action)
        self._felt.update(seconds, 1.5 * self.arcade.config.animation_seconds)
        super().update(seconds)
        if session.wants_another_match:
            self.new_game()

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        self.draw_header(canvas)
        if (summary := session.shown().summary) and not session.lingering:
            sheets.draw_summary(canvas, session, summary, self._go_on_button())
        else:
            self._felt.draw(canvas, self._sight())
            self._own_cards.draw(canvas, self.chooser)
            text, colour = self._prompt()
            suited_text(canvas, text, (BOX.centerx, PROMPT_Y), theme.STRONG, colour, "centre")
            if (person := session.next_person) is not None:
                sheets.draw_cover(canvas, session.names[person], session.go_on)
        self._panels.draw(canvas, self.play_buttons())

    def draw_pickers(self, canvas: Canvas, left: float, right: float) -> None:
        names = [self.titles[name] for name in self.setup.agents] or self.session.names
        rules = self.setup.rules.capitalize()
        pickers = (
            ("Players", ", ".join(names), self._pick_players),
            ("Rules", rules, self._pick_rules),
        )
        for (caption, value, pick), width in zip(pickers, (right - left - 190, 170), strict=True):
            box = Box(left, widgets.HEADER_Y - 20, width, widgets.BUTTON_HEIGHT)
            widgets.drop_down(canvas, box, caption, value, pick)
            left += width + 10

    def commands(self) -> list[Command]:
        session = self.session
        own = super().commands()
        if session.watching:
            own.insert(0, Command("", "Open cards", ("c",), self._toggle_cards))
            own.insert(0, Command("", "Keep dealing", ("k",), self._toggle_dealing))
        if (session.resting and not session.finished) or session.next_person is not None:
            label = "Next deal" if session.resting else "Show my cards"
            keys = ENTER if session.watching else (*ENTER, "space")
            own.insert(0, Command("Enter", label, keys, self._go_on))
        elif session.finished and session.lingering:
            own.insert(0, Command("", "Show the result", ENTER, session.skip_pause))
        return own

    def play_commands(self) -> list[Command]:
        session, chooser = self.session, self.chooser
        commands = []
        if session.my_turn:
            declare = next((call for call in chooser.calls if call.verb is Verb.MARRY), None)
            if chooser.card is not None and Action(Verb.MARRY, chooser.card) in chooser.legal:
                declare = Action(Verb.MARRY, chooser.card)
            commands = [
                Command("←↑↓→" if chooser.calls else "←→", "Choose"),
                Command("", "Previous", LEFT, partial(chooser.move, -1), repeats=True),
                Command("", "Next", RIGHT, partial(chooser.move, 1), repeats=True),
                Command("", "Up", UP, partial(chooser.climb, 1), repeats=True),
                Command("", "Down", DOWN, partial(chooser.climb, -1), repeats=True),
                Command("Enter", "OK", (*ENTER, "space"), lambda: self._choose(chooser.chosen)),
                Command("", "Declare", ("d", "kp_5"), partial(self._choose, declare)),
                *[Command("A", "The rest are mine", ("a",), session.claim)]
                * (CLAIM in chooser.calls),
                Command(
                    "H" * (not self.setup.mode.guided), "Hint", ("h", "kp_period"), self.ask_hint
                ),
            ]
        undo = undo_command(self._undo)
        # While a number is being chosen, + and − stand on either side of it.
        change = chooser.nudge if chooser.numbers else self._change_pace
        more, less = ("Higher", "Lower") if chooser.numbers else ("Faster", "Slower")
        return [
            *commands,
            undo if session.can_undo else Command("", undo.label, undo.keys, undo.run),
            Command("" if session.my_turn else "+ −", "Pace"),
            Command("", more, ("equals", "kp_plus"), partial(change, 1)),
            Command("", less, ("minus", "kp_minus"), partial(change, -1)),
        ]

    def table_commands(self) -> list[Command]:
        push, pop = self.arcade.push, self.arcade.pop
        return [
            Command(
                "L", "Tricks", ("l", "kp_7"), lambda: push(sheets.TakenCards(pop, self.session))
            ),
            Command(
                "S", "Sheet", ("s", "kp_9"), lambda: push(sheets.ScoreSheet(pop, self.session))
            ),
            *(command for command in super().table_commands() if command.keys != ("v",)),
        ]

    def seat_choices(self) -> list[str]:
        names, occupants = self.session.names, self.setup.occupants
        seated = [
            f"{n}: {self.titles[o.name]}"
            for n, o in zip(names, occupants, strict=True)
            if o.is_agent
        ]
        return seated + super().seat_choices()[len(seated) :]

    def picker_commands(self) -> list[Command]:
        return [
            Command("I", "Players", ("i",), self._pick_players),
            Command("B", "Rules", ("b",), self._pick_rules),
        ]

    def play_buttons(self) -> list[Button]:
        session = self.session
        if session.watching:
            return [
                Button(
                    "Hide cards (C)" if session.open_cards else "Show cards (C)", self._toggle_cards
                ),
                Button("Deal on (K)", self._toggle_dealing, session.keep_dealing),
            ]
        if session.reviewable_from is not None:
            return [Button("Review", self.review), Button("New match", self.ask_new_game)]
        return [
            Button("Slower", partial(self._change_pace, -1)),
            Button("Faster", partial(self._change_pace, 1)),
            Button("New match", self.ask_new_game),
        ]

    def banner(self) -> None:
        """The last deal's summary gives the result."""

    def worth_keeping(self) -> bool:
        return bool(self.session.shown().sheet)

    def new_game(self) -> None:
        before = self.session
        super().new_game()
        self.session.open_cards, self.session.keep_dealing = before.open_cards, before.keep_dealing

    def _sight(self) -> Sight:
        session, shown, order = self.session, self.session.shown(), self.chooser.order
        occupants, thought = self.setup.occupants, session.thought()
        agents = {
            s: each.name for s, each in enumerate(occupants) if not session.table.is_person(s)
        }
        seen = {
            seat: own for seat in range(len(occupants)) if (own := session.shown_to_agent(seat))
        }
        chosen = thought.decision.action if thought else Action(Verb.PASS)
        return Sight(
            shown,
            session.bottom,
            session.names,
            {seat: self.titles[name] for seat, name in agents.items()},
            {seat: in_order(set_of(own.hand), order) for seat, own in seen.items()},
            seen.get(shown.declarer, shown).talon,
            session.lingering,
            chosen.value if chosen.verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY) else UNSEEN,
            {
                seat: f"Learning: {session.learners[name].summary}"
                for seat, name in agents.items()
                if name in session.learners
            },
        )

    def _prompt(self) -> Status:
        session, deal, names = self.session, self.session.shown(), self.session.names
        if session.table.forfeits and (status := self.controls().status):
            return status
        if session.lingering and deal.last_trick and not deal.trick and not session.my_turn:
            points = points_of(set_of(action.value for _, action in deal.last_trick))
            return f"{names[deal.last_taker]} took the trick: {points} points", theme.TEXT
        if session.my_turn:
            return self.chooser.prompt, theme.PLAYER
        if (status := self.controls().status) and (session.waiting or session.paused):
            return status
        if deal.phase is Phase.OVER:
            return "", theme.FELT_TEXT
        return f"{names[deal.turn]} {_DOING[deal.phase]}", theme.FELT_TEXT

    def _go_on_button(self) -> Button:
        if self.session.finished:
            return Button("Play again", self.new_game, main=True)
        return Button("Next deal", self.session.go_on, main=True)

    def _go_on(self) -> None:
        """A quick second press must not skip a summary that has not been seen."""
        (self.session.skip_pause if self.session.lingering else self.session.go_on)()

    def _choose(self, action: Action | None) -> None:
        session, legal = self.session, self.chooser.legal
        if action is None:
            self.refuse("You have no marriage to declare now")
        elif action is CLAIM:
            session.claim()
        elif action.verb is Verb.PLAY and (marry := action._replace(verb=Verb.MARRY)) in legal:
            if comfort_of(self.arcade.config).always_declare:
                session.submit(marry)
                return
            options = [
                Option(
                    "Declare it", "You score its points at once", partial(session.submit, marry)
                ),
                Option(
                    "Only play the card", "The marriage is lost", partial(session.submit, action)
                ),
            ]
            self.arcade.push(Picker(self.arcade.pop, "This card is part of a marriage", options))
        elif action.verb is Verb.BOMB:
            text = sheets.cost_of_giving_up(session)
            give_up = Button("Give up", partial(session.submit, action))
            self.arcade.ask("Give up this deal?", text, "Play on", give_up)
        else:
            session.submit(action)

    def _show(self, moved: Moved) -> None:
        session, (seat, (verb, _, _)) = self.session, moved.events[0]
        tune = {Verb.PLAY: _CARD_SOUND, Verb.MARRY: _MARRIAGE_SOUND}.get(verb, _CALL_SOUND)
        if verb is Verb.REDEAL:
            name = session.names[seat]
            weak = any(isinstance(event, TalonRejected) for event in moved.events)
            cause = "a weak talon" if weak else "all four nines"
            self.arcade.notices.tell(f"{name} had {cause}, so the cards are dealt again.")
        for event in moved.events:
            if (
                isinstance(event, Settled)
                and session.names[0] == "You"
                and session.game.switches.auction
            ):
                self._count_contract(Outcome.of(event.row.deal))
        if isinstance(end := moved.events[-1], Settled) and end.winners:
            self.count_result()
            beaten = self.setup.mode.people and not set(self.setup.mode.people) & set(end.winners)
            tune = sound.LOST if beaten else sound.WON
        if self.watch.audible and verb is not Verb.KEEP:
            self.arcade.speaker.play(tune)

    def _count_contract(self, outcome: Outcome) -> None:
        own = outcome.declarer == 0
        ends = {"declared": own, "made": own and outcome.made, "gave_up": own and outcome.given_up}
        self.arcade.count(self.setup.entry, {"deals": True, **ends})

    def _undo(self) -> None:
        if not self.session.undo():
            reason = "among friends" if self.session.among_friends else "of this deal"
            self.refuse(f"There is no move to take back {reason}")

    def _change_pace(self, step: int) -> None:
        self.watch.change_speed(step)
        speed = self.session.speed
        pace = "no pauses" if speed == UNLIMITED else PACE(count=speed)
        self.arcade.notices.flash(f"Pace: {pace}")

    def _toggle_cards(self) -> None:
        self.session.open_cards = not self.session.open_cards

    def _toggle_dealing(self) -> None:
        self.session.keep_dealing = not self.session.keep_dealing

    def _pick_players(self) -> None:
        self.arcade.push(SeatingDialog(self.arcade, self.session, self.change))

    def _pick_rules(self) -> None:
        pick_rules(self.arcade, self.session, self._change_rules)

    def _change_rules(self, choice: TableChoice) -> None:
        """A match keeps its own house rules, so others need a new one."""

        def start() -> None:
            self.change(choice)
            self.new_game()

        playing = {
            key: value for key, value in self.session.game.options.items() if key != "players"
        }
        if choice.options is None or {**self.setup.mode.options, **choice.options} == playing:
            self.change(choice)
        elif self.worth_keeping() and not (self.session.finished or self.session.watching):
            text = "Other house rules need a new match. The one in progress ends here."
            self.arcade.ask("Start again?", text, "Keep playing", Button("New match", start))
        else:
            start()
