"""The command `train`."""

import json
import signal
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.catalog.roster import figure_text
from game_arcade.core.errors import ArcadeError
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


def run(options: Namespace) -> None:
    entry = game_entry(options.game)
    entry.make(options.rules, dict(options.rule))
    if options.rule:
        raise ArcadeError("train takes no house rules; use --set for the method's parameters")
    minutes = options.config.training.minutes if options.minutes is None else options.minutes
    plan = TrainingPlan(
        entry=entry,
        method=options.method,
        name=options.name,
        minutes=minutes,
        preset=options.preset,
        overrides=dict(options.set),
        rules=options.rules,
        seed=options.seed,
        resume=options.resume,
        parent=options.parent,
    )
    measure = entry.method(plan.method).measure
    with Run(plan) as training, _stop_request() as stop:
        layout = "{percentage:3.0f}% |{bar}| {remaining} left · {desc}"
        with tqdm(total=1.0, bar_format=layout, mininterval=1) as bar:
            for progress in training:
                mean = progress.figures.get("mean", 0)
                status = f"{progress.games:,} games · {measure} {figure_text(mean)}"
                bar.set_description_str(status, refresh=False)
                bar.update(progress.share_done - bar.n)
                if stop.is_set():
                    break
        training.save()
        progress = training.progress()

    result = {
        "game": entry.name,
        "name": plan.name,
        "games": progress.games,
        "resumed_from": progress.games_at_start,
        "seconds": round(progress.seconds, 1),
        "moves_per_second": round(progress.moves_per_second),
        "mean": progress.figures.get("mean"),
    }
    print(
        json.dumps(result)
        if options.json
        else f"{plan.name!r} has trained on {progress.games:,} games and is ready to play."
    )
