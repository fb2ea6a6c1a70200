"""The training process: iterates its runs, reports on them and obeys the window."""

import math
from collections.abc import Sequence

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.learn.messages import Change, Order, Phase, Report
from game_arcade.learn.run import Run
from game_arcade.workers.child import NICEST, Pipe, explain, lower_priority

ROLE = "training"
_FEWEST_GAMES_SKIPPED = 10


def serve(pipe: Pipe, plans: Sequence[TrainingPlan], stepping: bool) -> None:
    lower_priority(NICEST)
    try:
        for number, plan in enumerate(plans):
            pipe.send(Report(Phase.STARTING, plan_number=number))
            with Run(plan) as run:
                stopped = _Supervisor(pipe, run).train(stepping and not number)
                pipe.send(Report(Phase.SAVING))
                run.finish()
            if stopped:
                break
        pipe.send(Report(Phase.FINISHED, run.progress()))
    except Exception as error:
        pipe.send(Report(Phase.FAILED, error=explain(error, ROLE)))


class _Supervisor:
    def __init__(self, pipe: Pipe, run: Run) -> None:
        self._pipe, self._run = pipe, run
        self._stopped = False

    def train(self, stepping: bool) -> bool:
        """Gives whether it was told to stop."""
        pipe, run = self._pipe, self._run
        self._obey(Order.STEP if stepping else Order.RESUME)
        for progress in run:
            if not run.sights:
                pipe.send(Report(Phase.TRAINING, progress, run.preview()))
            for sight in run.sights:
                pipe.send(Report(Phase.STEPPING, progress, sight=sight))
                if self._await_order() is not Order.STEP:
                    break
            while not self._stopped and pipe.poll():
                self._obey(pipe.recv())
            if self._stopped:
                break
        return self._stopped

    def _await_order(self) -> Order:
        while not isinstance(order := self._obey(self._pipe.recv()), Order):
            pass
        return order

    def _obey(self, order: Order | Change) -> Order | Change:
        """A pause saves, so that the agent can be tried out. Gives the order that ends it."""
        run = self._run
        if isinstance(order, Change):
            run.change(order.values)
        elif order is Order.PAUSE:
            self._pipe.send(Report(Phase.SAVING))
            run.save()
            self._pipe.send(Report(Phase.PAUSED, run.progress()))
            return self._await_order()
        elif order is Order.SKIP:
            games = run.progress().games
            run.watch_from = games + max(games, _FEWEST_GAMES_SKIPPED)
        else:
            run.watch_from = 0 if order is Order.STEP else math.inf
            self._stopped |= order is Order.STOP
        return order
