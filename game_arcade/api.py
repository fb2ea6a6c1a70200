"""The Python API. Import its names from `game_arcade`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game_arcade.ai import loading
from game_arcade.arena import experiments
from game_arcade.arena.evaluation import FirstCauses, Trial, TrialPlayer, summarise
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.catalog.sweep import Sweep
from game_arcade.core.agent import AnyAgent, Budget, Decision
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.seats import Occupant
from game_arcade.registry import game_entry, load_settings
from game_arcade.table.match import Entrant

__all__ = [
    "ArcadeError",
    "Budget",
    "Decision",
    "evaluate",
    "load_agent",
    "load_game",
    "sweep",
    "train",
]


def load_game(name: str, rules: str | None = None, **house_rules: Json) -> AnyGame:
    return game_entry(name).make(rules, house_rules)


def load_agent(game: AnyGame, name: str, **params: Json) -> AnyAgent:
    """A bundled agent, one that you have trained, a Python file or an engine."""
    return loading.load_agent(game_entry(game.name), game, name, params)


def evaluate(
    game: AnyGame,
    agent: AnyAgent | str,
    games: int = 100,
    *,
    opponent: AnyAgent | str | None = None,
    seed: int = 0,
) -> Mapping[str, Json]:
    """What `game-arcade eval --json` gives, from the same games, played in this process."""
    if games < 1:
        raise ArcadeError("games must be 1 or more")
    entrants: dict[str, Entrant] = {}

    def entered(who: AnyAgent | str, seat: str) -> str:
        if isinstance(who, str):
            return who
        entrants[seat] = Entrant(Occupant(kind="agent", name=seat), who)
        return seat

    names = entered(agent, "\0agent"), None if opponent is None else entered(opponent, "\0opponent")
    entry = game_entry(game.name)
    trial = Trial(entry, *names, game.rules, game.options, seed=seed)
    player, causes = TrialPlayer(trial, entrants), FirstCauses()
    outcomes = (causes.note(trial, player.play(number)) for number in range(games))
    return summarise(outcomes, entry.counts, entry.ratios)


def train(
    game: AnyGame | str,
    method: str,
    name: str,
    *,
    games: int | None = None,
    minutes: float | None = None,
    preset: str | None = None,
    seed: int | None = None,
    resume: bool = False,
    **params: Json,
) -> Mapping[str, Json]:
    """What `game-arcade train --json` does and gives. `params` are the keys of `--set`."""
    plan = _plan(game, method, name, games, minutes, preset, seed, params)
    return experiments.train(replace(plan, resume=resume))


def sweep(
    game: AnyGame | str,
    method: str,
    name: str,
    vary: Mapping[str, Sequence[Json]] | None = None,
    *,
    seeds: int = 3,
    games: int | None = None,
    minutes: float | None = None,
    preset: str | None = None,
    seed: int = 0,
    opponent: str | None = None,
    eval_games: int = experiments.EVAL_GAMES,
    **params: Json,
) -> list[dict[str, Json]]:
    """What `game-arcade sweep --json` does and gives. House rules count in the evaluation alone."""
    if eval_games < 1:
        raise ArcadeError("eval_games must be 1 or more")
    house_rules = {} if isinstance(game, str) else game.options
    plain = game if isinstance(game, str) else load_game(game.name, game.rules)
    plan = _plan(plain, method, name, games, minutes, preset, seed, params)
    trial = Trial(plan.entry, "", opponent, options=house_rules)
    return list(experiments.sweep(Sweep(plan, vary or {}, seeds), trial, eval_games))


def _plan(
    game: AnyGame | str,
    method: str,
    name: str,
    games: int | None,
    minutes: float | None,
    preset: str | None,
    seed: int | None,
    params: Mapping[str, Json],
) -> TrainingPlan:
    """A game's name leaves the rules to the method."""
    entry, rules = (
        (game_entry(game), None) if isinstance(game, str) else (game_entry(game.name), game.rules)
    )
    if not isinstance(game, str) and game.options != entry.make(rules).options:
        raise ArcadeError("training takes no house rules")
    if games is None and minutes is None:
        minutes = load_settings()[0].training.minutes
    return TrainingPlan(entry, method, name, minutes, preset, params, rules, seed, games=games)
