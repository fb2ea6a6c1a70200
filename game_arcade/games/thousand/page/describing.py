"""What `table.js` draws. Each move comes ready to be sent back, and each refusal in words."""

from collections.abc import Iterable
from functools import cache

from game_arcade.catalog.hosting import Seen
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.message import Text, words
from game_arcade.games.thousand.present import SheetRow, Shown, Summary, in_order, wording
from game_arcade.games.thousand.present.wording import score_text
from game_arcade.games.thousand.rules import phrases
from game_arcade.games.thousand.rules.cards import (
    UNSEEN,
    Card,
    card_name,
    marriage_with,
    rank_of,
    suit_of,
)
from game_arcade.games.thousand.rules.deal import ASIDE, NOBODY, Action, Event, Phase, Verb
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.notation import format_action

_WITH_A_CARD = Verb.GIVE, Verb.PLAY, Verb.MARRY
_NUMBERED = Verb.BID, Verb.CONTRACT


@cache
def _face(card: Card) -> Json:
    if card == UNSEEN:
        return None
    rank = wording.RANK_LABELS[rank_of(card)]
    return {"rank": rank, "suit": suit_of(card), "name": card_name(card)}


def _faces(cards: Iterable[Card]) -> list[Json]:
    return list(map(_face, cards))


def _plays(plays: Iterable[Event]) -> list[Json]:
    return [{"seat": seat, "card": _face(action.value)} for seat, action in plays]


def _label(seen: Seen, action: Action) -> str:
    card = wording.card_label(action.value) if action.verb in _WITH_A_CARD else ""
    if action.verb is Verb.MARRY:
        return tr("Declare {marriage}", marriage=wording.marriage_text(action.value))
    if action.verb is Verb.GIVE and action.to != ASIDE:
        return tr("Give {card} to {name}", card=card, name=seen.names[action.to])
    return tr("Play {card}", card=card) if action.verb is Verb.PLAY else wording.action_text(action)


def _choice(seen: Seen, action: Action) -> Json:
    choice = {"label": _label(seen, action), "move": format_action(action), "warning": ""}
    if action.verb is Verb.BOMB and isinstance(seen.game, Thousand):
        choice["warning"] = wording.cost_of_giving_up(seen.game.switches, seen.shown[0], seen.names)
    return choice


def _held(seen: Seen, card: Card) -> Json:
    shown: Shown = seen.shown[0]
    legal: list[Action] = seen.legal
    # Gifts go to one opponent after the other, as in the window.
    moves = [a for a in legal if a.verb in _WITH_A_CARD and (a.value, a.to) == (card, legal[0].to)]
    why: Text = phrases.MUST(duty=shown.choice.duty) if legal and shown.choice.duty else seen.status
    return {
        "card": _face(card),
        "choices": [_choice(seen, action) for action in moves],
        "why_not": "" if moves else why,
        "is_new": card in shown.new_cards,
    }


def _talons(seen: Seen) -> list[Json]:
    shown: Shown = seen.shown[0]
    if len(seen.sitters) == 2 and not shown.talon:
        return [
            {"caption": tr("Talon {number}", number=number), "cards": [None] * 2}
            for number in (1, 2)
        ]
    caption = tr("The talon was") if shown.talon else tr("The talon")
    return [{"caption": caption, "cards": _faces(shown.talon or [UNSEEN] * 3)}]


def _sheet_row(seen: Seen, row: SheetRow) -> Json:
    return {
        "headline": wording.headline(row, seen.names),
        "scores": [
            {
                "score": score_text(each.score),
                "change": "+" * (each.change > 0) + score_text(each.change),
                "note": each.note or "",
                "reasons": each.reasons,
            }
            for each in row.scores
        ],
    }


def _summary(shown: Shown, summary: Summary) -> list[Json]:
    def facts(seat: int) -> list[Text]:
        played = seat in shown.playing and not shown.given_up
        marriages = map(wording.marriage_text, summary.seats[seat].marriages)
        return [
            wording.tricks_of(shown, seat),
            *(tr("Declared {marriage}", marriage=each) for each in marriages),
        ] * played

    return [
        {"hand": _faces(own.hand or shown.talon), "facts": facts(seat)}
        for seat, own in enumerate(summary.seats)
    ]


def describe(seen: Seen) -> Json:
    shown: Shown = seen.shown[0]
    legal: list[Action] = seen.legal
    lead = (shown.trick or [Event(NOBODY, Action(Verb.PLAY))])[0]
    news = words(wording.redealt(shown, seen.names)) * (shown.phase in (Phase.BLIND, Phase.AUCTION))
    if declared := lead.action.verb is Verb.MARRY:
        news = tr(
            "{name} declared {marriage}",
            name=seen.names[lead.seat],
            marriage=wording.marriage_text(lead.action.value),
        )
    return {
        "dealing": shown.dealing,
        "dealer": shown.dealer,
        "in_play": shown.phase in (Phase.TRICKS, Phase.OVER) and not shown.given_up,
        "trump": shown.trump,
        "terms": wording.terms(shown),
        "news": news,
        "marriage": _faces(in_order(marriage_with(lead.action.value)[0])) * declared,
        "hand": [_held(seen, card) for card in shown.hand],
        "calls": [_choice(seen, a) for a in legal if a.verb not in (*_WITH_A_CARD, *_NUMBERED)],
        "numbers": [_choice(seen, action) for action in legal if action.verb in _NUMBERED],
        "may_claim": bool(legal) and shown.choice.takes_the_rest,
        "seats": [each._replace(taken=_faces(each.taken)) for each in shown.seats],
        "talons": _talons(seen),
        "trick": _plays(shown.trick),
        "last_trick": _plays(shown.last_trick),
        "last_taker": shown.last_taker,
        "took": wording.trick_taken(shown, seen.names) if shown.last_trick else "",
        "story": wording.story(shown, seen.names),
        "sheet": [_sheet_row(seen, row) for row in shown.sheet],
        "summary": shown.summary and _summary(shown, shown.summary),
    }
