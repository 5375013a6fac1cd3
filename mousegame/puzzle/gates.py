"""Gates: tiles that every way from the mouse to a cheese must cross. A crate on one seals the level."""

from mousegame.progress import Progress, no_progress
from mousegame.search import Search
from mousegame.search.flat import CHEESE, CLOSED, FLOOR

_ON_ROUTE = 3  # one more kind of cell


def find_gates(search: Search, progress: Progress = no_progress) -> bytearray:
    """1 for each cell that is a gate. `progress` is called now and then.

    Flood the floor from each tile of one route in turn, never crossing that route. A tile is a gate unless
    the flood from before it has already touched the route beyond it.
    """
    maze = search.maze
    route = ((search.route[:, 0] + 1) * maze.width + search.route[:, 1] + 1).data
    cells, gates = maze.cells(), bytearray(maze.size)
    for cell in route[:-1]:
        cells[cell] = _ON_ROUTE
    touched = flooded = 0  # how many tiles of the route ahead the flood has touched
    for cell in route[:-1]:
        touched -= cells[cell] == CLOSED
        gates[cell] = not touched
        cells[cell] = CLOSED
        edge = [cell]
        while edge:
            here = edge.pop()
            for offset in maze.offsets:
                kind, cells[here + offset] = cells[here + offset], CLOSED
                if kind == FLOOR:
                    edge.append(here + offset)
                elif kind == CHEESE:
                    return gates
                touched += kind == _ON_ROUTE
            flooded += 1
            if not flooded % 1024:
                progress(None)
    return gates
