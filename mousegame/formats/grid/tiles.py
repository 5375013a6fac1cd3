"""A drawn maze as a table of symbols."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mousegame.formats.draft import Draft, Markers
from mousegame.formats.legend import SPACE, UsedSymbols
from mousegame.formats.rows import Row
from mousegame.formats.symbols import CHEESES, MICE, MINUS_ONE, MUD
from mousegame.maze import Ints, Mask


class Meanings(NamedTuple):
    """The characters that stand for each thing. Any other is floor."""

    walls: str
    mice: str = MICE
    cheeses: str = CHEESES
    mud: str = MUD


def stated_meanings(legend: Mapping[str, str], stand_ins: Mapping[str, str]) -> Meanings:
    def with_role(role: str) -> str:
        named = (
            " " if each == SPACE and each not in stand_ins else stand_ins.get(each, each)
            for each in legend
            if legend[each] == role
        )
        return "".join(symbol for symbol in named if len(symbol) == 1)

    return Meanings(*map(with_role, ("wall", "mouse", "cheese", "mud")))


def is_frame(mask: Mask) -> bool:
    """Whether these tiles are nearly all of the border, round some others."""
    border = np.concatenate([mask[0], mask[-1], mask[1:-1, 0], mask[1:-1, -1]])
    return min(mask.shape) > 2 and bool(border.mean() >= 0.8)


class Tiles:
    def __init__(self, rows: list[Row]) -> None:
        """The rows are equally wide."""
        self.rows = rows
        self.codes = np.array([row.text for row in rows]).view(np.uint32).reshape(len(rows), -1)

    @cached_property
    def counts(self) -> dict[str, int]:
        """Every symbol in use, the commonest first."""
        counts = np.bincount(self.codes.ravel())
        used = sorted(np.flatnonzero(counts).tolist(), key=lambda code: -counts[code])
        return {chr(code): int(counts[code]) for code in used}

    def where(self, symbols: str) -> Mask:
        mask = np.zeros(self.codes.shape, dtype=bool)
        for symbol in self.counts.keys() & set(symbols):
            mask |= self.codes == ord(symbol)
        return mask

    def places(self, symbols: str) -> Ints:
        return np.column_stack(np.divmod(np.flatnonzero(self.where(symbols)), self.codes.shape[1]))

    def first_line(self, symbol: str) -> int:
        return next(row.line for row in self.rows if symbol in row.text)

    def draft(self, meanings: Meanings, words: Mapping[str, str] | None = None) -> Draft:
        """`words` are what the file has in place of any stand-ins."""
        spellings = {" ": SPACE, MINUS_ONE: "-1", **(words or {})}

        def markers(symbols: str) -> Markers:
            places = self.places("".join(set(symbols) - set(meanings.walls)))
            return Markers(places, lambda index: self.rows[places[index, 0]].line)

        roles: dict[str, str] = {}
        for role, symbols in zip(("wall", "mouse", "cheese", "mud"), meanings, strict=True):
            for symbol in (symbol for symbol in symbols if symbol in self.counts):
                roles.setdefault(spellings.get(symbol, symbol), role)
        named = {spellings.get(symbol, symbol): count for symbol, count in self.counts.items()}
        counts = {symbol: named[symbol] for symbol in named if symbol.strip()}  # no legend can name a tab
        return Draft(
            self.where(meanings.walls), markers(meanings.mice), markers(meanings.cheeses),
            self.where(meanings.mud), self.rows, UsedSymbols(counts, roles, words or {}),
        )  # fmt: skip
