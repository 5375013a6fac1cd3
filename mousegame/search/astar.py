"""A*: take the tile whose steps so far, plus a hopeful guess at the rest, are fewest."""

from array import array
from heapq import heappop, heappush

import numpy as np

from mousegame.maze import MAX_SIDE, Ints, Level
from mousegame.search.flat import CHEESE, CLOSED, FlatMaze, as_ints, packed
from mousegame.search.record import NEVER, QueueLog, Search, queued

_FAR = 2 * MAX_SIDE  # more than any guess


def a_star(level: Level) -> Search:
    maze = FlatMaze(level)
    cells = maze.cells()
    guess = maze.flatten(steps_without_walls(level)).data
    parents = np.zeros(maze.size, dtype=np.int32)
    parent, steps = parents.data, packed(NEVER) * maze.size
    steps[maze.start] = 0
    taken = packed()
    entries, joined, ranks = packed(maze.start), packed(0), array("q", [0])
    heap = [(0, 0)]  # (rank, entry number)
    while heap:
        here = entries[heappop(heap)[1]]
        if cells[here] == CLOSED:
            continue  # a shorter way here has been taken already
        taken.append(here)
        if cells[here] == CHEESE:
            break
        cells[here] = CLOSED
        for offset in maze.ordered_offsets:
            if cells[near := here + offset] and steps[here] + 1 < steps[near]:
                steps[near], parent[near] = steps[here] + 1, here
                rank = (steps[near] + guess[near]) * _FAR + guess[near]  # ties go to the nearer tile
                heappush(heap, (rank, len(entries)))
                entries.append(near)
                joined.append(len(taken))
                ranks.append(rank)
    log = QueueLog(as_ints(entries), as_ints(joined), np.asarray(ranks))
    return queued("astar", maze, as_ints(taken), parents, log)


def steps_without_walls(level: Level) -> Ints:
    """The Manhattan distance from each tile to the nearest cheese, however many there are."""
    steps = np.where(level.cheese_mask, 0, _FAR).astype(np.int32)
    for _ in range(4):  # sweep along the rows, then give the table a quarter turn
        along = np.arange(steps.shape[1], dtype=np.int32)
        steps = np.rot90(np.minimum.accumulate(steps - along, axis=1) + along)
    return steps
