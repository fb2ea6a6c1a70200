"""Agents for tic-tac-toe: a table, a solver, two tree searches, a network and casual play."""

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.core.agent import AnyAgent
from game_arcade.core.trainer import Model
from game_arcade.games.tictactoe import entry
from game_arcade.games.tictactoe.agents import threats
from game_arcade.games.tictactoe.agents.casual import CasualAgent
from game_arcade.games.tictactoe.agents.qtable import QTableAgent
from game_arcade.games.tictactoe.agents.solver import Solver
from game_arcade.games.tictactoe.agents.task import TicTacToeTask
from game_arcade.games.tictactoe.agents.uct import UctAgent
from game_arcade.games.tictactoe.entry.deep import DEEP
from game_arcade.games.tictactoe.entry.params import AlphaZeroPlay
from game_arcade.games.tictactoe.rules import TicTacToe
from game_arcade.learn.deep.task import Subject


def _alphazero(game: TicTacToe, params: AlphaZeroPlay, model: Model) -> AnyAgent:
    from game_arcade.games.tictactoe.agents.alphazero import AlphaZeroAgent  # it needs torch

    return AlphaZeroAgent(game, params, model)


SUBJECT = Subject(entry.ENTRY, TicTacToeTask)
AGENTS = Agents(
    AgentCode(entry.CASUAL, CasualAgent),
    AgentCode(entry.THREATS, threats.ThreatAgent),
    AgentCode(entry.STRONGEST, threats.best),
    AgentCode(entry.QTABLE, QTableAgent),
    AgentCode(entry.ALPHAZERO, _alphazero),
    AgentCode(entry.UCT, UctAgent),
    AgentCode(entry.SOLVER, Solver),
    AgentCode(DEEP, SUBJECT.agent),
)
