"""Agents for Thousand: rules of thumb, a search by them, a Q-network, and one self-taught."""

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.core.agent import AnyAgent
from game_arcade.core.trainer import Model
from game_arcade.games.thousand.agents.learned.agent import LearnedAgent
from game_arcade.games.thousand.agents.rule_player import RandomAgent, RuleAgent
from game_arcade.games.thousand.agents.simulator import SimulationAgent
from game_arcade.games.thousand.agents.three_seats import at_any_table
from game_arcade.games.thousand.entry import DECLARING_RANDOM, LEARNED, QNET, RULES, SIMULATION
from game_arcade.games.thousand.entry.params import QNetPlay
from game_arcade.games.thousand.rules.match import Thousand


def _qnet(game: Thousand, params: QNetPlay, model: Model) -> AnyAgent:
    from game_arcade.games.thousand.agents.qnet import QNetAgent  # it needs torch

    return QNetAgent(game, params, model)


AGENTS = Agents(
    AgentCode(RULES, at_any_table(RuleAgent)),
    AgentCode(SIMULATION, at_any_table(SimulationAgent)),
    AgentCode(QNET, at_any_table(_qnet)),
    AgentCode(LEARNED, LearnedAgent),
    AgentCode(DECLARING_RANDOM, RandomAgent),
)
