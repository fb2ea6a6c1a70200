"""Agents for tic-tac-toe: a table, a solver, tree searches, networks and casual play."""

from collections.abc import Callable
from typing import Any

from game_arcade.catalog.parts import AgentCode, AgentKind, Agents
from game_arcade.core.agent import AnyAgent
from game_arcade.core.trainer import Model
from game_arcade.games.tictactoe import entry
from game_arcade.games.tictactoe.agents import threats
from game_arcade.games.tictactoe.agents.alphazero import AlphaZeroAgent
from game_arcade.games.tictactoe.agents.casual import CasualAgent
from game_arcade.games.tictactoe.agents.five.agent import FiveAgent
from game_arcade.games.tictactoe.agents.opener import Opener
from game_arcade.games.tictactoe.agents.qtable import QTableAgent
from game_arcade.games.tictactoe.agents.solver import Solver
from game_arcade.games.tictactoe.agents.task import TicTacToeTask
from game_arcade.games.tictactoe.agents.uct import UctAgent
from game_arcade.games.tictactoe.entry import kinds
from game_arcade.games.tictactoe.entry.deep import DEEP
from game_arcade.games.tictactoe.rules import TicTacToe
from game_arcade.games.tictactoe.rules.swap2 import Swap2
from game_arcade.learn.deep.task import Subject


def _code(kind: AgentKind[Any], make: Callable[[Any, Any, Any], AnyAgent]) -> AgentCode[Any]:
    def with_opening(game: TicTacToe, params: Any, model: Model) -> AnyAgent:
        agent, effort = make(game, params, model), kind.effort and getattr(params, kind.effort)
        return Opener(game, agent, effort or None) if isinstance(game, Swap2) else agent

    return AgentCode(kind, with_opening)


SUBJECT = Subject(entry.ENTRY, TicTacToeTask)
AGENTS = Agents(
    _code(kinds.CASUAL, CasualAgent),
    _code(kinds.THREATS, threats.ThreatAgent),
    _code(kinds.STRONGEST, threats.best),
    _code(kinds.FIVE, FiveAgent),
    _code(kinds.QTABLE, QTableAgent),
    _code(kinds.ALPHAZERO, AlphaZeroAgent),
    _code(kinds.UCT, UctAgent),
    _code(kinds.SOLVER, Solver),
    _code(DEEP, SUBJECT.agent),
)
