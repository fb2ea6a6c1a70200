"""From an agent's name to an Agent."""

from collections.abc import Mapping
from typing import Any

from game_arcade.ai.outside.agent import OutsideAgent
from game_arcade.ai.outside.own_file import FileAgent
from game_arcade.ai.uniform import UNIFORM_CODE
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.outside import EngineCommand
from game_arcade.catalog.parts import UNIFORM, AgentCode, AgentKind, FastPlay
from game_arcade.catalog.roster import Player, find_player
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.core.game import AnyGame, Json
from game_arcade.storage.models import open_model


def load_agent(
    entry: GameEntry, game: AnyGame, name: str, params: Mapping[str, Json] | None = None
) -> AnyAgent:
    """`params` are the keys of `--set`."""
    player = find_player(entry, name, game.rules)
    if player.source:
        outside = outside_agent(entry, game, player, params or {})
        outside.start()
        return outside
    checked = player.checked(params or {})
    model = open_model(player.folder, player.weights) if player.folder else None
    return code_of(entry, player.kind).make(game, checked, model)


def outside_agent(
    entry: GameEntry, game: AnyGame, player: Player, params: Mapping[str, Json]
) -> OutsideAgent:
    """Its process has yet to be started."""
    checked: Any = player.checked(params)
    if isinstance(player.source, EngineCommand):
        return entry.parts.engine().seat(game, player.title, checked, player.source.words())
    assert player.source
    return FileAgent(game, player.title, checked, player.source)


def warm_up(
    game: AnyGame, agent: AnyAgent, fast_play: FastPlay | None = None, nodes: int | None = None
) -> None:
    """Have the agent's kernels compiled, so that compiling is not taken for thinking."""
    if isinstance(agent, OutsideAgent):
        return
    state = game.start(0)
    agent.decide(game.view(state, game.turn(state) or 0), Budget(nodes=nodes))
    if rehearse := getattr(agent, "rehearse", None):  # for one whose kernels vary with the phase
        rehearse()
    if fast_play:
        fast_play(agent, state, 1)


def code_of(entry: GameEntry, kind: AgentKind[Any]) -> AgentCode[Any]:
    """Every game has `random`, which starts quicker without the game's own agents."""
    return UNIFORM_CODE if kind is UNIFORM else entry.parts.agents()[kind]
