"""Simpler mazes made from a maze, for finding the smallest one that still shows a mistake."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from mousegame.maze.level import Level
from mousegame.maze.tiles import Tile

Cut = tuple[int, int]  # the first row or column to go, and how many


def smaller_levels(level: Level) -> Iterator[Level]:
    """Large cuts first; then a row and a column together, which keeps a square square; then single walls."""
    rows, cols, nothing = _cuts(level.rows), _cuts(level.cols), (0, 0)
    cuts = [*product(rows, [nothing]), *product([nothing], cols)]
    cuts.sort(key=lambda cut: -cut[0][1] * level.cols - cut[1][1] * level.rows)
    corners = product([(0, 1), (level.rows - 1, 1)], [(0, 1), (level.cols - 1, 1)])
    for row_cut, col_cut in [*cuts, *(corners if rows and cols else ())]:
        if smaller := _without(level, row_cut, col_cut):
            yield smaller
    for row, col in np.argwhere(level.walls):
        walls = level.walls.copy()
        walls[row, col] = False
        yield replace(level, walls=walls)


def _cuts(length: int) -> list[Cut]:
    counts = {length >> halvings for halvings in range(1, length.bit_length())}
    return [(start, min(count, length - start)) for count in counts for start in range(0, length, count)]


def _without(level: Level, row_cut: Cut, col_cut: Cut) -> Level | None:
    """A mouse or cheese that is cut away moves to the nearest tile left, unless that puts them together."""
    walls = level.walls
    for axis, (start, count) in enumerate((row_cut, col_cut)):
        walls = np.delete(walls, np.s_[start : start + count], axis)

    def moved(tile: Tile) -> Tile:
        row, col = (
            min(place if place < start else max(start, place - count), side - 1)
            for place, (start, count), side in zip(tile, (row_cut, col_cut), walls.shape, strict=True)
        )
        return row, col

    mouse, cheese = moved(level.mouse), moved(level.cheeses[0])
    if mouse == cheese and level.mouse != level.cheeses[0]:
        return None
    walls[mouse] = walls[cheese] = False
    return Level(walls, mouse, [cheese], level.order, level.origin)
