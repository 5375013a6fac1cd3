"""Saying the game's phrases in the player's language.

English is written in the code. Each other language has a folder in assets/translations/, whose files map
each English template to that language.
"""

import json
from functools import cache

import pygame

from mousegame.folders import ASSETS
from mousegame.phrases import Phrase

LANGUAGES = {"en": "English", "zh": "简体中文"}


def choose_language(setting: str) -> str:
    """The language that was set, or else the first of the system's that the game speaks."""
    wanted = [setting] + [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in wanted if code in LANGUAGES), "en")


@cache
def translations(language: str) -> dict[str, str]:
    table: dict[str, str] = {}
    for path in sorted((ASSETS / "translations" / language).glob("*.json")):
        table |= json.loads(path.read_text(encoding="utf-8"))
    return table


def translate(text: str, language: str) -> str:
    """A Phrase in that language. Plain text is the user's own, and is left alone."""
    if not isinstance(text, Phrase) or language == "en":
        return text
    values = {
        name: translate(value, language) if isinstance(value, Phrase) else value
        for name, value in text.values.items()
    }
    return translations(language).get(text.template, text.template).format(**values)
