"""The Python API. Import its names from `game_arcade`."""

from collections.abc import Mapping

from game_arcade.ai import loading
from game_arcade.arena.evaluation import FirstCauses, Trial, TrialPlayer, summarise
from game_arcade.core.agent import AnyAgent, Budget, Decision
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.seats import Occupant
from game_arcade.registry import game_entry
from game_arcade.table.match import Entrant

__all__ = ["ArcadeError", "Budget", "Decision", "evaluate", "load_agent", "load_game"]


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
