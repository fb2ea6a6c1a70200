"""Agents for Tetris: a linear judge of boards, and a beam search for versus play."""

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.games.tetris.agents import danger, linear
from game_arcade.games.tetris.agents.batch import TetrisBatch as TetrisBatch
from game_arcade.games.tetris.agents.misdrops import fallible
from game_arcade.games.tetris.agents.task import TetrisTask
from game_arcade.games.tetris.agents.versus import VersusAgent
from game_arcade.games.tetris.entry import ENTRY
from game_arcade.games.tetris.entry.agents import (
    DELLACHERIE,
    FALLIBLE_VERSUS,
    LINEAR,
    SURVIVOR,
    VERSUS,
)
from game_arcade.games.tetris.entry.deep import DEEP
from game_arcade.learn.deep.task import Subject

SUBJECT = Subject(ENTRY, TetrisTask)
AGENTS = Agents(
    AgentCode(LINEAR, linear.LinearAgent, linear.fast_play),
    AgentCode(DELLACHERIE, linear.dellacherie, linear.fast_play),
    AgentCode(SURVIVOR, danger.DangerAgent, danger.fast_play),
    AgentCode(VERSUS, VersusAgent),
    AgentCode(FALLIBLE_VERSUS, fallible(VersusAgent)),
    AgentCode(DEEP, SUBJECT.agent),
)
