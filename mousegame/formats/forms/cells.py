"""What other tools' files share: a maze of cells that each say which of their four sides are walls."""

from collections.abc import Callable

import numpy as np

from mousegame.formats.draft import Markers
from mousegame.formats.numbers import Numbers
from mousegame.formats.patching import Patch, set_numbers
from mousegame.maze import Ints, LevelError, Mask, check_size
from mousegame.phrases import say

NORTH, EAST, SOUTH, WEST = range(4)


def walls_of(sides: Mask, line: Callable[[int, int], int]) -> Mask:
    """`sides` is rows × columns × 4. Cell (i, j) becomes tile (2i + 1, 2j + 1), counting from 0."""
    for one, other, (down, across) in (
        (sides[:-1, :, SOUTH], sides[1:, :, NORTH], (1, 0)),
        (sides[:, :-1, EAST], sides[:, 1:, WEST], (0, 1)),
    ):
        for row, col in np.argwhere(one != other)[:1].tolist():
            cause = say(
                "a cell here and its neighbour on line {line} disagree about the wall between them",
                line=line(row + down, col + across),
            )
            raise LevelError(cause, line(row, col))
    walls = np.ones((2 * sides.shape[0] + 1, 2 * sides.shape[1] + 1), dtype=bool)
    walls[1::2, 1::2] = False
    walls[:-1:2, 1::2], walls[-1, 1::2] = sides[:, :, NORTH], sides[-1, :, SOUTH]
    walls[1::2, :-1:2], walls[1::2, -1] = sides[:, :, WEST], sides[:, -1, EAST]
    return walls


def on_cells(*cells: tuple[int, int]) -> Markers:
    return Markers(2 * np.array(cells, dtype=np.int64).reshape(-1, 2) + 1)


class CellList:
    """One cell a line: two numbers that say which, then a 0 or 1 for each side."""

    def __init__(self, text: str, first: int, place: int = 0) -> None:
        """Cells count from `first`. `place` sides are listed before the two numbers."""
        self._numbers = numbers = Numbers(text)
        if not len(numbers):
            raise LevelError(say("the file lists no cells"))
        self._refuse(numbers.per_line != 6, say("a cell needs six numbers: which it is, then its four sides"))
        table = numbers.values.reshape(-1, 6)
        sides = np.delete(table, [place, place + 1], axis=1)
        self.places, self._first = table[:, place : place + 2] - first, first
        self._refuse((sides >> 1).any(axis=1), say("each side of a cell must be 0 or 1"))
        self._refuse((self.places < 0).any(axis=1), say("cells count from {first} in this form", first=first))
        self.sides = sides == 1

    def table(self) -> Ints:
        """The index of each cell, by its two numbers. Each must be listed once."""
        shape = (self.places.max(axis=0) + 1).tolist()
        check_size(2 * shape[0] + 1, 2 * shape[1] + 1, self.line(int(self.places.max(axis=1).argmax())))
        table, order = np.full(shape, -1), np.arange(len(self.places))
        listed, firsts = np.unique(self.places @ (shape[1], 1), return_index=True)
        table.flat[listed] = firsts
        self._refuse(table[tuple(self.places.T)] != order, say("this cell is listed twice"))
        for missing in (np.argwhere(table < 0)[:1] + self._first).tolist():
            raise LevelError(say("cell {cell} is missing; list every cell", cell="{} {}".format(*missing)))
        return table

    def line(self, index: int) -> int:
        return self._numbers.line(6 * index)

    def _refuse(self, is_faulty: Mask | np.bool_, cause: str) -> None:
        if is_faulty.any():
            raise LevelError(cause, self.line(int(is_faulty.argmax())))


def sides_of(walls: Mask) -> Mask:
    """For each cell, whether it has a wall to the north, east, south and west."""
    return np.dstack([walls[:-1:2, 1::2], walls[1::2, 2::2], walls[2::2, 1::2], walls[1::2, :-1:2]])


def patch_cell_list(file: Patch, bits: Mask, first: int) -> None:
    """Each line is a cell's two indexes into `bits`, and then its four."""
    numbers, spans = file.numbers(0, len(file.plain))
    table = numbers.values.reshape(-1, 6)
    wanted = bits[table[:, 0] - first, table[:, 1] - first]
    differs = wanted != table[:, 2:]
    set_numbers(file, spans.reshape(-1, 6, 2)[:, 2:][differs], wanted[differs].astype(int).tolist())
