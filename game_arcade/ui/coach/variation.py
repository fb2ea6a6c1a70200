"""Another way for a past game to have gone, played out on a bench."""

from typing import Any

from game_arcade.arena.replay import Replay
from game_arcade.core.game import Interval, actor
from game_arcade.core.label import tr
from game_arcade.core.seats import agent
from game_arcade.core.verdict import Verdict
from game_arcade.kit import sound
from game_arcade.kit.shell import Shell
from game_arcade.ui.coach.cursor_bench import bench_for
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Attempt, Question

_SECONDS_A_MOVE = 0.8


class Variation:
    """It stops at the end of a deal, since the next one may still be in play."""

    def __init__(self, arcade: Shell, replay: Replay, verdict: Verdict) -> None:
        self._arcade, self._entry, self._game = arcade, replay.entry, replay.game
        self._start, self._seat = replay.states[verdict.move], verdict.seat
        self._adviser = agent(replay.entry.specialist(replay.game))
        self.bench = bench_for(replay.entry, replay.game, arcade.config, self._try)
        self._asked: Ticket | None = None
        self._judged: Ticket | None = None
        self.restart()

    @property
    def verdict(self) -> Verdict | None:
        """On the person's last move here."""
        return self._judged.answer.verdict if self._judged and self._judged.answer else None

    @property
    def thinking(self) -> bool:
        return any(ticket and not ticket.answer for ticket in (self._asked, self._judged))

    def restart(self, first: Any = None, *, further: int = 0, trying: bool = False) -> None:
        """After the move `first` the agent plays so many `further` ones, or the person plays."""
        self.close()
        self._state, self._first, self._owed, self._trying = self._start, first, further, trying
        self.moves: list[Any] = []
        self.over, self._pause = False, _SECONDS_A_MOVE / 2 * (first is not None)
        self.bench.live = False
        self.bench.show(self._view)

    def update(self, seconds: float) -> None:
        self.bench.update(seconds)
        self._pause -= seconds
        if self._pause > 0 or self.over or self.bench.live:
            return
        if self._first is not None and not self.moves:
            self._play(self._first)
        elif self._trying and (not self.moves or self._game.turn(self._state) == self._seat):
            self.bench.show(self._view)
            self.bench.live = True
        elif self._trying or self._owed:
            self._let_the_agent_move()

    def close(self) -> None:
        for ticket in filter(None, (self._asked, self._judged)):
            ticket.cancelled = True
        self._asked = self._judged = None

    @property
    def _view(self) -> Any:
        return self._game.view(self._state, self._seat)

    def _let_the_agent_move(self) -> None:
        if not self._asked:
            view = self._game.view(self._state, self._game.turn(self._state))
            self._asked = self._arcade.worker.ask(
                Question(self._entry, self._game, view, self._adviser)
            )
            self.bench.show(self._view)
            self._pause = _SECONDS_A_MOVE / 2
        elif answer := self._asked.answer:
            self._asked, self._owed = None, max(0, self._owed - 1)
            if answer.error:
                self.over = True
                self._arcade.notices.tell(tr("The AI cannot play: {error}.", error=answer.error))
            else:
                self._play(answer.thoughts[0].decision.action)

    def _try(self, action: Any) -> None:
        game, view = self._game, self._view
        if action not in game.legal_actions(view):
            self._arcade.notices.flash(game.refusal(view, action))
            self._arcade.speaker.play(sound.REFUSED)
            return
        self.close()
        self._judged = self._arcade.worker.ask(
            Attempt(self._entry, game, view, self._adviser, action)
        )
        self._play(action)
        self._pause /= 2

    def _play(self, action: Any) -> None:
        game, before = self._game, self._state
        own = game.seats == 1 or actor(game, before, action) == self._seat
        self._state = game.apply(before, action)
        settled = any(
            isinstance(e, Interval) for e in game.events(before, action, self._state, None)
        )
        self.over = settled or game.turn(self._state) is None
        self.moves.append((own, action))
        self.bench.live, self._pause = False, _SECONDS_A_MOVE
        self.bench.play(action, None if settled else self._view)
