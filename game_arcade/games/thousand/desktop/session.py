"""A match of Thousand: whose cards are shown, the pauses that let one follow it, and practice."""

from dataclasses import replace
from typing import Any, cast

from game_arcade.catalog.entries import Seat
from game_arcade.games.thousand.rules.deal import Deal, Phase, Verb, View
from game_arcade.games.thousand.rules.match import Row, State, Thousand
from game_arcade.games.thousand.rules.options import SEATS
from game_arcade.storage.cards import Practice
from game_arcade.storage.saves import SavedGame
from game_arcade.table.board import Board
from game_arcade.table.session import UNLIMITED, Setup
from game_arcade.table.turns import Moved, Refused, TurnSession
from game_arcade.workers.agent_worker import AgentWorker, Ticket
from game_arcade.workers.messages import Exercise, Thought

# In beats. A beat is the time of one move at the chosen pace.
_TRICK_BEATS, _TALON_BEATS, _SUMMARY_BEATS = 2.0, 4.0, 10.0


class ThousandSession(TurnSession):
    default_speed = 2

    def __init__(self, setup: Setup, saved: SavedGame, worker: AgentWorker) -> None:
        super().__init__(setup, saved, worker)
        self.rules = cast("Thousand", self.game)
        self.board = self.boards[0]
        self.people = [seat for seat, kind in enumerate(self.board.seats) if kind is Seat.PERSON]
        self.viewer = 0
        """The seat at the bottom of the screen."""
        self.finished_deal: Row | None = None
        """Holds all play until `go_on`."""
        self.open_cards = self.keep_dealing = True
        self.learners: dict[str, Practice] = {}
        """The agents that learn from this match, with what they have played so far."""
        self._uncovered = len(self.people) < 2
        self._lingering = 0.0
        self._exercises: list[Ticket] = []

    @property
    def state(self) -> State:
        return cast("State", self.board.state)

    @property
    def deal(self) -> Deal:
        """The deal on the table, with its secrets; `view` is without them."""
        return self.finished_deal.deal if self.finished_deal else self.state.deal

    @property
    def view(self) -> View:
        if row := self.finished_deal:
            return View(self.viewer, 0, row.deal, row.before)
        return self.rules.view(self.state, self.viewer)

    @property
    def lingering(self) -> bool:
        """A finished trick or the talon is still being shown."""
        return self._lingering > 0

    @property
    def covered(self) -> bool:
        """Several people share the screen, and the hand at the bottom is not to be seen."""
        return not self._uncovered

    @property
    def next_person(self) -> int | None:
        """Who is to take the covered screen."""
        waiting = self.covered and not (self.finished_deal or self.lingering)
        return self.board.turn if waiting and self.board.turn in self.people else None

    @property
    def my_turn(self) -> bool:
        held = self.covered or self.finished_deal
        return not held and self.mover(self.board) is Seat.PERSON

    @property
    def shows_all(self) -> bool:
        return self.watching and self.open_cards

    @property
    def shown_thought(self) -> Thought | None:
        """Only one about cards that are on the screen anyway."""
        own = self.board.turn == self.viewer and not self.covered
        wanted = (self.show_values or self.hinting) and not self.finished_deal
        return self.board.thought if wanted and (own or self.shows_all) else None

    @property
    def score(self) -> float:
        """Whether the first seat has won, drawn or lost."""
        winners = self.state.winners
        return (
            0 if not winners or (0 in winners and len(winners) > 1) else 1 if 0 in winners else -1
        )

    @property
    def reviewable_from(self) -> int | None:
        """Between deals, the last one can be reviewed, unless that would show a friend's hand."""
        if self.finished or not self.finished_deal or len(self.people) > 1:
            return super().reviewable_from
        earlier = len(self.state.sheet) - 1
        return next(at for at, state in enumerate(self.board.states) if len(state.sheet) == earlier)

    @property
    def hinting(self) -> bool:
        return self.my_turn and super().hinting

    def submit(self, action: Any) -> None:
        if self._inputs:
            return  # the tutor is still looking at the last choice
        if self.my_turn or self.watching:
            super().submit(action)
        else:
            self._events.append(Refused(action, "It is not your turn yet"))

    def go_on(self) -> None:
        """Past a deal's summary, or past the cover."""
        if self.finished_deal and not self.finished:
            self.finished_deal, self._lingering, self._waited = None, 0.0, 0.0
        elif (person := self.next_person) is not None:
            self.viewer, self._uncovered = person, True

    def skip_pause(self) -> None:
        self._lingering = 0.0

    def step(self) -> None:
        self.go_on()
        super().step()

    def undo(self) -> bool:
        self._lingering = 0.0
        return super().undo()

    def update(self, seconds: float) -> list[Moved | Refused]:
        if self._lingering > 0:
            self._lingering -= seconds
            self._waited = 0.0
        due = self._waited >= _SUMMARY_BEATS * self._beat
        if self.finished_deal and self.watching and self.keep_dealing and due and not self.paused:
            self.go_on()
        self._collect_practice()
        return super().update(seconds)

    @property
    def wants_another_match(self) -> bool:
        rested = self._waited >= 2 * _SUMMARY_BEATS * self._beat
        return self.finished and self.watching and self.keep_dealing and rested and not self.paused

    @property
    def _beat(self) -> float:
        return 0.0 if self.speed == UNLIMITED else 1 / self.speed

    def _last_own_move(self) -> int | None:
        """Within the deal, and not among friends, who would see each other's cards."""
        move = None if len(self.people) > 1 or self.finished_deal else super()._last_own_move()
        same_deal = move is not None and self.board.states[move].shuffles == self.state.shuffles
        return move if same_deal else None

    def _agent_is_due(self, board: Board) -> bool:
        if not board.thoughts or self.mover(board) is not Seat.AGENT or self.finished_deal:
            return False
        if self.paused and self.watching:
            return self._steps_owed > 0
        private = board.thoughts[0].decision.action.verb is Verb.KEEP
        return private or (not self.lingering and self._waited >= self._beat)

    def _play(self, board: Board, action: Any) -> None:
        before, seat = self.state, board.turn
        super()._play(board, action)
        self._waited = self._lingering = 0.0
        if len(self.state.sheet) > len(before.sheet):
            self.finished_deal = self.state.sheet[-1]
            self._practise()
        deal = self.deal
        if action.verb in (Verb.PLAY, Verb.MARRY) and not deal.trick:
            self._lingering = _TRICK_BEATS * self._beat
        elif deal.phase is Phase.GIVING and before.deal.phase is Phase.AUCTION:
            self._lingering = _TALON_BEATS * self._beat
        new_hands = self.state.shuffles != before.shuffles
        if len(self.people) > 1 and (new_hands or (board.turn != self.viewer and seat is not None)):
            self._uncovered = False

    def _request_thoughts(self, board: Board) -> None:
        """Unasked advice would hold the opponents up while its kernels are first compiled."""
        if self._needs_thought(board):
            super()._request_thoughts(board)

    def _to_ask(self, state: State) -> State:
        """Earlier deals would only make the message long."""
        return replace(state, sheet=state.sheet[-1:])

    def _plot(self, board: Board) -> None:
        """There is no score to expect."""

    def _practise(self) -> None:
        if "undo" in self.helped_by or self.deal.given_up:
            return
        agents = [seat for seat in range(self.taken_over, SEATS) if seat not in self.people]
        for name in self.learners:
            if seats := tuple(seat for seat in agents if self.agent_at(self.board, seat) == name):
                exercise = Exercise(
                    self.setup.entry, self.game, self._to_ask(self.state), name, seats
                )
                self._exercises.append(self._worker.ask(exercise))

    def _collect_practice(self) -> None:
        while self._exercises and (answer := self._exercises[0].answer):
            name = self._exercises.pop(0).question.agent
            if answer.practice and name in self.learners:
                self.learners[name] = answer.practice
            elif answer.error:
                self._events.append(Refused(None, f"{name} cannot learn now: {answer.error}"))
