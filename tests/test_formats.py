"""What `review`, `convert` and `analyse` make of other programs' files and positions."""

import json

import numpy as np
import pytest

from game_arcade.core.errors import ArcadeError
from game_arcade.core.fields import known_fields
from game_arcade.registry import game_entry
from tests.helpers import ALL_RULES, random_play

TILES = [2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1024]
SQUARE = np.reshape(TILES, (4, 4))


def analyse(cli, game, *lines):
    text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    return cli(f"analyse {game} --agent random", stdin=text.encode()).values


def test_convert_goes_through_every_format(cli, tmp_path):
    (path := tmp_path / "game").write_text("h8i9i7")
    for name in ("psq", "sgf", "json", "moves"):
        path.write_text(cli(f"convert --to {name}", path).out)
    assert path.read_text() == "h8i9i7\n"
    assert "choose from: psq, sgf, moves, json" in cli("convert --to fumen", path).err


def test_review_names_cells_as_the_window_does(cli, tmp_path):
    (path := tmp_path / "game.txt").write_text("a3a2b3b2c1c2")
    out = cli("review --rules 3x3k3", path).out
    assert "move 5, seat 0: c1: blunder" in out
    assert "better c3" in out


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Dear Sir", "holds no game"),
        (b"\r\n", "is empty"),
        (b'{"name": 1}', "no format version"),
        ("h8i9".encode("utf-16"), "is not UTF-8"),
        (b"h8" * 2**20, "larger than 1 MB"),
    ],
    ids=lambda each: repr(each[:12]),
)
def test_any_other_file_is_told_what_is_read(cli, tmp_path, data, cause):
    (path := tmp_path / "file").write_bytes(data)
    result = cli("review", path)
    assert result.status == 2
    assert all(word in result.err for word in (cause, ".psq", "SGF", "h8i9i7", "fumen", "JSON"))


def test_a_record_keeps_its_own_rules_and_may_be_utf_16(cli, tmp_path):
    (path := tmp_path / "game").write_text("h8")
    path.write_text(cli("convert --to json", path).out, encoding="utf-16")
    assert cli("convert --to moves", path).out == "h8\n"
    assert "its own rules: 15x15k5" in cli("convert --to moves --rules 9x9k5", path).err


@pytest.mark.parametrize(
    "board",
    [
        *(TILES, SQUARE.tolist(), SQUARE, SQUARE.ravel(), SQUARE.astype(float), list(SQUARE)),
        ",".join(f"{tile:.18e}" for tile in TILES),
        *(str(TILES), " ".join(map(str, TILES)), str(SQUARE), repr(SQUARE.astype(np.int16))),
    ],
)
def test_a_2048_board_in_each_form(board):
    game = game_entry("2048").make()
    for position in (board, {"board": board}):
        assert json.dumps(game.parse_position(position).board) == json.dumps(TILES)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (TILES[1:], "not 15"),
        ("2 2 2\n2 2 2 2 2\n0 0 0 0\n0 0 0 0", "row 1 is not"),
        (SQUARE + 1, "row 1, column 1 holds 3"),
        (SQUARE > 2, "holds False"),
    ],
)
def test_a_bad_2048_board_names_its_cause(board, cause):
    with pytest.raises(ArcadeError, match=cause):
        game_entry("2048").make().parse_position(board)


def test_analyse_takes_a_line_that_is_not_json(cli):
    plain, bare, listed = analyse(cli, "2048", str(TILES)[1:-1], TILES, {"board": TILES})
    assert plain == bare == listed
    assert list(listed) == ["action", "unit", "values"]


def test_analyse_names_unknown_fields_and_the_likely_ones(cli):
    position = {"board": ["XXXXXX____"], "piece": "T", "held": "I", "queue": "SZ", "Combo": 1}
    good, bad = analyse(cli, "tetris", position, {"feild": [], "piece": "T"})
    assert good["warnings"] == [
        'the field "held" is ignored; did you mean "hold"?',
        'the field "queue" is ignored; did you mean "next"?',
        'the field "Combo" is ignored; did you mean "combo"?',
    ]
    assert bad["error"]
    assert 'did you mean "board"' in bad["warnings"][0]
    (classic,) = analyse(cli, "tetris --rules classic", {"board": [], "piece": "T", "hold": "I"})
    assert classic["warnings"] == ['the field "hold" is ignored; what is read here: board, piece']
    (turn,) = analyse(cli, "tictactoe", {"moves": "b2", "turn": "X"})
    assert "the marks say whose turn" in turn["warnings"][0]


def test_the_search_takes_six_previews(cli):
    line = json.dumps({"board": ["XXXXXX____"], "piece": "I", "next": "OOSZSZ"})
    (reply,) = cli("analyse tetris --agent best", stdin=line.encode()).values
    assert len(reply["action"]["cells"]) == 4


@pytest.mark.parametrize(("name", "rules"), ALL_RULES)
def test_every_game_warns_of_strange_fields_and_of_no_others(name, rules):
    game = game_entry(name).make(rules)
    for state, _ in random_play(game, 1, 12):
        position = game.format_position(game.view(state, game.turn(state)))
        kept, (warning,) = known_fields(game, position | {"colour": 1})
        assert (kept, '"colour"' in warning) == (position, True)
