"""How the race would go with the cheese on each tile, found with one search of the whole maze.

Until it finds the cheese the rival walks the same way wherever the cheese is. So the move at which a search
with no cheese first enters a tile is the number of moves it would need if the cheese were there.
"""

from typing import NamedTuple

import numpy as np

from mousegame.generators.corridors import corridors
from mousegame.maze import Ints
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.dfs import explore
from mousegame.search.flat import FlatMaze
from mousegame.search.record import Search


class Ratings(NamedTuple):
    """One entry for each place, in the order that the rival comes to them."""

    cells: Ints
    shortest: Ints
    moves: Ints
    dead_ends: Ints


def rate_tiles(maze: FlatMaze) -> Ratings:
    """Every tile that the mouse can reach, but its own."""
    trail, _ = explore(maze, maze.floor())
    search = Search("dfs", maze, trail, route=maze.tiles([]), visited=len(trail) // 2 + 1)
    moves = np.flatnonzero(search.advances)[1:]
    steps = np.pad(distances(maze.level, [maze.level.mouse]), 1).ravel()
    cells = trail[moves]
    return Ratings(cells, steps[cells].astype(np.int64), moves, np.searchsorted(search.dead_ends, moves))


def rate_nooks(maze: FlatMaze) -> Ratings:
    """The ends of the blind alleys, in a maze with no loops. Quick, as it takes a corridor at a stride."""
    stops, first, ends, lengths = corridors(maze)
    first_of, end_of, length_of = first.tolist(), ends.tolist(), lengths.tolist()
    home = int(np.searchsorted(stops, maze.start))
    steps_to, stride_to = [UNREACHABLE] * len(stops), [0] * len(stops)
    steps_to[home] = 0
    waiting, met = [home], []
    while waiting:
        stop = waiting.pop()
        met.append(stop)
        corridor, last = first_of[stop + 1], first_of[stop]
        while (corridor := corridor - 1) >= last:  # backwards, so that the first way ends up on top
            if steps_to[end := end_of[corridor]] == UNREACHABLE:
                stride_to[end] = length_of[corridor]
                steps_to[end] = steps_to[stop] + length_of[corridor]
                waiting.append(end)
    order = np.array(met[1:])
    shortest, advances = np.array(steps_to)[order], np.array(stride_to)[order].cumsum()
    moves = 2 * advances - shortest  # each advance that is not on the route has been walked back again
    is_nook = np.diff(first)[order] == 1
    return Ratings(stops[order[is_nook]], shortest[is_nook], moves[is_nook], np.arange(is_nook.sum()))
