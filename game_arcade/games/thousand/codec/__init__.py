"""The arrays and action numbers of its environment."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.codec import PLAIN, Codec, one_hot
from game_arcade.games.thousand.codec.resuming import resume
from game_arcade.games.thousand.rules import cards, deal
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import OPENING_BID


def codec(game: Thousand) -> Codec:
    verb, every_card = deal.Verb, range(cards.PACK_SIZE)
    numbers = range(OPENING_BID, 605, 5)
    actions = [(each, 0, 0) for each in (verb.PASS, verb.BOMB, verb.KEEP, verb.REDEAL)]
    actions += [(each, card, 0) for each in (verb.PLAY, verb.MARRY) for card in every_card]
    actions += [(verb.GIVE, card, places) for places in (1, 2) for card in every_card]
    actions += [(each, number, 0) for each in (verb.BID, verb.CONTRACT) for number in numbers]
    # Numbers are only added at the end, and only under the rules that need them.
    actions += [(verb.LOOK, 0, 0), (verb.BLIND, 0, 0)] * game.switches.blind_bid
    actions += [(verb.TAKE, 1, 0), (verb.TAKE, 2, 0)] * (game.seats == 2)
    numbered = {action: number for number, action in enumerate(actions)}

    def number(view: deal.View, action: deal.Action) -> int:
        to_the_right = action.to in view.deal.opponents_of(view.seat)[1:]
        places = 1 + to_the_right if action.verb is verb.GIVE else 0
        return numbered[action.verb, action.value, places]

    def observe(view: deal.View) -> NDArray[Any]:
        now = view.deal
        trick = [*now.trick, cards.UNSEEN, cards.UNSEEN][:2]
        sets = [view.hand, cards.set_of(now.talon), *(cards.set_of([card]) for card in trick)]
        figures = [
            *one_hot(now.trump, cards.SUITS),
            *one_hot(list(deal.Phase).index(now.phase), 5),
        ]
        figures += [now.bid / 600, now.contract / 600]
        for seat in ((view.seat + places) % game.seats for places in range(game.seats)):
            own = [action for actor, action in now.events if actor == seat]
            given = now.of_verb(verb.GIVE)
            gifts = [a.value for by, a in given if a.to == seat or (by, a.to) == (seat, deal.ASIDE)]
            played = [action.value for actor, action in now.plays if actor == seat]
            sets += [cards.set_of(played), now.taken[seat], cards.set_of(gifts)]
            highest = max((each.value for each in own if each.verb is verb.BID), default=0)
            standing = view.standings[seat]
            figures += [seat == now.dealer, seat == now.declarer, deal.Action(verb.PASS) in own]
            figures += [highest / 600, now.marriage_points[seat] / 600, standing.score / 4000 + 0.5]
            figures += [count / 3 for count in standing[1:]]
        planes = np.array(sets)[:, None] >> np.arange(cards.PACK_SIZE) & 1
        return np.concatenate([planes.ravel(), np.clip(figures, 0, 1)])

    return Codec(len(actions), number, {PLAIN: observe}, partial(resume, game))
