"""Whatever is wrong with a record, a position or a model, its reader says so, and nothing worse."""

import copy
import json
import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game_arcade.arena.replay import as_past_game
from game_arcade.core.agent import Budget
from game_arcade.core.errors import ArcadeError
from game_arcade.core.record import GameRecord
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage import cards
from game_arcade.storage.documents import check_nesting, parse_document
from tests.helpers import load_agent, random_play

SEEDED = settings(
    derandomize=True,
    deadline=None,
    max_examples=80,
    database=None,
    suppress_health_check=list(HealthCheck),
)
WORDS = st.sampled_from(
    ["", "..", "X", "AH", "??", "0 pass", "talon", "bet", "up", "I", "\0", "²", "9" * 5000]
)
ATOMS = (
    st.none()
    | st.booleans()
    | st.integers(-3, 3)
    | st.integers()
    | st.sampled_from([0.5, -1e300, float("nan"), float("inf")])
    | WORDS
)
JUNK = st.recursive(
    ATOMS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


def damaged(data, document):
    """With one part replaced, removed or repeated."""
    document = copy.deepcopy(document)
    node = document
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 3))):
            break
        node = node[key]
    how = data.draw(st.integers(0, 4))
    if how == 0:
        del node[key]
    elif how == 1 and isinstance(node, list):
        node.insert(key, node[key - 1])
    else:
        node[key] = data.draw(JUNK)
    return document


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
@SEEDED
@given(st.data())
def test_positions_and_records(entry, data):
    game = entry.make()
    states, actions = zip(*random_play(game, 1, 14), strict=True)
    position = game.format_position(game.view(states[-1], game.turn(states[-1])))
    with suppress(ArcadeError):
        view = game.parse_position(damaged(data, position))
        assert game.parse_position(game.format_position(view)) == view
    record = damaged(data, GameRecord.of(game, 1, actions).model_dump())
    with suppress(ArcadeError):
        assert as_past_game(parse_document(json.dumps(record).encode(), GameRecord, "it")).boards


@pytest.mark.parametrize(
    ("name", "model"),
    [
        ("2048", "easy"),
        ("tetris", "dqn"),
        ("tictactoe", "qtable"),
        ("thousand", "qnet"),
        ("poker", "leduc"),
    ],
)
@settings(SEEDED, max_examples=40)
@given(st.data())
def test_model_files(name, model, data):
    folder, game = (
        cards.user_folder(name, "copy"),
        game_entry(name).make("tricks" if name == "thousand" else None),
    )
    shutil.copytree(cards.bundled_folder(name, model), folder, dirs_exist_ok=True)
    card = json.loads((folder / cards.CARD_FILE).read_text()) | {
        "name": "copy",
        "training": {},
        "results": {},
    }
    part = data.draw(st.sampled_from(["layout", "weights", ""]))
    card = card | {part: damaged(data, card[part])} if card.get(part) else damaged(data, card)
    (folder / cards.CARD_FILE).write_text(json.dumps(card))
    state = game.start(0)
    view = game.view(state, game.turn(state))
    with suppress(ArcadeError):
        assert load_agent(game, "copy").decide(view, Budget()).action in game.legal_actions(view)


def test_brackets_in_strings_are_no_nesting():
    check_nesting(json.dumps({"a": ['\\"' + "[" * 99, "\\", "{" * 99]}).encode(), "it")
    with pytest.raises(ArcadeError, match="nested"):
        check_nesting(b'["\\\\",' + b"[" * 32, "it")
