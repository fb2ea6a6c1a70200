"""The agent process: answers the window's questions, one after another."""

import time
from pathlib import Path
from typing import NamedTuple

from game_arcade.ai.loading import load_agent, warm_up
from game_arcade.catalog.outside import AgentFile, parse_name
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.storage import cards
from game_arcade.workers.child import Pipe, explain, lower_priority
from game_arcade.workers.messages import Answer, Attempt, Exercise, Question, Request, Thought
from game_arcade.workers.practice import practise

ROLE = "agents"
_AGENTS_KEPT = 6
_WARMING_NODES = 200


class _Loaded(NamedTuple):
    card: Path
    written: int | None
    agent: AnyAgent


class _LoadedAgents:
    """The agents used last, ready to answer."""

    def __init__(self) -> None:
        self._agents: dict[str, _Loaded] = {}
        self._game = ""

    def agent_for(self, question: Question | Attempt) -> AnyAgent:
        game, name, params = question.game, question.agent.name, question.agent.params
        if game.name != self._game:  # another game's tables would only take up memory
            self._game, self._agents = game.name, {}
        key = repr((game.rules, game.options, name, params))
        loaded = self._agents.pop(key, None)
        # A new checkpoint rewrites the card, and makes a new agent. So does an edit to a file.
        if not loaded or loaded.written != _written(loaded.card):
            card = cards.user_folder(game.name, name) / cards.CARD_FILE
            if isinstance(source := parse_name(name), AgentFile) and not card.exists():
                card = source.path
            loaded = _Loaded(card, _written(card), load_agent(question.entry, game, name, params))
            warm_up(game, loaded.agent, nodes=_WARMING_NODES)
        self._agents[key] = loaded
        if len(self._agents) > _AGENTS_KEPT:
            del self._agents[next(iter(self._agents))]
        return loaded.agent


def _written(card: Path) -> int | None:
    return card.stat().st_mtime_ns if card.exists() else None


def _answer(agents: _LoadedAgents, request: Request) -> Answer:
    entry, game = request.entry, request.game
    if isinstance(request, Exercise):
        return Answer(
            practice=practise(entry, game, request.played, request.agent.name, request.seats)
        )
    agent = agents.agent_for(request)
    if isinstance(request, Attempt):
        return Answer(verdict=entry.parts.coach()(game, agent).judge(request.view, request.action))
    began = time.perf_counter()
    budget = Budget(request.seed, request.simulations, with_tree=bool(request.simulations))
    decision = agent.decide(request.view, budget)
    return Answer((Thought(decision, time.perf_counter() - began),))


def serve(pipe: Pipe, niceness: int) -> None:
    lower_priority(niceness)
    agents = _LoadedAgents()
    while True:
        request = pipe.recv()
        try:
            answer = _answer(agents, request)
        except Exception as error:
            answer = Answer(error=explain(error, ROLE))
        pipe.send(answer)
