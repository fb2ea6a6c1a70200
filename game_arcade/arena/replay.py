"""A past game to step through, and its review as that comes in."""

import time
from bisect import bisect_left
from typing import Any

from game_arcade.arena.review import review_in_batches
from game_arcade.catalog.formats import Copy
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Interval, actor
from game_arcade.core.record import GameRecord
from game_arcade.core.verdict import Verdict
from game_arcade.registry import game_entry
from game_arcade.storage.archive import Puzzle
from game_arcade.storage.saves import IMPORTED, LOBBY, SavedBoard, SavedGame
from game_arcade.table.setup import new_game_id
from game_arcade.table.store import GameStore
from game_arcade.workers.job import Job

_LOADING_SECONDS = 0.008
_PUZZLES_A_GAME = 5


def as_past_game(record: GameRecord) -> SavedGame:
    """Raises ArcadeError unless the whole record can be played."""
    game = game_entry(record.game).game_of(record)
    end = record.replay(game)[-1]
    return SavedGame(
        id=new_game_id(),
        game=game.name,
        mode=IMPORTED,
        seats=[],
        boards=[SavedBoard(record=record)],
        score=game.scores(end)[0],
        finished=game.turn(end) is None,
    )


class Replay:
    def __init__(self, store: GameStore, saved: SavedGame, first: int = 0) -> None:
        """A review starts at the move `first`. Call `update` once a frame."""
        self._store, self.saved, self._first = store, saved, first
        self.record, self.entry = saved.boards[0].record, game_entry(saved.game)
        self.game = self.entry.game_of(self.record)
        seats = saved.seats[: None if len(saved.boards) == 1 else self.game.seats]
        self.people = [at for at, seat in enumerate(seats) if not seat.is_agent]
        self._shared = len(seats) > self.game.seats
        if saved.taken_over and self.entry.hidden_cards:
            self.people = [0]
        self.states: list[Any] = []
        self.rounds = [0]
        """The moves at which they start, in a game of several deals or hands."""
        self._loading = self.record.states(self.game)
        self.error: str | None = None
        stored = store.review(saved.id) if saved.finished else None
        self.verdicts: list[Verdict] = stored or []
        self.reviewed = stored is not None
        self._job: Job | None = None
        self.update()

    @property
    def loaded(self) -> bool:
        return len(self.states) > len(self.record.actions) or bool(self.error and not self._job)

    @property
    def progress(self) -> float | None:
        """Of the review, while it runs."""
        done = self.verdicts[-1].move + 1 - self._first if self.verdicts else 0
        return done / max(1, len(self.record.actions) - self._first) if self._job else None

    def start_review(self, evaluator: str, effort: float) -> None:
        if not (self._job or self.reviewed):
            arguments = self.record, evaluator, effort, self.people or None, self._first
            self._job = Job(review_in_batches, *arguments)
            self.verdicts, self.error = [], None

    def mover(self, move: int) -> int | None:
        state, recorded = self.states[move], self.record.actions[move : move + 1]
        return actor(self.game, state, self.game.parse_action(recorded[0]) if recorded else None)

    def is_settled(self, move: int) -> bool:
        """Whether its round has been played to the end, so that its cards are no secret."""
        return move < self.rounds[-1] or self.game.turn(self.states[move]) is None

    def viewer(self, move: int) -> int:
        return self.people[0] if len(self.people) == 1 else self.mover(move) or 0

    def copied(self, move: int, *, position: bool) -> Copy:
        """The whole game if its players have a form for that, or the position before `move`."""
        game, formats, seat = self.game, self.entry.parts.formats(), self.viewer(move)
        if formats.copy_game and not position:
            return formats.copy_game(game, self.record)
        actions = map(game.parse_action, self.record.actions[:move])
        steps = zip(self.states, actions, self.states[1:], strict=False)
        events = [event for step in steps for event in game.events(*step, seat)]
        return formats.copy_position(game, game.view(self.states[move], seat), events)

    def verdict_at(self, move: int) -> Verdict | None:
        at = bisect_left(self.verdicts, move, key=lambda verdict: verdict.move)
        return next((each for each in self.verdicts[at : at + 1] if each.move == move), None)

    def is_own(self, verdict: Verdict) -> bool:
        """Where the person shares a seat with an agent, every other move is theirs."""
        return bool(self.people) and not (self._shared and verdict.move % 2)

    def update(self) -> None:
        deadline = time.perf_counter() + _LOADING_SECONDS
        try:
            for state in self._loading:
                self._append(state)
                if time.perf_counter() > deadline:
                    break
        except ArcadeError as error:
            self.error = str(error)
        if self._job and self.loaded:
            self.verdicts += [verdict for batch in self._job.poll() for verdict in batch]
            if not self._job.running:
                self.error, self._job = self._job.error, None
                if not self.error:
                    self._finish()

    def close(self) -> None:
        if self._job:
            self._job.close()

    def puzzles(self) -> list[Puzzle]:
        """The person's worst mistakes."""
        mistakes = [each for each in self.verdicts if each.is_mistake and self.is_own(each)]
        return [
            Puzzle(
                game_id=self.saved.id,
                rules=self.record.rules,
                options=self.record.options,
                position=self.game.format_position(self.game.view(self.states[v.move], v.seat)),
                verdict=v,
            )
            for v in sorted(mistakes, key=lambda each: -each.severity)[:_PUZZLES_A_GAME]
        ]

    def _append(self, state: Any) -> None:
        if self.states and self.entry.hidden_cards:
            action = self.game.parse_action(self.record.actions[len(self.states) - 1])
            events = self.game.events(self.states[-1], action, state, None)
            self.rounds += [len(self.states)] * any(isinstance(each, Interval) for each in events)
        self.states.append(state)

    def _finish(self) -> None:
        self.reviewed = True
        own = [each for each in self.verdicts if self.is_own(each)]
        whole = self.saved.finished and not self._first
        hosted = self.saved.mode == LOBBY  # a guest's mistakes are not the host's to practise
        counted = own if len(self.people) == 1 and not hosted else None
        puzzles = [] if hosted else self.puzzles()
        self._store.keep_review(self.saved, self.verdicts if whole else None, counted, puzzles)
