"""The ways in which tic-tac-toe's agents choose their moves."""

from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.games.tictactoe.entry.params import (
    AlphaZeroPlay,
    CasualPlay,
    FivePlay,
    ThreatPlay,
    UctPlay,
)

CASUAL = AgentKind("casual", CasualPlay)
THREATS = AgentKind("threats", ThreatPlay, effort="simulations")
STRONGEST = AgentKind("solver or threats", ThreatPlay, effort="simulations")
FIVE = AgentKind("nnue", FivePlay, effort="nodes")
QTABLE = AgentKind("qtable", Params)
ALPHAZERO = AgentKind("alphazero", AlphaZeroPlay, effort="simulations", shows_tree=True)
UCT = AgentKind("uct", UctPlay, effort="simulations", shows_tree=True)
SOLVER = AgentKind("solver", Params)
