"""A level as an mms mouse sees it: cells with thin walls between, crossed in half steps."""

from itertools import product

import numpy as np

from mousegame.maze import Level, Tile

Cell = tuple[int, int]  # (row, col) from the top left, like a tile
Spot = tuple[int, int]  # in half cells: odd-odd is the middle of a cell, even-even a post, the rest an edge


def is_lattice(level: Level) -> bool:
    """Whether the level is a drawing of thin walls, in which every other row and column holds the cells."""
    floor = level.costs().astype(bool)
    if level.rows % 2 == 0 or level.cols % 2 == 0 or floor[[0, -1]].any() or floor[:, [0, -1]].any():
        return False
    enclosed = floor[1:-2:2, 2:-1:2] & floor[3::2, 2:-1:2] & floor[2:-1:2, 1:-2:2] & floor[2:-1:2, 3::2]
    return bool(
        floor[1::2, 1::2].all()
        and (enclosed | ~floor[2:-1:2, 2:-1:2]).all()
        and (np.array([level.mouse, *level.cheeses]) % 2).all()
    )


def usual_ends(level: Level) -> tuple[Tile, list[Tile]]:
    """mms's start and goal on a lattice: the bottom left cell, and the one to four middle ones."""
    rows, cols = (
        {2 * ((cells - 1) // 2) + 1, 2 * (cells // 2) + 1} for cells in (level.rows // 2, level.cols // 2)
    )
    return (level.rows - 2, 1), sorted(product(rows, cols))


class Cells:
    def __init__(self, level: Level) -> None:
        self._level = level
        self.size = 2 if is_lattice(level) else 1  # in tiles
        self.shape = level.rows // self.size, level.cols // self.size
        self.start: Spot = level.mouse[0] // self.size * 2 + 1, level.mouse[1] // self.size * 2 + 1

    def at_xy(self, x: int, y: int) -> Cell | None:
        """mms counts from the bottom left."""
        rows, cols = self.shape
        return (rows - 1 - y, x) if 0 <= x < cols and 0 <= y < rows else None

    def is_open(self, spot: Spot) -> bool:
        row, col = spot
        if row % 2 == col % 2 == 0:
            return False  # a post, even where the drawing leaves it out
        if self.size == 2:
            return self._level.is_open(spot)
        sides = ((row - 1) // 2, (col - 1) // 2), (row // 2, col // 2)
        return self._level.is_open(sides[0]) and self._level.is_open(sides[1])

    def tile_at(self, spot: Spot) -> Tile | None:
        """None on the edge between two tiles."""
        row, col = spot
        if self.size == 2:
            return spot
        return (row // 2, col // 2) if row % 2 and col % 2 else None

    def tile_in_the_way(self, spot: Spot, blocked: Spot) -> Tile:
        """The tile to mark when the mouse cannot take the half step from one to the other."""
        if self.size == 2:
            return blocked
        # An even number is a line between tiles, so go on by another half step, across it.
        row, col = (far if far % 2 else 2 * far - near for near, far in zip(spot, blocked, strict=True))
        return row // 2, col // 2
