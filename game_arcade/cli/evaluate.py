"""The command `eval`."""

import json
from argparse import Namespace
from dataclasses import replace
from functools import partial

from tqdm import tqdm

from game_arcade.arena.evaluation import FirstCauses, Outcome, Trial, compare, summarise
from game_arcade.arena.openings import read_openings
from game_arcade.arena.parallel import play_trial
from game_arcade.registry import game_entry

USUAL_GAMES = 100


def _play(trial: Trial, options: Namespace) -> list[Outcome]:
    games = map(partial(FirstCauses().note, trial), play_trial(trial, options.games, options.jobs))
    return list(tqdm(games, total=options.games, unit="game", delay=1, mininterval=1, leave=False))


def run(options: Namespace) -> None:
    entry = game_entry(options.game)
    cap = {} if options.max_pieces is None else {"max_pieces": options.max_pieces}
    trial = Trial(
        entry=entry,
        agent=options.agent,
        opponent=options.opponent,
        rules=options.rules,
        options=dict(options.rule) | cap,
        params=dict(options.set),
        opponent_params=dict(options.opponent_set),
        seed=options.seed or 0,
        save=options.save,
    )
    if options.openings:
        game = entry.make(trial.rules, trial.options)
        trial = replace(trial, openings=read_openings(entry, game, options.openings))
        options.games = options.games or game.seats * len(trial.openings)
    options.games = options.games or USUAL_GAMES
    baseline = None
    if options.baseline:
        baseline = _play(replace(trial, agent=options.baseline, params={}, save=None), options)
    outcomes = _play(trial, options)
    summary = summarise(outcomes, entry.counts, entry.ratios)
    summary |= compare(outcomes, baseline) if baseline else {}
    if options.json:
        print(json.dumps(summary))
        return
    measure = "share won" if options.opponent and entry.versus_boards else f"mean {entry.measure}"
    print(
        f"{trial.agent}, {summary.pop('games'):,} games: {measure} "
        f"{summary.pop('mean'):,.2f} +/- {summary.pop('stderr'):,.2f}"
    )
    for name, value in summary.items():
        if name.endswith("forfeits") and not value:
            continue
        text = f"{value:.1%}" if name in entry.shares else f"{round(value, 4):,}"
        print(f"  {name.replace('_', ' '):<28}{text:>12}")
