"""How the race would go with the cheese on each tile, found with one search of the whole maze.

Until it finds the cheese the rival walks the same way wherever the cheese is. So the move at which a search
with no cheese first enters a tile is the number of moves it would need if the cheese were there.
"""

from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Mask
from mousegame.search.bfs import distances
from mousegame.search.corridor_dfs import explore
from mousegame.search.flat import FlatMaze
from mousegame.search.least_costs import costs_from


class Ratings(NamedTuple):
    """One entry for each place, in the order that the rival comes to them. Mud counts three times.

    32 bits are quicker than 64, and hold 350 times the longest route.
    """

    cells: Ints
    shortest: Ints
    moves: Ints
    dead_ends: Ints


def rate_tiles(maze: FlatMaze) -> Ratings:
    """Every tile that the mouse can reach, but its own."""
    search = explore(maze, maze.floor())
    entered = np.flatnonzero(search.advances).astype(np.int32)
    moves, cells = entered[1:], search.trail.take(entered[1:])
    turned_back = np.diff(entered) > 1  # since the advance before, which met a dead end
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
