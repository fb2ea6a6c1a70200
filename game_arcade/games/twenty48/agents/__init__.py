"""Agents for 2048: an n-tuple network on a bitboard, with expectimax on top."""

from functools import partial

from game_arcade.catalog.parts import AgentCode, Agents
from game_arcade.core.trainer import Model
from game_arcade.games.twenty48.agents import fast_play
from game_arcade.games.twenty48.agents.agent import NTupleAgent
from game_arcade.games.twenty48.agents.batch import Twenty48Batch as Twenty48Batch
from game_arcade.games.twenty48.agents.network import network_of
from game_arcade.games.twenty48.agents.odds import Odds
from game_arcade.games.twenty48.agents.task import Twenty48Task
from game_arcade.games.twenty48.entry import ENDGAME, ENTRY, NTUPLE, ODDS, WITH_ODDS
from game_arcade.games.twenty48.entry.deep import DEEP
from game_arcade.games.twenty48.entry.params import NTuplePlay
from game_arcade.games.twenty48.rules import Twenty48
from game_arcade.learn.deep.task import Subject
from game_arcade.storage.cards import bundled_folder
from game_arcade.storage.models import open_model


def bundled_model(name: str) -> Model:
    return open_model(bundled_folder(ENTRY.name, name))


def _full_agent(given: str, game: Twenty48, params: NTuplePlay, model: Model) -> NTupleAgent:
    """It has three models. `model` stands for the bundled one that `given` names."""

    def opened(name: str) -> Model:
        return model if name == given else bundled_model(name)

    if given == "endgame":
        network_of(model)  # a user's own is refused at once if it does not fit
    odds = Odds(opened("next-tile"))
    return NTupleAgent(game, params, opened("ntuple"), odds, partial(opened, "endgame"))


SUBJECT = Subject(ENTRY, Twenty48Task)
AGENTS = Agents(
    AgentCode(NTUPLE, NTupleAgent, fast_play.play),
    AgentCode(WITH_ODDS, partial(_full_agent, "ntuple"), fast_play.play),
    AgentCode(ODDS, partial(_full_agent, "next-tile"), fast_play.play),
    AgentCode(ENDGAME, partial(_full_agent, "endgame"), fast_play.play),
    AgentCode(DEEP, SUBJECT.agent),
)
