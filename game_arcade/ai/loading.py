"""From an agent's name to an Agent."""

from collections.abc import Mapping

from game_arcade.catalog import game_entry
from game_arcade.catalog.entries import load
from game_arcade.catalog.roster import find_player
from game_arcade.core.agent import AnyAgent
from game_arcade.core.game import AnyGame, Json
from game_arcade.storage.models import open_model


def load_agent(game: AnyGame, name: str, params: Mapping[str, Json] | None = None) -> AnyAgent:
    """A bundled or user-trained agent for `game`; `params` are the keys of `--set`."""
    player = find_player(game_entry(game.name), name, game.rules)
    checked = player.checked(params or {})
    model = open_model(player.folder, player.weights) if player.folder else None
    agent: AnyAgent = load(player.kind.factory)(game, checked, model)
    return agent
