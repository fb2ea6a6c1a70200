"""Each game's views as arrays from 0 to 1, and its actions as numbers."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from game_arcade.catalog.entries import load
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.games.poker import rules as poker
from game_arcade.games.tetris.rules import field, movement, pieces
from game_arcade.games.tetris.rules import state as tetris
from game_arcade.games.thousand.rules import cards, deal
from game_arcade.games.thousand.rules.options import OPENING_BID, SEATS
from game_arcade.games.twenty48 import rules as twenty48

RENDER_MODES = ["ansi", "human", "rgb_array"]
_RANKS_OF_2048 = twenty48.LARGEST_TILE.bit_length()


class Codec(NamedTuple):
    actions: int
    number: Callable[[Any, Any], int]
    """Of a view's legal action."""
    observe: Callable[[Any], NDArray[Any]]

    def observation(self, view: Any) -> NDArray[np.float32]:
        return self.observe(view).astype(np.float32)

    def choices(self, game: AnyGame, view: Any) -> dict[int, Any]:
        return {self.number(view, action): action for action in game.legal_actions(view)}

    def mask(self, numbers: Sequence[int]) -> NDArray[np.int8]:
        mask = np.zeros(self.actions, np.int8)
        mask[list(numbers)] = 1
        return mask


def _one_hot(at: int, size: int) -> NDArray[np.bool_]:
    hot: NDArray[np.bool_] = np.arange(size) == at
    return hot


def _twenty48(game: Any) -> Codec:
    def observe(view: twenty48.View) -> NDArray[Any]:
        ranks = [_one_hot(max(0, tile.bit_length() - 1), _RANKS_OF_2048) for tile in view.board]
        return np.array(ranks).reshape(twenty48.SIDE, twenty48.SIDE, -1)

    def number(view: twenty48.View, action: twenty48.Action) -> int:
        return 4 + action if isinstance(action, int) else twenty48.DIRECTIONS.index(action)

    return Codec(4 + twenty48.CELLS * game.duel, number, observe)


def _tetris(game: Any) -> Codec:
    height = field.TOTAL_ROWS if game.modern else game.height
    kinds, drops = len(pieces.PIECES), 4 * field.WIDTH

    def observe(view: tetris.View) -> NDArray[Any]:
        board = np.zeros((height, field.WIDTH))
        for y, row in enumerate(view.rows[:height]):
            board[y] = [cell != field.EMPTY for cell in row]
        shown = [view.piece, *view.previews, *[view.held or "?"] * game.modern]
        state = [view.back_to_back, min(1, view.combo / 20)] * game.modern
        named = [_one_hot(pieces.PIECES.find(piece), kinds) for piece in shown]
        return np.concatenate([board.ravel(), *named, state])

    def number(view: tetris.View, placement: tetris.Placement) -> int:
        outline, (x, y) = pieces.at_origin(placement.cells), pieces.corner_of(placement.cells)
        rotation = next(each.index(outline) for each in pieces.OUTLINES.values() if outline in each)
        manner = 2 * movement.SPINS.index(placement.spin) + placement.hold
        return field.WIDTH * rotation + x + drops * (y + height * manner) * game.modern  # type: ignore[no-any-return]

    return Codec(drops * (6 * height if game.modern else 1), number, observe)


def _tictactoe(game: Any) -> Codec:
    def observe(view: Any) -> NDArray[Any]:
        board = np.array(list(view.board)).reshape(game.size.height, game.size.width)
        return np.stack([board == "XO"[view.mover], board == "OX"[view.mover]], axis=-1)

    return Codec(game.size.cells, lambda view, cell: cell, observe)


def _thousand(game: Any) -> Codec:
    verb, every_card = deal.Verb, range(cards.PACK_SIZE)
    numbers = range(OPENING_BID, 605, 5)
    actions = [(each, 0, 0) for each in (verb.PASS, verb.BOMB, verb.KEEP, verb.REDEAL)]
    actions += [(each, card, 0) for each in (verb.PLAY, verb.MARRY) for card in every_card]
    actions += [(verb.GIVE, card, places) for places in (1, 2) for card in every_card]
    actions += [(each, number, 0) for each in (verb.BID, verb.CONTRACT) for number in numbers]
    numbered = {action: number for number, action in enumerate(actions)}

    def number(view: deal.View, action: deal.Action) -> int:
        places = (action.to - view.seat) % SEATS if action.verb is verb.GIVE else 0
        return numbered[action.verb, action.value, places]

    def observe(view: deal.View) -> NDArray[Any]:
        now = view.deal
        trick = [*now.trick, cards.UNSEEN, cards.UNSEEN][:2]
        sets = [view.hand, cards.set_of(now.talon), *(cards.set_of([card]) for card in trick)]
        figures = [
            *_one_hot(now.trump, cards.SUITS),
            *_one_hot(list(deal.Phase).index(now.phase), 5),
        ]
        figures += [now.bid / 600, now.contract / 600]
        for seat in (deal.left_of(view.seat, places) for places in range(SEATS)):
            own = [action for actor, action in now.events if actor == seat]
            gifts = [action.value for _, action in now.of_verb(verb.GIVE) if action.to == seat]
            played = [action.value for actor, action in now.plays if actor == seat]
            sets += [cards.set_of(played), now.taken[seat], cards.set_of(gifts)]
            highest = max((each.value for each in own if each.verb is verb.BID), default=0)
            standing = view.standings[seat]
            figures += [seat == now.dealer, seat == now.declarer, deal.Action(verb.PASS) in own]
            figures += [highest / 600, now.marriage_points[seat] / 600, standing.score / 4000 + 0.5]
            figures += [count / 3 for count in standing[1:]]
        planes = np.array(sets)[:, None] >> np.arange(cards.PACK_SIZE) & 1
        return np.concatenate([planes.ravel(), np.clip(figures, 0, 1)])

    return Codec(len(actions), number, observe)


def _poker(game: Any) -> Codec:
    actions = get_args(poker.Action)

    def observe(view: poker.View) -> NDArray[Any]:
        history = [*map(actions.index, view.history), *[-1] * (8 - len(view.history))]
        ranks = [_one_hot(poker.RANKS.find(rank or "?"), 3) for rank in (view.card, view.public)]
        return np.concatenate([*ranks, *(_one_hot(at, len(actions)) for at in history)])

    return Codec(len(actions), lambda view, action: actions.index(action), observe)


_CODECS = {
    "poker": _poker,
    "2048": _twenty48,
    "tetris": _tetris,
    "tictactoe": _tictactoe,
    "thousand": _thousand,
}


def codec_for(game: AnyGame) -> Codec:
    return _CODECS[game.name](game)


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise ArcadeError(f"render_mode is one of {', '.join(RENDER_MODES)}, not {mode!r}")
    return mode


def render(mode: str | None, game: AnyGame, view: Any) -> Any:
    if mode == "rgb_array":
        return load("ui.pictures:position_pixels")(game, view)
    text = _text(game.format_position(view))
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None


def _text(position: dict[str, Json]) -> str:
    rows = [
        row if isinstance(row, str) else "".join(f"{tile or '.':>7}" for tile in row)
        for row in position.get("board", [])
    ]
    fields = [f"{key}: {json.dumps(value)}" for key, value in position.items() if key != "board"]
    return "\n".join([*fields, *rows]) + "\n"
