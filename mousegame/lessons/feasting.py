"""The cheeses that are left while the rival's search goes through a feast."""

from bisect import bisect_right

from mousegame.maze import Mask
from mousegame.search import Search


class Feasting:
    """Which cheeses are left at each moment. A search that stops at its first leaves them all in view."""

    def __init__(self, search: Search) -> None:
        self._level = level = search.level
        cheeses = level.cheeses if level.is_feast and not search.whole else ()
        visits = sorted((int(search.first_visit[search.maze.cell(tile)]), tile) for tile in cheeses)
        self.meals = {moment: tile for moment, tile in visits if moment < search.moves}
        self._eaten, self._left = 0, level.cheese_mask

    def cheeses_left(self, moment: int) -> Mask:
        if (eaten := bisect_right(list(self.meals), moment - 1)) != self._eaten:
            self._eaten, self._left = eaten, self._level.cheese_mask.copy()
            for tile in list(self.meals.values())[:eaten]:
                self._left[tile] = False
        return self._left
