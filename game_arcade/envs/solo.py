"""Gymnasium environments for the solo games."""

from collections.abc import Mapping
from functools import partial

from game_arcade.core.codec import PLAIN
from game_arcade.core.errors import ArcadeError, unknown
from game_arcade.core.game import Json
from game_arcade.envs.encoding import Encoding
from game_arcade.envs.plays import KernelPlay, Play, RulesPlay
from game_arcade.envs.single import STUCK_AFTER, SingleEnv
from game_arcade.envs.vector import vectored
from game_arcade.registry import game_entry

_REWARDS = ("score", "shaped")


class Twenty48Env(SingleEnv):
    def __init__(
        self,
        render_mode: str | None = None,
        top_tile: int | None = None,
        punish_illegal: bool = False,
        *,
        observation: str = PLAIN,
        stuck_after: int = STUCK_AFTER,
    ) -> None:
        """Reaching `top_tile` ends a game. So does an illegal move, at −100, if it is punished."""
        if top_tile is not None and (top_tile < 8 or top_tile & top_tile - 1):
            raise ArcadeError(f"top_tile is a power of two from 8 up, not {top_tile}")
        encoding = Encoding(game_entry("2048").make(), observation)
        play = KernelPlay(encoding, top_tile=top_tile)
        super().__init__(encoding, play, render_mode, punish_illegal, stuck_after)


class TetrisEnv(SingleEnv):
    def __init__(
        self,
        render_mode: str | None = None,
        rules: str = "classic",
        *,
        punish_illegal: bool = False,
        reward: str = "score",
        prices: Mapping[str, float] | None = None,
        observation: str = PLAIN,
        stuck_after: int = STUCK_AFTER,
        **house_rules: Json,
    ) -> None:
        """`prices` change those of the shaped reward."""
        if reward not in _REWARDS:
            raise unknown("reward", str(reward), _REWARDS)
        if prices and reward != "shaped":
            raise ArcadeError('prices need reward="shaped"')
        prices = (prices or {}) if reward == "shaped" else None
        encoding = Encoding(game_entry("tetris").make(rules, house_rules), observation)
        codec = encoding.codec
        if codec.batch:
            play: Play = KernelPlay(encoding, prices=prices)
        else:
            assert codec.shaping
            play = RulesPlay(encoding, shaping=None if prices is None else codec.shaping(prices))
        super().__init__(encoding, play, render_mode, punish_illegal, stuck_after)


many_2048 = partial(vectored, "GameArcade/2048-v0")
many_tetris = partial(vectored, "GameArcade/Tetris-v0")
