"""The command `engine`: one of our agents, for another program to play with."""

import sys
from argparse import Namespace

from game_arcade.ai.loading import load_agent, warm_up
from game_arcade.catalog.roster import find_player
from game_arcade.cli.input import limited_lines
from game_arcade.core.agent import AnyAgent
from game_arcade.core.errors import unknown
from game_arcade.core.game import AnyGame
from game_arcade.core.rng import fresh_seed
from game_arcade.registry import GAMES

PROTOCOLS = {entry.protocol.name: entry for entry in GAMES if entry.protocol}


def run(options: Namespace) -> None:
    if not (entry := PROTOCOLS.get(options.protocol.lower())):
        raise unknown("protocol", options.protocol, PROTOCOLS)
    params = dict(options.set)
    find_player(entry, options.agent).checked(params)

    def agent_for(game: AnyGame) -> tuple[AnyAgent, int | None]:
        player = find_player(entry, options.agent, game.rules)
        agent = load_agent(entry, game, options.agent, params)
        warm_up(game, agent, nodes=2)  # the other program's clock may be running
        effort = player.kind.effort
        return agent, getattr(player.checked(params), effort) if effort else None

    lines = (
        line.decode("utf-8-sig", "replace").strip() for line in limited_lines(sys.stdin.buffer)
    )
    seed = fresh_seed() if options.seed is None else options.seed
    for reply in entry.parts.engine().serve(filter(None, lines), agent_for, seed):
        print(reply, flush=True)
