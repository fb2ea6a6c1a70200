import ast
import gettext
import struct
from io import BytesIO

import pytest

from game_arcade.core.label import said
from game_arcade.core.language import Language
from game_arcade.core.message import Message, Phrase, words
from game_arcade.core.verdict import Verdict
from game_arcade.games.tetris.entry.phrases import LEAVES_HOLES
from game_arcade.games.thousand.rules import phrases
from game_arcade.storage import paths


def catalogue(entries):
    """A compiled gettext catalogue, with the three plural forms of Polish."""
    header = (
        "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=3; "
        "plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"
    )
    texts = [
        text.encode() for column in (["", *entries], [header, *entries.values()]) for text in column
    ]
    count, index = len(texts) // 2, b""
    offset = 20 + 8 * len(texts)
    for text in texts:
        index += struct.pack("<2I", len(text), offset)
        offset += len(text) + 1
    start = struct.pack("<5I", 0x950412DE, 0, count, 20, 20 + 8 * count)
    return gettext.GNUTranslations(BytesIO(start + index + b"\0".join([*texts, b""])))


def test_one_message_takes_each_languages_own_plural():
    source = f"{LEAVES_HOLES.id}\x04{LEAVES_HOLES.english}\0{LEAVES_HOLES.plural}"
    polish = catalogue({source: "{count} dziura\0{count} dziury\0{count} dziur"})
    messages = [LEAVES_HOLES(count=count) for count in (1, 2, 5, 22)]
    assert [said(words(each), Language("pl", polish)) for each in messages] == [
        "1 dziura",
        "2 dziury",
        "5 dziur",
        "22 dziury",
    ]
    assert [words(each) for each in messages[:2]] == ["leaves a hole", "leaves 2 holes"]


def test_messages_nest_and_are_stored_as_ids():
    reason = phrases.ADDS(reason=phrases.MISSED(contract=120, total=95), points=-120)
    fields = {"move": 0, "seat": 0, "action": 0, "best": 1, "loss": 1, "unit": "points"}
    stored = Verdict(**fields, severity=1, grade="blunder", reason=reason).model_dump_json()
    assert "Missed" not in stored
    assert words(Verdict.model_validate_json(stored).reason) == "Missed 120 with 95: −120"


def test_an_argument_stays_text_and_an_unknown_message_does_no_harm():
    assert words(phrases.MUST(duty="{0.__class__}-x")) == "You must {0.__class__}-x"
    assert words(Message("from.a.later.release")) == "from.a.later.release"
    assert words(Message(phrases.MADE.id)) == phrases.MADE.id


def test_an_id_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="two phrases"):
        Phrase(phrases.MADE.id, "Made it")


def test_no_plural_is_made_by_adding_a_letter():
    for path in paths.shipped("game_arcade").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            assert not (isinstance(node, ast.BinOp) and ast.unparse(node.left) == "'s'"), path
