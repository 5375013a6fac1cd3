"""Prim's way: grow the maze at a random place on its edge. Direct routes, and many short dead ends."""

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.generators.lattice import Lattice
from mousegame.maze import Mask


def carve(rows: int, cols: int, dice: Dice) -> Mask:
    lattice = Lattice(rows, cols)
    uncarved, rolls = lattice.uncarved(), dice.endless_rolls()
    joined_to = np.zeros(lattice.size, dtype=np.int32)
    doors = [(0, lattice.random_spot(dice))]  # each leads from the maze so far to a spot outside it
    while doors:
        chosen = next(rolls) % len(doors)
        doors[chosen], doors[-1] = doors[-1], doors[chosen]  # the end of a list is the cheap place to pop
        behind, here = doors.pop()
        if uncarved[here]:
            uncarved[here] = False
            joined_to[here] = behind
            doors += [(here, here + offset) for offset in lattice.offsets if uncarved[here + offset]]
    return lattice.walls(np.arange(lattice.size), joined_to)
