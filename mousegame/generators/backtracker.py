"""The rival's own search, turned to digging: long winding passages with few forks."""

from itertools import permutations

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.generators.lattice import Lattice
from mousegame.maze import Mask
from mousegame.search.flat import as_ints, packed


def carve(rows: int, cols: int, dice: Dice) -> Mask:
    lattice = Lattice(rows, cols)
    uncarved = list(lattice.uncarved())
    # Each spot is dealt its order of directions beforehand, which keeps chance out of the loop.
    orders = list(permutations(lattice.offsets))
    order_of = dice.below(len(orders), lattice.size).astype(np.uint8).tobytes()
    came_from = packed(0) * lattice.size  # the stack, as a chain of spots that ends in 0
    here = lattice.random_spot(dice)
    uncarved[here] = False
    while True:
        first, second, third, fourth = orders[order_of[here]]
        if (
            uncarved[ahead := here + first]
            or uncarved[ahead := here + second]
            or uncarved[ahead := here + third]
            or uncarved[ahead := here + fourth]
        ):
            uncarved[ahead] = False
            came_from[ahead] = here
            here = ahead
        elif not (here := came_from[here]):
            return lattice.walls(np.arange(lattice.size, dtype=np.int32), as_ints(came_from))
