"""The player's half of an ambush's proof: is there a run that makes every drop by its deadline?

Times are counted in steps of the player: 1 for a floor tile and 3 for mud.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Mask, Thing
from mousegame.race.work import Work
from mousegame.search.flat import CLOSED, FlatMaze, as_ints, packed

NEVER = 2**30  # later than any time

Times = dict[int, int]  # a time for each of a few cells


class DropRun(NamedTuple):
    """A way for the player to drop some things and reach a cheese."""

    steps: int
    route: list[int]
    drops: list[tuple[int, int]]  # each cell, and the time at which its thing lands


class PlayerRuns:
    """A quick guess that rules out most sets of drops, and the exact answer."""

    def __init__(self, maze: FlatMaze, start: int, work: Work) -> None:
        self._offsets, self._start, self._work = maze.offsets, start, work
        self._costs, self._blocks = maze.step_costs(), maze.level.carried is Thing.CRATE
        self._cheeses = np.flatnonzero(maze.flatten(maze.level.cheese_mask.view(np.uint8)))
        self._tables: dict[int, array[int]] = {}

    @cached_property
    def _from_start(self) -> "array[int]":
        return self._spread(self._costs, [(self._start, 0)])

    @cached_property
    def _from_cheese(self) -> "array[int]":
        return self._spread(self._costs, ((cell, self._costs[cell]) for cell in self._cheeses.data))

    def in_time(self, cells: Ints, deadlines: Ints) -> Mask:
        """Whether each drop could be made if it were the only one. The step off the tile must fit in too."""
        return as_ints(self._from_start)[cells] < deadlines

    def least_steps(self, deadlines: Times) -> int:
        """The time to the cheese if the player could walk through crates, or NEVER if a drop is still late.

        No real run is quicker, and more drops never make this smaller.
        """
        if not deadlines:
            return self._to_cheese(self._start)
        earlier = list(deadlines)[:-1]
        if earlier != list(self._tables):  # only these are kept, so that memory does not grow
            self._tables = {
                cell: self._tables.get(cell) or self._spread(self._costs, [(cell, self._costs[cell])])
                for cell in earlier
            }
        least = NEVER
        for first, *rest in permutations(deadlines):
            here, steps = first, self._from_start[first]
            while rest and steps < deadlines[here]:
                steps, here = steps + self._between(here, rest[0]), rest.pop(0)
            if steps < deadlines[here]:  # the step off the tile must fit in too
                least = min(least, steps + self._to_cheese(here))
        return least

    def _between(self, here: int, there: int) -> int:
        """These tables count the cost of both ends, so they can be read in either direction."""
        both_ends = self._tables[here][there] if here in self._tables else self._tables[there][here]
        return both_ends - self._costs[here]

    def _to_cheese(self, here: int) -> int:
        return self._from_cheese[here] - self._costs[here]

    def quickest_run(self, deadlines: Times, most_steps: int) -> DropRun | None:
        """The quickest run that makes each drop by its deadline, if it takes no more than `most_steps`.

        Think of one copy of the maze for each set of things dropped so far. A drop is a step from one copy
        into the next. Arriving early is never worse, so each copy needs one table of earliest times.
        """
        if self.least_steps(deadlines) > most_steps:
            return None
        earliest: dict[frozenset[int], array[int]] = {}
        for count in range(len(deadlines) + 1):
            for dropped in map(frozenset, combinations(deadlines, count)):
                costs = _closed(self._costs, dropped if self._blocks else ())
                entries = [] if dropped else [(self._start, 0)]
                for cell in dropped:
                    on_cell = earliest[dropped - {cell}][cell]
                    for near in (cell + offset for offset in self._offsets):
                        if costs[near] and on_cell + costs[near] <= deadlines[cell]:
                            entries.append((near, on_cell + costs[near]))
                still_to_drop = [deadlines[cell] for cell in deadlines if cell not in dropped]
                earliest[dropped] = self._spread(costs, entries, min([most_steps, *still_to_drop]))
        at_cheeses = as_ints(earliest[frozenset(deadlines)])[self._cheeses]
        if at_cheeses.min() > most_steps:
            return None
        return self._trace_back(earliest, deadlines, int(self._cheeses[at_cheeses.argmin()]))

    def _trace_back(
        self, earliest: "dict[frozenset[int], array[int]]", deadlines: Times, here: int
    ) -> DropRun:
        """Follow the times backwards from the cheese, going straight on where there is a choice."""
        dropped, heading = frozenset(deadlines), self._offsets[0]
        now = earliest[dropped][here]
        run = DropRun(now, [here], [])
        while now:
            before = now - self._costs[here]
            for offset in (heading, *self._offsets):
                near = here + offset
                in_time = near in dropped and now <= deadlines[near]
                drops = in_time and earliest[dropped - {near}][near] == before
                if drops or earliest[dropped][near] == before:
                    break
            if drops:
                run.drops.insert(0, (near, now))
                dropped -= {near}
            here, now, heading = near, before, offset
            run.route.append(here)
        run.route.reverse()
        return run

    def _spread(
        self, costs: bytearray, entries: Iterable[tuple[int, int]], until: int = NEVER
    ) -> "array[int]":
        """The earliest time at each cell, given the times at a few. Cells are taken in order of time."""
        times = packed(NEVER) * len(costs)
        due = defaultdict(list)
        for cell, time in entries:
            times[cell] = min(times[cell], time)
            due[time].append(cell)
        while due and (now := min(due)) < until:
            cells = due.pop(now)
            for here in cells:
                for offset in self._offsets:
                    if (cost := costs[near := here + offset]) and now + cost < times[near]:
                        times[near] = now + cost
                        due[now + cost].append(near)
            self._work.add(2 * len(cells) + 2)
        return times


def _closed(cells: bytearray, crates: Iterable[int]) -> bytearray:
    """A copy in which the crates are walls."""
    cells = cells[:]
    for crate in crates:
        cells[crate] = CLOSED
    return cells
