"""Thousands of depth-first searches of one maze at once. Each turn of the loop moves them all one step.

Plain Python pays for every step of every search. numpy pays mostly for each turn, however many searches
share it. The ambush solver uses this to try many crates together.
"""

from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints
from mousegame.search.flat import CLOSED, FLOOR, FlatMaze


class Moment(NamedTuple):
    """A point in a search, from which it can go on."""

    cells: bytearray  # walls, crates and the cells that it has entered are CLOSED
    came_by: "array[int]"  # this is the stack: the step by which it entered each cell, and 0 for the start
    here: int
    cost: int  # of its walk so far

    def copy(self) -> "Moment":
        return Moment(self.cells[:], self.came_by[:], self.here, self.cost)


def search_together(
    maze: FlatMaze, moments: Sequence[Moment], on_turn: Callable[[int], None]
) -> tuple[Ints, Ints]:
    """Go on with each search until it enters a cell that is not plain FLOOR, or has nothing left to try.

    The answer is the cell on which each one stopped, or 0 if it was stuck, and the cost of its walk.
    `on_turn` is told how many are still searching.
    """
    # The copies of the maze lie end to end. Each has a wall round it, so no search can leave its own.
    cells = np.frombuffer(bytearray().join([moment.cells for moment in moments]), dtype=np.uint8)
    came_by = np.frombuffer(bytearray().join([moment.came_by for moment in moments]), dtype=np.int16)
    step_costs = np.frombuffer(maze.step_costs(), dtype=np.uint8)
    copy_start = np.arange(len(moments)) * maze.size
    here = copy_start + np.array([moment.here for moment in moments], dtype=np.int64)
    cost = np.array([moment.cost for moment in moments], dtype=np.int64)
    last_cells, last_costs = np.zeros((2, len(moments)), dtype=np.int64)
    while len(here):
        on_turn(len(here))
        step = np.zeros(len(here), dtype=np.int16)
        looking, looking_from = np.arange(len(here)), here  # the searches that have found no way on yet
        for offset in maze.ordered_offsets:  # advance in the first open direction
            step[looking] = offset
            closed = np.flatnonzero(cells.take(looking_from + offset) == CLOSED)
            looking, looking_from = looking.take(closed), looking_from.take(closed)
        step[looking] = -came_by[looking_from]  # backtrack; at the start, this is 0
        here += step
        kinds = cells.take(here)
        new = kinds != CLOSED
        came_by[here * new], cells[here] = step, CLOSED  # a backtrack writes to cell 0, which is a wall
        cost += step_costs.take(here - copy_start)
        ended = (step == 0) | (kinds > FLOOR)
        if ended.any():
            which, cell = np.divmod(here[ended], maze.size)
            last_cells[which], last_costs[which] = cell * new[ended], cost[ended]
            going = np.flatnonzero(~ended)
            here, cost, copy_start = here.take(going), cost.take(going), copy_start.take(going)
    return last_cells, last_costs
