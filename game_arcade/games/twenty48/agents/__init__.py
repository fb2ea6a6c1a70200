"""Agents for 2048: an n-tuple network on a bitboard, with expectimax on top."""

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.games.twenty48.agents import fast_play
from game_arcade.games.twenty48.agents.agent import NTupleAgent
from game_arcade.games.twenty48.agents.batch import Twenty48Batch as Twenty48Batch
from game_arcade.games.twenty48.agents.task import Twenty48Task
from game_arcade.games.twenty48.entry import ENTRY, NTUPLE
from game_arcade.games.twenty48.entry.deep import DEEP
from game_arcade.learn.deep.task import Subject

SUBJECT = Subject(ENTRY, Twenty48Task)
AGENTS = Agents(AgentCode(NTUPLE, NTupleAgent, fast_play.play), AgentCode(DEEP, SUBJECT.agent))
