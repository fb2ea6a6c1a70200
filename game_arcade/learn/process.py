"""The training process: iterates a run, reports on it and obeys the window."""

import math

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.learn.messages import Order, Phase, Report
from game_arcade.learn.run import Run
from game_arcade.workers.child import NICEST, Pipe, explain, lower_priority

ROLE = "training"
_REPORT_EVERY_SECONDS = 0.08


def serve(pipe: Pipe, plan: TrainingPlan) -> None:
    lower_priority(NICEST)
    try:
        with Run(plan) as run:
            reported = -math.inf
            for progress in run:
                if progress.seconds - reported >= _REPORT_EVERY_SECONDS:
                    reported = progress.seconds
                    pipe.send(Report(Phase.TRAINING, progress, run.preview()))
                if not _may_go_on(pipe, run):
                    break
            _save(pipe, run)
        pipe.send(Report(Phase.FINISHED, run.progress()))
    except Exception as error:
        pipe.send(Report(Phase.FAILED, error=explain(error, ROLE)))


def _may_go_on(pipe: Pipe, run: Run) -> bool:
    """Obey any orders. A pause saves first, so that the agent can be tried out, and then waits."""
    order = Order.RESUME
    while order is not Order.STOP and (order is Order.PAUSE or pipe.poll()):
        order = pipe.recv()
        if order is Order.PAUSE:
            _save(pipe, run)
            pipe.send(Report(Phase.PAUSED, run.progress()))
    return order is not Order.STOP


def _save(pipe: Pipe, run: Run) -> None:
    pipe.send(Report(Phase.SAVING))
    run.save()
