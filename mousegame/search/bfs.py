"""Breadth-first search: take the tile that has waited longest, and so find a shortest route."""

from collections.abc import Iterable

import numpy as np

from mousegame.maze import Ints, Level, Tile
from mousegame.search.flat import CLOSED, FlatMaze, as_ints, packed
from mousegame.search.record import QueueLog, Search, queued

UNREACHABLE = -1


def breadth_first(level: Level) -> Search:
    maze = FlatMaze(level)
    cells, cheeses = maze.floor(), {maze.cell(cheese) for cheese in level.cheeses}
    queue, joined = packed(maze.start), packed(0)
    cells[maze.start] = CLOSED
    for taken, here in enumerate(queue, start=1):  # the loop reads the front while the back grows
        if here in cheeses:
            break
        for offset in maze.ordered_offsets:
            if cells[here + offset]:
                cells[here + offset] = CLOSED
                queue.append(here + offset)
                joined.append(taken)
    log = QueueLog(as_ints(queue), as_ints(joined), rank=np.arange(len(queue)))
    return queued("bfs", maze, log.cells[:taken], log)


def distances(level: Level, sources: Iterable[Tile]) -> Ints:
    """For each tile, the steps to the nearest source, or UNREACHABLE."""
    maze = FlatMaze(level)
    cells = maze.floor()
    result = np.full(maze.size, UNREACHABLE, dtype=np.int32)
    steps_to, offsets = result.data, maze.offsets
    ring, steps = [maze.cell(tile) for tile in sources], 0
    for cell in ring:
        cells[cell] = CLOSED
    while ring:
        outer = []
        for here in ring:
            steps_to[here] = steps
            for offset in offsets:
                if cells[near := here + offset]:
                    cells[near] = CLOSED
                    outer.append(near)
        ring, steps = outer, steps + 1
    return maze.unflatten(result)
