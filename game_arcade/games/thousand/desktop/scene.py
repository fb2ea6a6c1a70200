"""The screen of Thousand: its keys, and what follows from each move."""

from functools import partial

from game_arcade.catalog.roster import find_player
from game_arcade.core.label import caption_of, joined, tr
from game_arcade.games.thousand.desktop import sheets
from game_arcade.games.thousand.desktop.chooser import CLAIM, Chooser
from game_arcade.games.thousand.desktop.confirming import NO_MARRIAGE, confirm
from game_arcade.games.thousand.desktop.felt import Felt, Sight
from game_arcade.games.thousand.desktop.house_rules import pick_rules
from game_arcade.games.thousand.desktop.own_cards import OwnCards
from game_arcade.games.thousand.desktop.panels import Panels
from game_arcade.games.thousand.desktop.seating import SeatingDialog
from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.games.thousand.entry.settings import comfort_of
from game_arcade.games.thousand.present import in_order, wording
from game_arcade.games.thousand.rules.cards import UNSEEN, set_of
from game_arcade.games.thousand.rules.deal import Action, Phase, Verb
from game_arcade.games.thousand.rules.events import Settled
from game_arcade.games.thousand.rules.settlement import Outcome
from game_arcade.kit import sound, theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER
from game_arcade.kit.frame.controls import Banner, Status, undo_command
from game_arcade.kit.frame.header import Choosable
from game_arcade.kit.frame.plates import Plate
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.frame.watch import PACE
from game_arcade.kit.layout import board_and_side, page
from game_arcade.kit.playing_cards import suited_text
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note
from game_arcade.kit.synthesis import pluck
from game_arcade.kit.tips import Tip
from game_arcade.kit.widgets import Button
from game_arcade.storage.preferences import learning_key
from game_arcade.table.choices import TableChoice
from game_arcade.table.session import UNLIMITED, Moved

_CALL_SOUND = (Note(-2, 0.25, 0.3, voice=pluck),)
_SOUNDS = {
    Verb.PLAY: sound.CARD,
    Verb.GIVE: sound.CARD,
    Verb.PASS: (Note(-9, 0.2, 0.25, voice=pluck),),
    Verb.MARRY: sound.CARD + sound.arpeggio(3, 7, 10, 15, pace=0.07),
}
_AUCTION_TIP = tr(
    "Bid the points that you think you can take. Without a king and queen of a suit, pass."
)
_CONTRACT_TIP = tr(
    "Promise a number of points. You score them if you take as many, and lose them if not."
)
_TRICK_TIP = tr(
    "Choose a bright card, and press Enter. From the top, they rank ace, 10, king, queen, jack, 9."
)
_NOT_IN_THE_DEMO = (tr("Slower"), tr("Faster"), tr("New match"), tr("Review"))


