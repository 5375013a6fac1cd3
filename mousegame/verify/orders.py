"""Which direction orders make depth-first search find a given route, without running all 24.

At each tile the search's route takes the first direction from which cheese can still be reached. So
every such direction that a route passes by must come later in the order than the one it takes.
"""

import numpy as np

from mousegame.maze import ORDERS, Direction, Ints, Level
from mousegame.search.flat import CLOSED, FlatMaze


def orders_that_find(level: Level, route: Ints) -> list[str]:
    maze = FlatMaze(level)
    path = (route[:, 0] + 1) * maze.width + route[:, 1] + 1
    open_until = _open_until(maze, path)
    places, steps = np.arange(len(path) - 1), np.diff(path)
    orders = ORDERS
    for other in Direction:
        leads_to_cheese = open_until[path[:-1] + maze.offsets[other]] > places
        for offset in np.unique(steps[leads_to_cheese]).tolist():
            taken = Direction(maze.offsets.index(offset))
            orders = [order for order in orders if order.index(taken.letter) <= order.index(other.letter)]
    return orders


def _open_until(maze: FlatMaze, path: Ints) -> Ints:
    """For each cell, how many of the path's first tiles can become walls while it still leads to cheese."""
    cells = maze.floor()
    np.frombuffer(cells, dtype=np.uint8)[path] = CLOSED
    result = np.zeros(maze.size, dtype=np.int32)
    counts, offsets = result.data, maze.offsets
    waiting = [maze.cell(cheese) for cheese in maze.level.cheeses]
    for shut in range(len(path) - 1, 0, -1):  # open the path again from its end, flooding as it opens
        waiting.append(path.data[shut])
        while waiting:
            here = waiting.pop()
            counts[here], cells[here] = shut, CLOSED
            for offset in offsets:
                if cells[near := here + offset]:
                    cells[near] = CLOSED
                    waiting.append(near)
    return result
