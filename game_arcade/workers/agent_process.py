"""The agent process: answers the window's questions, one after another."""

import time

from game_arcade.ai.loading import load_agent, warm_up
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.storage import cards
from game_arcade.workers.child import Pipe, explain, lower_priority
from game_arcade.workers.messages import Answer, Attempt, Exercise, Question, Thought
from game_arcade.workers.practice import practise

ROLE = "agents"
_PLAY_ON_SECONDS = 0.028
_AGENTS_KEPT = 6


class _LoadedAgents:
    """The agents used last, ready to answer."""

    def __init__(self) -> None:
        self._agents: dict[str, AnyAgent] = {}
        self._game = ""

    def agent_for(self, question: Question | Attempt) -> AnyAgent:
        game = question.game
        # A new checkpoint rewrites the card, and makes a new agent.
        card = cards.user_folder(game.name, question.agent) / cards.CARD_FILE
        written = card.stat().st_mtime_ns if card.exists() else None
        key = repr((game.rules, game.options, question.agent, question.params, written))
        if game.name != self._game:  # another game's tables would only take up memory
            self._game, self._agents = game.name, {}
        agent = self._agents.pop(key, None)
        if agent is None:
            agent = load_agent(question.entry, game, question.agent, question.params)
            warm_up(game, agent)
        self._agents[key] = agent
        if len(self._agents) > _AGENTS_KEPT:
            del self._agents[next(iter(self._agents))]
        return agent


def think(agent: AnyAgent, question: Question) -> list[Thought]:
    game, state = question.game, question.state
    thoughts: list[Thought] = []
    deadline = time.perf_counter() + _PLAY_ON_SECONDS
    while (seat := game.turn(state)) is not None:
        began = time.perf_counter()
        decision = agent.decide(game.view(state, seat), Budget(question.seed))
        ended = time.perf_counter()
        thoughts.append(Thought(decision, ended - began))
        if len(thoughts) >= question.moves or ended > deadline:
            break
        state = game.apply(state, decision.action)
    return thoughts


def serve(pipe: Pipe) -> None:
    lower_priority(5)  # below the window, above training
    agents = _LoadedAgents()
    while True:
        number, question = pipe.recv()
        try:
            if isinstance(question, Exercise):
                practice = practise(
                    question.entry, question.game, question.state, question.agent, question.seats
                )
                answer = Answer(number, [], practice=practice)
            elif isinstance(question, Attempt):
                coach = question.entry.parts.coach()(question.game, agents.agent_for(question))
                answer = Answer(number, [], verdict=coach.judge(question.state, question.action))
            else:
                answer = Answer(number, think(agents.agent_for(question), question))
        except Exception as error:
            answer = Answer(number, [], explain(error, ROLE))
        pipe.send(answer)
