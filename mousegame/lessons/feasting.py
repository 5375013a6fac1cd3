"""The rival's search in a feast, which goes on past each cheese."""

from bisect import bisect_right

from mousegame.maze import Level, Mask
from mousegame.search import Search
from mousegame.search.dfs import depth_first


def rival_search(level: Level) -> Search:
    """As the rival runs it. In a feast, its route is the stack at the last cheese."""
    return depth_first(level, to_last_cheese=level.is_feast)


class Feasting:
    """Which cheeses are left at each moment. A search that stops at its first leaves them all in view."""

    def __init__(self, search: Search) -> None:
        self._level = level = search.level
        cheeses = level.cheeses if level.is_feast else ()
        visits = sorted((int(search.first_visit[search.maze.cell(tile)]), tile) for tile in cheeses)
        self.meals = {moment: tile for moment, tile in visits if moment < search.moves}
        self._eaten, self._left = 0, level.cheese_mask

    def cheeses_left(self, moment: int) -> Mask:
        if (eaten := bisect_right(list(self.meals), moment - 1)) != self._eaten:
            self._eaten, self._left = eaten, self._level.cheese_mask.copy()
            for tile in list(self.meals.values())[:eaten]:
                self._left[tile] = False
        return self._left
