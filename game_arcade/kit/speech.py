"""The language that the window speaks."""

import pygame

from game_arcade.core.label import said
from game_arcade.core.language import ENGLISH, Language
from game_arcade.kit import theme
from game_arcade.storage import languages

language = ENGLISH


def follow(setting: str) -> None:
    preferred = (each["language"] for each in pygame.system.get_pref_locales())
    speak(languages.first_known(preferred if setting == languages.AUTO else [setting]))


def speak(chosen: Language) -> None:
    global language
    if chosen is not language:
        language = chosen
        theme.forget_pictures()


def shown(text: str) -> str:
    return said(text, language)
