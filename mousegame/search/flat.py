"""The maze as one long row of cells, which is the shape that plain Python searches fastest.

A wall is put all round it, so a step is `cell + offset` and no search needs a bounds check.
"""

from array import array
from collections.abc import Iterable, Iterator

import numpy as np

from mousegame.maze import Ints, Level, Mask, Tile, directions
from mousegame.maze.level import BLOCKED

CLOSED, FLOOR, CHEESE = BLOCKED, 1, 2  # a wall and a marked tile are both CLOSED


class FlatMaze:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.width = level.cols + 2
        self.size = (level.rows + 2) * self.width
        self.start = self.cell(level.mouse)
        self.offsets = (self.width, 1, -self.width, -1)  # indexed by Direction
        self.ordered_offsets = [self.offsets[direction] for direction in directions(level.order)]

    def cells(self, cheese_as: int = CHEESE) -> bytearray:
        """A fresh copy of the maze for a search to mark."""
        kinds = (self.level.costs() != BLOCKED).view(np.uint8)
        kinds[self.level.cheese_mask] = cheese_as
        return bytearray(self.flatten(kinds).data)

    def step_costs(self) -> bytearray:
        """A fresh copy that holds what it costs to enter each cell, or CLOSED."""
        return bytearray(self.flatten(self.level.costs()).data)

    def floor(self) -> bytearray:
        """A fresh copy with no cheese, for a search that is to go everywhere."""
        return self.cells(cheese_as=FLOOR)

    def beside(self, marked: Mask) -> Iterator[Mask]:
        """For each Direction in turn, the cells whose neighbour that way is marked."""
        return (np.roll(marked, -offset) for offset in self.offsets)

    def cell(self, tile: Tile) -> int:
        return (tile[0] + 1) * self.width + tile[1] + 1

    def tile(self, cell: int) -> Tile:
        row, col = divmod(int(cell), self.width)
        return row - 1, col - 1

    def tiles(self, cells: Iterable[int] | Ints) -> Ints:
        """Cells as an n×2 array of rows and columns."""
        flat = cells if isinstance(cells, np.ndarray) else np.fromiter(cells, dtype=np.int32)
        rows = flat // self.width  # several times as quick as divmod
        tiles: Ints = np.stack((rows - 1, flat - rows * self.width - 1), axis=1, dtype=np.int64)
        return tiles

    def flatten(self, table: Ints) -> Ints:
        """A table the shape of the level, as one value a cell."""
        return np.pad(table, 1).ravel()

    def unflatten(self, values: Ints) -> Ints:
        """One value a cell, as a table the shape of the level."""
        return values.reshape(-1, self.width)[1:-1, 1:-1]


def packed(*numbers: int) -> "array[int]":
    """A list that takes four bytes for each number. It is unsigned, which is quicker to append to."""
    return array("I", numbers)


def as_ints(numbers: "array[int]") -> Ints:
    """A numpy view of the same memory. It is signed, so that a difference may be negative."""
    return np.frombuffer(numbers, dtype=np.int32)
