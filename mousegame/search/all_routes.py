"""Every route, one at a time, in the order that the classic program finds them."""

from collections.abc import Iterator

from mousegame.maze import Ints, Level
from mousegame.search.flat import CHEESE, CLOSED, FLOOR, FlatMaze

POCKET = 3  # searched in vain: no cheese can be reached from it while the stack stands


def routes(level: Level) -> Iterator[Ints]:
    """Yield each route as an n×2 array.

    The classic program unmarks every tile on the way back, and so searches one hopeless pocket in
    exponentially many ways. Here a pocket stays shut until a neighbour that did lead to cheese is
    popped (the blocking rule of Johnson's circuit algorithm), which keeps each wait linear.
    """
    maze = FlatMaze(level)
    cells, offsets = maze.cells(), maze.ordered_offsets
    if cells[maze.start] == CHEESE:
        yield maze.tiles([maze.start])
        return
    stack, next_try = [maze.start], [0]
    cells[maze.start] = CLOSED
    fruitful = 0  # this many entries, from the bottom, have led to cheese
    while stack:
        if next_try[-1] < 4:
            ahead = stack[-1] + offsets[next_try[-1]]
            next_try[-1] += 1
            if cells[ahead] == CHEESE:
                fruitful = len(stack)
                yield maze.tiles([*stack, ahead])
            elif cells[ahead] == FLOOR:
                cells[ahead] = CLOSED
                stack.append(ahead)
                next_try.append(0)
            continue
        here = stack.pop()
        next_try.pop()
        cells[here] = POCKET
        if fruitful > len(stack):
            fruitful = len(stack)
            _reopen(cells, here, offsets)


def _reopen(cells: bytearray, start: int, offsets: list[int]) -> None:
    waiting = [start]
    cells[start] = FLOOR
    while waiting:
        here = waiting.pop()
        for offset in offsets:
            if cells[here + offset] == POCKET:
                cells[here + offset] = FLOOR
                waiting.append(here + offset)
