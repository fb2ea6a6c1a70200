"""The show games of a training run."""

import itertools
from collections.abc import Callable, Iterator

from game_arcade.core.game import AnyGame, Json
from game_arcade.games.twenty48.agents.bitboard import add_tile, unpack
from game_arcade.games.twenty48.agents.network import Network, afterstate_in, best_slide, wins
from game_arcade.games.twenty48.rules import View


def show_games(
    game: AnyGame,
    network: Network,
    seeds: Iterator[int],
    first: Callable[[int], int] = lambda seed: add_tile(0, seed, 0),
) -> Iterator[Json]:
    """Each position of greedy play, from the afterstate that `first` gives for each seed."""
    for seed in seeds:
        after = first(seed)
        for drawn in itertools.count(1):
            board = add_tile(after, seed, drawn)
            yield game.format_position(View(unpack(board)))
            slot, _ = best_slide(network, board)
            if slot < 0 or wins(network, network.points[slot]):
                break
            after = afterstate_in(network, slot)
