"""Depth-first searches that can be copied and taken up in the middle: one by one, or thousands at once.

These searches keep no stack. Like a walker with chalk, each draws an arrow back on every cell that it
enters. So a whole search fits in one byte a cell. The ambush solver uses them to try many crates.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Mask
from mousegame.search.flat import CLOSED, FlatMaze

# The marks. An arrow is ARROW plus the place of its direction in the level's order, from 0 to 3.
UNMARKED, ARROW, NO_WAY = 0, 4, 8  # walls and the start have no way back
STEPS_BETWEEN_REPORTS = 5_000
TURNS_BETWEEN_CHECKS = 16  # taking out the searches that have ended is slow, so it is not done at each turn


class Moment(NamedTuple):
    """A point in a search, from which it can go on."""

    marks: bytearray
    here: int
    cost: int  # of its walk so far


class Moments(NamedTuple):
    """Several of them, with a row of marks for each."""

    marks: Ints
    here: Ints
    cost: Ints

    def each(self) -> Iterator[Moment]:
        return map(Moment, map(bytearray, self.marks), self.here.tolist(), self.cost.tolist())


class ChalkSearch:
    """Searches of one maze. `on_work` is told of the work done, counted in steps of plain Python."""

    def __init__(self, maze: FlatMaze, on_work: Callable[[int], None]) -> None:
        self._maze, self._on_work, self._costs = maze, on_work, maze.step_costs()
        order = maze.ordered_offsets
        self.steps = [*order, *order, 0]  # 0 to 3 advance, an arrow backtracks, and NO_WAY stays
        self._arrows = {step: ARROW + order.index(-step) for step in order}  # what each advance draws

    def beginning(self) -> Moment:
        marks = self._costs.translate(bytes(NO_WAY if cost == CLOSED else UNMARKED for cost in range(256)))
        marks[self._maze.start] = NO_WAY
        return Moment(marks, self._maze.start, 0)

    def alone(self, moment: Moment, goals: Mask, trail: "array[int] | None" = None) -> tuple[int, int]:
        """Go on until the search advances onto one of the `goals`. It writes its marks into `moment`.

        The answer is that goal, or 0 if the search is stuck, and the cost of its walk.
        Given a `trail`, it adds each cell that it steps to.
        """
        first, second, third, fourth = self._maze.ordered_offsets
        costs, steps, arrows, is_goal = self._costs, self.steps, self._arrows, goals.data
        marks, here, cost = moment
        arrived = 0
        while True:
            for moves in range(STEPS_BETWEEN_REPORTS):
                if not (
                    marks[ahead := here + first]
                    and marks[ahead := here + second]
                    and marks[ahead := here + third]
                    and marks[ahead := here + fourth]
                ):
                    marks[ahead], here, arrived = arrows[ahead - here], ahead, is_goal[ahead]
                elif step_back := steps[marks[here]]:
                    here += step_back
                else:
                    self._on_work(moves)
                    return 0, cost
                cost += costs[here]
                if trail is not None:
                    trail.append(here)
                if arrived:
                    self._on_work(moves)
                    return here, cost
            self._on_work(STEPS_BETWEEN_REPORTS)

    def together(self, groups: Sequence[Moments], goals: Mask) -> tuple[Ints, Ints]:
        """The same for many searches. Each turn of the loop moves them all one step.

        Plain Python pays for every step of every search. numpy pays mostly for each turn, however many
        searches share it.
        """
        size, step_costs = self._maze.size, np.frombuffer(self._costs, dtype=np.uint8)
        steps, offsets = np.array(self.steps), np.array([self._maze.ordered_offsets]).T
        places = np.arange(4, dtype=np.uint8).reshape(4, 1)
        drawn = np.array([*self._arrows.values(), *[UNMARKED] * 5], dtype=np.uint8)  # by each of `steps`

        # The copies of the maze lie end to end. Each has a wall round it, so no search can leave its own.
        rows, here, cost = (np.concatenate(parts) for parts in zip(*groups, strict=True))
        marks, copy_start = rows.ravel(), np.arange(len(rows)) * size
        here = copy_start + here
        last_cells, last_costs = np.zeros((2, len(rows)), dtype=np.int64)
        while len(here):
            # A turn takes as long as 100 steps in plain Python, and each search adds an eighth of a step.
            self._on_work(TURNS_BETWEEN_CHECKS * (100 + len(here) // 8))
            way_back, arrived = marks.take(here), np.zeros(len(here), dtype=np.bool_)
            for _ in range(TURNS_BETWEEN_CHECKS):
                # The lowest number wins. An unmarked neighbour gives 0 to 3, so it beats the way back.
                # A marked neighbour gives 16 or more, so it never wins.
                way_on = (4 * marks.take(here + offsets) + places).min(axis=0)
                way = np.minimum(way_on, way_back)
                way[arrived] = NO_WAY
                here += steps.take(way)
                marks[here] = way_back = marks.take(here) | drawn.take(way)
                cell = here - copy_start
                cost += step_costs.take(cell) * (way != NO_WAY)
                arrived |= goals.take(cell) & (way < ARROW)
            ended = arrived | (way == NO_WAY)
            which, going = copy_start[ended] // size, np.flatnonzero(~ended)
            last_cells[which], last_costs[which] = cell[ended] * arrived[ended], cost[ended]
            here, cost, copy_start = here.take(going), cost.take(going), copy_start.take(going)
        return last_cells, last_costs
