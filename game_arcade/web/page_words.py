"""A guest's language, and what the page needs in order to speak it."""

from game_arcade.core.game import Json
from game_arcade.core.label import said
from game_arcade.core.language import Language
from game_arcade.core.playing_cards import rank_letter
from game_arcade.storage import languages

CONTEXT = "page"
"""Of the messages in the page's scripts."""


def language_for(wishes: str) -> Language:
    """From a browser's list, such as `pl-PL,en`."""
    return languages.first_known(each.partition("-")[0].lower() for each in wishes.split(","))


def words_for_the_page(language: Language) -> Json:
    catalogue = language.catalogue
    translated = catalogue if isinstance(catalogue, languages.Catalogue) else None
    return {
        "code": language.code,
        "offered": [[code, languages.own_name(code)] for code in languages.codes()],
        "messages": translated.in_context(CONTEXT) if translated else {},
        "forms": [*map(translated.plural, range(200))] if translated else [],
        "letters": {rank: said(rank_letter(rank), language) for rank in "JQKA"},
    }
