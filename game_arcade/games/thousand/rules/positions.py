"""Reading a position: its history is played through, and must fit some deal of the cards."""

from dataclasses import replace
from random import Random

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.games.thousand.rules import choices, notation
from game_arcade.games.thousand.rules.cards import (
    NINES,
    PACK,
    UNSEEN,
    Card,
    Cards,
    card_text,
    each,
    parse_card,
    set_of,
)
from game_arcade.games.thousand.rules.deal import (
    Deal,
    Event,
    Phase,
    Standing,
    Standings,
    Verb,
    View,
)
from game_arcade.games.thousand.rules.knowledge import find_past
from game_arcade.games.thousand.rules.options import Options

KEYS = ("seat", "dealer", "scores", "hand", "history", "counters", "may_redeal")
_LARGEST_NUMBER = 10**6
_MOST_EVENTS = 200
_IN_WORDS = {2: "two", 3: "three", 4: "four"}


def parse_position(options: Options, position: Json) -> View:
    if not isinstance(position, dict):
        raise ArcadeError(tr('a position is an object with "seat", "dealer", "hand" and "history"'))
    if strange := [key for key in position if key not in KEYS]:
        raise ArcadeError(
            tr(
                "a position has no field {strange!r:.30}; it has {keys}",
                strange=strange[0],
                keys=", ".join(KEYS),
            )
        )
    seat, dealer = (_seat(options, position, key) for key in ("seat", "dealer"))
    hand = _distinct([parse_card(text) for text in _texts(position.get("hand"), "hand")], "hand")
    history = _texts(position.get("history", []), "history")
    steps = [_step(options, number, text) for number, text in enumerate(history, 1)]
    standings = _standings(options, position)
    deal = Deal.begin(options, dealer, standings)
    face_down = deal.phase is Phase.BLIND and seat == deal.turn and not steps
    size = 0 if face_down or seat not in deal.playing else options.dealt_size
    dealt = _dealt_hand(seat, hand, steps, size)
    nines = options.auction and options.redeal_four_nines and dealt & NINES == NINES
    view = View(seat, dealt, deal, standings, nines)
    for number, (text, step) in enumerate(zip(history, steps, strict=True), 1):
        try:
            view = _after(options, view, step)
        except ArcadeError as error:
            reason = str(error)[0].lower() + str(error)[1:]
            raise ArcadeError(
                tr(
                    "event {number}, {text!r:.30}: {reason}",
                    number=number,
                    text=text,
                    reason=reason,
                )
            ) from error
    if view.deal.phase is Phase.GIVING and not view.deal.talon:
        raise ArcadeError(tr("the auction is over, so the history needs its 'talon' event"))
    asked = view.may_redeal and view.deal.phase is not Phase.BLIND
    if (claim := position.get("may_redeal", not steps and asked)) not in (False, asked):
        raise ArcadeError(
            tr('"may_redeal" is true for a seat with four nines that has yet to move')
        )
    if view.hand != hand or (seat in deal.playing and not find_past(options, view, Random(0))):
        raise ArcadeError(
            tr("no deal of the cards fits this hand together with the bids and plays")
        )
    return replace(view, may_redeal=bool(claim))


def _seat(options: Options, position: Json, key: str) -> int:
    if type(seat := position.get(key)) is not int or not 0 <= seat < options.players:
        *first, last = map(str, range(options.players))
        raise ArcadeError(
            tr('"{key}" must be {first} or {last}', key=key, first=", ".join(first), last=last)
        )
    return seat


def _texts(value: Json, key: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(text, str) for text in value):
        raise ArcadeError(tr('"{key}" must be a list of strings', key=key))
    if len(value) > _MOST_EVENTS:
        raise ArcadeError(
            tr('"{key}" has more than {most_events} entries', key=key, most_events=_MOST_EVENTS)
        )
    return value


def _distinct(cards: list[Card], where: str) -> Cards:
    if twice := [card for card in cards if card != UNSEEN and cards.count(card) > 1]:
        raise ArcadeError(
            tr("{card} is twice in the {where}", card=card_text(twice[0]), where=where)
        )
    return set_of(cards)


def _standings(options: Options, position: Json) -> Standings:
    counters = position.get("counters", {})
    if not isinstance(counters, dict) or not set(counters) <= set(notation.COUNTERS):
        raise ArcadeError(
            tr(
                '"counters" is an object with any of {counters}',
                counters=", ".join(notation.COUNTERS),
            )
        )
    columns = []
    for key in ("scores", *notation.COUNTERS):
        column = (position if key == "scores" else counters).get(key, [0] * options.players)
        least = -_LARGEST_NUMBER if key == "scores" else 0
        numbers = isinstance(column, list) and all(type(number) is int for number in column)
        if not numbers or len(column) != options.players:
            raise ArcadeError(
                tr(
                    '"{key}" must be a list of {in_word} whole numbers; the house rule players '
                    "sets how many",
                    key=key,
                    in_word=_IN_WORDS[options.players],
                )
            )
        if not all(least <= number <= _LARGEST_NUMBER for number in column):
            raise ArcadeError(
                tr(
                    '"{key}" must be from {least:,} to {largest_number:,}',
                    key=key,
                    least=least,
                    largest_number=_LARGEST_NUMBER,
                )
            )
        columns.append(column)
    best, barrel = max(columns[0]), options.stuck_from
    if options.auction and options.barrel == "fixed" and barrel < best < options.target:
        raise ArcadeError(
            tr(
                "a score of {best} is impossible: the barrel holds it at {barrel}",
                best=best,
                barrel=barrel,
            )
        )
    return tuple(Standing(*line) for line in zip(*columns, strict=True))


