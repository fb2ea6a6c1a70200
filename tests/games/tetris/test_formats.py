"""The fumens here were drawn for these tests, and encoded by the tetris-fumen library."""

import pytest

from game_arcade.arena.reading import read_game
from game_arcade.catalog.formats import Asked
from game_arcade.core.errors import ArcadeError
from game_arcade.core.record import GameRecord
from game_arcade.games.tetris.formats import FORMATS
from game_arcade.games.tetris.rules import fumen, make
from game_arcade.games.tetris.rules.state import View
from game_arcade.registry import game_entry
from tests.helpers import random_play

GAME = make()
SLOT_ROWS = ("####.#####", "###...####", "####......")
SLOT = "v115@HhD8FeC8CeH8AeE8JeAgH"
SLOT_WITH_QUIZ = "v115@HhD8FeC8CeH8AeE8JeAgWYAFLDmClcJSAVztSAVG88?A4c88AZnFgC"
SPIN_AND_THREE_MORE = "v115@HhD8FeC8CeH8AeE8JeFLYYAFLDmClcJSAVztSAVG88?A4c88AZnFgCvhCctBxpBPsB"
O_L_NOTHING_J = "v115@vhDTJJKqBAAAGtB"
FLOATING = "v115@vhBTJJV+A"
REDRAWN = "v115@HhD8FeC8CeH8AeE8JeAgHHhDAFeiHCeDAzDA8OeAAA"
RISEN_AND_MIRRORED = "v115@bhR4HeG8AeB8AINvhAAAA"


def read(text):
    return read_game(text.encode(), "it", Asked(None, {}))


@pytest.mark.parametrize(
    "position",
    [
        SLOT_WITH_QUIZ,
        {"fumen": f"https://example.org/#?d={SLOT_WITH_QUIZ.replace('@', '%40')}&page=1"},
        {"fumen": SLOT_WITH_QUIZ.replace("?", "?\r\n")},
        {"fumen": SLOT, "piece": "S", "next": "ZIO", "hold": "T"},
        {"board": ["XXXX______", "LLj   ssSx", "####.GGGGG"], "piece": "s", "next": "Z, I, O"}
        | {"hold": "T"},
    ],
)
def test_a_position_in_each_form(position):
    assert GAME.parse_position(position) == View(SLOT_ROWS, "S", "ZIO", "T")


def test_later_pages_follow_from_the_earlier():
    after_spin = GAME.parse_position({"fumen": SPIN_AND_THREE_MORE, "page": 2})
    assert after_spin == View(("####......",), "Z", "IO", "S")
    assert fumen.decode(RISEN_AND_MIRRORED)[1].rows == ("##.#######", "........SS")


def test_pages_are_a_game_with_its_holds_and_spins():
    record = read(SPIN_AND_THREE_MORE)
    assert [(move["hold"], move["spin"]) for move in record.actions] == [
        (True, "full"),
        (False, "none"),
        (False, "none"),
        (True, "none"),
    ]
    assert record.replay(game_entry("tetris").game_of(record))[1].attack == 4
    assert read(O_L_NOTHING_J).options["queue"] == "OLJ"


@pytest.mark.parametrize("text", [SLOT, SLOT_WITH_QUIZ])
def test_a_position_is_written_as_other_programs_write_it(cli, tmp_path, text):
    (path := tmp_path / "position.txt").write_text(text)
    assert cli("convert --to fumen", path).out == f"{text}\n"


@pytest.mark.parametrize("seed", range(4))
def test_a_game_comes_back_from_its_fumen(seed):
    record = GameRecord.of(GAME, seed, [action for _, action in random_play(GAME, seed, 12)])
    back = read(FORMATS.copy_game(GAME, record).text)
    ends = [each.replay(game_entry("tetris").game_of(each))[-1] for each in (record, back)]
    assert GAME.view(ends[0], 0) == game_entry("tetris").game_of(back).view(ends[1], 0)
    assert len(back.options["queue"]) == ends[0].drawn + 5


def test_a_piece_that_tops_out_above_a_fumen_is_left_out():
    record = GameRecord.of(GAME, 0, [action for _, action in random_play(GAME, 0)])
    assert len(read(FORMATS.copy_game(GAME, record).text).actions) == len(record.actions) - 1


def test_many_unchanged_pages_are_counted_in_several_digits():
    pages = [fumen.Page(SLOT_ROWS)] * 200
    assert fumen.decode(fumen.encode(pages)) == pages


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FLOATING, "the T on page 2 of the fumen cannot get there"),
        (REDRAWN, "page 2 of the fumen changes the stack"),
        (SLOT[:-1], "cut short"),
        ("v115@", "cut short"),
        (f"{SLOT} {SLOT}", "one fumen"),
        ("v115@" + ("vh/" + "AAA" * 64) * 200, "more than 10,000 pages"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fumen_that_is_no_game_names_the_cause(text, cause):
    with pytest.raises(ArcadeError, match=cause):
        read(text)


def test_a_fumen_without_a_piece_needs_one():
    with pytest.raises(ArcadeError, match='needs a "piece"'):
        GAME.parse_position({"fumen": SLOT})


def test_a_start_leaves_the_seeds_later_pieces_as_they_were():
    game = make(start="XXXX______", queue="ooo", hold="I")
    usual = GAME.previews(GAME.start(1))
    assert game.view(game.start(1), 0) == View(("####......",), "O", "OO" + usual[2:], "I")
    with pytest.raises(ArcadeError, match="no room"):
        make(start="/".join(["#########."] * 22))
    with pytest.raises(ArcadeError, match="only the modern rules"):
        make("classic", queue="O")
