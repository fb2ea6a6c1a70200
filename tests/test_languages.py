"""The catalogues, and how text reaches a language."""

import pickle

import pytest

from build_scripts import catalogues
from game_arcade.catalog.counts import so_many
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.label import dated, joined, numeral, said, tr
from game_arcade.core.playing_cards import rank_letter
from game_arcade.games.thousand.rules import phrases
from game_arcade.registry import load_settings
from game_arcade.storage import languages, paths

SHIPPED = ["pl", "ru"]
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
EXPORTED = 'msgid "Exported to {path}"\nmsgstr "Zapisano w „{path}”"\n'


def language(code):
    return languages.first_known([code])


def own_catalogue(content, name="pl.po"):
    (path := paths.user_data("languages", name)).parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.fixture(scope="module")
def template():
    return catalogues.template()


def test_the_shipped_languages():
    assert languages.codes() == ["en", *SHIPPED]
    assert list(map(languages.own_name, languages.codes())) == ["English", "Polski", "Русский"]


@pytest.mark.parametrize("code", SHIPPED)
def test_every_message_is_translated_with_its_placeholders(code, template):
    """If this fails, run `python -m build_scripts.catalogues` and fill in what is new."""
    catalogue = languages.read_catalogue(languages.catalogue_files()[code].read_bytes(), code)
    messages = [each for each in catalogue if each.id]
    assert {(m.id, m.context) for m in messages} == {(m.id, m.context) for m in template if m.id}
    assert [m.id for m in messages if m.fuzzy or not catalogues.is_translated(m.string)] == []
    assert [m.id for m in messages if not languages.fits(m)] == []
    assert {len(m.string) for m in messages if m.pluralizable} == {3}


@pytest.mark.parametrize(
    ("code", "number", "day", "games", "letters"),
    [
        ("en", "−12,345.5", "2027-01-31", "game games games games", "JQKA"),
        ("pl", "−12\xa0345,5", "31 sty 2027", "partia partie partii partii", "WDKA"),
        ("ru", "−12\xa0345,5", "31 янв. 2027\u202fг.", "партия партии партий партия", "ВДКТ"),  # noqa: RUF001
    ],
)
def test_numbers_dates_plurals_and_cards_follow_the_language(code, number, day, games, letters):
    spoken = language(code)
    assert said(numeral("-12,345.5"), spoken) == number
    assert said(tr("{:,.1f}", 12345.5), spoken) == number[1:]
    assert said(dated("2027-01-31"), spoken) == day
    assert [said(so_many("games", n), spoken).split()[1] for n in (1, 2, 5, 21)] == games.split()
    assert "".join(said(rank_letter(rank), spoken) for rank in "JQKA") == letters


def test_a_label_keeps_its_languages_when_it_is_joined_raised_and_sent():
    own_catalogue(f'{HEADER}msgid "no room"\nmsgstr "brak miejsca"\n')
    error = pickle.loads(pickle.dumps(ArcadeError(tr("no room"))))
    text = joined(" · ", ["no room", sentence(error), (tr("no room") * True + "!").upper()])
    assert text == "no room · No room. · NO ROOM!"
    assert said(text, language("pl")) == "no room · Brak miejsca. · BRAK MIEJSCA!"


def test_a_name_is_neither_translated_nor_a_format():
    polish = language("pl")
    assert said("Back", polish) == "Back" != said(tr("Back"), polish)
    assert "{0.__class__} 1.5" in said(tr("Exported to {path}", path="{0.__class__} 1.5"), polish)
    assert "Back" in said(str(phrases.MUST(duty="Back")), polish)


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "auto"), ("language: pl", "pl"), ("Language: RU\r\nsound:\r\n  volume: 0", "ru")],
)
def test_the_setting(text, code):
    paths.user_config().write_text(text)
    config, problems = load_settings()
    assert (config.language, problems) == (code, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("language: xx", "language: 'xx' should be one of auto, en, pl, ru; using auto"),
        ("language: [pl]", "language should be a single value"),
    ],
)
def test_a_wrong_setting_is_named(text, cause):
    paths.user_config().write_text(text)
    config, (problem,) = load_settings()
    assert (config.language, problem.endswith(f"line 1: {cause}")) == ("auto", True)


def test_commands_say_the_same_in_every_language(cli):
    lines = "agents thousand --json", "eval poker --games 9 --agent random --set no=1"
    english = list(map(cli, lines))
    paths.user_config().write_text("language: ru")
    assert list(map(cli, lines)) == english


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: f"\n\n{text}".rstrip().encode(),
    ],
)
def test_a_users_own_catalogue_is_used_however_it_was_saved(saved, told):
    own_catalogue(saved(HEADER + EXPORTED), "PL.po")
    assert (said(tr("Exported to {path}", path="x"), language("pl")), told) == (
        "Zapisano w „x”",
        [],
    )


@pytest.mark.parametrize(
    "wrong", ["{plik}", "{path", "{path:,}", "{path.__class__}", "", "{path!c}"]
)
def test_a_translation_with_other_placeholders_is_left_out_and_named(wrong, told):
    back = 'msgid "Back"\nmsgstr "Wróć"\n'
    own_catalogue(f"{HEADER}{EXPORTED.replace('„{path}”', wrong)}\n{back}")
    polish = language("pl")
    assert said(tr("Exported to {path}", path="x"), polish) == "Exported to x"
    assert said(tr("Back"), polish) == "Wróć"
    assert "pl.po, line 4: the {placeholders} differ" in told[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HEADER + "what is this", "line 4 is not"),
        ((HEADER + EXPORTED).encode("cp1250"), "utf-8"),
        (b" " * (languages.MOST_BYTES + 1), "larger than 8 MB"),
    ],
    ids=["syntax", "encoding", "size"],
)
def test_a_catalogue_that_cannot_be_read_gives_english_and_its_cause(content, cause, told):
    own_catalogue(content)
    assert language("pl").code == "en"
    assert "pl.po cannot be used" in told[0]
    assert cause in told[0]


def test_a_damaged_compiled_catalogue_is_made_again(monkeypatch, tmp_path):
    monkeypatch.setenv("GAME_ARCADE_CACHE", str(tmp_path))
    own_catalogue(HEADER + EXPORTED)
    language("pl")
    (kept,) = tmp_path.glob("languages/*.mo")
    whole = kept.read_bytes()
    kept.write_bytes(whole.replace(b"Zapisano", b"Zepsute!"))
    languages._open.cache_clear()
    assert said(tr("Exported to {path}", path="x"), language("pl")) == "Zapisano w „x”"
    assert kept.read_bytes() == whole
