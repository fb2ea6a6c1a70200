"""What a training run shows: its show games, and its updates one by one."""

import itertools
from collections.abc import Callable, Iterator

from game_arcade.core import sights
from game_arcade.core.game import AnyGame, Json
from game_arcade.games.twenty48.agents.bitboard import add_tile, slide, unpack
from game_arcade.games.twenty48.agents.network import Network, afterstate_in, best_slide, wins
from game_arcade.games.twenty48.entry.params import NTupleTraining
from game_arcade.games.twenty48.rules import DIRECTIONS, View
from game_arcade.games.twenty48.training.td import Episode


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


def updates_in(
    episode: Episode, moves: int, seed: int, params: NTupleTraining
) -> list[sights.Update]:
    """Of a whole game that has just been learned, from its last slide back to its first.

    What is learned is the board after a slide, so its reward is the points of the slide after it.
    """
    afterstates = [add_tile(0, seed, 0), *episode.afterstates[:moves].tolist()]
    step = sights.BY_WEIGHTS(count=episode.indices.shape[1], rate=params.learning_rate)
    updates = []
    for move in reversed(range(moves)):
        board, goes_on = add_tile(afterstates[move], seed, move + 1), move + 1 < moves
        ways = {slide(board, at)[0]: way for at, way in enumerate(DIRECTIONS)}
        before, target, after = episode.notes[move].tolist()
        reward = float(episode.points[move + 1]) if goes_on else 0.0
        updates.append(
            sights.Update(
                view=View(unpack(board)),
                action=ways[afterstates[move + 1]],
                explored=bool(episode.explored[move]),
                later_view=View(unpack(afterstates[move + 2])) if goes_on else None,
                reward=reward,
                discount=float(goes_on),
                later=target - reward,
                later_meaning=sights.BLENDED_NEXT(decay=params.trace_decay)
                if goes_on
                else sights.GAME_ENDED(),
                target=target,
                before=before,
                after=after,
                step=step,
            )
        )
    return updates
