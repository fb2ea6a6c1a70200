"""From one seat's view to a whole state: the unseen cards are dealt, and the history is played."""

from contextlib import suppress
from random import Random

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.games.thousand.rules.cards import PACK, UNSEEN, Cards, each, set_of
from game_arcade.games.thousand.rules.deal import (
    DEALT_SIZE,
    HAND_SIZE,
    TALON_SIZE,
    Action,
    BySeat,
    Deal,
    Event,
    Phase,
    Verb,
    View,
    left_of,
)
from game_arcade.games.thousand.rules.events import Row
from game_arcade.games.thousand.rules.knowledge import fitting_hands
from game_arcade.games.thousand.rules.match import State, Thousand
from game_arcade.games.thousand.rules.options import SEATS
from game_arcade.games.thousand.rules.settlement import Settlement

_MOST_TRIES = 1_000_000


def resume(game: Thousand, view: View, seed: int) -> tuple[Thousand, State]:
    switches, random = game.switches, Random(seed)
    begun = Deal.begin(switches, view.deal.dealer)
    # Standings are read from the sheet, so a row brings them forward. It is not to count as a deal.
    sheet = (Row(begun, (0,) * SEATS, view.standings, Settlement(view.standings, (), ())),)
    if switches.max_deals:
        game = Thousand(game.rules, **{**game.options, "max_deals": switches.max_deals + 1})
    passed = view.deal.phase in (Phase.CONTRACT, Phase.TRICKS)
    pairs = list(fitting_hands(switches, view)) if passed else []
    size = DEALT_SIZE if switches.auction else HAND_SIZE
    for _ in range(_MOST_TRIES):
        others = random.choice(pairs) if passed else _any_hands(view, random)
        dealt, events = _taken_back(view, others, random)
        if all(hand.bit_count() == size for hand in dealt):
            with suppress(IllegalActionError):  # as when a hand lacks the marriage that it bid on
                return game, _played(game, State(seed, 0, dealt, dealt, begun, sheet), events)
    raise ArcadeError("too few deals of the cards fit this position for one to be found")


def _any_hands(view: View, random: Random) -> tuple[Cards, Cards]:
    """For the left and right seats, until the cards have been passed."""
    deal, unseen = view.deal, each(PACK & ~view.hand)
    random.shuffle(unseen)

    def hand(seat: int) -> Cards:
        size = DEALT_SIZE + len(deal.talon) * (seat == deal.declarer)
        size += sum((gift.to == seat) - (giver == seat) for giver, gift in deal.of_verb(Verb.GIVE))
        return set_of(unseen.pop() for _ in range(size))

    return hand(left_of(view.seat)), hand(left_of(view.seat, 2))


def _taken_back(
    view: View, others: tuple[Cards, Cards], random: Random
) -> tuple[BySeat, list[Event]]:
    """The hands as they were dealt, and the events with their unseen cards chosen."""
    deal, events = view.deal, list[Event]()
    hands = [(view.hand, *others)[seat - view.seat] for seat in range(SEATS)]
    for seat, action in reversed(deal.events):
        if action.verb is Verb.GIVE:
            if action.value == UNSEEN:
                action = action._replace(value=random.choice(each(hands[action.to])))
            hands[action.to] &= ~(1 << action.value)
        if action.verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY):
            hands[seat] |= 1 << action.value
        events.insert(0, Event(seat, action))
    hidden = UNSEEN in deal.talon
    talon = random.sample(each(hands[deal.declarer]), TALON_SIZE) if hidden else deal.talon
    hands[deal.declarer] &= ~set_of(talon)
    return tuple(hands), events


def _played(game: Thousand, state: State, events: list[Event]) -> State:
    for seat, action in events:
        if game.private_turn(state) == seat and action.verb is not Verb.KEEP:
            state = game.apply(state, Action(Verb.KEEP))
        state = game.apply(state, action)
    return state
