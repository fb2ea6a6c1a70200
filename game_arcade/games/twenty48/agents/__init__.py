"""Agents for 2048: an n-tuple network on a bitboard, with expectimax on top."""

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.core.trainer import Model
from game_arcade.games.twenty48.agents import fast_play
from game_arcade.games.twenty48.agents.agent import NTupleAgent
from game_arcade.games.twenty48.agents.batch import Twenty48Batch as Twenty48Batch
from game_arcade.games.twenty48.agents.odds import Odds
from game_arcade.games.twenty48.agents.task import Twenty48Task
from game_arcade.games.twenty48.entry import ENTRY, NTUPLE, ODDS, WITH_ODDS
from game_arcade.games.twenty48.entry.deep import DEEP
from game_arcade.games.twenty48.entry.params import NTuplePlay
from game_arcade.games.twenty48.rules import Twenty48
from game_arcade.learn.deep.task import Subject
from game_arcade.storage.cards import bundled_folder
from game_arcade.storage.models import open_model


def bundled_model(name: str) -> Model:
    return open_model(bundled_folder(ENTRY.name, name))


def _with_bundled_odds(game: Twenty48, params: NTuplePlay, network: Model) -> NTupleAgent:
    return NTupleAgent(game, params, network, Odds(bundled_model("next-tile")))


def _with_bundled_network(game: Twenty48, params: NTuplePlay, odds: Model) -> NTupleAgent:
    return NTupleAgent(game, params, bundled_model("ntuple"), Odds(odds))


SUBJECT = Subject(ENTRY, Twenty48Task)
AGENTS = Agents(
    AgentCode(NTUPLE, NTupleAgent, fast_play.play),
    AgentCode(WITH_ODDS, _with_bundled_odds, fast_play.play),
    AgentCode(ODDS, _with_bundled_network, fast_play.play),
    AgentCode(DEEP, SUBJECT.agent),
)
