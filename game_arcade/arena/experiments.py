"""Training runs and sweeps without a window."""

import statistics
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from game_arcade.arena.evaluation import Trial, TrialPlayer, standard_error
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.catalog.sweep import Sweep
from game_arcade.core.game import Json
from game_arcade.core.progress import Progress
from game_arcade.learn.run import Run

EVAL_GAMES = 200

Follower = Callable[[Run], Iterable[Progress]]
"""Iterates a run, and may show it or end it early."""


def train(plan: TrainingPlan, follow: Follower = iter) -> dict[str, Json]:
    """Gives the fields of `train --json`."""
    with Run(plan) as run:
        for _ in follow(run):
            pass
        run.finish()
        progress = run.progress()
    return {
        "game": plan.entry.name,
        "name": plan.name,
        "games": progress.games,
        "resumed_from": progress.games_at_start,
        "seconds": round(progress.seconds, 1),
        "moves_per_second": round(progress.moves_per_second),
        "mean": progress.figures.get("mean"),
    }


def sweep(
    wanted: Sweep, trial: Trial, games: int, follow: Follower = iter
) -> Iterator[dict[str, Json]]:
    """Gives the items of `sweep --json`. Each agent plays the same `games` of the trial."""
    groups = wanted.groups()
    trial = replace(trial, rules=groups[0].plans[0].check().rules)
    TrialPlayer(replace(trial, agent="random"))  # so that a mistake in it costs no training
    for parameters, plans in groups:
        means = []
        for plan in plans:
            train(plan, follow)
            player = TrialPlayer(replace(trial, agent=plan.name))
            means.append(statistics.fmean(player.play(n).figures["mean"] for n in range(games)))
        yield {
            "parameters": parameters,
            "mean": statistics.fmean(means),
            "stderr": standard_error(means),
            "agents": [plan.name for plan in plans],
            "means": means,
        }
