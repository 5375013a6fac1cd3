"""A drawn maze as a table of symbols."""

from functools import cached_property

import numpy as np

from mousegame.formats.draft import Draft, Markers
from mousegame.formats.rows import Row
from mousegame.formats.symbols import CHEESES, MICE, MUD
from mousegame.maze import Ints, Mask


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

    def frames(self, symbol: str) -> bool:
        """Whether this symbol draws nearly all of the border."""
        border = np.concatenate([self.codes[0], self.codes[-1], self.codes[1:-1, 0], self.codes[1:-1, -1]])
        return bool((border == ord(symbol)).mean() >= 0.8)

    def draft(self, walls: str, mice: str = MICE, cheeses: str = CHEESES, mud: str = MUD) -> Draft:
        def markers(symbols: str) -> Markers:
            places = self.places("".join(set(symbols) - set(walls)))
            return Markers(places, lambda index: self.rows[places[index, 0]].line)

        return Draft(self.where(walls), markers(mice), markers(cheeses), self.where(mud), self.rows)
