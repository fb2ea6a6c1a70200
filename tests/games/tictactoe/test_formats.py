import pytest
from sgfmill import sgf

from game_arcade.arena.reading import read_game
from game_arcade.catalog.formats import Asked
from game_arcade.core.errors import ArcadeError
from game_arcade.core.record import GameRecord
from game_arcade.games.tictactoe.formats import FORMATS
from game_arcade.games.tictactoe.rules import TicTacToe
from tests.helpers import random_play

PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1200\n9,9,35\nONE.zip\nTWO.zip\n-1\n0,Freestyle15_1\n"
SGF = "(;FF[4]GM[4]SZ[15]PB[ONE.zip]PW[TWO.zip];B[hh]C[not v115@ ;W[aa\\]](;W[ig];B[ii])(;W[aa]))"
FORMAT = {each.name: each for each in FORMATS.files}
SIX_IN_A_ROW = [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3]


def read(text, rules=None, **options):
    return read_game(text.encode(), "it", Asked(rules, options))


@pytest.mark.parametrize(
    "text",
    [
        PSQ,
        "\ufeff\r\n" + PSQ.upper().replace("\n", " \r\n\r\n"),
        PSQ.replace(",", ";"),
        "Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n9,9\n0\n",
        SGF,
        "A game:\n(;GM[4]\r\n;B[HH] ;W[ig] ;B[ii])",
        "h8i9i7",
        "\ufeffH8, I9;\r\n\r\nI7\r\n",
        "1. h8 i9 2.i7",
    ],
)
def test_one_game_in_each_form(text):
    record = read(text)
    assert (record.rules, record.options) == ("15x15k5", {})
    assert record.actions == [[7, 7], [6, 8], [8, 8]]


def test_the_player_who_began_is_named_first():
    assert read(PSQ).players == read(SGF).players == ["ONE.zip", "TWO.zip"]
    assert read(PSQ.replace("11, 0", "11, 1")).players == ["TWO.zip", "ONE.zip"]


def test_the_rules_come_from_the_file_or_from_the_user():
    assert read(PSQ.replace("Freestyle15_1", "Standard")).options == {"exact": True}
    assert read("(;GM[4]SZ[20];B[tt])").actions == [[19, 19]]
    assert read("t1", "20x20k5").actions == [[19, 19]]
    assert read(PSQ, "15x15k6", exact="true").rules == "15x15k6"
    with pytest.raises(ArcadeError, match="its board is 15×15"):
        read(PSQ, "9x9k5")


@pytest.mark.parametrize(("more", "options"), [([], {}), ([100], {"exact": True})])
def test_play_after_six_in_a_row_means_exactly_five(more, options):
    moves = [f"{cell % 15 + 1},{cell // 15 + 1},0" for cell in SIX_IN_A_ROW + more]
    assert read("\n".join(["Piskvorky 15x15, 0:0, 0", *moves])).options == options


@pytest.mark.parametrize("name", FORMAT)
@pytest.mark.parametrize(
    ("rules", "exact"), [("3x3k3", False), ("7x4k3", False), ("20x20k5", True)]
)
def test_a_game_comes_back(name, rules, exact):
    game = TicTacToe(rules, exact=exact)
    record = GameRecord.of(game, 0, [action for _, action in random_play(game, 1)])
    text = FORMAT[name].write(game, record)
    assert (read(text, rules, exact=exact) if name == "moves" else read(text)) == record


def test_a_set_up_position_is_kept():
    record = read("(;GM[4]SZ[3]AB[aa:ba]AW[cc];W[ca])")
    assert (record.options, record.actions) == ({"start": "XX......O"}, [[0, 2]])
    game = TicTacToe(**record.options)
    assert read(FORMAT["sgf"].write(game, record)) == record
    assert FORMAT["moves"].write(game, record) == "a3c1b3c3"


def test_names_stay_text():
    game, names = TicTacToe("9x9k5"), ["Żółw];B[aa]\\", "1,1,0\n2,2,0"]
    record = GameRecord.of(game, 0, [40], names)
    theirs = sgf.Sgf_game.from_string(FORMAT["sgf"].write(game, record))
    assert (theirs.get_player_name("b"), len(theirs.get_main_sequence())) == (names[0], 2)
    assert read(FORMAT["psq"].write(game, record)).actions == [[4, 4]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PSQ.replace("9,7,", "9,x,"), "line 3, '9,x,1200', is not a move"),
        (PSQ.replace("9,9,", "9,9x,"), "line 4, '9,9x,35', is not a move"),
        (PSQ.replace("9,7,", "16,7,"), "line 3, '16,7,1200', is off the 15×15 board"),
        (PSQ.replace("9,7,", "8,8,"), "move 2, h8: That cell is taken"),
        (PSQ.replace("15x15", "21x21"), "from 3 to 20"),
        (SGF.replace("GM[4]", "GM[1]"), r"this SGF has GM\[1\]"),
        (SGF[:-1], "damaged"),
        (SGF * 2, "holds 2 games"),
        ("(;GM[4];B[hh];B[ii])", "move 2 is out of turn"),
        ("(;GM[4]PL[W])", "move 1 is out of turn"),
        ("(;GM[4];B[hh];w[ii])", "capitals"),
        ("(;GM[4];B[hh];W[])", "a pass"),
        ("(;GM[4];B[hh];AW[aa])", "changes the board after move 1"),
        ("h8i9t20", "move 3, t20, is off the 15×15 board"),
        ("h8i9 i", "move 3, at 'i'"),
        ("a1b1a2b2a3b3a4b4a5b5", "move 10, b5: The game is over"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(ArcadeError, match=cause):
        read(text)


def test_a_position_may_be_its_moves():
    game = TicTacToe()
    drawn = game.parse_position({"board": ["o_-", ".X ", "..x"]})
    assert game.parse_position({"moves": "b2a3c1"}) == drawn
    assert drawn.board == "O...X...X"
