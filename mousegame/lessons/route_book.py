"""A level's routes by number, found only when they are asked for."""

from collections import deque

from mousegame.maze import Ints, Level
from mousegame.search.all_routes import routes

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
