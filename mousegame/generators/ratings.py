"""How the race would go with the cheese on each tile, found with one search of the whole maze.

Until it finds the cheese the rival walks the same way wherever the cheese is. So the move at which a search
with no cheese first enters a tile is the number of moves it would need if the cheese were there.
"""

from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints
from mousegame.search.bfs import distances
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
    stops, ends, lengths = _corridors(maze)
    end_of, length_of = ends.tolist(), lengths.tolist()
    nooks, shortest, advances = [], [], []
    walked = 0
    waiting = [(int(np.searchsorted(stops, maze.start)), -1, 0, 0)]
    while waiting:
        stop, behind, steps, length = waiting.pop()
        walked += length
        pile = len(waiting)
        for way in range(4 * stop + 3, 4 * stop - 1, -1):  # backwards, so that the first is on top
            if (length := length_of[way]) and end_of[way] != behind:
                waiting.append((end_of[way], stop, steps + length, length))
        if len(waiting) == pile:
            nooks.append(stop)
            shortest.append(steps)
            advances.append(walked)
    # Each advance that is not part of the route has been walked back again.
    moves = 2 * np.array(advances) - shortest
    return Ratings(stops[nooks], np.array(shortest), moves, dead_ends=np.arange(len(nooks)))


def _corridors(maze: FlatMaze) -> tuple[Ints, Ints, Ints]:
    """The stops (forks, nooks and the start), and four entries a stop: the stop each way leads to, how far.

    A way that is a wall has length 0. All the corridors are walked together, a step at a time.
    """
    floor = np.frombuffer(maze.floor(), dtype=np.int8)
    beside = {offset: np.roll(floor, -offset) for offset in maze.offsets}
    is_stop = (sum(beside.values()) != 2) & floor.view(bool)
    is_stop[maze.start] = True
    # A corridor tile has two exits. Their sum, less the one that leads back, is the one that leads on.
    exits = np.add.reduce([is_open * np.int16(offset) for offset, is_open in beside.items()], dtype=np.int16)
    stops = np.flatnonzero(is_stop)
    first_steps = (stops[:, None] + maze.ordered_offsets).ravel()
    ends, lengths = np.zeros((2, len(first_steps)), dtype=np.int64)
    ways = np.flatnonzero(floor[first_steps])
    here = first_steps[ways]
    step, length = here - stops[ways // 4], 1
    while len(ways):
        ends[ways], lengths[ways] = here, length
        going_on = np.flatnonzero(~is_stop[here])
        ways, here, step = ways[going_on], here[going_on], step[going_on]
        step += exits[here]
        here += step
        length += 1
    number = np.zeros(maze.size, dtype=np.int32)
    number[stops] = np.arange(len(stops))
    return stops, number[ends], lengths
