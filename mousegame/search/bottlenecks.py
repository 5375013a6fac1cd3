"""Bottlenecks: tiles that every way from the mouse to a cheese must cross. A crate on one seals the level."""

from mousegame.progress import Progress, no_progress
from mousegame.search.flat import CHEESE, CLOSED, FLOOR
from mousegame.search.record import Search

_ON_ROUTE = 3  # a kind of cell, beside FLOOR, CHEESE and CLOSED


def find_bottlenecks(search: Search, progress: Progress = no_progress) -> bytearray:
    """Return 1 for each cell that is a bottleneck, and 0 for the others.

    Flood the floor from each tile of one route in turn, never crossing that route. If the flood from
    before a tile has touched the route after it, there is a way round that tile. If not, it is a bottleneck.
    """
    maze = search.maze
    route = ((search.route[:, 0] + 1) * maze.width + search.route[:, 1] + 1).data
    cells, bottlenecks = maze.cells(), bytearray(maze.size)
    for cell in route[:-1]:
        cells[cell] = _ON_ROUTE
    touched = flooded = 0  # how many tiles of the route ahead the flood has touched
    for cell in route[:-1]:
        touched -= cells[cell] == CLOSED
        bottlenecks[cell] = not touched
        cells[cell] = CLOSED
        edge = [cell]
        while edge:
            here = edge.pop()
            for offset in maze.offsets:
                kind, cells[here + offset] = cells[here + offset], CLOSED
                if kind == FLOOR:
                    edge.append(here + offset)
                elif kind == CHEESE:
                    return bottlenecks
                touched += kind == _ON_ROUTE
            flooded += 1
            if not flooded % 1024:
                progress(None)
    return bottlenecks
