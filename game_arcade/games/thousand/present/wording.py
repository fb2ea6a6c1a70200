"""Thousand in words, as both the window and the page say it. `names` are by seat."""

from collections.abc import Sequence

from game_arcade.core.message import Message, Phrase, words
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
    Verb.REDEAL: "Redeal",
    Verb.KEEP: "Keep them",
    Verb.PASS: "Pass",
    Verb.BOMB: "Give up",
    Verb.LOOK: "See my cards",
    Verb.BLIND: "Bid 120 blind",
}
_DOING = {
    Phase.BLIND: "may bid 120 blind",
    Phase.AUCTION: "to bid",
    Phase.TALONS: "picks a talon",
    Phase.GIVING: "takes the talon and parts with two cards",
    Phase.CONTRACT: "names the contract",
    Phase.TRICKS: "to play",
}
_GIVING_UP = {
    "polish": "Your first give-up, or bomb, is free. Later ones give points to each opponent.",
    "russian": "Giving up costs your bid, and each opponent gets half as much.",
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
    return "" if card == UNSEEN else RANK_LABELS[rank_of(card)] + _SUIT_SIGNS[suit_of(card)]


def marriage_text(card: Card) -> str:
    kind = "aces" if rank_of(card) == ACE else _SUIT_SIGNS[suit_of(card)]
    return f"{kind} {marriage_with(card)[1]}"


def action_text(action: Action) -> str:
    match action.verb:
        case Verb.BID | Verb.CONTRACT:
            return f"{action.verb.capitalize()} {action.value}"
        case Verb.TAKE:
            return f"Take talon {action.value}"
        case Verb.GIVE:
            verb = "Discard" if action.to == ASIDE else "Give"
            return f"{verb} {card_label(action.value) or 'a card'}"
        case Verb.PLAY:
            return card_label(action.value)
        case Verb.MARRY:
            return f"Declare {card_label(action.value)}"
    return _CALLS[action.verb]


def describe_among(action: Action, names: Sequence[str]) -> str:
    """Without suit signs, which plain text cannot show."""
    if action.verb not in (Verb.GIVE, Verb.PLAY, Verb.MARRY):
        return action_text(action)
    card = words(card_name(action.value))
    if action.verb is Verb.GIVE:
        return (
            f"Discard the {card}"
            if action.to == ASIDE
            else f"Give the {card} to {names[action.to]}"
        )
    return f"Declare with the {card}" if action.verb is Verb.MARRY else card.capitalize()


def own_prompt(shown: Shown, names: Sequence[str]) -> str:
    """For a viewer who has a choice to make."""
    legal = shown.choice.legal
    if Action(Verb.KEEP) in legal:
        return "You hold all four nines, and may ask for a new deal"
    if shown.phase is Phase.BLIND:
        return "Your turn: see your cards, or bid 120 unseen to win or lose double"
    if shown.phase is Phase.TALONS:
        return "Your turn: take one of the two talons, unseen"
    if shown.phase is Phase.AUCTION:
        if len(legal) == 1:
            return f"Your turn: this hand may bid at most {shown.choice.cap}, so you pass"
        return f"Your turn: bid more than {shown.bid}, or pass"
    if shown.phase is Phase.GIVING and (to := legal[0].to) != ASIDE:
        return f"Your turn: choose a card to give to {names[to]}"
    if shown.phase is Phase.GIVING:
        return "Your turn: discard two cards. They go to whoever takes the last trick"
    if shown.phase is Phase.CONTRACT:
        return "Your turn: name the contract, the points that you promise to take"
    return f"Your turn: {shown.choice.duty}"


def whose_turn(shown: Shown, names: Sequence[str]) -> str:
    return "" if shown.phase is Phase.OVER else f"{names[shown.turn]} {_DOING[shown.phase]}"


def trick_taken(shown: Shown, names: Sequence[str]) -> str:
    points = points_of(set_of(action.value for _, action in shown.last_trick))
    return f"{names[shown.last_taker]} took the trick: {points} points"


def redealt(shown: Shown, names: Sequence[str]) -> Message | None:
    return shown.redeal and _REDEALT[shown.redeal.for_talon](name=names[shown.redeal.seat])


def terms(shown: Shown) -> list[str]:
    """The trump, and what has been promised."""
    trump = f"Trump {_SUIT_SIGNS[shown.trump]}" if shown.trump >= 0 else "No trump"
    lines = [trump] if shown.phase in (Phase.TRICKS, Phase.OVER) else []
    if shown.bid:
        promise = f"Contract {shown.contract}" if shown.contract else f"Top bid {shown.bid}"
        lines.append(promise + " ×2" * shown.doubled)
    return lines


def story(shown: Shown, names: Sequence[str]) -> list[tuple[str, str]]:
    """Who has done what in this deal, apart from playing cards."""
    lines = [(names[shown.dealer], "Dealt")]
    if shown.bid and all(action.verb is not Verb.BLIND for _, action in shown.story):
        lines.append((names[shown.playing[0]], "Opened at 100"))
    for seat, action in shown.story:
        if action.verb is Verb.MARRY:
            text = f"Declared {marriage_text(action.value)}"
        elif action.verb is Verb.GIVE and action.to != ASIDE:
            text = f"{card_label(action.value) or 'A card'} to {names[action.to]}"
        else:
            text = action_text(action)
        lines.append((names[seat], text))
    return lines


def cost_of_giving_up(options: Options, shown: Shown, names: Sequence[str]) -> str:
    pairs = zip(names, shown.choice.giving_up, strict=True)
    changes = ", ".join(
        words(_CHANGE(name=name, points=points)) if points else f"{name} 0"
        for name, points in pairs
    )
    return f"{_GIVING_UP[options.give_up]} This one would score: {changes}."


def tricks_of(shown: Shown, seat: int) -> Message:
    taken, points = shown.seats[seat].taken, shown.seats[seat].card_points
    return _TRICKS(count=len(taken) // len(shown.playing), points=points)


def headline(row: SheetRow, names: Sequence[str]) -> str:
    """Empty for a deal without an auction."""
    verb = "gave up at" if row.outcome.given_up else "made" if row.made else "missed"
    declarer, contract = row.outcome.declarer, row.outcome.contract
    return (
        f"{names[declarer]} {verb} {contract}{' blind' * row.outcome.doubled}" if contract else ""
    )


def verdict(
    shown: Shown, summary: Summary, names: Sequence[str], you: int | None
) -> tuple[str, str]:
    """Of a finished match: who has won, and how its last deal went."""
    winners, deal = summary.winners, headline(shown.sheet[-1], names)
    if not winners:
        return deal, ""
    if len(winners) > 1:
        return f"{' and '.join(names[seat] for seat in winners)} share the win", deal
    if summary.out_of_deals:
        deal = words(_OUT_OF_DEALS(deal=deal, count=len(shown.sheet)))
    wins = "You win" if winners[0] == you else f"{names[winners[0]]} wins"
    return f"{wins} the {'match' if deal else 'deal'}", deal


def score_text(score: int) -> str:
    return str(score).replace("-", "−")
