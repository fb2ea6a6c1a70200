"""The command `review`."""

import json
import sys
from argparse import Namespace
from collections import Counter

from tqdm import tqdm

from game_arcade.arena.reading import read_file
from game_arcade.arena.review import review
from game_arcade.catalog.formats import Asked
from game_arcade.catalog.roster import figure_text, find_player
from game_arcade.core.game import AnyGame
from game_arcade.core.message import words
from game_arcade.core.verdict import Verdict, accuracy, luck
from game_arcade.registry import game_entry


def _describe(game: AnyGame, verdict: Verdict) -> str:
    played, best = (game.name_action(game.parse_action(a)) for a in (verdict.action, verdict.best))
    cost = f"{verdict.grade}, loses {figure_text(verdict.loss)} {verdict.unit}"
    reason = f": {verdict.reason}" * bool(verdict.reason)
    return f"move {verdict.move + 1}, seat {verdict.seat}: {played}: {cost}{reason}; better {best}"


def run(options: Namespace) -> None:
    record = read_file(options.file, Asked(options.rules, dict(options.rule)))
    entry = game_entry(record.game)
    game = entry.game_of(record)
    if not record.actions:
        print("game-arcade: it has no moves; `analyse` values a position", file=sys.stderr)
    if options.agent:
        find_player(entry, options.agent, game.rules)
    play = options.config.play
    graded = review(record, options.agent or play.hint_agent, play.effort)
    verdicts = list(tqdm(graded, total=len(record.actions), unit="move", delay=1, leave=False))
    seats = [[each for each in verdicts if each.seat == seat] for seat in range(game.seats)]
    summaries = [
        {"accuracy": accuracy(own), "luck": luck(own), "grades": Counter(v.grade for v in own)}
        for own in seats
    ]
    if options.json:
        moves = [
            each.model_dump(exclude={"good"})
            | {"reason": words(each.reason), "cost": words(each.cost)}
            for each in verdicts
        ]
        print(
            json.dumps({"game": game.name, "rules": game.rules, "seats": summaries, "moves": moves})
        )
        return
    for verdict in verdicts:
        if verdict.is_mistake:
            print(_describe(game, verdict))
    for seat, own in enumerate(seats):
        figures = (("accuracy", accuracy(own)), ("luck", luck(own)))
        text = "".join(f", {name} {value:.0f}%" for name, value in figures if value is not None)
        print(f"seat {seat}: {len(own):,} moves{text}")
