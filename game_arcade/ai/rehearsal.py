"""Plays a little with every bundled agent, so that no real game waits for the compiler."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from game_arcade.ai import shipped_kernels
from game_arcade.ai.loading import code_of, load_agent, warm_up
from game_arcade.ai.uniform import UniformAgent
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player
from game_arcade.core.agent import Budget
from game_arcade.core.game import AnyGame

_MOVES = 6


def rehearse(entry: GameEntry) -> Iterator[float]:
    """Gives the share that is done, now and then. `best` comes first, since it gives the hints."""
    games = [entry.make(rules) for rules in entry.rules]
    turns = [
        (game, each.name)
        for each in sorted(entry.agents, key=lambda each: each.name != "best")
        for game in games
        if each.rules is None or game.rules in each.rules
    ]
    for done, (game, name) in enumerate(turns):
        yield done / len(turns)
        agent, kind = load_agent(entry, game, name), find_player(entry, name, game.rules).kind
        warm_up(game, agent, code_of(entry, kind).fast_play)
        coach = entry.parts.coach()(game, agent)
        for earlier, state, seat in islice(_random_play(game), _MOVES if name == "best" else 2):
            view = game.view(state, seat)
            coach.judge(view, game.legal_actions(view)[-1])
            coach.luck(earlier, state, seat)


def _random_play(game: AnyGame) -> Iterator[tuple[object, object, int]]:
    earlier, state, agent = None, game.start(0), UniformAgent(game)
    while (seat := game.turn(state)) is not None:
        yield earlier, state, seat
        action = agent.decide(game.view(state, seat), Budget()).action
        earlier, state = state, game.apply(state, action)


def compile_first_missing(entries: Sequence[GameEntry]) -> Iterator[tuple[str, float]]:
    """For this very processor. Gives the game's name and progress, or nothing if all are ready."""
    from game_arcade.ai.jit import own_folder

    shipped_kernels.do_without()
    for entry in entries:
        if not (stamp := own_folder() / f"{entry.name}.ready").exists():
            yield from ((entry.name, share) for share in rehearse(entry))
            with suppress(OSError):
                stamp.parent.mkdir(exist_ok=True)
                stamp.touch()
            return
