"""Every route, one at a time, in the order that the classic program finds them."""

from collections import deque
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


MOST_TILES = 2_000_000  # in the routes that are remembered


class RouteBook:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._count: int | None = None  # known once the last route has been passed
        self._coming, self._found, self._tiles = routes(level), 0, 0
        self._recent: deque[Ints] = deque()

    def has(self, number: int) -> bool:
        """Whether there may be such a route, counting from 0."""
        return number >= 0 and (self._count is None or number < self._count)

    def page(self, number: int) -> Ints | None:
        if number < self._found - len(self._recent):
            self._coming, self._found, self._tiles = routes(self.level), 0, 0  # forgotten: start again
            self._recent.clear()
        while self._found <= number + 1 and self._read_one():  # one ahead, to know the last when we see it
            pass
        return self._recent[number - self._found] if number < self._found else None

    def _read_one(self) -> bool:
        route = next(self._coming, None)
        if route is None:
            self._count = self._found
            return False
        self._recent.append(route)
        self._found, self._tiles = self._found + 1, self._tiles + len(route)
        while self._tiles > MOST_TILES and len(self._recent) > 2:
            self._tiles -= len(self._recent.popleft())
        return True
