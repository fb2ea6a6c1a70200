"""Thousand's cards, its actions in words, and a small still picture of a position."""

from game_arcade.core.label import joined, tr
from game_arcade.core.message import words
from game_arcade.games.thousand.desktop.names import COMPASS
from game_arcade.games.thousand.present import in_order
from game_arcade.games.thousand.present.wording import RANK_LABELS, describe_among
from game_arcade.games.thousand.rules.cards import (
    UNSEEN,
    Card,
    parse_card,
    rank_of,
    suit_of,
)
from game_arcade.games.thousand.rules.deal import Action, Phase, Verb, View
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.phrases import PHASES
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.deck import SUIT_SIGNS, Face
from game_arcade.kit.playing_cards import card_box, draw_card, suited_text
from game_arcade.kit.surfaces import draw_felt

_CARD_SHARE = 0.2


def face_of(card: Card) -> Face | None:
    return None if card == UNSEEN else Face(RANK_LABELS[rank_of(card)], suit_of(card))


def spread(count: int, centre: Point, pitch: float, room: float) -> list[Point]:
    """Centres for a row of cards, drawn closer together if they would not fit in `room`."""
    pitch = min(pitch, room / max(1, count - 1))
    return [(centre[0] + pitch * (at - (count - 1) / 2), centre[1]) for at in range(count)]


def draw_row(canvas: Canvas, cards: list[Card], centre: Point, width: float, room: float) -> None:
    for card, at in zip(cards, spread(len(cards), centre, width + 4, room - width), strict=True):
        draw_card(canvas, face_of(card), at, width)


def _hand_places(box: Box, view: View) -> dict[Card, Point]:
    hand, width = in_order(view.hand), box.w * _CARD_SHARE
    places = spread(len(hand), (box.centerx, box.y + box.h * 0.81), width + 4, box.w - 14 - width)
    return dict(zip(hand, places, strict=True))


def draw_position(canvas: Canvas, box: Box, game: object, view: View) -> None:
    deal, width = view.deal, box.w * _CARD_SHARE
    draw_felt(canvas, box, 12)
    lines = [
        tr("Trump {suit_sign}", suit_sign=SUIT_SIGNS[deal.trump])
        if deal.trump >= 0
        else tr("No trump")
    ]
    if deal.phase is not Phase.TRICKS:
        lines = [words(PHASES[deal.phase]()).capitalize()]
    if box.w > 300:
        names = COMPASS[len(view.standings)]
        if deal.bid:
            terms = (
                tr("contract {contract}", contract=deal.contract)
                if deal.contract
                else tr("bid {bid}", bid=deal.bid)
            )
            lines[0] += tr(" · {terms}, by {name}", terms=terms, name=names[deal.declarer])
        totals = joined(
            " · ",
            (
                tr("{} {}", name, deal.total(seat))
                for seat, name in enumerate(names)
                if seat in deal.playing
            ),
        )
        lines.append(
            tr(
                "This hand is {name}'s. In this deal: {totals}",
                name=names[view.seat],
                totals=totals,
            )
        )
        scores = joined(
            " · ",
            (tr("{} {}", n, each.score) for n, each in zip(names, view.standings, strict=True)),
        )
        lines += [tr("In the match: {scores}", scores=scores)] * bool(deal.bid)
    for row, text in enumerate(lines):
        suited_text(canvas, text, (box.centerx, box.y + 18 + 22 * row), theme.SMALL, align="centre")
    middle = list(deal.trick if deal.phase is Phase.TRICKS else deal.talon)
    draw_row(canvas, middle, (box.centerx, box.y + box.h * 0.4), width, box.w)
    for card, at in _hand_places(box, view).items():
        draw_card(canvas, face_of(card), at, width)


def spots(canvas: Canvas, box: Box, game: object, view: View, action: Action) -> list[Box]:
    """The part of a card that shows."""
    if action.verb not in (Verb.GIVE, Verb.PLAY, Verb.MARRY):
        return []
    boxes = [card_box(at, box.w * _CARD_SHARE) for at in _hand_places(box, view).values()]
    at = in_order(view.hand).index(action.value)
    if at + 1 < len(boxes):
        boxes[at].w = min(boxes[at].w, boxes[at + 1].x - boxes[at].x)
    return [boxes[at]]


def describe(game: Thousand, action: Action) -> str:
    return describe_among(action, COMPASS[game.seats])


def draw_poster(canvas: Canvas, box: Box) -> None:
    for text, side in (("AC", -1), ("QD", 0), ("KD", 1)):
        centre = box.centerx + side * box.w * 0.23, box.centery + abs(side) * 8
        draw_card(canvas, face_of(parse_card(text)), centre, box.w * 0.39, -12 * side)
