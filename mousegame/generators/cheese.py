"""Where to put the cheese."""

from dataclasses import replace

import numpy as np

from mousegame.generators.fairness import LEAST_DEAD_ENDS, WANDER
from mousegame.generators.ratings import Ratings, rate_tiles
from mousegame.maze import Ints, Level
from mousegame.search.flat import FlatMaze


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
