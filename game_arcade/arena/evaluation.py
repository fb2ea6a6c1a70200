"""Measuring an agent over many games."""

import logging
import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game_arcade.ai.loading import code_of, load_agent, warm_up
from game_arcade.catalog.entries import GameEntry, Ratio
from game_arcade.catalog.roster import find_player
from game_arcade.core.game import Json
from game_arcade.core.rng import derive_seed
from game_arcade.storage.documents import write_document
from game_arcade.table.match import Entrant, play_out
from game_arcade.table.referee import Table, new_table


@dataclass(frozen=True)
class Trial:
    """What to measure."""

    entry: GameEntry
    agent: str
    opponent: str | None = None
    rules: str | None = None
    options: Mapping[str, Json] = field(default_factory=dict)
    params: Mapping[str, Json] = field(default_factory=dict)
    opponent_params: Mapping[str, Json] = field(default_factory=dict)
    seed: int = 0
    save: Path | None = None
    openings: Sequence[Sequence[Any]] = ()
    """Each seed's games start with the next of these lists of actions."""


@dataclass(frozen=True)
class Outcome:
    """One game, from the measured agent's side."""

    figures: Mapping[str, float]
    moves: int
    seconds: float
    lead: float | None
    """Its score minus the best other one, where the game has a winner."""
    slowest: float | None = None
    forfeit: str | None = None
    """The cause, if it has forfeited."""
    opponent_forfeit: str | None = None


class TrialPlayer:
    """Plays a trial's games by number. A number gives the same game in any process."""

    def __init__(self, trial: Trial, entrants: dict[str, Entrant] | None = None) -> None:
        """`entrants` may hold agents by name, and keeps those that are loaded for other trials."""
        self._trial, self._entrants = trial, {} if entrants is None else entrants
        self._entry = entry = trial.entry
        rules = entry.make(trial.rules).rules
        self._game = game = entry.make(
            rules, {**entry.eval_options.get(rules, {}), **trial.options}
        )
        self._seats = max(game.seats, 1 + bool(trial.opponent))
        self._measured = self._enter(trial.agent, trial.params)
        self._opponents = [
            self._enter(trial.opponent or "random", trial.opponent_params, place)
            for place in range(1, self._seats)
        ]
        self._match = self._seats > game.seats and entry.versus_boards
        self._has_winner = self._seats > 1 and rules not in entry.rules_without_winner

    def play(self, number: int) -> Outcome:
        """Each seed is played from each seat, except where the seats get the same luck."""
        game = self._game
        seat = number % (self._seats if self._match else game.seats)
        entrants = [*self._opponents[:seat], self._measured, *self._opponents[seat:]]
        seed = derive_seed(self._trial.seed, "eval", number // game.seats)
        table = new_table(self._entry, game, [each.occupant for each in entrants], seed)
        if openings := self._trial.openings:
            for action in openings[number // game.seats % len(openings)]:
                mover = table.await_mover() or 0
                table.submit(mover, action, table.move_number(mover))
        effort = play_out(table, entrants)[seat]
        self._keep(table, seat, number)
        figures, lead = table.figures(seat), table.lead(seat) if self._has_winner else None
        if self._match and lead is not None:
            figures = {**figures, "mean": (lead > 0) + (lead == 0) / 2}
        causes = dict(table.forfeits)
        forfeits = causes.pop(seat, None), next(iter(causes.values()), None)
        return Outcome(figures, effort.moves, effort.seconds, lead, effort.slowest, *forfeits)

    def _enter(self, name: str, params: Mapping[str, Json], place: int = 0) -> Entrant:
        """An agent from outside has a process in each place, since one would see two hands."""
        known = self._entrants
        key = repr((name, params))
        if entrant := known.get(name) or known.get(key) or known.get(f"{key}{place}"):
            return entrant
        player = find_player(self._entry, name, self._game.rules)
        plain = self._trial.save or player.source
        fast_play = None if plain else code_of(self._entry, player.kind).fast_play
        agent = load_agent(self._entry, self._game, name, params)
        warm_up(self._game, agent, fast_play)
        entrant = Entrant(player.seated(params), agent, fast_play)
        known[f"{key}{place}" if player.source else key] = entrant
        return entrant

    def _keep(self, table: Table, seat: int, number: int) -> None:
        if folder := self._trial.save:
            for board, record in enumerate(table.records()):
                whose = "" if board == table.board_of(seat) else "-opponent"
                name = f"{record.game}-seed{self._trial.seed}-{number + 1:05}{whose}.json"
                write_document(folder / name, record)


class FirstCauses:
    """Warns of each agent's first forfeit, and of none after it."""

    def __init__(self) -> None:
        self._told: set[str | None] = set()

    def note(self, trial: Trial, outcome: Outcome) -> Outcome:
        causes = (trial.agent, outcome.forfeit), (trial.opponent, outcome.opponent_forfeit)
        for name, cause in causes:
            if cause and name not in self._told:
                self._told.add(name)
                logging.getLogger(__name__).warning(cause)
        return outcome


def standard_error(values: Sequence[float]) -> float:
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0.0


def compare(outcomes: Sequence[Outcome], baseline: Sequence[Outcome]) -> dict[str, Json]:
    """The gain over another agent that played the same games, so that their luck cancels."""
    pairs = zip(outcomes, baseline, strict=True)
    gains = [own.figures["mean"] - other.figures["mean"] for own, other in pairs]
    return {"gain": statistics.fmean(gains), "gain_stderr": standard_error(gains)}


def summarise(
    outcomes: Iterable[Outcome], counts: Iterable[str] = (), ratios: Iterable[Ratio] = ()
) -> dict[str, Json]:
    """The fields of `eval --json`. Figures are averaged, except that `counts` are summed."""
    games = list(outcomes)
    figures: defaultdict[str, list[float]] = defaultdict(list)
    for outcome in games:
        for name, value in outcome.figures.items():
            figures[name].append(value)
    results = figures["mean"]
    summary: dict[str, Json] = {
        "games": len(games),
        "mean": statistics.fmean(results),
        "stderr": standard_error(results),
        "median": statistics.median(results),
        "best_game": max(results),
        "ms_per_move": 1000 * sum(g.seconds for g in games) / max(1, sum(g.moves for g in games)),
    }
    summary["forfeits"] = sum(bool(outcome.forfeit) for outcome in games)
    summary["opponent_forfeits"] = sum(bool(outcome.opponent_forfeit) for outcome in games)
    if slowest := [outcome.slowest for outcome in games if outcome.slowest is not None]:
        summary["slowest_ms"] = 1000 * max(slowest)
    if leads := [outcome.lead for outcome in games if outcome.lead is not None]:
        summary["wins"] = sum(lead > 0 for lead in leads)
        summary["draws"] = sum(lead == 0 for lead in leads)
        summary["losses"] = sum(lead < 0 for lead in leads)
    summary |= {name: statistics.fmean(values) for name, values in figures.items()}
    for name, part, whole in ratios:
        if size := sum(figures.get(whole, ())):
            summary[name] = ratio = sum(figures[part]) / size
            misses = [a - ratio * b for a, b in zip(figures[part], figures[whole], strict=True)]
            summary[f"{name}_stderr"] = standard_error(misses) * len(games) / size
    return summary | {name: round(sum(figures[name])) for name in counts if name in figures}
