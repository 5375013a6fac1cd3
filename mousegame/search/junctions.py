"""The least costs to several targets in a large maze, without a whole search for each target.

A maze is mostly corridors and dead ends. So it is first reduced to its junctions and the corridors between
them, and the dead ends are set aside. Each target then needs only a short search of what is left, and numpy
fills in all the other tiles from that.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Level, Tile
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.corridor_dfs import explore, find_corridors
from mousegame.search.dijkstra import costs_to
from mousegame.search.flat import FlatMaze

_FAR = 2**29  # more than any cost
_LEAST_DEAD_ENDS = 32  # with fewer, setting them aside takes longer than searching them
_TILES_A_JUNCTION = 6  # with fewer, as in an open room, a plain search is quicker


class _Links(NamedTuple):
    """Ways from one junction to the next. Each is listed in both directions."""

    start: Ints
    end: Ints
    cost: Ints  # of the corridor between them and of the junction at the end

    def only(self, wanted: Ints) -> "_Links":
        return _Links(self.start[wanted], self.end[wanted], self.cost[wanted])


class JunctionMap:
    """The targets must be tiles that the mouse can reach."""

    def __init__(self, level: Level, targets: Sequence[Tile]) -> None:
        self._maze = maze = FlatMaze(level)
        self._step_costs = maze.flatten(level.costs()).astype(np.int32)
        self._shapes, self._turns = find_corridors(maze, maze.floor())
        self._shapes[[maze.cell(tile) for tile in targets]] = 0  # a search must be able to start there
        self._dead_ends: list[_Links] = []  # the outermost first
        self._links_from: dict[int, list[tuple[int, int]]] | None = None
        floor = np.count_nonzero(self._step_costs)
        if np.count_nonzero(self._shapes) * 2 < floor:
            return
        links = self._set_dead_ends_aside(self._find_links(), [maze.cell(tile) for tile in targets])
        if len(links.start) * _TILES_A_JUNCTION <= 3 * floor:  # a junction has about three links
            self._links_from = {}
            for start, end, cost in zip(*(column.tolist() for column in links), strict=True):
                self._links_from.setdefault(start, []).append((end, cost))

    def _find_links(self) -> _Links:
        """Depth-first search meets the tiles of a corridor one after another, which tells us their order."""
        maze, costs = self._maze, self._step_costs
        search = explore(maze, maze.floor())
        moves = np.flatnonzero(search.advances)
        cells, came_from = search.trail[moves], search.trail[moves - 1]
        inside = self._shapes[cells] != 0
        self._junctions, self._inner, came_from = cells[~inside], cells[inside], came_from[inside]

        is_first = self._shapes[came_from] == 0
        self._corridor = np.cumsum(is_first) - 1  # of each inner cell
        firsts = np.flatnonzero(is_first)
        lasts = np.append(firsts, len(self._inner))[1:] - 1
        step_out = (
            self._inner[lasts] - came_from[lasts] + np.array(self._turns)[self._shapes[self._inner[lasts]]]
        )
        self._ends = near, far = came_from[firsts], self._inner[lasts] + step_out
        running = np.cumsum(costs[self._inner], dtype=np.int32)
        before = (running - costs[self._inner])[firsts]
        whole = running[lasts] - before
        self._from_near = running - before[self._corridor]
        self._from_far = whole[self._corridor] - self._from_near + costs[self._inner]

        starts, ends, between = [near, far], [far, near], [whole, whole]
        for offset in maze.offsets:  # junctions that touch have no corridor between them
            beside = self._junctions + offset
            touching = beside[(costs[beside] != 0) & (self._shapes[beside] == 0)]
            starts.append(touching - offset)
            ends.append(touching)
            between.append(np.zeros_like(touching))
        end = np.concatenate(ends)
        return _Links(np.concatenate(starts), end, np.concatenate(between) + costs[end])

    def _set_dead_ends_aside(self, links: _Links, targets: list[int]) -> _Links:
        """Taking dead ends away makes new ones, so this goes on until few are left."""
        exits = np.bincount(links.start, minlength=self._maze.size)
        exits[targets] += 2  # so that a target never counts as a dead end
        while np.count_nonzero(into_dead_end := exits[links.end] == 1) >= _LEAST_DEAD_ENDS:
            self._dead_ends.append(dead_ends := links.only(into_dead_end))
            links = links.only(~into_dead_end & (exits[links.start] != 1))
            np.subtract.at(exits, dead_ends.start, 1)
        return links

    def costs_to(self, target: Tile) -> Ints:
        """The same table as `dijkstra.costs_to` gives for this one target."""
        maze = self._maze
        if self._links_from is None:
            return costs_to(maze.level, [target])
        # These costs count the tiles at both ends, so they are the same in either direction.
        costs = np.full(maze.size, _FAR, dtype=np.int32)
        cost_of, first = costs.data, maze.cell(target)
        cost_of[first] = maze.level.cost(target)
        queue = [(cost_of[first], first)]
        while queue:
            cost, here = heappop(queue)
            for end, more in self._links_from.get(here, ()) if cost == cost_of[here] else ():
                if cost + more < cost_of[end]:
                    cost_of[end] = cost + more
                    heappush(queue, (cost + more, end))
        for dead_ends in reversed(self._dead_ends):
            costs[dead_ends.end] = costs[dead_ends.start] + dead_ends.cost
        near, far = (costs[end][self._corridor] for end in self._ends)
        costs[self._inner] = np.minimum(near + self._from_near, far + self._from_far)
        return maze.unflatten(np.where(costs < _FAR, costs - self._step_costs, UNREACHABLE))