class ThousandScene(TableScene[ThousandSession]):
    session_type = ThousandSession

    def begin(self) -> None:
        session, entry = self.session, self.setup.entry
        for name in self.setup.agents:
            learns = learning_key(entry.name, name) in self.arcade.preferences.learning
            if learns and (practice := find_player(entry, name).practice) is not None:
                session.learners[name] = practice
        self._felt = Felt()
        self._own_cards = OwnCards(self._felt, self._choose)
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
            self._chooser = Chooser(session.shown(), order, my_turn=session.my_turn)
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
        tune = self._felt.follow(self.effects, self._sight())
        self.arcade.speaker.play(tune * self.watch.audible)
        self._felt.glider.update(seconds, 1.8 * self.arcade.config.animation_seconds)
        super().update(seconds)
        if session.wants_another_match:
            self.new_game()

    def draw_table(self, canvas: Canvas) -> Box:
        session, (box, side) = self.session, board_and_side(page(canvas), 310, 1200)
        if session.shown().summary and not session.lingering:
            go_on = None if session.finished else Button(tr("Next deal"), session.go_on, main=True)
            sheets.draw_summary(canvas, box, session.shown(), session.names, self.robots, go_on)
        else:
            self._felt.draw(canvas, box, self._sight())
            thought = session.thought() if session.mover() == session.bottom else None
            self._own_cards.shows_all_values = session.show_values or self.setup.mode.guided
            decision = thought.decision if thought else None
            self._own_cards.draw(canvas, self.chooser, session.bottom, decision)
            text, colour = self._prompt()
            at = box.centerx, self._felt.rows.prompt
            suited_text(canvas, text, at, theme.STRONG, colour, "centre")
            if (person := session.next_person) is not None:
                sheets.draw_cover(canvas, box, session.names[person], session.go_on)
        controls = self.controls()
        buttons = self.play_buttons()
        if self.in_demo:
            buttons = [each for each in controls.buttons if each.label not in _NOT_IN_THE_DEMO]
        self._panels.draw(canvas, side, buttons, controls.banner)
        return box

    def tutor_corner(self, canvas: Canvas) -> Box:
        return self._panels.tutor_corner

    def choosables(self) -> list[Choosable]:
        names = [robot.name for robot in self.robots.values()] or self.session.names
        return [
            Choosable(tr("Players"), joined(", ", names), self._pick_players),
            Choosable(tr("Rules"), caption_of(self.setup.rules), self._pick_rules),
        ]

    def tips(self) -> list[Tip]:
        session = self.session
        phase = session.shown().phase if session.my_turn else None
        marries = any(call.verb is Verb.MARRY for call in self.chooser.calls)
        return [
            Tip("←→", _AUCTION_TIP, phase is Phase.AUCTION),
            Tip(
                "Enter",
                tr(
                    "As the top bidder you get the spare cards, the talon. Part with two weak "
                    "cards."
                ),
                phase is Phase.GIVING,
            ),
            Tip("Enter", _CONTRACT_TIP, phase is Phase.CONTRACT),
            Tip("←→", _TRICK_TIP, phase is Phase.TRICKS),
            Tip(
                "D",
                tr("Declare your king and queen: they score, and their suit becomes trump."),
                marries,
            ),
            Tip(
                "Enter",
                tr("That was one deal. The match is a race to 1,000 points."),
                session.resting and not session.shown().given_up,
            ),
        ]

    def commands(self) -> list[Command]:
        session = self.session
        own = super().commands()
        if session.watching:
            own.insert(0, Command("", tr("Open cards"), ("c",), self._toggle_cards))
            own.insert(0, Command("", tr("Keep dealing"), ("k",), self._toggle_dealing))
        if (session.resting and not session.finished) or session.next_person is not None:
            label = tr("Next deal") if session.resting else tr("Show my cards")
            keys = ENTER if session.watching else (*ENTER, "space")
            own.insert(0, Command("Enter", label, keys, self._go_on))
        elif session.finished and session.lingering:
            own.insert(0, Command("", tr("Show the result"), ENTER, session.skip_pause))
        return own

    def play_commands(self) -> list[Command]:
        session, chooser = self.session, self.chooser
        commands = []
        if session.my_turn:
            commands = [
                *chooser.commands(self._choose),
                Command(
                    "H" * (not self.setup.mode.guided),
                    tr("Hint"),
                    ("h", "kp_period"),
                    self.ask_hint,
                ),
            ]
        undo = undo_command(self._undo)
        # While a number is being chosen, + and − stand on either side of it.
        change = chooser.nudge if chooser.numbers else self._change_pace
        more, less = (
            (tr("Higher"), tr("Lower")) if chooser.numbers else (tr("Faster"), tr("Slower"))
        )
        return [
            *commands,
            undo if session.can_undo else Command("", undo.label, undo.keys, undo.run),
            Command("" if session.my_turn else "+ −", tr("Pace")),
            Command("", more, ("equals", "kp_plus"), partial(change, 1)),
            Command("", less, ("minus", "kp_minus"), partial(change, -1)),
        ]

    def table_commands(self) -> list[Command]:
        return [
            *sheets.sheet_commands(self.arcade, self.session.shown, self.session.names),
            *(command for command in super().table_commands() if command.keys != ("v",)),
        ]

    def seat_choices(self) -> list[str]:
        names, occupants = self.session.names, self.setup.occupants
        seated = [
            tr("{} · {}", n, self.titles[o.name])
            for n, o in zip(names, occupants, strict=True)
            if o.is_agent
        ]
        return seated + super().seat_choices()[len(seated) :]

    def picker_commands(self) -> list[Command]:
        return [
            Command("I", tr("Players"), ("i",), self._pick_players),
            Command("B", tr("Rules"), ("b",), self._pick_rules),
        ]

    def play_buttons(self) -> list[Button]:
        session = self.session
        if session.watching:
            return [
                Button(
                    tr("Hide cards (C)") if session.open_cards else tr("Show cards (C)"),
                    self._toggle_cards,
                ),
                Button(tr("Deal on (K)"), self._toggle_dealing, session.keep_dealing),
            ]
        if session.reviewable_from is not None:
            return [Button(tr("Review"), self.review), Button(tr("New match"), self.ask_new_game)]
        return [
            Button(tr("Slower"), partial(self._change_pace, -1)),
            Button(tr("Faster"), partial(self._change_pace, 1)),
            Button(tr("New match"), self.ask_new_game),
        ]

    def banner(self) -> Banner | None:
        session = self.session
        if not (session.finished and (summary := session.shown().summary)) or session.lingering:
            return None
        you = 0 if session.table.is_person(0) and not session.among_friends else None
        verdict = wording.verdict(session.shown(), summary, session.names, you)
        return Banner(*verdict, self.result_buttons())

    def worth_keeping(self) -> bool:
        return bool(self.session.shown().sheet)

    def new_game(self) -> None:
        before = self.session
        super().new_game()
        self.session.open_cards, self.session.keep_dealing = before.open_cards, before.keep_dealing

    def plate(self, seat: int) -> Plate:
        plate, shown = super().plate(seat), self.session.shown()
        if self.session.lingering and shown.last_trick and not self.session.finished:
            return plate._replace(mood="happy" if seat == shown.last_taker else "calm")
        return plate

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
            {seat: self.plate(seat) for seat in agents},
            {seat: in_order(set_of(own.hand), order) for seat, own in seen.items()},
            seen.get(shown.declarer, shown).talon,
            session.lingering,
            chosen.value if chosen.verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY) else UNSEEN,
            {
                seat: tr("Learning: {summary}", summary=session.learners[name].summary)
                for seat, name in agents.items()
                if name in session.learners
            },
        )

    def _prompt(self) -> Status:
        session, deal, names = self.session, self.session.shown(), self.session.names
        if session.table.forfeits and (status := self.controls().status):
            return status
        if session.lingering and deal.last_trick and not deal.trick and not session.my_turn:
            return wording.trick_taken(deal, names), theme.TEXT
        if session.my_turn:
            return wording.own_prompt(deal, names), theme.PLAYER
        if (status := self.controls().status) and (session.waiting or session.paused):
            return status
        return wording.whose_turn(deal, names), theme.FELT_TEXT

    def _go_on(self) -> None:
        """A quick second press must not skip a summary that has not been seen."""
        (self.session.skip_pause if self.session.lingering else self.session.go_on)()

    def _choose(self, action: Action | None) -> None:
        session = self.session
        if action is None:
            self.refuse(NO_MARRIAGE)
        elif action is CLAIM:
            session.claim()
        else:
            confirm(
                self.arcade, session.game, session.shown(), session.names, action, session.submit
            )

    def _show(self, moved: Moved) -> None:
        session, verb = self.session, moved.events[0].action.verb
        if verb is Verb.MARRY and (box := self.board_box):
            self.effects.burst([((box.centerx + 218, self._felt.rows.middle), theme.GOLD)], 24, 340)
        if verb is Verb.REDEAL and (news := wording.redealt(session.shown(), session.names)):
            self.arcade.notices.tell(news)
        for event in moved.events:
            if (
                isinstance(event, Settled)
                and session.names[0] == "You"
                and session.game.switches.auction
            ):
                self._count_contract(Outcome.of(event.row.deal))
        if isinstance(end := moved.events[-1], Settled) and end.winners:
            beaten = self.setup.mode.people and not set(self.setup.mode.people) & set(end.winners)
            self.celebrate(-1 if beaten else 1)
        if self.watch.audible and verb is not Verb.KEEP:
            self.arcade.speaker.play(_SOUNDS.get(verb, _CALL_SOUND))

    def _count_contract(self, outcome: Outcome) -> None:
        own = outcome.declarer == 0
        ends = {"declared": own, "made": own and outcome.made, "gave_up": own and outcome.given_up}
        self.arcade.count(self.setup.entry, {"deals": True, **ends})

    def _undo(self) -> None:
        if not self.session.undo():
            reason = tr("among friends") if self.session.among_friends else tr("of this deal")
            self.refuse(tr("There is no move to take back {reason}", reason=reason))

    def _change_pace(self, step: int) -> None:
        self.watch.change_speed(step)
        speed = self.session.speed
        pace = tr("no pauses") if speed == UNLIMITED else PACE(count=speed)
        self.arcade.notices.flash(tr("Pace: {pace}", pace=pace))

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
            text = tr("Other house rules need a new match. The one in progress ends here.")
            self.arcade.ask(
                tr("Start again?"), text, tr("Keep playing"), Button(tr("New match"), start)
            )
        else:
            start()
