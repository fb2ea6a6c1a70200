"""The agents in the other seats of a single-agent environment."""

from collections.abc import Mapping
from typing import Any

from game_arcade.ai.loading import load_agent
from game_arcade.core.agent import AnyAgent
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.registry import game_entry


class Opponents:
    """A name is loaded once for each seat, so that no agent sees two hands."""

    def __init__(
        self, game: AnyGame, who: str | AnyAgent, params: Mapping[str, Json] | None
    ) -> None:
        if not isinstance(who, str) and (params or not hasattr(who, "decide")):
            raise ArcadeError("opponent is a name, or an agent with `decide` and no parameters")
        self._game, self._who, self._params = game, who, params
        self._loaded: dict[int, AnyAgent] = {}
        self.after(1)  # a wrong name is better told now than at the first reply

    def __getstate__(self) -> dict[str, Any]:
        """A copy loads its own, since an agent may be a process."""
        return vars(self) | {"_loaded": {}}

    def after(self, places: int) -> AnyAgent:
        """The one that sits so many places after the learner."""
        if not isinstance(self._who, str):
            return self._who
        if places not in self._loaded:
            entry = game_entry(self._game.name)
            self._loaded[places] = load_agent(entry, self._game, self._who, self._params)
        return self._loaded[places]

    def close(self) -> None:
        while self._loaded:
            if close := getattr(self._loaded.popitem()[1], "close", None):
                close()
