"""Any moment of a finished search, looked up rather than replayed.

Moment 0 is the start, and moment n follows the nth move. Each tile knows when it was entered and
when it was left, so the state of the whole maze is a comparison with the moment.
"""

import math
from bisect import bisect_right
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from mousegame.maze import Direction, Ints, Tile, directions
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.record import NEVER, QueueLog, Search

_CHECKPOINTS = 256


class State(IntEnum):
    """What the search has made of a tile."""

    UNSEEN = 0
    WALKED = 1  # a mouse has been here, and has gone
    STACKED = 2
    QUEUED = 3
    TAKEN = 4  # from the queue
    ROUTE = 5  # taken, and found to lead to the cheese


class Timeline:
    """It takes a while to make for a long search, but then answers quickly for any moment."""

    def __init__(self, search: Search) -> None:
        self.search = search
        maze, trail, advances = search.maze, search.trail, search.advances
        self._resets = search.whole.resets if search.whole else ()
        self._cut_corners = search.whole.cut_corners if search.whole else ()
        self._reset_list = sorted(self._resets)
        self._visited = np.cumsum(advances, dtype=np.int32)
        self._entered = maze.unflatten(search.first_visit)
        self._parents = np.full(maze.size, maze.start, dtype=np.int32)
        self._queue = _QueueHistory(search, search.queue) if search.queue else None
        left = np.full(maze.size, NEVER, dtype=np.int32)
        if self._queue:
            self._parents[self._queue.cells] = self._queue.parents
            self.threaded = False
        else:
            forward, back = np.flatnonzero(advances[1:]), np.flatnonzero(~advances[1:])
            self._parents[trail[forward + 1]] = trail[forward]
            self.threaded = bool((self._parents[trail[back]] == trail[back + 1]).all())
            left[trail[back]] = back + 1
        self._left = maze.unflatten(left)
        self._on_route = np.zeros_like(search.level.walls)
        self._on_route[search.route[:, 0], search.route[:, 1]] = True

        steps = np.arange(maze.size, dtype=np.int32) - self._parents
        arrivals = np.zeros(maze.size, dtype=np.uint8)
        for direction, offset in enumerate(maze.offsets):
            arrivals[steps == offset] = direction
        self.arrivals = maze.unflatten(arrivals)  # the Direction in which each tile was reached

    def tile_at(self, moment: int) -> Tile:
        return self.search.maze.tile(self.search.trail[moment])

    def position(self, moment: float) -> tuple[float, float]:
        """Where the mouse is, part of the way through a move. A queue or a reset makes it jump."""
        moment = min(max(moment, 0), self.search.last_moment)
        (row, col), (next_row, next_col) = self._place_at(int(moment)), self._place_at(math.ceil(moment))
        part = 0.0 if self._queue or math.ceil(moment) in self._resets else moment % 1
        return row + (next_row - row) * part, col + (next_col - col) * part

    def _place_at(self, moment: int) -> tuple[float, float]:
        """A mouse that cuts a corner passes beside the middle of its tile."""
        row, col = self.tile_at(moment)
        if not self.cuts_corner(moment):
            return row, col
        assert self.search.markings
        before, after = self.tile_at(moment - 1), self.tile_at(moment + 1)
        pull = self.search.markings.cell_size / 4
        return row + (before[0] + after[0] - 2 * row) * pull, col + (before[1] + after[1] - 2 * col) * pull

    def cuts_corner(self, moment: int) -> bool:
        is_walked_on = 0 < moment < self.search.last_moment and moment + 1 not in self._resets
        return moment in self._cut_corners and is_walked_on

    def heading(self, moment: float) -> Direction:
        """The direction of the move under way or just made; at the start, of the first move."""
        if self._queue or not self.search.last_moment:
            return directions(self.search.level.order)[0]
        arrival = min(max(math.ceil(moment), 1), self.search.last_moment)
        return Direction.UP if arrival in self._resets else self.search.move(arrival - 1).direction

    def veer(self, moment: float) -> int:
        """How many degrees to the left of its `heading` the mouse points while it cuts a corner."""
        arrival = math.ceil(moment)
        corner = next((near for near in (arrival, arrival - 1) if self.cuts_corner(near)), None)
        if corner is None:
            return 0
        turn = (self.heading(corner + 1) - self.heading(corner)) % 4
        return {1: 45, 3: -45}.get(turn, 0) * (1 if corner == arrival else -1)

    def moves_at(self, moment: int) -> int:
        return moment - bisect_right(self._reset_list, moment)

    def visited_at(self, moment: int) -> int:
        return int(self._visited[moment])

    def backtracks_at(self, moment: int) -> int:
        return 0 if self._queue else self.moves_at(moment) + 1 - self.visited_at(moment)

    def depth_at(self, moment: int) -> int:
        """The size of the stack; 0 for a search that keeps none."""
        return self.visited_at(moment) - self.backtracks_at(moment) if self.threaded else 0

    def stack_at(self, moment: int, most: int) -> list[Tile]:
        """The stack from the top down."""
        cell, stack = self.search.trail[moment], []
        for _ in range(min(most, self.depth_at(moment))):
            stack.append(self.search.maze.tile(cell))
            cell = self._parents[cell]
        return stack

    def queue_at(self, moment: int, most: int) -> tuple[list[Tile], int]:
        """The front of the queue, next to be taken first, and how many tiles wait in all."""
        if not self._queue:
            return [], 0
        cells, size = self._queue.front(moment, most)
        return [self.search.maze.tile(cell) for cell in cells], size

    def costs_at(self, moment: int, rows: slice, cols: slice) -> Ints:
        """For a search with a queue, the cost of the best way yet found to each tile, or UNREACHABLE.

        Breadth-first search knows nothing of mud, so its costs are steps.
        """
        assert self._queue
        return self._queue.costs(moment, rows, cols)

    def states(self, moment: int, rows: slice, cols: slice) -> NDArray[np.uint8]:
        """The State of each tile in a part of the maze."""
        entered = self._entered[rows, cols] <= moment
        states: NDArray[np.uint8] = entered.view(np.uint8)
        if self._queue:  # each test that a tile passes moves it on to a later State
            states += (self._queue.first_joined[rows, cols] <= moment).view(np.uint8) * np.uint8(State.QUEUED)
            if moment == self.search.last_moment:
                states += self._on_route[rows, cols]
        elif self.threaded:
            states += entered & (self._left[rows, cols] > moment)
        return states


