"""The table in a review, where the hands of a finished deal lie open."""

from collections.abc import Sequence
from itertools import pairwise

from game_arcade.core.label import joined, tr
from game_arcade.games.thousand.desktop.felt import Felt, Sight
from game_arcade.games.thousand.desktop.pictures import face_of, spread
from game_arcade.games.thousand.present import in_order, present
from game_arcade.games.thousand.rules.cards import PACK, UNSEEN, Card, each
from game_arcade.games.thousand.rules.deal import Phase, Verb
from game_arcade.games.thousand.rules.match import State, Thousand
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.desktop import Spot
from game_arcade.kit.playing_cards import card_box, draw_card

_CARD = 78


def draw_open_table(
    canvas: Canvas,
    box: Box,
    game: Thousand,
    state: State,
    bottom: int,
    names: Sequence[str],
    opened: bool,
) -> Spot:
    shown, felt = present(game, game.view(state, bottom), ()), Felt()
    hands, talon = {bottom: shown.hand}, shown.talon
    if opened:
        hands, talon = dict(enumerate(map(in_order, state.hands))), state.deal.talon
        if not talon and game.seats > 2:
            talon = tuple(each(PACK ^ sum(state.dealt)))
    sight = Sight(shown, bottom, names, {}, hands, talon, lingering=shown.phase is Phase.OVER)
    felt.draw(canvas, box, sight)
    scores = (
        tr("{} {}", name, line.score) for name, line in zip(names, state.standings, strict=True)
    )
    text = joined(
        " · ", [tr("Deal {number}", number=len(state.sheet) + (not state.winners)), *scores]
    ).replace("-", "−")
    if game.switches.auction:
        middle = box.centerx, felt.rows.prompt
        canvas.text(text, middle, theme.BODY, theme.FELT_TEXT, "centre", room=box.w - 40)

    own = hands[bottom] or [UNSEEN] * shown.seats[bottom].cards
    places = spread(len(own), (box.centerx, felt.rows.hand - 32), _CARD + 4, box.w - 40 - _CARD)
    for card, at in zip(own, places, strict=True):
        draw_card(canvas, face_of(card), at, _CARD)
    showing: dict[Card, Box] = {}
    for seat, hand in hands.items():
        boxes = felt.small_boxes(sight, seat, len(hand))
        boxes = [card_box(at, _CARD) for at in places] if seat == bottom else boxes
        for one, over in pairwise(boxes):
            one.w = min(one.w, over.x - one.x)
        showing |= dict(zip(hand, boxes, strict=False))
    moves_a_card = Verb.GIVE, Verb.PLAY, Verb.MARRY
    return lambda move: (
        [showing[move.value]] if move.verb in moves_a_card and move.value in showing else []
    )
