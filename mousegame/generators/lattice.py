"""The plan that most mazes are carved from, and the finishing touches that all of them get.

A *spot* is a tile whose row and column are both even, and a *door* is the tile between two spots.
Carving opens every spot and some of the doors. There is no outer wall: the edge of the level is one.
"""

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.maze import Direction, Ints, Mask


class Lattice:
    """The spots as one long row, with a margin so that a step is `spot + offset` with no bounds check."""

    def __init__(self, rows: int, cols: int) -> None:
        self._shape = rows, cols
        self._inside = np.pad(np.ones((rows // 2 + 1, cols // 2 + 1), dtype=bool), 1)
        self.width, self.size = self._inside.shape[1], self._inside.size
        self.offsets = (self.width, 1, -self.width, -1)

    def uncarved(self) -> bytearray:
        """1 for each spot and 0 for the margin, for a carver to cross off."""
        return bytearray(self._inside.data)

    def spots(self) -> Ints:
        return np.flatnonzero(self._inside)

    def random_spot(self, dice: Dice) -> int:
        spots = self.spots()
        return int(spots[dice.below(len(spots), 1)[0]])

    def walls(self, spots: Ints, neighbours: Ints) -> Mask:
        """The maze in which each of `spots` is joined to the same place in `neighbours`."""
        door_right, door_down = np.zeros((2, self.size), dtype=bool)
        first, gap = np.minimum(spots, neighbours), np.abs(spots - neighbours)
        door_right[first[gap == 1]] = True
        door_down[first[gap == self.width]] = True
        walls = np.ones(self._shape, dtype=bool)
        walls[::2, ::2] = False
        walls[::2, 1::2] = ~door_right.reshape(-1, self.width)[1:-1, 1:-2]
        walls[1::2, ::2] = ~door_down.reshape(-1, self.width)[1:-2, 1:-1]
        return walls


def add_loops(walls: Mask, fraction: float, dice: Dice) -> None:
    """Open this fraction of the shut doors, each of which gives another way round."""
    for table in (walls, walls.T):
        doors, left, right = table[::2, 1::2], table[::2, :-1:2], table[::2, 2::2]
        doors[~left & ~right & dice.chances(fraction, doors.size).reshape(doors.shape)] = False


def widen(walls: Mask, rows: int, cols: int, dice: Dice) -> Mask:
    """Add the row or column that an even size leaves over, and let side passages grow into it.

    Only a tile with exactly one open neighbour is opened, so no loop is made and nothing is cut off.
    """
    odd_rows, odd_cols = walls.shape
    floor = np.pad(~walls, ((1, 1 + rows - odd_rows), (1, 1 + cols - odd_cols)))
    leftover = np.zeros_like(floor)
    leftover[1 + odd_rows : -1, 1:-1] = leftover[1:-1, 1 + odd_cols : -1] = True
    order = [divmod(place, cols + 2) for place in dice.shuffled(np.flatnonzero(leftover)).tolist()]
    for tile in order * 2:  # the second pass finds the tiles that the first gave a neighbour
        if sum(floor[way.beside(tile)] for way in Direction) == 1:
            floor[tile] = True
    return ~floor[1:-1, 1:-1]
