"""The legend, with which an author says what a grid's symbols mean: `9=wall 3=mouse 2=cheese`."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mousegame.formats.symbols import TRUTH_VALUES
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say

ROLES = ("wall", "floor", "mud", "mouse", "cheese")
SPACE = "space"  # how a legend spells a blank tile, or an empty cell
NO_SYMBOL = "\0"  # no text holds it, so a legend of it alone only switches off guessing

_PAIR = re.compile(
    r"""[\s,;]*?(?:(?P<quote>["'])(?P<quoted>(?:(?!(?P=quote)).){1,99})(?P=quote)|(?P<bare>[^\s,;=]{1,99}+|\S))"""
    r"\s*+=\s*+(?P<role>[^\s,;=]++)(?!=)"
)
_FIRST_STAND_IN = 0xF0000  # Unicode leaves the characters from here on to private use
_MOST_STAND_INS = 10_000


def parse_legend(text: str) -> dict[str, str]:
    """The role of each symbol that the text names."""
    roles: dict[str, str] = {}
    place, text = 0, text.rstrip(" \t,;")
    while place < len(text) or not roles:
        if not (pair := _PAIR.match(text, place)):
            cause = say(
                "legend needs pairs such as 9=wall 3=mouse 2=cheese, not “{value}”",
                value=excerpt(text[place:].lstrip(" \t,;")),
            )
            raise LevelError(cause)
        symbol, role = (pair["quoted"] or pair["bare"]).strip() or SPACE, pair["role"].lower()
        symbol = TRUTH_VALUES.get(symbol, symbol)
        if role not in ROLES:
            cause = say(
                "a symbol in a legend is wall, floor, mud, mouse or cheese, not “{value}”",
                value=excerpt(pair["role"]),
            )
            raise LevelError(cause)
        if roles.setdefault(symbol, role) != role:
            raise LevelError(
                say("the legend gives “{symbol}” two meanings; keep one", symbol=excerpt(symbol))
            )
        place = pair.end()
    return roles


def spell_legend(roles: Mapping[str, str]) -> str:
    """Marks that a legend itself uses go in quotes."""
    quoted = {mark: f"'{mark}'" for mark in ',;="'} | {"'": '"\'"'}
    pairs = sorted(roles.items(), key=lambda pair: ROLES.index(pair[1]))
    return " ".join(f"{quoted.get(symbol, symbol)}={role}" for symbol, role in pairs)


class StandIns(dict[str, str]):
    """A character for each word of a grid, since the readers need every tile to be one character."""

    @staticmethod
    def of(words: Iterable[str]) -> "StandIns":
        """The same words in the same order always get the same characters."""
        stand_ins = StandIns()
        for word in words:
            _ = stand_ins[word]
        return stand_ins

    def __missing__(self, word: str) -> str:
        if len(self) == _MOST_STAND_INS:
            raise LevelError(say("the grid has more than {most:,} different symbols", most=_MOST_STAND_INS))
        self[word] = chr(_FIRST_STAND_IN + len(self))
        return self[word]


class UsedSymbols(NamedTuple):
    """The symbols that a file's tiles are drawn with, each spelt as in a legend."""

    counts: Mapping[str, int] = {}  # the commonest first
    roles: Mapping[str, str] = {}  # of those that are not floor, whether stated or guessed
    words: Mapping[str, str] = {}  # what the file has where the rows that were read have a stand-in
