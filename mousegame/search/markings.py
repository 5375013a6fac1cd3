"""What is kept of an mms mouse: its colours, texts, walls and log at any moment, and its runs and score.

A flood-fill mouse writes every cell's number again after each move. Only what differs from one moment to
the next is kept, sorted by cell and then by moment, so a look-up is one binary search a cell.
"""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Tile

COLOURS = {
    "k": (0, 0, 0), "w": (255, 255, 255), "a": (170, 170, 170), "A": (70, 70, 70),
    "r": (225, 60, 55), "R": (130, 25, 25), "o": (245, 150, 40), "O": (160, 85, 15),
    "y": (240, 220, 60), "Y": (140, 125, 20), "g": (70, 195, 80), "G": (25, 105, 40),
    "c": (70, 210, 215), "C": (20, 115, 120), "b": (65, 110, 235), "B": (25, 40, 130),
    "V": (100, 35, 140),
}  # fmt: skip
MOMENTS = 2**32  # more than any walk has


class Marks(NamedTuple):
    """One value a cell; 0 where nothing is set."""

    colours: Ints  # the code point of a key of COLOURS
    texts: Ints  # an index into Markings.texts
    walls: Ints  # the bit 1 << Direction for each side that the mouse believes to be a wall


class MarkHistory:
    """The changes to one kind of mark. A key is the cell's number times MOMENTS, plus the moment."""

    def __init__(self, shape: tuple[int, int], keys: Ints, values: Ints) -> None:
        order = keys.argsort()
        self._keys, self._values = keys[order], values[order]
        self._ever_set = np.zeros(shape, dtype=bool)
        self._ever_set.flat[keys // MOMENTS] = True

    def at(self, moment: int, rows: slice, cols: slice) -> Ints:
        height, width = self._ever_set.shape
        ever_set = self._ever_set[rows, cols]
        down, across = ever_set.nonzero()
        cells = np.arange(height, dtype=np.int64)[rows][down] * width + np.arange(width)[cols][across]
        latest = self._keys.searchsorted(cells * MOMENTS + moment, "right") - 1
        has_begun = (latest >= 0) & (self._keys[latest] // MOMENTS == cells)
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

    def lines_logged(self, moment: int) -> int:
        """How many lines of the log had been written by then."""
        return bisect_right(self.log_moments, moment)

    def xy_of(self, tile: Tile) -> tuple[int, int] | None:
        """mms's X and Y for a tile, or None if it lies between cells."""
        row, col = tile
        if self.cell_size == 2 and not (row % 2 and col % 2):
            return None
        return col // self.cell_size, self.shape[0] - 1 - row // self.cell_size


class GoalRun(NamedTuple):
    """One run from the start to a cheese. Distances are in cells."""

    began: int  # the moments
    ended: int
    distance: int
    turns: int
    effective_distance: float

    @property
    def cost(self) -> float:
        """What it adds to the score, if it is the best run."""
        return self.turns + self.effective_distance


@dataclass(frozen=True, eq=False)
class WholeRun:
    """All that an mms mouse did when it was not stopped at the cheese."""

    runs: list[GoalRun]
    best: GoalRun | None
    statistics: dict[str, float]  # at the end, by the names that getStat takes
    scores: Sequence[float]  # at each moment
    resets: Collection[int]  # the moments at which it has just been put back at the start
    cut_corners: Collection[int]  # the moments at which it crosses a cell diagonally
    stopped_because: str  # a sentence, if it met a limit after it had reached a cheese
