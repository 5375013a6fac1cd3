"""The colours, texts and walls that an mms mouse sets, and its log, looked up at any moment.

A flood-fill mouse writes every cell's number again after each move. Only what differs from one moment to
the next is kept, sorted by cell and then by moment, so a look-up is one binary search a cell.
"""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints

COLOURS = {
    "k": (0, 0, 0), "w": (255, 255, 255), "a": (170, 170, 170), "A": (70, 70, 70),
    "r": (225, 60, 55), "R": (130, 25, 25), "o": (245, 150, 40), "O": (160, 85, 15),
    "y": (240, 220, 60), "Y": (140, 125, 20), "g": (70, 195, 80), "G": (25, 105, 40),
    "c": (70, 210, 215), "C": (20, 115, 120), "b": (65, 110, 235), "B": (25, 40, 130),
    "V": (100, 35, 140),
}  # fmt: skip
_MOMENTS = 2**32  # more than any walk has


class Marks(NamedTuple):
    """One value a cell; 0 where nothing is set."""

    colours: Ints  # the code point of a key of COLOURS
    texts: Ints  # an index into Markings.texts
    walls: Ints  # the bit 1 << Direction for each side that the mouse believes to be a wall


class MarkRecorder:
    """One kind of mark, while the mouse runs. Cells are numbered in reading order."""

    def __init__(self) -> None:
        self._now: dict[int, int] = {}
        self._before: dict[int, int] = {}  # for each cell touched in this moment, what it began with
        self._keys, self._values = array("q"), array("i")

    def get(self, cell: int) -> int:
        return self._now.get(cell, 0)

    def set(self, cell: int, value: int) -> None:
        self._before.setdefault(cell, self._now.get(cell, 0))
        self._now[cell] = value

    def clear(self) -> None:
        for cell, value in self._now.items():
            self._before.setdefault(cell, value)
        self._now.clear()

    def close_moment(self, moment: int) -> None:
        for cell, before in self._before.items():
            if (value := self.get(cell)) != before:
                self._keys.append(cell * _MOMENTS + moment)
                self._values.append(value)
        self._before.clear()

    def history(self, shape: tuple[int, int]) -> "MarkHistory":
        return MarkHistory(
            shape, np.array(self._keys, dtype=np.int64), np.array(self._values, dtype=np.int32)
        )


class MarkHistory:
    def __init__(self, shape: tuple[int, int], keys: Ints, values: Ints) -> None:
        order = keys.argsort()
        self._keys, self._values = keys[order], values[order]
        self._ever_set = np.zeros(shape, dtype=bool)
        self._ever_set.flat[keys // _MOMENTS] = True

    def at(self, moment: int, rows: slice, cols: slice) -> Ints:
        height, width = self._ever_set.shape
        ever_set = self._ever_set[rows, cols]
        down, across = ever_set.nonzero()
        cells = np.arange(height, dtype=np.int64)[rows][down] * width + np.arange(width)[cols][across]
        latest = self._keys.searchsorted(cells * _MOMENTS + moment, "right") - 1
        has_begun = (latest >= 0) & (self._keys[latest] // _MOMENTS == cells)
        table = np.zeros(ever_set.shape, dtype=np.int32)
        table[down, across] = self._values[latest] * has_begun
        return table


@dataclass(frozen=True, eq=False)
class Markings:
    """What is set between two moves belongs to the moment between them. Row 0 of the cells is at the top."""

    cell_size: int  # in tiles: 2 on a lattice of thin walls, otherwise 1
    shape: tuple[int, int]
    histories: tuple[MarkHistory, ...]  # in the order of Marks
    texts: list[str]
    log: list[str]
    log_moments: Sequence[int]

    def at(self, moment: int, rows: slice, cols: slice) -> Marks:
        colours, texts, walls = (history.at(moment, rows, cols) for history in self.histories)
        return Marks(colours.astype(np.uint8), texts, walls.astype(np.uint8))

    def log_at(self, moment: int, most: int) -> list[str]:
        """The last lines that had been written by then."""
        end = bisect_right(self.log_moments, moment)
        return self.log[max(end - most, 0) : end]
