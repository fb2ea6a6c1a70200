"""Thousand in words, as both the window and the page say it. `names` are by seat."""

from collections.abc import Sequence

from game_arcade.core.label import joined, tr, trn
from game_arcade.core.message import Message, Phrase, words
from game_arcade.core.playing_cards import rank_letter
from game_arcade.games.thousand.present import SheetRow, Shown, Summary
from game_arcade.games.thousand.rules.cards import (
    ACE,
    UNSEEN,
    Card,
    card_name,
    marriage_with,
    points_of,
    rank_of,
    set_of,
    suit_of,
)
from game_arcade.games.thousand.rules.deal import ASIDE, Action, Phase, Verb
from game_arcade.games.thousand.rules.options import Options

RANK_LABELS, _SUIT_SIGNS = ("9", "J", "Q", "K", "10", "A"), "♠♣♦♥"
_CALLS = {
    Verb.REDEAL: tr("Redeal"),
    Verb.KEEP: tr("Keep them"),
    Verb.PASS: tr("Pass"),
    Verb.BOMB: tr("Give up"),
    Verb.LOOK: tr("See my cards"),
    Verb.BLIND: tr("Bid 120 blind"),
}
_DOING = {
    Phase.BLIND: tr("{name} may bid 120 blind"),
    Phase.AUCTION: tr("{name} to bid"),
    Phase.TALONS: tr("{name} picks a talon"),
    Phase.GIVING: tr("{name} takes the talon and parts with two cards"),
    Phase.CONTRACT: tr("{name} names the contract"),
    Phase.TRICKS: tr("{name} to play"),
}
_GIVING_UP = {
    "polish": tr("Your first give-up, or bomb, is free. Later ones give points to each opponent."),
    "russian": tr("Giving up costs your bid, and each opponent gets half as much."),
}
_TRICKS = Phrase(
    "thousand.tricks_taken", "{count} trick: {points} points", "{count} tricks: {points} points"
)
_OUT_OF_DEALS = Phrase(
    "thousand.out_of_deals",
    "{deal}, and the match ends after {count} deal",
    "{deal}, and the match ends after {count} deals",
)
_CHANGE = Phrase("thousand.change", "{name} {points:+}")
_REDEALT = {
    False: Phrase("thousand.redealt", "{name} had all four nines, so the cards are dealt again."),
    True: Phrase(
        "thousand.talon_redealt", "{name} had a weak talon, so the cards are dealt again."
    ),
}


def card_label(card: Card) -> str:
    return (
        ""
        if card == UNSEEN
        else rank_letter(RANK_LABELS[rank_of(card)]) + _SUIT_SIGNS[suit_of(card)]
    )


def marriage_text(card: Card) -> str:
    kind = tr("aces") if rank_of(card) == ACE else _SUIT_SIGNS[suit_of(card)]
    return tr("{} {}", kind, marriage_with(card)[1])


def action_text(action: Action) -> str:
    match action.verb:
        case Verb.BID:
            return tr("Bid {points}", points=action.value)
        case Verb.CONTRACT:
            return tr("Contract {contract}", contract=action.value)
        case Verb.TAKE:
            return tr("Take talon {number}", number=action.value)
        case Verb.GIVE:
            form = tr("Discard {card}") if action.to == ASIDE else tr("Give {card}")
            return form.format(card=card_label(action.value) or tr("a card"))
        case Verb.PLAY:
            return card_label(action.value)
        case Verb.MARRY:
            return tr("Declare {card}", card=card_label(action.value))
    return _CALLS[action.verb]


def describe_among(action: Action, names: Sequence[str]) -> str:
    """Without suit signs, which plain text cannot show."""
    if action.verb not in (Verb.GIVE, Verb.PLAY, Verb.MARRY):
        return action_text(action)
    card = words(card_name(action.value))
    if action.verb is Verb.GIVE:
        return (
            tr("Discard the {card}", card=card)
            if action.to == ASIDE
            else tr("Give the {card} to {name}", card=card, name=names[action.to])
        )
    return (
        tr("Declare with the {card}", card=card) if action.verb is Verb.MARRY else card.capitalize()
    )