class _QueueHistory:
    """The queue at any moment, found from the tiles in it at the last checkpoint and those added since."""

    def __init__(self, search: Search, log: QueueLog) -> None:
        self._log = log
        entries = np.arange(len(log.cells), dtype=np.int32)
        latest = np.full(search.maze.size, -1, dtype=np.int32)
        np.maximum.at(latest, log.cells, entries)
        first_joined = np.full(search.maze.size, NEVER, dtype=np.int32)
        np.minimum.at(first_joined, log.cells, log.joined)
        self.first_joined = search.maze.unflatten(first_joined)

        # A* queues a tile again when it finds a cheaper way there, which retires the earlier entry.
        is_latest = latest[log.cells] == entries
        self.cells = log.cells[is_latest]
        self.parents = search.trail[np.maximum(log.joined[is_latest] - 1, 0)]
        self._gone = search.first_visit[log.cells]
        repeated = np.flatnonzero(np.isin(log.cells, log.cells[~is_latest]))
        repeated = repeated[np.argsort(log.cells[repeated], kind="stable")]
        same_cell = log.cells[repeated[:-1]] == log.cells[repeated[1:]]
        self._gone[repeated[:-1][same_cell]] = log.joined[repeated[1:][same_cell]]

        level, maze = search.level, search.maze
        costs = maze.flatten(distances(level, [level.mouse]))[log.cells] if log.cost is None else log.cost
        final_costs = np.full(maze.size, UNREACHABLE, dtype=np.int32)
        final_costs[self.cells] = costs[is_latest]
        self._final_costs = maze.unflatten(final_costs)
        retired = ~is_latest
        self._retired = (
            maze.tiles(log.cells[retired]),
            costs[retired],
            log.joined[retired],
            self._gone[retired],
        )

        self._interval = search.last_moment // _CHECKPOINTS + 1
        self._checkpoints = [entries[:0]]
        for moment in range(self._interval - 1, search.last_moment, self._interval):
            self._checkpoints.append(self._waiting(moment))

    def _waiting(self, moment: int) -> NDArray[np.int32]:
        checkpoint = moment // self._interval
        span = np.array([checkpoint * self._interval, moment + 1], dtype=self._log.joined.dtype)
        first, last = self._log.joined.searchsorted(span)
        entries = np.concatenate([self._checkpoints[checkpoint], np.arange(first, last, dtype=np.int32)])
        waiting: NDArray[np.int32] = entries[self._gone[entries] > moment]
        return waiting

    def costs(self, moment: int, rows: slice, cols: slice) -> Ints:
        table = np.where(self.first_joined[rows, cols] <= moment, self._final_costs[rows, cols], UNREACHABLE)
        tiles, costs, joined, gone = self._retired
        waiting = np.flatnonzero((joined <= moment) & (moment < gone))
        height, width = self._final_costs.shape
        places = tiles[waiting] - (rows.indices(height)[0], cols.indices(width)[0])
        shown = ((places >= 0) & (places < table.shape)).all(axis=1)
        table[places[shown, 0], places[shown, 1]] = costs[waiting[shown]]
        return table

    def front(self, moment: int, most: int) -> tuple[Ints, int]:
        entries = self._waiting(moment)
        size, ranks = len(entries), self._log.rank[entries]
        if most < size:  # sort only those that can be near the front
            entries = entries[ranks <= np.partition(ranks, most)[most]]
        return self._log.cells[entries[np.argsort(self._log.rank[entries], kind="stable")[:most]]], size
