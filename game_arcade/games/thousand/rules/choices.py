"""What a seat may do now, and why it may not do something else."""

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
    rank_of,
    suit_of,
)
from game_arcade.games.thousand.rules.deal import Action, Deal, Phase, Verb, View, left_of
from game_arcade.games.thousand.rules.options import Options
from game_arcade.games.thousand.rules.tricks import beats, legal_cards, top_card

_PHASE_OF = {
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


def may_claim_redeal(options: Options, deal: Deal, hand: Cards) -> bool:
    untouched = deal.phase is Phase.AUCTION and not deal.events
    return untouched and options.redeal_four_nines and hand & NINES == NINES


def legal_actions(options: Options, view: View) -> list[Action]:
    deal, hand, step = view.deal, view.hand, options.bid_step
    if may_claim_redeal(options, deal, hand):
        return [Action(Verb.KEEP), Action(Verb.REDEAL)]
    if deal.turn != view.seat:
        return []
    if deal.phase is Phase.AUCTION:
        bids = range(deal.bid + step, options.cap(hand) + 1, step)
        return [Action(Verb.PASS), *(Action(Verb.BID, bid) for bid in bids)]
    if deal.phase is Phase.GIVING:
        served = [event.action.to for event in deal.of_verb(Verb.GIVE)]
        waiting = [to for to in (left_of(view.seat), left_of(view.seat, 2)) if to not in served]
        gifts = [Action(Verb.GIVE, card, to) for to in waiting for card in each(hand)]
        return gifts + [Action(Verb.BOMB)] * (not _why_not_give_up(options, view))
    if deal.phase is Phase.CONTRACT:
        contracts = range(deal.bid, max(deal.bid, options.cap(hand)) + 1, step)
        return [Action(Verb.CONTRACT, contract) for contract in contracts]
    cards = each(legal_cards(options, hand, deal.trick, deal.trump))
    marriages = [card for card in cards if not _why_not_marry(options, view, card)]
    return [Action(Verb.MARRY, card) for card in marriages] + [Action(Verb.PLAY, c) for c in cards]


def duty(options: Options, view: View) -> str:
    """What the rules ask of the card that is to be played, in words."""
    deal = view.deal
    if not deal.trick:
        return "lead any card"
    led, top = suit_of(deal.trick[0]), top_card(deal.trick, deal.trump)
    legal = each(legal_cards(options, view.hand, deal.trick, deal.trump))
    must_win = options.must_beat and all(beats(card, top, deal.trump) for card in legal)
    same_suit = suit_of(legal[0]) == suit_of(top)
    beat = f" and beat the {RANK_NAMES[rank_of(top)]}" * (must_win and same_suit)
    if suit_of(legal[0]) == led:
        return f"follow {SUIT_NAMES[led]}{beat}"
    if options.must_trump and all(suit_of(card) == deal.trump for card in legal):
        return f"play a trump{beat}, since you have no {SUIT_NAMES[led]}"
    return f"play any card, since you have no {SUIT_NAMES[led]}"


def why_refused(options: Options, view: View, action: Action) -> str:
    """For an action that is not legal."""
    deal, (verb, value, to) = view.deal, action
    if may_claim_redeal(options, deal, view.hand):
        return "With four nines, first choose between a redeal and keeping them"
    if _PHASE_OF[verb] is not deal.phase:
        return f"That is for {_PHASE_OF[verb].value}, and this is {deal.phase.value}"
    if verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY) and not view.hand >> value & 1:
        return f"You do not hold the {card_name(value)}"
    match verb:
        case Verb.BID | Verb.CONTRACT:
            return why_not_name(options, deal, action, options.cap(view.hand))
        case Verb.BOMB:
            return _why_not_give_up(options, view)
        case Verb.GIVE:
            return "Pass it to an opponent" if to == view.seat else "Each opponent gets one card"
        case Verb.MARRY:
            return _why_not_marry(options, view, value)
        case Verb.PLAY:
            return f"You must {duty(options, view)}"
    return "A redeal is for a hand with all four nines, before the auction"


def why_not_name(options: Options, deal: Deal, action: Action, cap: int) -> str:
    """Empty if the number is a legal bid or contract."""
    verb, number = action.verb, action.value
    least = deal.bid + options.bid_step * (verb is Verb.BID)
    if number % options.bid_step:
        return f"A {verb} is a multiple of {options.bid_step}"
    if number < least:
        return f"The {verb} must be at least {least}"
    if number > max(cap, deal.bid):
        return f"This hand allows a {verb} of at most {cap}: 120 plus its marriages"
    return ""


def _why_not_give_up(options: Options, view: View) -> str:
    if options.give_up == "never":
        return "These rules do not let a declarer give up"
    if view.deal.of_verb(Verb.GIVE):
        return "It is too late to give up once a card is passed"
    if not options.give_up_on_barrel and options.is_stuck(view.standings[view.seat].score):
        place = "on the barrel" if options.barrel == "fixed" else "with a locked score"
        return f"You cannot give up {place}"
    return ""


def _why_not_marry(options: Options, view: View, card: Card) -> str:
    cards, _ = marriage_with(card)
    if view.deal.trick:
        return "Only the player on lead can declare"
    if not cards or view.hand & cards != cards or (cards == ACES and not options.ace_marriage):
        return "A marriage is the king and queen of one suit, both still in your hand"
    if not (options.marriage_first_trick or view.deal.gone):
        return "Under these rules nobody declares in the first trick"
    return ""
