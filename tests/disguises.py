"""For each game, other versions of one step that differ only in what a viewer may not know.

Each takes the game, the states before and after, the action, the viewer and a source of chance,
and gives other states and actions. What is secret is worked out here, without asking `view`.
"""

from dataclasses import replace
from itertools import count

from game_arcade.games.thousand.rules.cards import NINES, PACK, each, set_of
from game_arcade.games.thousand.rules.deal import Event, Phase, Verb


def _nothing_hidden(game, before, after, action, viewer, chooser):
    return []


def _coming_tiles(game, before, after, action, viewer, chooser):
    future = {"seed": chooser.getrandbits(50), "tiles_drawn": chooser.randrange(1000)}
    yield before._replace(**future), after._replace(**future), action


def _coming_pieces(game, before, after, action, viewer, chooser):
    """Another seed that has the same pieces next, somewhere in its stream."""
    shown, seed = 5 * game.modern, chooser.getrandbits(50)
    wanted = [game.piece_at(after.seed, after.drawn + at) for at in range(shown)]
    drawn = next(
        start
        for start in count()
        if all(game.piece_at(seed, start + at) == piece for at, piece in enumerate(wanted))
    )
    yield before._replace(seed=seed), after._replace(seed=seed, drawn=drawn), action


def _poker(game, before, after, action, viewer, chooser):
    def disguised(hand, number):
        betting = game.betting(hand.history)
        known = {2} if betting.round else set()
        known |= {0, 1} if betting.mover is None and betting.folded is None else set()
        known |= set() if viewer is None else {(viewer + number) % 2}
        pack = list(game.limits.pack)
        for at in known:
            pack.remove(hand.cards[at])
        chooser.shuffle(pack)
        cards = (card if at in known else pack.pop() for at, card in enumerate(hand.cards))
        return hand._replace(cards="".join(cards))

    played = tuple(disguised(hand, number) for number, hand in enumerate(after.played))
    hand = played[-1] if len(played) == game.hands else disguised(after.hand, len(played))
    earlier = played[-1] if len(played) > len(before.played) else hand
    seed = chooser.getrandbits(50)
    yield (
        before._replace(seed=seed, hand=before.hand._replace(cards=earlier.cards)),
        after._replace(seed=seed, hand=hand, played=played),
        action,
    )


def _thousand(game, before, after, action, viewer, chooser):
    """The unknown cards change places: at random, and so that another seat has the nines."""
    deal, seed = after.deal, chooser.getrandbits(50)
    unseeing = viewer is None or (deal.phase is Phase.BLIND and viewer == deal.turn)
    known = 0 if unseeing else after.dealt[viewer]
    known |= set_of(play.value for _, play in deal.plays)
    known |= set_of(
        gift.value for giver, gift in deal.of_verb(Verb.GIVE) if viewer in (giver, gift.to)
    )
    if viewer == deal.declarer or deal.bid > 100 or game.switches.show_talon == "always":
        known |= set_of(deal.talon)
    unknown = each(PACK & ~known)
    orders = [chooser.sample(unknown, len(unknown))]
    for hand in after.dealt:
        if not NINES & known and (hand & ~known).bit_count() >= 4:
            by_hand = sorted(unknown, key=lambda card, hand=hand: not hand >> card & 1)
            nines_first = sorted(unknown, key=lambda card: not NINES >> card & 1)
            orders.append([nines_first[by_hand.index(card)] for card in unknown])
    for order in orders:
        moved = {card: card for card in each(known)} | dict(zip(unknown, order, strict=True))
        # A deal that has been settled is public, and one that was thrown in is gone.
        same_deal = before.shuffles == after.shuffles
        yield (
            _with_cards_moved(before, moved, seed) if same_deal else replace(before, seed=seed),
            _with_cards_moved(after, moved, seed),
            _gift_moved(action, moved),
        )


def _gift_moved(action, moved):
    return action._replace(value=moved[action.value]) if action.verb is Verb.GIVE else action


def _with_cards_moved(state, moved, seed):
    dealt, hands = (
        tuple(set_of(moved[card] for card in each(hand)) for hand in holdings)
        for holdings in (state.dealt, state.hands)
    )
    events = tuple(Event(seat, _gift_moved(action, moved)) for seat, action in state.deal.events)
    deal = replace(state.deal, events=events, talon=tuple(moved[card] for card in state.deal.talon))
    first_talon = set_of(moved[card] for card in each(state.first_talon))
    return replace(state, seed=seed, dealt=dealt, hands=hands, deal=deal, first_talon=first_talon)


DISGUISES = {
    "2048": _coming_tiles,
    "tetris": _coming_pieces,
    "tictactoe": _nothing_hidden,
    "thousand": _thousand,
    "poker": _poker,
}
