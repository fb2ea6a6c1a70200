"""The agent process: answers the window's questions, one after another."""

import time

from game_arcade.ai.loading import load_agent, warm_up
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.storage import cards
from game_arcade.workers.child import Pipe, explain, lower_priority
from game_arcade.workers.messages import Answer, Attempt, Exercise, Question, Request, Thought
from game_arcade.workers.practice import practise

ROLE = "agents"
_AGENTS_KEPT = 6


class _LoadedAgents:
    """The agents used last, ready to answer."""

    def __init__(self) -> None:
        self._agents: dict[str, AnyAgent] = {}
        self._game = ""

    def agent_for(self, question: Question | Attempt) -> AnyAgent:
        game, name, params = question.game, question.agent.name, question.agent.params
        # A new checkpoint rewrites the card, and makes a new agent.
        card = cards.user_folder(game.name, name) / cards.CARD_FILE
        written = card.stat().st_mtime_ns if card.exists() else None
        key = repr((game.rules, game.options, name, params, written))
        if game.name != self._game:  # another game's tables would only take up memory
            self._game, self._agents = game.name, {}
        agent = self._agents.pop(key, None)
        if agent is None:
            agent = load_agent(question.entry, game, name, params)
            warm_up(game, agent)
        self._agents[key] = agent
        if len(self._agents) > _AGENTS_KEPT:
            del self._agents[next(iter(self._agents))]
        return agent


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
    decision = agent.decide(request.view, Budget(request.seed))
    return Answer((Thought(decision, time.perf_counter() - began),))


def serve(pipe: Pipe) -> None:
    lower_priority(5)  # below the window, above training
    agents = _LoadedAgents()
    while True:
        request = pipe.recv()
        try:
            answer = _answer(agents, request)
        except Exception as error:
            answer = Answer(error=explain(error, ROLE))
        pipe.send(answer)
