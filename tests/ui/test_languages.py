"""Choosing the window's language, and names in other scripts."""

import pygame
import pytest

from build_scripts import catalogues, untranslated
from game_arcade.core.label import numeral, tr
from game_arcade.kit import fonts, speech
from game_arcade.kit.deck import Face, card_picture
from game_arcade.storage import paths
from game_arcade.storage.cards import user_folders


def written(user):
    return " ".join(line.text for line in user.app.canvas.lines_written)


def queen():
    return pygame.image.tobytes(card_picture(Face("Q", 0), 90, 0, dimmed=False, plain=True), "RGB")


@pytest.mark.parametrize(
    ("system", "code"),
    [("pl", "pl"), ("de ru pl", "ru"), ("en ru", "en"), ("de", "en"), ("", "en")],
)
def test_the_systems_language_is_the_default(user, monkeypatch, system, code):
    locales = [{"language": each, "country": None} for each in system.split()]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    user.restart()
    assert speech.language.code == code


def test_the_language_changes_at_once_and_is_kept(user):
    paths.user_config().write_text("# mine\n")
    english = queen()
    user.arcade.notices.tell(tr("Exported to {path}", path="there"))
    user.click("Settings")
    user.press("left")
    assert "Настройки" in written(user)
    assert ("there" in written(user), "Exported" in written(user)) == (True, False)
    assert queen() != english
    user.press("left")
    user.restart()
    assert "Ustawienia" in written(user)
    assert paths.user_config().read_text() == "# mine\n\nlanguage: pl\n"


def test_text_that_cannot_be_translated_is_noticed():
    blank = untranslated.blank_language(catalogues.template())
    sound = tr("Back"), numeral("1.5"), tr("Exported to {path}", path="a/b")
    unsound = "Back", tr("Nowhere listed"), f"{tr('Settings')}!", f"{1.5}"
    assert list(untranslated.left_in_english(sound, blank)) == []
    found = untranslated.left_in_english(unsound, blank)
    assert list(found) == ["Back", "Nowhere", "listed", "Settings", "1.5"]


def test_a_name_is_typed_through_an_input_method(user):
    def send(kind, text):
        pygame.event.post(pygame.Event(kind, text=text, start=0, length=0))
        user.advance()

    user.click("Train an AI")
    assert user.app.canvas.typing_at is None
    user.click("Name")
    assert user.app.canvas.typing_at
    send(pygame.TEXTEDITING, "さくら")
    assert user.shows("さくら")
    user.press("return")  # it picks a candidate, and must not start the run
    send(pygame.TEXTINPUT, "桜")
    send(pygame.TEXTEDITING, "き")
    assert (user.shows("桜き"), user.arcade.job, user_folders("2048")) == (True, None, [])
    send(pygame.TEXTEDITING, "")
    assert "桜" in user.app.canvas.texts


@pytest.mark.usefixtures("user")
@pytest.mark.parametrize(
    ("name", "font"),
    [("李明", "microsoftyahei"), ("桜さくら", "yugothic"), ("민수", "malgungothic")],
)
def test_east_asian_names_take_a_system_font(monkeypatch, name, font):
    asked, bold = [], paths.shipped("assets", "fonts", "Inter-Bold.otf")
    monkeypatch.setattr(fonts, "_system_font_file", lambda names: asked.append(names) or bold)
    (own, before), (other, middle), (again, after) = fonts._runs(f"Łucja, {name} 2", 20, "Regular")
    assert (before, middle, after) == ("Łucja, ", name, " 2")
    assert own is again is not other
    assert asked[0].startswith(font)
    picture = fonts.render(f"Łucja, {name} 2", 20, "Regular", (9, 9, 9))
    assert picture.width == fonts.width(f"Łucja, {name} 2", 20, "Regular")
