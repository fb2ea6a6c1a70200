"""Agents for Thousand: rules of thumb, a search by them, a Q-network, and one self-taught."""

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.games.thousand.agents.learned.agent import LearnedAgent
from game_arcade.games.thousand.agents.qnet import QNetAgent
from game_arcade.games.thousand.agents.rule_player import RandomAgent, RuleAgent
from game_arcade.games.thousand.agents.simulator import SimulationAgent
from game_arcade.games.thousand.agents.three_seats import at_any_table
from game_arcade.games.thousand.entry import (
    DECLARING_RANDOM,
    INSTINCT,
    LEARNED,
    QNET,
    RULES,
    SIMULATION,
)

AGENTS = Agents(
    AgentCode(RULES, at_any_table(RuleAgent)),
    AgentCode(SIMULATION, at_any_table(SimulationAgent)),
    AgentCode(QNET, at_any_table(QNetAgent)),
    AgentCode(LEARNED, LearnedAgent),
    AgentCode(INSTINCT, LearnedAgent),
    AgentCode(DECLARING_RANDOM, RandomAgent),
)