def own_prompt(shown: Shown, names: Sequence[str]) -> str:
    """For a viewer who has a choice to make."""
    legal = shown.choice.legal
    if Action(Verb.KEEP) in legal:
        return tr("You hold all four nines, and may ask for a new deal")
    if shown.phase is Phase.BLIND:
        return tr("Your turn: see your cards, or bid 120 unseen to win or lose double")
    if shown.phase is Phase.TALONS:
        return tr("Your turn: take one of the two talons, unseen")
    if shown.phase is Phase.AUCTION:
        if len(legal) == 1:
            return tr(
                "Your turn: this hand may bid at most {cap}, so you pass", cap=shown.choice.cap
            )
        return tr("Your turn: bid more than {bid}, or pass", bid=shown.bid)
    if shown.phase is Phase.GIVING and (to := legal[0].to) != ASIDE:
        return tr("Your turn: choose a card to give to {name}", name=names[to])
    if shown.phase is Phase.GIVING:
        return tr("Your turn: discard two cards. They go to whoever takes the last trick")
    if shown.phase is Phase.CONTRACT:
        return tr("Your turn: name the contract, the points that you promise to take")
    return tr("Your turn: {duty}", duty=shown.choice.duty)


def whose_turn(shown: Shown, names: Sequence[str]) -> str:
    return "" if shown.phase is Phase.OVER else _DOING[shown.phase].format(name=names[shown.turn])


def trick_taken(shown: Shown, names: Sequence[str]) -> str:
    points = points_of(set_of(action.value for _, action in shown.last_trick))
    return trn(
        "{name} took the trick: {count} point",
        "{name} took the trick: {count} points",
        count=points,
        name=names[shown.last_taker],
    )


def redealt(shown: Shown, names: Sequence[str]) -> Message | None:
    return shown.redeal and _REDEALT[shown.redeal.for_talon](name=names[shown.redeal.seat])


def terms(shown: Shown) -> list[str]:
    """The trump, and what has been promised."""
    trump = (
        tr("Trump {suit_sign}", suit_sign=_SUIT_SIGNS[shown.trump])
        if shown.trump >= 0
        else tr("No trump")
    )
    lines = [trump] if shown.phase in (Phase.TRICKS, Phase.OVER) else []
    if shown.bid:
        promise = (
            tr("Contract {contract}", contract=shown.contract)
            if shown.contract
            else tr("Top bid {bid}", bid=shown.bid)
        )
        lines.append(promise + " ×2" * shown.doubled)
    return lines


def story(shown: Shown, names: Sequence[str]) -> list[tuple[str, str]]:
    """Who has done what in this deal, apart from playing cards."""
    lines = [(names[shown.dealer], tr("Dealt"))]
    if shown.bid and all(action.verb is not Verb.BLIND for _, action in shown.story):
        lines.append((names[shown.playing[0]], tr("Opened at 100")))
    for seat, action in shown.story:
        if action.verb is Verb.MARRY:
            text = tr("Declared {marriage}", marriage=marriage_text(action.value))
        elif action.verb is Verb.GIVE and action.to != ASIDE:
            text = tr(
                "{card} to {name}",
                card=card_label(action.value) or tr("A card"),
                name=names[action.to],
            )
        else:
            text = action_text(action)
        lines.append((names[seat], text))
    return lines


def cost_of_giving_up(options: Options, shown: Shown, names: Sequence[str]) -> str:
    pairs = zip(names, shown.choice.giving_up, strict=True)
    changes = joined(
        ", ",
        (
            words(_CHANGE(name=name, points=points)) if points else tr("{} 0", name)
            for name, points in pairs
        ),
    )
    return tr(
        "{giving_up} This one would score: {changes}.",
        giving_up=_GIVING_UP[options.give_up],
        changes=changes,
    )


def tricks_of(shown: Shown, seat: int) -> Message:
    taken, points = shown.seats[seat].taken, shown.seats[seat].card_points
    return _TRICKS(count=len(taken) // len(shown.playing), points=points)


def headline(row: SheetRow, names: Sequence[str]) -> str:
    """Empty for a deal without an auction."""
    outcome = row.outcome
    if not outcome.contract:
        return ""
    played = tr("{name} made {contract}") if row.made else tr("{name} missed {contract}")
    form = tr("{name} gave up at {contract}") if outcome.given_up else played
    text = form.format(name=names[outcome.declarer], contract=outcome.contract)
    return text + tr(" blind") * outcome.doubled


def verdict(
    shown: Shown, summary: Summary, names: Sequence[str], you: int | None
) -> tuple[str, str]:
    """Of a finished match: who has won, and how its last deal went."""
    winners, deal = summary.winners, headline(shown.sheet[-1], names)
    if not winners:
        return deal, ""
    if len(winners) > 1:
        return tr(
            "{winners} share the win",
            winners=joined(tr(" and "), (names[seat] for seat in winners)),
        ), deal
    if summary.out_of_deals:
        deal = words(_OUT_OF_DEALS(deal=deal, count=len(shown.sheet)))
    if winners[0] == you:
        return tr("You win the match") if deal else tr("You win the deal"), deal
    form = tr("{name} wins the match") if deal else tr("{name} wins the deal")
    return form.format(name=names[winners[0]]), deal


def score_text(score: int) -> str:
    return str(score).replace("-", "−")
