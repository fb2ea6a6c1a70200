"""Agents for Thousand: rules of thumb, simulation over the deals that fit, and a Q-network."""

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.core.agent import AnyAgent
from game_arcade.core.trainer import Model
from game_arcade.games.thousand.agents.rule_player import RandomAgent, RuleAgent
from game_arcade.games.thousand.agents.simulator import SimulationAgent
from game_arcade.games.thousand.entry import DECLARING_RANDOM, QNET, RULES, SIMULATION
from game_arcade.games.thousand.rules.match import Thousand


def _qnet(game: Thousand, params: object, model: Model) -> AnyAgent:
    from game_arcade.games.thousand.agents.qnet import QNetAgent  # it needs torch

    return QNetAgent(game, params, model)


AGENTS = Agents(
    AgentCode(RULES, RuleAgent),
    AgentCode(SIMULATION, SimulationAgent),
    AgentCode(QNET, _qnet),
    AgentCode(DECLARING_RANDOM, RandomAgent),
)
