"""What makes a level a good race, and where to put the cheese for one.

Until it finds the cheese, the rival walks the same way wherever the cheese is. So one search with no cheese
rates every tile: the move at which it first enters a tile is what a cheese there would cost it.
That is untrue of a rival that smells the cheese, so for one of those a few tiles are tried, one by one.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Level, Mask
from mousegame.search.bfs import distances
from mousegame.search.corridor_dfs import explore
from mousegame.search.dijkstra import costs_from
from mousegame.search.flat import FlatMaze


class Ratings(NamedTuple):
    """One entry for each place, in the order that the rival comes to them. Mud counts three times.

    The numbers have 32 bits, which is quicker than 64 and holds 350 times the longest route.
    """

    cells: Ints
    shortest: Ints
    moves: Ints
    dead_ends: Ints


def rate_tiles(maze: FlatMaze) -> Ratings:
    """Every tile that the mouse can reach, but its own."""
    search = explore(maze, maze.floor(), rival=maze.level.rivals[0])
    entered = np.flatnonzero(search.advances).astype(np.int32)
    moves, cells = entered[1:], search.trail.take(entered[1:])
    turned_back = np.diff(entered) > 1  # a gap between two advances means a dead end
    shortest: Ints
    if maze.level.has_mud:
        walked = maze.flatten(maze.level.costs()).take(search.trail[1:]).cumsum(dtype=np.int32)
        moves, shortest = walked[moves - 1], maze.flatten(costs_from(maze.level, [maze.level.mouse]))[cells]
    elif _is_one_tree(~maze.level.walls, search.visited):
        # The stack is then the only route, and each advance that is not on it has been walked back again.
        shortest = 2 * np.arange(1, len(entered), dtype=np.int32) - moves
    else:
        shortest = maze.flatten(distances(maze.level, [maze.level.mouse]))[cells]
    return Ratings(cells, shortest, moves, turned_back.cumsum(dtype=np.int32))


def _is_one_tree(floor: Mask, reached: int) -> bool:
    """Tiles that are joined with no loop have one link fewer than there are tiles."""
    links = np.count_nonzero(floor[1:] & floor[:-1]) + np.count_nonzero(floor[:, 1:] & floor[:, :-1])
    return bool(links == reached - 1)


_TRIED, _TILES_TO_TRY = (4, 48), 4_000_000  # the places to try, at least and at most; fewer in a large maze
LEAST_DEAD_ENDS = 3
WANDER = (1.5, 3.5)  # the rival's walk is between these multiples of the shortest route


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
    if any(card.step == "nearer" for card in level.rivals[0].advances):
        places = _tried_one_by_one(maze, places)
    faults = _faults(places)
    best = np.argmax(np.where(faults == faults.min(), places.shortest, 0))
    return replace(level, cheeses=(maze.tile(places.cells[best]),))


def _tried_one_by_one(maze: FlatMaze, places: Ratings) -> Ratings:
    """Some of the places that are not close by, rated by a search for a cheese on each."""
    far = np.lexsort((places.cells, -places.shortest))[: len(places.cells) * 3 // 4 + 1]
    count = min(max(_TILES_TO_TRY // maze.level.walls.size, _TRIED[0]), _TRIED[1])
    tried = far[:: len(far) // count + 1]
    mazes = (FlatMaze(replace(maze.level, cheeses=(maze.tile(cell),))) for cell in places.cells[tried])
    searches = (explore(one, one.cells(), rival=maze.level.rivals[0]) for one in mazes)
    moves, dead_ends = np.array([(search.moves, len(search.dead_ends)) for search in searches]).T
    return Ratings(places.cells[tried], places.shortest[tried], moves, dead_ends)


def _faults(places: Ratings) -> Ints:
    """How far each place is from a good race: 0 if it is one.

    Each missing dead end adds 100. So does a walk that is too short or too long by one shortest route.
    """
    _, shortest, moves, dead_ends = places
    least, most = (round(100 * bound) for bound in WANDER)
    astray = np.maximum(least * shortest - 100 * moves, 100 * moves - most * shortest).clip(min=0)
    rounded_up = -(-astray // shortest)
    faults: Ints = rounded_up + 100 * (LEAST_DEAD_ENDS - dead_ends).clip(min=0)
    return faults
