import ast
import json
from pathlib import Path
from string import Formatter

import mousegame
from mousegame.folders import ASSETS

PAIRS = [
    pair
    for path in (ASSETS / "translations" / "zh").glob("*.json")
    if not path.name.startswith("levels")
    for pair in json.loads(path.read_text(encoding="utf-8")).items()
]
CHINESE = dict(PAIRS)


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


def test_every_phrase_has_a_translation_and_none_is_left_over():
    assert templates() == set(CHINESE)


def test_a_translation_has_the_same_blanks():
    assert [english for english, chinese in CHINESE.items() if blanks(english) != blanks(chinese)] == []


def test_no_two_files_disagree():
    assert [english for english, chinese in PAIRS if CHINESE[english] != chinese] == []
