"""Before Python 3.11.5, a possessive group such as `(?:ab)++` matches wrongly.

Debian 12 has 3.11.2. Write an atomic group, `(?>(?:ab)+)`, which means the same and works there.
The faults are CPython's issues 100061 and 106052.
"""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "mousegame"
# A part that is filled in and not known may be a group, so it counts as one.
POSSESSIVE_GROUP = re.compile(r"(?:\)|FILLED_IN)(?:[*+?]|\{(?:[\d,]|FILLED_IN)+\})\+")
NOT_SYNTAX = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]")  # an escaped character, or a class


def possessive_groups(source, value_of=lambda name: None):
    """The lines on which a string has one. Patterns are often joined from parts, so all strings are read."""

    def text(node):
        match node:
            case ast.Constant(value=str(value)):
                return value
            case ast.Constant(value=bytes(value)):
                return value.decode("latin-1")
            case ast.JoinedStr(values=parts):
                return "".join(map(text, parts))
            case ast.FormattedValue(value=ast.Name(id=name)) if isinstance(value_of(name), str):
                return value_of(name)
        return "FILLED_IN"

    for node in ast.walk(ast.parse(source)):
        is_string = isinstance(node, ast.Constant | ast.JoinedStr)
        if is_string and POSSESSIVE_GROUP.search(NOT_SYNTAX.sub("x", text(node))):
            yield node.lineno


@pytest.mark.parametrize(
    "source", ['"(?:ab)++"', 'b"(a|b)*+"', '"(a)?+"', '"(a){2,}+"', 'f"{WORD}++"', 'f"(?:{WORD},){{{n}}}+"']
)
def test_each_kind_is_found(source):
    assert set(possessive_groups(source)) == {1}


@pytest.mark.parametrize("source", ['"(?>(?:ab)+)"', r'r"\d++\)*+"', '"[()*+]"', '"[a-z]*+"'])
def test_a_single_character_may_be_possessive(source):
    assert not list(possessive_groups(source))


def test_the_package_has_no_possessive_group():
    places = set()
    for path in PACKAGE.rglob("*.py"):
        if any(possessive_groups(path.read_bytes())):  # then look at what is filled in
            name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
            lines = possessive_groups(path.read_bytes(), vars(import_module(name)).get)
            places |= {f"{name}:{line}" for line in lines}
    assert not places
