"""What a seat may do now, and why it may not do something else."""

from game_arcade.core.message import Message
from game_arcade.games.thousand.rules import phrases
from game_arcade.games.thousand.rules.cards import (
    ACES,
    NINES,
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    Cards,
    card_name,
    each,
    marriage_with,
    points_of,
    rank_of,
    set_of,
    suit_of,
)
from game_arcade.games.thousand.rules.deal import ASIDE, Action, Deal, Phase, Verb, View
from game_arcade.games.thousand.rules.options import Options
from game_arcade.games.thousand.rules.tricks import beats, legal_cards, top_card

WEAK_TALON_POINTS = 4
_PHASE_OF = {
    Verb.BLIND: Phase.BLIND,
    Verb.LOOK: Phase.BLIND,
    Verb.TAKE: Phase.TALONS,
    Verb.REDEAL: Phase.AUCTION,
    Verb.KEEP: Phase.AUCTION,
    Verb.BID: Phase.AUCTION,
    Verb.PASS: Phase.AUCTION,
    Verb.BOMB: Phase.GIVING,
    Verb.GIVE: Phase.GIVING,
    Verb.CONTRACT: Phase.CONTRACT,
    Verb.PLAY: Phase.TRICKS,
    Verb.MARRY: Phase.TRICKS,
}


def legal_actions(options: Options, view: View) -> list[Action]:
    deal, hand, step = view.deal, view.hand, options.bid_step
    if view.may_redeal:
        return [Action(Verb.KEEP), Action(Verb.REDEAL)]
    if deal.turn != view.seat or deal.phase is Phase.OVER:
        return []
    if deal.phase is Phase.BLIND:
        return [Action(Verb.LOOK), Action(Verb.BLIND)]
    if deal.phase is Phase.TALONS:
        return [Action(Verb.TAKE, 1), Action(Verb.TAKE, 2)]
    if deal.phase is Phase.AUCTION:
        bids = range(deal.bid + step, options.cap(hand) + 1, step)
        return [Action(Verb.PASS), *(Action(Verb.BID, bid) for bid in bids)]
    if deal.phase is Phase.GIVING:
        served = [event.action.to for event in deal.of_verb(Verb.GIVE)]
        waiting = [to for to in deal.opponents_of(view.seat) if to not in served]
        places = [ASIDE] if options.players == 2 else waiting
        gifts = [Action(Verb.GIVE, card, to) for to in places for card in each(hand)]
        weak = options.redeal_weak_talon and not served and is_weak(set_of(deal.talon))
        bomb = [Action(Verb.BOMB)] * (not _why_not_give_up(options, view))
        return gifts + bomb + [Action(Verb.REDEAL)] * weak
    if deal.phase is Phase.CONTRACT:
        contracts = range(deal.bid, max(deal.bid, options.cap(hand)) + 1, step)
        return [Action(Verb.CONTRACT, contract) for contract in contracts]
    cards = each(legal_cards(options, hand, deal.trick, deal.trump))
    leads = [] if deal.trick else [card for card in cards if marriage_with(card)[0]]
    marriages = [card for card in leads if not _why_not_marry(options, view, card)]
    return [Action(Verb.MARRY, card) for card in marriages] + [Action(Verb.PLAY, c) for c in cards]


def is_weak(talon: Cards) -> bool:
    return bool(talon) and ((talon & NINES).bit_count() > 1 or points_of(talon) < WEAK_TALON_POINTS)


def duty(options: Options, view: View) -> Message:
    """What the rules ask of the card that is to be played."""
    deal = view.deal
    if not deal.trick:
        return phrases.LEAD()
    led, top = suit_of(deal.trick[0]), top_card(deal.trick, deal.trump)
    legal = each(legal_cards(options, view.hand, deal.trick, deal.trump))
    must_win = options.must_beat and all(beats(card, top, deal.trump) for card in legal)
    beat = must_win and suit_of(legal[0]) == suit_of(top)
    suit, rank = SUIT_NAMES[led](), RANK_NAMES[rank_of(top)]()
    if suit_of(legal[0]) == led:
        return phrases.FOLLOW_AND_BEAT(suit=suit, rank=rank) if beat else phrases.FOLLOW(suit=suit)
    if options.must_trump and all(suit_of(card) == deal.trump for card in legal):
        return phrases.TRUMP_AND_BEAT(suit=suit, rank=rank) if beat else phrases.TRUMP(suit=suit)
    return phrases.DISCARD(suit=suit)


def why_refused(options: Options, view: View, action: Action) -> Message:
    """For an action that is not legal."""
    deal, (verb, value, to) = view.deal, action
    if view.may_redeal:
        return phrases.NINES_FIRST()
    if verb is Verb.REDEAL and deal.phase is Phase.GIVING and options.redeal_weak_talon:
        return phrases.NO_WEAK_TALON()
    if _PHASE_OF[verb] is not deal.phase:
        return phrases.WRONG_PHASE(
            wanted=phrases.PHASES[_PHASE_OF[verb]](), now=phrases.PHASES[deal.phase]()
        )
    if verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY) and not view.hand >> value & 1:
        return phrases.NOT_HELD(card=card_name(value))
    match verb:
        case Verb.BID | Verb.CONTRACT:
            return _why_not_name(options, deal, action, options.cap(view.hand))
        case Verb.BOMB if reason := _why_not_give_up(options, view):
            return reason
        case Verb.TAKE:
            return phrases.TWO_TALONS()
        case Verb.GIVE if len(deal.playing) == 2:
            return phrases.LAY_ASIDE()
        case Verb.GIVE:
            served = to in deal.opponents_of(view.seat)
            return phrases.ONE_CARD_EACH() if served else phrases.NOT_TO_ONESELF()
        case Verb.MARRY if reason := _why_not_marry(options, view, value):
            return reason
        case Verb.PLAY:
            return phrases.MUST(duty=duty(options, view))
    return phrases.NO_REDEAL()


def _why_not_name(options: Options, deal: Deal, action: Action, cap: int) -> Message:
    bids, number = action.verb is Verb.BID, action.value
    if number % options.bid_step:
        return (phrases.BID_STEP if bids else phrases.CONTRACT_STEP)(step=options.bid_step)
    if number < (least := deal.bid + options.bid_step * bids):
        return (phrases.BID_TOO_LOW if bids else phrases.CONTRACT_TOO_LOW)(least=least)
    return (phrases.BID_TOO_HIGH if bids else phrases.CONTRACT_TOO_HIGH)(cap=cap)


def _why_not_give_up(options: Options, view: View) -> Message | None:
    if options.give_up == "never":
        return phrases.NO_GIVING_UP()
    if view.deal.of_verb(Verb.GIVE):
        return phrases.TOO_LATE_TO_GIVE_UP()
    limit = options.give_up_limit
    if limit is not None and view.standings[view.seat].bombs >= limit:
        return phrases.GIVING_UP_SPENT(count=limit)
    if not options.give_up_on_barrel and options.is_stuck(view.standings[view.seat].score):
        on_barrel = options.barrel == "fixed"
        return phrases.NO_GIVING_UP_ON_BARREL() if on_barrel else phrases.NO_GIVING_UP_LOCKED()
    return None


def _why_not_marry(options: Options, view: View, card: Card) -> Message | None:
    cards, _ = marriage_with(card)
    if view.deal.trick:
        return phrases.DECLARE_ON_LEAD()
    if not cards or view.hand & cards != cards or (cards == ACES and not options.ace_marriage):
        return phrases.NO_MARRIAGE()
    if not (options.marriage_first_trick or view.deal.gone):
        return phrases.NOT_IN_FIRST_TRICK()
    return None