def _step(options: Options, number: int, text: str) -> Event | list[Card]:
    """An event, or the talon's cards."""
    try:
        first, *rest = text.split() or [""]
        if first != notation.TALON:
            return notation.parse_event(text)
        talon = [parse_card(card, may_be_unseen=True) for card in rest]
        if len(talon) != options.talon_size:
            raise ArcadeError(tr("the talon has {talon_size} cards", talon_size=options.talon_size))
        _distinct(talon, "talon")
    except ArcadeError as error:
        raise ArcadeError(
            tr("event {number}, {text!r:.30}: {error}", number=number, text=text, error=error)
        ) from error
    return sorted(talon)


def _dealt_hand(seat: int, hand: Cards, steps: list[Event | list[Card]], size: int) -> Cards:
    """Takes back what has left and joined the hand."""
    events = [step for step in steps if isinstance(step, Event)]
    plays = [event for event in events if event.action.verb in (Verb.PLAY, Verb.MARRY)]
    _distinct([*each(hand), *(event.action.value for event in plays)], tr("hand and the tricks"))
    gifts = [event for event in events if event.action.verb is Verb.GIVE]
    hand |= set_of(action.value for actor, action in plays + gifts if actor == seat)
    hand &= ~set_of(action.value for _, action in gifts if action.to == seat)
    hand &= ~set_of(card for step in steps if isinstance(step, list) for card in step)
    if hand.bit_count() != size:
        raise ArcadeError(
            tr(
                "by this hand and history seat {seat} was dealt {hand} cards, not {size}",
                seat=seat,
                hand=hand.bit_count(),
                size=size,
            )
        )
    return hand


def _after(options: Options, view: View, step: Event | list[Card]) -> View:
    deal = view.deal
    talon_is_due = deal.phase is Phase.GIVING and not deal.talon
    if isinstance(step, list):
        if not talon_is_due:
            raise ArcadeError(tr("the talon is taken once, when the auction is over"))
        if not deal.shows_talon(options, view.seat):
            step = [UNSEEN] * options.talon_size
        elif UNSEEN in step:
            raise ArcadeError(tr("this seat sees the talon"))
        hand = view.hand | set_of(step) * (deal.declarer == view.seat)
        return replace(view, hand=hand, deal=replace(deal, talon=tuple(step)))
    if talon_is_due:
        raise ArcadeError(tr("the 'talon' event comes first"))
    step = _checked(options, view, step)
    seat, (verb, card, to) = step
    moves = verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY) and view.seat in (seat, to)
    hand, deal = view.hand ^ (1 << card if moves else 0), deal.after(step)
    may_redeal = view.may_redeal and not deal.has_moved(view.seat)
    return replace(view, hand=hand, deal=deal, may_redeal=may_redeal)


def _checked(options: Options, view: View, event: Event) -> Event:
    """The event as the seat sees it. Another seat is given the hand that best excuses it."""
    deal, (seat, action) = view.deal, event
    if action.verb is Verb.REDEAL or (action.verb is Verb.KEEP and seat != view.seat):
        raise ArcadeError(
            tr("a history starts at the last dealing, with no 'keep' but the seat's own")
        )
    if action.verb is not Verb.KEEP and seat != deal.turn:
        over = deal.phase is Phase.OVER
        raise ArcadeError(
            tr("the deal is over") if over else tr("it is seat {turn}'s turn", turn=deal.turn)
        )
    if action.verb is Verb.GIVE and view.seat not in (seat, action.to):
        event = Event(seat, action._replace(value=UNSEEN))
        action = action._replace(value=0)
    elif action.verb is Verb.GIVE and action.value == UNSEEN:
        raise ArcadeError(tr("the giver and the receiver both see the card"))
    hand = view.hand
    if seat != view.seat:
        hand = 1 << action.value if action.verb is Verb.PLAY else PACK
    # Whoever has four nines and makes another move has kept them.
    actor = View(seat, hand, deal, view.standings, view.may_redeal and action.verb is Verb.KEEP)
    if action not in choices.legal_actions(options, actor):
        raise IllegalActionError(choices.why_refused(options, actor, action))
    return event
