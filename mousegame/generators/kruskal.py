"""Kruskal's way: try the doors in random order, and open each that joins two separate parts."""

from array import array

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.generators.lattice import Lattice
from mousegame.maze import Mask


def carve(rows: int, cols: int, dice: Dice) -> Mask:
    lattice = Lattice(rows, cols)
    inside, spots = np.asarray(lattice.uncarved(), dtype=bool), lattice.spots()
    pairs = np.concatenate([np.column_stack([spots, spots + offset]) for offset in (1, lattice.width)])
    near, far = dice.shuffled(pairs[inside[pairs[:, 1]]]).T
    leader = array("i", range(lattice.size))  # following the leaders ends at the spot that names the part

    def part_of(spot: int) -> int:
        while (above := leader[spot]) != spot:
            leader[spot] = leader[above]  # shorten the chain for next time
            spot = above
        return spot

    opened = np.zeros(len(near), dtype=bool)
    for door, (one, other) in enumerate(zip(map(part_of, near.data), map(part_of, far.data), strict=True)):
        if one != other:
            leader[one] = other
            opened[door] = True
    return lattice.walls(near[opened], far[opened])
