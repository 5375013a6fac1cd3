"""What makes a level a good race, and where to put the cheese for one."""

from dataclasses import replace

import numpy as np

from mousegame.generators.ratings import Ratings, rate_tiles
from mousegame.maze import Ints, Level
from mousegame.search.flat import FlatMaze

LEAST_DEAD_ENDS = 3
WANDER = (1.5, 3.5)  # the least and the most that the rival walks, in shortest routes


def is_good_race(shortest: int | None, moves: int, dead_ends: int) -> bool:
    """`shortest` is None where there is no route; `moves` and `dead_ends` are the rival's."""
    if not shortest:
        return False
    return dead_ends >= LEAST_DEAD_ENDS and WANDER[0] * shortest <= moves <= WANDER[1] * shortest


def place_cheese(level: Level, longest: int | None = None) -> Level:
    """The level with one cheese: at the end of the longest route that is a good race, or the nearest to one.

    Routes over `longest` are left out.
    """
    maze = FlatMaze(level)
    places = rate_tiles(maze)
    if longest is not None:
        places = Ratings(*(column[places.shortest <= longest] for column in places))
    faults = _faults(places)
    best = np.argmax(np.where(faults == faults.min(), places.shortest, 0))
    return replace(level, cheeses=(maze.tile(places.cells[best]),))


def _faults(places: Ratings) -> Ints:
    """0 for a good race. A missing dead end counts 100, as does wandering a route too little or much."""
    _, shortest, moves, dead_ends = places
    least, most = (round(100 * bound) for bound in WANDER)
    astray = np.maximum(least * shortest - 100 * moves, 100 * moves - most * shortest).clip(min=0)
    rounded_up = -(-astray // shortest)
    faults: Ints = rounded_up + 100 * (LEAST_DEAD_ENDS - dead_ends).clip(min=0)
    return faults
