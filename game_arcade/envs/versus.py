"""A Gymnasium environment for one seat of a game, with an agent in each of the others."""

from collections.abc import Mapping
from typing import Any

from game_arcade.core.agent import AnyAgent
from game_arcade.core.codec import PLAIN
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.envs.encoding import Encoding, Observation
from game_arcade.envs.opponents import Opponents
from game_arcade.envs.plays import RulesPlay
from game_arcade.envs.single import STUCK_AFTER, SingleEnv
from game_arcade.envs.tables import table_game


class VersusEnv(SingleEnv):
    play: RulesPlay

    def __init__(
        self,
        game: str,
        rules: str | None = None,
        render_mode: str | None = None,
        *,
        opponent: str | AnyAgent = "random",
        opponent_params: Mapping[str, Json] | None = None,
        seat: int | None = None,
        punish_illegal: bool = False,
        observation: str = PLAIN,
        stuck_after: int = STUCK_AFTER,
        **house_rules: Json,
    ) -> None:
        """Without a `seat`, one is drawn for each episode."""
        encoding = Encoding(table_game(game, rules, house_rules), observation)
        seats = encoding.game.seats
        if seat not in (None, *range(seats)):
            raise ArcadeError(f"seat is None or from 0 to {seats - 1}, not {seat!r}")
        self._opponents = Opponents(encoding.game, opponent, opponent_params)
        play = RulesPlay(encoding, self._opponents, seat)
        super().__init__(encoding, play, render_mode, punish_illegal, stuck_after)

    def close(self) -> None:
        self._opponents.close()

    def _shown(self, *, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        observation, info = super()._shown(illegal=illegal)
        return observation, info | {"seat": self.play.seat}
