"""The rival's half of an ambush's proof: when it meets each tile, and what one more drop would cost it."""

from collections.abc import Collection

import numpy as np

from mousegame.maze import Ints, Mask, Rival, Thing
from mousegame.maze.level import MUD_COST
from mousegame.race.ambush_runs import NEVER
from mousegame.race.work import WORK_BETWEEN_REPORTS, Work
from mousegame.search.bottlenecks import find_bottlenecks
from mousegame.search.corridor_dfs import find_corridors
from mousegame.search.flat import CHEESE, CLOSED, FLOOR, as_ints, packed
from mousegame.search.record import Search
from mousegame.search.resumable_dfs import Resumable


class SharedMaze:
    """What all the walks in one maze share. `plain` is any rival's search with no new drop."""

    def __init__(self, plain: Search, work: Work) -> None:
        self.maze = maze = plain.maze
        self.work, self.carries_crates = work, maze.level.carried is Thing.CRATE
        self.cells, self.step_costs = maze.cells(), maze.step_costs()
        self.cells[maze.start] = CLOSED
        self.costs = np.frombuffer(self.step_costs, dtype=np.uint8)
        self.beside = np.add.outer(maze.offsets, np.arange(maze.size, dtype=np.int32)) % maze.size
        self.near_mud = np.any([self.costs == MUD_COST, *maze.beside(self.costs == MUD_COST)], axis=0)
        found = find_bottlenecks(plain, lambda fraction: work.add(WORK_BETWEEN_REPORTS))
        bottlenecks = np.frombuffer(found, dtype=np.bool_)
        # A gate is a corridor that every route crosses. Past it, the walk is the same whatever came before.
        self.gates = np.flatnonzero(bottlenecks & (find_corridors(maze, maze.cells()).shapes != 0))
        self.has_room = (np.frombuffer(self.cells, dtype=np.uint8) == FLOOR) & ~(
            bottlenecks & self.carries_crates
        )
        self.has_room[[maze.cell(tile) for tile in maze.level.lures]] = False

    def search_of(self, rival: Rival) -> Resumable:
        return Resumable(
            self.maze, rival, bytes(self.step_costs), lambda: self.work.add(WORK_BETWEEN_REPORTS)
        )


class Outlook:
    """One rival's whole walk with some things dropped. If they are crumbs, `search` must know of them."""

    def __init__(self, shared: SharedMaze, search: Resumable, dropped: Collection[int]) -> None:
        self._shared, self._search, maze = shared, search, shared.maze
        cells, trail = shared.cells[:], packed(maze.start)
        for cell in dropped if shared.carries_crates else ():
            cells[cell] = CLOSED
        self._unmarked = np.array(cells, dtype=np.uint8)
        self._unmarked[shared.gates] = CHEESE
        search.step_to = self._step_to = [0] * maze.size
        self.found, self.cost = search.go_on(cells, maze.start, trail)
        shared.work.add(len(trail) + 400)

        self._trail = walk = as_ints(trail)
        self._so_far = np.append(0, shared.costs[walk[1:]].cumsum(dtype=np.int64))  # the cost after each move
        self._marked_in = np.full(maze.size, NEVER, dtype=np.int32)
        np.minimum.at(self._marked_in, walk, np.arange(len(walk), dtype=np.int32))
        # For each cell, the moves after which the rival would meet a thing there, as in Walk.last_chance.
        if shared.carries_crates:
            self._meets = np.where(self._marked_in < NEVER, self._marked_in - 1, NEVER)
        else:
            self._meets = self._marked_in[shared.beside].min(axis=0)
        self._met = np.flatnonzero((self._meets < len(walk) - 1) & shared.has_room)

    def cost_at_meeting(self) -> Ints:
        """For each cell, what the walk has cost when the rival would meet a thing there; or NEVER."""
        costs = np.full(len(self._meets), NEVER)
        costs[self._met] = self._so_far[self._meets[self._met]]
        return costs

    def could_be_delayed(self) -> Mask:
        """For each cell, whether a thing there could make the walk cost more.

        The rival walks all of a dead end anyway, so nothing in there delays it, unless it then has to wade
        more often. Nor does a crumb where it was going.
        """
        walk, met, moves = self._trail, self._met, self._meets[self._met]
        last_visit = np.zeros(len(self._meets), dtype=np.int64)
        np.maximum.at(last_visit, walk, np.arange(len(walk)))
        finds = np.append(0, self._shared.near_mud[walk].cumsum())  # how often it has been near mud
        changed = met if self._shared.carries_crates else walk[moves]  # the branch that would change
        first, last = self._marked_in[changed], last_visit[changed]
        goes_on = np.minimum(last + 1, len(walk) - 1)
        is_on_route = self._marked_in[walk[goes_on]] == goes_on
        delays = np.zeros(len(self._meets), dtype=np.bool_)
        delays[met] = is_on_route | (finds[last + 1] > finds[first])
        return delays & ~self.goes_anyway()

    def goes_anyway(self) -> Mask:
        """For each cell, whether a crumb there would only lure the rival where it was going."""
        idle = np.zeros(len(self._meets), dtype=np.bool_)
        if not self._shared.carries_crates:
            idle[self._met] = self._trail[self._meets[self._met] + 1] == self._met
        return idle

    def cost_with(self, cell: int) -> int | None:
        """What the whole walk would cost with one more thing. None if there would be no route."""
        move, search = int(self._meets[cell]), self._search
        if move >= len(self._trail) - 1:
            return self.cost
        cells = bytearray((self._unmarked * (self._marked_in > move)).data)
        search.step_to = self._step_to[:]
        if self._shared.carries_crates:
            cells[cell] = CLOSED
            goal, cost = search.go_on(cells, int(self._trail[move]))
        else:
            search.toggle_crumb(cell)
            goal, cost = search.go_on(cells, int(self._trail[move]))
            search.toggle_crumb(cell)
        self._shared.work.add(cost + 30 + len(cells) // 50)
        if not goal:
            return None
        is_gate = self._shared.cells[goal] != CHEESE
        rest = self.cost - self._so_far[self._marked_in[goal]] if is_gate else 0
        return int(self._so_far[move] + cost + rest)
