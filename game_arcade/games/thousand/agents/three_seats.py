"""A table of four as the three that play the deal, for the agents whose kernels know three seats.

They do not mind the score of the dealer who sits out.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from game_arcade.core.agent import Agent, Budget, Decision
from game_arcade.games.thousand.rules.deal import NOBODY, Action, Deal, Event, View
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import MOST_PLAYERS, SEATS

_Maker: TypeAlias = Callable[[Thousand, Any, Any], Agent[View, Action]]


def game_of_three(game: Thousand) -> Thousand:
    return Thousand(game.rules, **{**game.options, "players": SEATS})


def deal_of_three(deal: Deal) -> Deal:
    """Forehand becomes seat 0."""
    place = {NOBODY: NOBODY} | {seat: at for at, seat in enumerate(deal.playing)}
    return replace(
        deal,
        dealer=SEATS - 1,
        playing=tuple(range(SEATS)),
        turn=place[deal.turn],
        declarer=place[deal.declarer],
        last_taker=place[deal.last_taker],
        taken=tuple(deal.taken[seat] for seat in deal.playing),
        marriage_points=tuple(deal.marriage_points[seat] for seat in deal.playing),
        events=tuple(Event(place[s], call._replace(to=place[call.to])) for s, call in deal.events),
    )


class _AmongFour:
    def __init__(self, agent: Agent[View, Action]) -> None:
        self._agent = agent
        self.rehearse = getattr(agent, "rehearse", None)

    def decide(self, view: View, budget: Budget) -> Decision[Action]:
        playing = view.deal.playing
        standings = tuple(view.standings[seat] for seat in playing)
        seat, deal = playing.index(view.seat), deal_of_three(view.deal)
        found = self._agent.decide(replace(view, seat=seat, deal=deal, standings=standings), budget)

        def real(action: Action) -> Action:
            return action if action.to == NOBODY else action._replace(to=playing[action.to])

        def by_seat(chances: tuple[float, ...]) -> tuple[float, ...]:
            held = dict(zip(playing, chances, strict=True))
            return tuple(held.get(seat, 0.0) for seat in range(MOST_PLAYERS))

        return replace(
            found,
            action=real(found.action),
            values={real(action): value for action, value in found.values.items()},
            details={
                name: {real(a): x for a, x in by.items()} for name, by in found.details.items()
            },
            beliefs={card: by_seat(chances) for card, chances in found.beliefs.items()},
        )


def at_any_table(make: _Maker) -> _Maker:
    def seated(game: Thousand, params: Any, model: Any) -> Agent[View, Action]:
        if game.seats < MOST_PLAYERS:
            return make(game, params, model)
        return _AmongFour(make(game_of_three(game), params, model))

    return seated
