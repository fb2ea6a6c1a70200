"""A sitting at Thousand: who has the screen, the pauses that let one follow, and practice."""

from collections.abc import Sequence
from typing import Any

from game_arcade.core.label import tr
from game_arcade.core.message import Phrase
from game_arcade.games.thousand.desktop.names import seat_names
from game_arcade.games.thousand.present import Shown
from game_arcade.games.thousand.rules.deal import Deal, Phase, View
from game_arcade.games.thousand.rules.events import Dealt, Settled, TalonTaken, TrickTaken
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.storage.cards import Practice
from game_arcade.storage.saves import SavedGame
from game_arcade.table.session import UNLIMITED, Refused
from game_arcade.table.setup import Setup
from game_arcade.table.turns import TurnSession
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Exercise

# In beats. A beat is the time of one move at the chosen pace.
_LINGERING_BEATS = {TrickTaken: 2.0, TalonTaken: 4.0}
_SUMMARY_BEATS = 10.0
_FORCED_BEATS, _HURRY = 1.5, 0.2
_CANNOT_LEARN = Phrase("thousand.cannot_learn", "{name} cannot learn now: {error}")


class ThousandSession(TurnSession):
    """Among friends, the screen is a spectator's between their turns."""

    default_speed, keeps_early_moves = 2, False
    game: Thousand

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self.among_friends = sum(not each.is_agent for each in setup.occupants) > 1
        self.bottom = 0
        """The seat at the bottom of the screen."""
        self.viewer = None if self.among_friends else 0
        self.resting = self.finished
        self.keep_dealing = True
        self.learners: dict[str, Practice] = {}
        """The agents that learn from this match, with what they have played so far."""
        self.names = seat_names(setup.entry, setup.occupants, setup.rules)
        self._first_name = self.names[0]
        if saved.taken_over:
            self.names[0] = tr("You")
        self.plays_forced = True
        self._claimed = False
        """The rest of the deal plays itself."""
        self._lingering = 0.0
        self._exercises: list[Ticket] = []

    def shown(self, board: int = 0) -> Shown:
        shown: Shown = super().shown(board)
        return shown

    @property
    def lingering(self) -> bool:
        """A finished trick or the talon is still being shown."""
        return self._lingering > 0

    @property
    def next_person(self) -> int | None:
        """Who is to take the covered screen."""
        waiting = self.viewer is None and not (self.resting or self.lingering or self.plays_itself)
        return self.mover() if waiting and not self.agent_moves() else None

    @property
    def reviewable_from(self) -> int | None:
        """Between deals, the last one can be reviewed, unless that would show a friend's hand."""
        if self.finished or not self.resting or self.among_friends:
            return super().reviewable_from
        return self._first_move_after(Settled, self.moves() - 1)

    @property
    def wants_another_match(self) -> bool:
        rested = self._waited >= 2 * _SUMMARY_BEATS * self._beat
        played_out = self.finished and not self.table.forfeits
        return played_out and self.watching and self.keep_dealing and rested and not self.paused

    def go_on(self) -> None:
        """Past a deal's summary, or past the cover."""
        if (person := self.next_person) is not None:
            self.viewer = self.bottom = person
        elif self.resting and not self.finished:
            self._lingering = 0.0
        super().go_on()

    def swap_control(self) -> None:
        super().swap_control()
        self.names[0] = tr("You") if self.table.taken_over else self._first_name

    def claim(self) -> None:
        self._claimed = self.my_turn and self.shown().choice.takes_the_rest

    @property
    def plays_itself(self) -> bool:
        """Whether a person's move is about to be made for them."""
        seat = self.mover()
        if seat is None or self.resting or self.agent_moves():
            return False
        return self._claimed or self._is_forced(self.table.view_to_decide(seat))

    def skip_pause(self) -> None:
        self._lingering = 0.0

    def undo(self) -> bool:
        self._lingering, self._claimed = 0.0, False
        return super().undo()

    @property
    def _beat(self) -> float:
        return 0.0 if self.speed == UNLIMITED else (_HURRY if self._claimed else 1) / self.speed

    def _advance(self, seconds: float) -> None:
        if self._lingering > 0:
            self._lingering -= seconds
            self._waited = 0.0
        due = self._waited >= _SUMMARY_BEATS * self._beat
        if self.resting and self.watching and self.keep_dealing and due and not self.paused:
            self.go_on()
        self._collect_practice()
        super()._advance(seconds)
        if self.plays_itself and not self.lingering and self._waited >= _FORCED_BEATS * self._beat:
            view = self.table.view_to_decide(self.mover() or 0)
            self.thinking[0].forget()
            self._play(0, self.game.legal_actions(view)[0])

    def _is_forced(self, view: View) -> bool:
        """Among friends only a last card is, since any other move would say what the hand is."""
        in_play = view.deal.phase is Phase.TRICKS
        free = view.hand.bit_count() > 1 if in_play else self.among_friends
        return self.plays_forced and not free and len(self.game.legal_actions(view)) == 1

    def _first_move_after(self, kind: type, before: int) -> int:
        """After the latest event of that kind among the moves before `before`."""
        for move in reversed(range(before)):
            if any(isinstance(event, kind) for event in self.table.events(None, 0, move)):
                return move + 1
        return 0

    def _last_own_move(self) -> int | None:
        """Within the deal, and not among friends, who would see each other's cards."""
        if self.among_friends or self.resting:
            return None
        table = self.table
        for move in reversed(range(self._first_move_after(Dealt, self.moves()), self.moves())):
            seat = table.mover_of(0, move) or 0
            if table.is_person(seat) and not self._is_forced(table.view_before(seat, move)):
                return move
        return None

    def _agent_is_due(self, board: int) -> bool:
        if self.resting:
            return False
        if self.table.private_turn() == self.mover():
            return True  # a wait would give its four nines away
        if self.paused and self.watching:
            return self._steps_owed > 0
        return not self.lingering and self._waited >= self._beat

    def _follow(self, events: Sequence[Any]) -> None:
        super()._follow(events)
        self._waited, self._claimed = 0.0, self._claimed and not self.resting
        self._lingering = self._beat * max(_LINGERING_BEATS.get(type(each), 0) for each in events)
        for event in events:
            if isinstance(event, Settled):
                self._practise(event.row.deal)
        new_hands = isinstance(events[-1], Dealt)
        if self.among_friends and (new_hands or self.table.turn() != self.viewer):
            self.viewer = None
            self.thinking[0].forget()

    def _request_thoughts(self, board: int) -> None:
        """Unasked advice would hold the opponents up while its kernels are first compiled."""
        if self._needs_thought(board):
            super()._request_thoughts(board)

    def _practise(self, deal: Deal) -> None:
        if "undo" in self.helped_by or deal.given_up:
            return
        occupants = self.setup.occupants
        agents = [seat for seat in deal.playing if not self.table.is_person(seat)]
        for name in self.learners:
            if seats := tuple(seat for seat in agents if occupants[seat].name == name):
                exercise = Exercise(self.setup.entry, self.game, deal, occupants[seats[0]], seats)
                self._exercises.append(self._worker.ask(exercise))

    def _collect_practice(self) -> None:
        while self._exercises and (answer := self._exercises[0].answer):
            name = self._exercises.pop(0).request.agent.name
            if answer.practice and name in self.learners:
                self.learners[name] = answer.practice
            elif answer.error:
                self._news.append(Refused(None, _CANNOT_LEARN(name=name, error=answer.error)))
