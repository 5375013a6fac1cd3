"""Corridors: floor with one way in and one way on, where a search has nothing to decide."""

from typing import NamedTuple

import numpy as np

from mousegame.maze import Direction, Ints
from mousegame.search.flat import CLOSED, FLOOR, FlatMaze


class Corridors(NamedTuple):
    """A mouse that came to a corridor's cell by `step` leaves it by `step + turns[shapes[cell]]`."""

    shapes: Ints  # for each cell of a corridor, one bit for each of its two exits; 0 for any other cell
    turns: list[int]  # for each shape, its exits' offsets added up; the step in cancels the way back


def find_corridors(maze: FlatMaze, cells: bytearray) -> Corridors:
    """The mouse's own cell and the cheeses never count as corridor, since a search must stop there."""
    kinds = np.frombuffer(cells, dtype=np.uint8)
    shapes, exits = np.zeros((2, maze.size), dtype=np.uint8)
    for direction, is_open in enumerate(maze.beside(kinds != CLOSED)):
        exits += is_open.view(np.uint8)
        shapes += is_open.view(np.uint8) * np.uint8(1 << direction)
    shapes *= (exits == 2) & (kinds == FLOOR)
    shapes[maze.start] = 0
    turns = [sum(maze.offsets[way] for way in Direction if shape >> way & 1) for shape in range(16)]
    return Corridors(shapes, turns)
