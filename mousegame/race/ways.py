"""The quickest way to some targets, from every tile."""

from collections.abc import Iterable, Iterator

import numpy as np

from mousegame.maze import Level, Tile
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.flat import FlatMaze
from mousegame.search.least_costs import costs_to


class Ways:
    def __init__(self, level: Level, targets: Iterable[Tile]) -> None:
        self._maze = FlatMaze(level)
        self._cost_left = np.pad(costs_to(level, targets), 1, constant_values=UNREACHABLE).ravel()
        self.costs = self._maze.unflatten(self._cost_left)

    def cells_from(self, tile: Tile) -> Iterator[int]:
        """The cells of a quickest route, this tile's first; none if there is no route."""
        here, cost_left = self._maze.cell(tile), self._cost_left.data
        if cost_left[here] == UNREACHABLE:
            return
        step_costs, offsets = self._maze.step_costs(), self._maze.offsets
        ahead = offsets[0]
        yield here
        while left := cost_left[here]:
            for offset in (ahead, *offsets):  # straight on if that will do: turns cost a player time
                if cost_left[here + offset] + step_costs[here + offset] == left:
                    here, ahead = here + offset, offset
                    break
            yield here
