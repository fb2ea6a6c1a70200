import json

import pygame
import pytest

from game_arcade.games.tetris.rules import fumen
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage import paths
from game_arcade.ui.opening import open_editor
from tests.games.tetris import test_formats as fumens
from tests.games.tictactoe.test_formats import PSQ


@pytest.fixture(autouse=True)
def no_agents(user, monkeypatch):
    """Nothing here needs an answer, so the agents' process need not start."""
    monkeypatch.setattr("game_arcade.workers.child.Link.send", lambda *_: None)


def copy(user, modifiers=0):
    pygame.scrap.put_text("nothing")
    user.tap("c", modifiers=pygame.KMOD_LCTRL | modifiers)
    user.advance()
    return pygame.scrap.get_text()


def paste(user, text):
    pygame.scrap.put_text(text)
    user.tap("v", modifiers=pygame.KMOD_LCTRL)
    user.advance()


def test_pasted_moves_are_replayed_copied_and_played_on(user):
    user.sit_down("tictactoe", "versus")
    paste(user, "h8 i9 i7")
    assert user.shows("15×15")
    user.press("left")
    assert (copy(user), copy(user, pygame.KMOD_SHIFT)) == ("h8i9i7", "h8i9")
    user.press("t")
    assert copy(user) == "h8i9"
    user.press("pageup")
    assert copy(user) == "h8"


def test_moves_are_read_on_the_open_board_and_copied_with_it(user):
    user.sit_down("tictactoe", "versus", rules="9x9k5")
    paste(user, "e5")
    assert "SZ[9];B[ee]" in copy(user)


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_a_table_copies_its_viewers_position_and_no_more(user, entry):
    user.sit_down(entry.name, entry.modes[0].name, seed=987654321)
    game, view, text = user.session.game, user.session.table.view(0), copy(user)
    assert "987654321" not in text
    if text.startswith("("):
        assert text.endswith("SZ[3])")
    else:
        assert game.parse_position(json.loads(text) if text[0] == "{" else text) == view
        paste(user, text)
        assert user.shows("position")
        assert copy(user) == text


def test_a_covered_hand_is_not_copied(user):
    friends = next(mode for mode in game_entry("thousand").modes if len(mode.people) > 1)
    user.sit_down("thousand", friends.name)
    assert json.loads(copy(user))["hand"] == []


def test_copying_is_not_the_key_for_hold_and_altgr_is_not_control(user):
    user.sit_down("tetris", "marathon")
    user.advance(2)
    assert copy(user).startswith("v115@")
    assert not user.session.table.piece(0).held
    assert copy(user, pygame.KMOD_RALT) == "nothing"


def test_a_fumen_without_a_piece_offers_each_and_is_played_on(user):
    paste(user, fumens.SLOT)
    user.press("down", "down", "return")
    assert (user.board.state.rows, user.board.state.piece) == (fumens.SLOT_ROWS, "T")
    assert user.session.helped_by
    user.advance(2)
    user.press("space")
    user.restart()
    user.sit_down("tetris", "marathon", seed=None)
    assert (user.board.states[0].rows, user.board.moves) == (fumens.SLOT_ROWS, 1)


def test_a_fumen_of_moves_is_a_replay_and_any_other_has_pages(user):
    paste(user, fumens.SPIN_AND_THREE_MORE)
    assert user.shows("Move 1 of 4")
    assert fumen.decode(copy(user)) == fumen.decode(fumens.SPIN_AND_THREE_MORE)
    paste(user, fumens.REDRAWN)
    user.press("right")
    assert user.shows("Page 2 of 2")
    assert user.shows("Row 2 is full")


def test_a_json_position_is_read_under_the_likeliest_rules(user):
    paste(user, '{"moves": "h8i9i7", "turn": "O"}')
    assert user.shows("15×15")
    assert user.shows('The field "turn" is ignored')
    user.sit_down("tetris", "watch-classic")
    paste(user, json.dumps({"fumen": fumens.SLOT, "piece": "T"}))
    assert user.shows("Classic")
    assert user.shows("Thinking…")


def test_the_editor_takes_typed_and_pasted_numbers(user):
    open_editor(user.arcade, game_entry("2048"))
    user.press("c", *"2048", "space", *"4", "comma", *"100", "tab", *"128")
    assert user.shows("A cell cannot hold 100")
    assert copy(user).splitlines()[0] == "2048 4 0 128"
    paste(user, "2," * 15 + "0")
    user.press("return")
    assert user.board.state.board == (2,) * 15 + (0,)


@pytest.mark.parametrize(
    ("text", "said"),
    [("Dear Sir", "reads Gomocup .psq"), ("", "is empty"), ('{"board": [1]}', "4 rows of 4")],
)
def test_what_cannot_be_pasted_says_why(user, text, said):
    user.sit_down("2048", "solo")
    paste(user, text)
    assert user.shows(said)


def test_a_file_is_dropped_picked_or_named_by_a_pasted_path(user):
    paths.user_exports().mkdir(parents=True, exist_ok=True)
    (path := paths.user_exports() / "GAME.PSQ").write_text(PSQ)
    user.press("r", "o")
    user.click("GAME.PSQ")
    assert user.shows("ONE.zip")
    user.press("escape", "o")
    user.click("Another file…")
    paste(user, f"{path}\n")
    user.press("return")
    assert user.shows("ONE.zip")
    user.press("escape")
    assert not user.shows("Path")
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    user.advance()
    assert user.shows("ONE.zip")
