import ast
import json
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import mousegame
from mousegame.folders import ASSETS
from mousegame.ui.kit import language

each_language = pytest.mark.parametrize("code", [code for code in language.LANGUAGES if code != "en"])


def pairs(code):
    """The levels' names and hints are not in the source, and are tested with the levels."""
    return [
        pair
        for path in (ASSETS / "translations" / code).glob("*.json")
        if not path.name.startswith("levels")
        for pair in json.loads(path.read_text(encoding="utf-8")).items()
    ]


@cache
def templates():
    return {
        node.args[0].value
        for path in Path(mousegame.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "say"
        and isinstance(node.args[0], ast.Constant)
    }


def blanks(template):
    return {(name, form) for _, name, form, _ in Formatter().parse(template) if name}


@each_language
def test_every_phrase_has_a_translation(code):
    assert templates() - set(dict(pairs(code))) == set()


@each_language
def test_no_translation_is_left_over(code):
    assert set(dict(pairs(code))) - templates() == set()


@each_language
def test_a_translation_has_the_same_blanks(code):
    assert [english for english, other in pairs(code) if blanks(english) != blanks(other)] == []


@each_language
def test_no_two_files_disagree(code):
    table = dict(pairs(code))
    assert [english for english, other in pairs(code) if table[english] != other] == []


def test_every_folder_of_translations_is_a_listed_language():
    assert {"en", *(path.name for path in (ASSETS / "translations").iterdir())} == set(language.LANGUAGES)


def test_a_language_added_by_its_recipe_can_be_chosen(game, home, monkeypatch):
    (home / "translations" / "eo").mkdir(parents=True)
    (home / "translations" / "eo" / "common.json").write_text('{"Settings": "Agordoj"}', encoding="utf-8")
    monkeypatch.setattr(language, "ASSETS", home)
    monkeypatch.setitem(language.LANGUAGES, "eo", "Esperanto")
    driver = game()
    driver.click("Settings")
    for _ in range(2):  # back from English, past System, to the last in the list
        driver.click(("Language", -1))
    assert {"Agordoj", "Esperanto", "Sounds"} <= set(driver.text.splitlines())
