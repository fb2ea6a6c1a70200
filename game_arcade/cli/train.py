"""The commands `train` and `sweep`."""

import json
import signal
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from tqdm import tqdm

from game_arcade.arena import experiments
from game_arcade.arena.evaluation import Trial
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.catalog.roster import figure_text
from game_arcade.catalog.sweep import Sweep, split_values
from game_arcade.core.errors import ArcadeError
from game_arcade.core.progress import Progress
from game_arcade.learn.run import Run
from game_arcade.registry import game_entry


@contextmanager
def _stop_request() -> Iterator[threading.Event]:
    """Ctrl+C ends the run between two steps, so that what it has learned can be saved."""
    requested = threading.Event()
    signals = (signal.SIGINT, signal.SIGTERM)
    before = {number: signal.signal(number, lambda *_: requested.set()) for number in signals}
    try:
        yield requested
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _with_bar(training: Run, *, in_sweep: bool = False) -> Iterator[Progress]:
    method = training.plan.entry.method(training.plan.method)
    layout = "{percentage:3.0f}% |{bar}| {remaining} left · {desc}"
    name = f"{training.plan.name} · " * in_sweep
    with _stop_request() as stop, tqdm(total=1.0, bar_format=layout, mininterval=1) as bar:
        for progress in training:
            mean = figure_text(progress.figures.get("mean", 0))
            status = f"{name}{progress.games:,} {method.counts} · {method.measure} {mean}"
            bar.set_description_str(status, refresh=False)
            bar.update(progress.share_done - bar.n)
            yield progress
            if stop.is_set():
                training.finish()  # while a second Ctrl+C cannot cut it short
                break
    if stop.is_set() and in_sweep:
        raise KeyboardInterrupt


def _plan(options: Namespace) -> TrainingPlan:
    usual = None if options.games else options.config.training.minutes
    return TrainingPlan(
        entry=game_entry(options.game),
        method=options.method,
        name=options.name,
        minutes=usual if options.minutes is None else options.minutes,
        preset=options.preset,
        overrides=dict(options.set),
        rules=options.rules,
        seed=options.seed,
        parent=options.parent,
        games=options.games,
    )


def run(options: Namespace) -> None:
    plan = replace(_plan(options), resume=options.resume)
    plan.entry.make(options.rules, dict(options.rule))
    if options.rule:
        raise ArcadeError("train takes no house rules; use --set for the method's parameters")
    result, counts = experiments.train(plan, _with_bar), plan.entry.method(plan.method).counts
    done = f"{plan.name!r} has trained on {result['games']:,} {counts} and is ready to play."
    print(json.dumps(result) if options.json else done)


def sweep(options: Namespace) -> None:
    plan, vary = _plan(options), {key: split_values(text) for key, text in options.vary}
    if len(vary) < len(options.vary):
        raise ArcadeError("--vary names a parameter twice; give all of its values at once")
    trial = Trial(plan.entry, "", options.opponent, options=dict(options.rule))
    follow, results = partial(_with_bar, in_sweep=True), []
    for result in experiments.sweep(
        Sweep(plan, vary, options.seeds), trial, options.eval_games, follow
    ):
        results.append(result)
        if not options.json:
            group = result["agents"][0].rpartition(",")[0]
            figures = " +/- ".join(figure_text(result[key]) for key in ("mean", "stderr"))
            print(f"{group}: mean {plan.entry.measure} {figures}", flush=True)
    if options.json:
        print(json.dumps(results))
