"""Scatter: an open floor strewn with blocks, like the mazes that textbooks list wall by wall."""

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.maze import Level, Mask
from mousegame.search.bfs import UNREACHABLE, distances

DENSITY = 0.3  # near 0.4 the floor falls apart into islands


def carve(rows: int, cols: int, dice: Dice) -> Mask:
    walls = dice.chances(DENSITY, rows * cols).reshape(rows, cols)
    # A crooked path is swept from corner to corner, so that the mouse is never shut in.
    steps = dice.shuffled(np.repeat([(1, 0), (0, 1)], [rows - 1, cols - 1], axis=0))
    walls[0, 0] = walls[tuple(steps.cumsum(axis=0).T)] = False
    corner = (0, 0)
    cut_off: Mask = distances(Level(walls, corner, (corner,)), [corner]) == UNREACHABLE
    return cut_off
