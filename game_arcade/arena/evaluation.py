"""Measuring an agent over many games."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game_arcade.ai.loading import load_agent, warm_up
from game_arcade.catalog.entries import GameEntry, Ratio
from game_arcade.catalog.roster import find_player
from game_arcade.core.game import Json
from game_arcade.core.record import GameRecord
from game_arcade.core.rng import derive_seed
from game_arcade.storage.files import write_document
from game_arcade.table.match import Contest, Entrant, Played, play_game


@dataclass(frozen=True)
class Trial:
    """What to measure."""

    entry: GameEntry
    agent: str
    opponent: str | None = None
    rules: str | None = None
    options: Mapping[str, Json] = field(default_factory=dict)
    params: Mapping[str, Json] = field(default_factory=dict)
    seed: int = 0
    save: Path | None = None


@dataclass(frozen=True)
class Outcome:
    """One game, from the measured agent's side."""

    figures: Mapping[str, float]
    moves: int
    seconds: float
    lead: float | None
    """Its score minus the best other one, where the game has a winner."""
    slowest: float | None = None


class Referee:
    """Plays a trial's games by number. A number gives the same game in any process."""

    def __init__(self, trial: Trial, entrants: dict[str, Entrant] | None = None) -> None:
        """Agents are taken from `entrants` by name, if it is given, and added to it."""
        self._trial, self._entrants = trial, entrants
        self._entry = entry = trial.entry
        rules = entry.make(trial.rules).rules
        self._game = entry.make(rules, {**entry.eval_options.get(rules, {}), **trial.options})
        self._measured = self._enter(trial.agent, trial.params)
        self._opponent = self._enter(trial.opponent or "random", {})

    def play(self, number: int) -> Outcome:
        if self._trial.opponent and (play_match := self._entry.parts.match()):
            return self._play_match(play_match, number)
        game = self._game
        seed, seat, table = self._seating(number, game.seats)
        played = self._play(table, seed, f"{number + 1:05}")
        scores = list(game.scores(played.state))
        own = scores.pop(seat)
        if game.seats == 1 and self._trial.opponent:
            race = self._play([self._opponent], seed, f"{number + 1:05}-opponent")
            scores = list(game.scores(race.state))
        has_winner = scores and game.rules not in self._entry.rules_without_winner
        lead = own - max(scores) if has_winner else None
        figures = game.figures(played.state, seat)
        return Outcome(
            figures, played.moves[seat], played.seconds[seat], lead, played.slowest.get(seat)
        )

    def _play_match(self, play_match: Callable[..., Contest], number: int) -> Outcome:
        # The sides get the same luck, so changing seats on one seed would repeat the game.
        seed = self._seating(number, 1)[0]
        _, seat, table = self._seating(number, 2)
        contest = play_match(self._game, table, seed)
        for at, (side, entrant) in enumerate(zip(contest.sides, table, strict=True)):
            self._keep(side, [entrant], seed, f"{number + 1:05}" + "-opponent" * (at != seat))
        own, lead = contest.sides[seat], contest.standings[seat] - contest.standings[1 - seat]
        figures = {**self._game.figures(own.state, 0), "mean": (lead > 0) + (lead == 0) / 2}
        return Outcome(figures, own.moves[0], own.seconds[0], lead)

    def _seating(self, number: int, seats: int) -> tuple[int, int, list[Entrant]]:
        """The seed, the measured agent's seat and the table. Each seed is played from each seat."""
        round_number, seat = divmod(number, seats)
        table = [self._measured if at == seat else self._opponent for at in range(seats)]
        return derive_seed(self._trial.seed, "eval", round_number), seat, table

    def _enter(self, name: str, params: Mapping[str, Json]) -> Entrant:
        if self._entrants and name in self._entrants:
            return self._entrants[name]
        player = find_player(self._entry, name, self._game.rules)
        fast_play = None if self._trial.save else self._entry.parts.agents()[player.kind].fast_play
        agent = load_agent(self._entry, self._game, name, params)
        entrant = Entrant(name, agent, player.checked(params), fast_play)
        warm_up(self._game, agent, entrant.fast_play)
        if self._entrants is not None:
            self._entrants[name] = entrant
        return entrant

    def _play(self, table: list[Entrant], seed: int, label: str) -> Played:
        played = play_game(self._game, [each.agent for each in table], seed, table[0].fast_play)
        self._keep(played, table, seed, label)
        return played

    def _keep(self, played: Played, table: list[Entrant], seed: int, label: str) -> None:
        if self._trial.save:
            record = GameRecord.of(self._game, seed, played.actions, (each.name for each in table))
            name = f"{self._game.name}-seed{self._trial.seed}-{label}.json"
            write_document(self._trial.save / name, record)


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
