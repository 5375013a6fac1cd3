"""Dijkstra's search: take the tile that is cheapest to reach, and so find a quickest route.

`costs_from` and `costs_to` do the same for every tile at once, and keep no record of the moves.
"""

from array import array
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from mousegame.maze import Ints, Level, Tile
from mousegame.maze.level import MUD_COST
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.flat import CLOSED, FlatMaze, as_ints, packed
from mousegame.search.record import QueueLog, Search, queued

WIDE_RING = 64  # from this many tiles of one cost, as in an open room, numpy is quicker than a loop


def cheapest_first(level: Level) -> Search:
    """It needs no heap: no step costs more than MUD_COST, so a few buckets keep the queue in order.

    And a tile costs the same from every side, so the first way found to it is a cheapest one.
    """
    maze = FlatMaze(level)
    step_costs, offsets = maze.step_costs(), maze.ordered_offsets
    cheeses = {maze.cell(cheese) for cheese in level.cheeses}
    taken, entries, joined, costs = packed(), packed(maze.start), packed(0), packed(0)

    def record() -> Search:
        log = QueueLog(as_ints(entries), as_ints(joined), rank=as_ints(costs), cost=as_ints(costs))
        return queued("dijkstra", maze, as_ints(taken), log)

    buckets = [[maze.start], *([] for _ in range(MUD_COST))]  # buckets[n] costs n more than `cost`
    step_costs[maze.start], cost, move = CLOSED, 0, 0
    while move < len(entries):
        for here in buckets[0]:
            taken.append(here)
            if here in cheeses:
                return record()
            move += 1
            for offset in offsets:
                if step := step_costs[here + offset]:
                    near = here + offset
                    step_costs[near] = CLOSED
                    buckets[step].append(near)
                    entries.append(near)
                    joined.append(move)
                    costs.append(cost + step)
        del buckets[0]
        buckets.append([])
        cost += 1
    return record()


def costs_from(level: Level, sources: Iterable[Tile]) -> Ints:
    """For each tile, the least cost of walking there from any source, or UNREACHABLE."""
    return _spread(level, dict.fromkeys(sources, 0))


def costs_to(level: Level, targets: Iterable[Tile]) -> Ints:
    """For each tile, the least cost of walking from there to any target, or UNREACHABLE."""
    # The same walk the other way round pays for the target, and not for the tile on which it starts.
    costs = _spread(level, {tile: level.cost(tile) for tile in targets})
    np.subtract(costs, level.costs(), out=costs, where=costs != UNREACHABLE)
    return costs


def _spread(level: Level, starts: dict[Tile, int]) -> Ints:
    """A tile costs the same from every side, so the first way found to it is a cheapest."""
    maze = FlatMaze(level)
    step_costs, offsets = maze.step_costs(), maze.offsets
    result = np.full(maze.size, UNREACHABLE, dtype=np.int32)
    cost_of, cost = result.data, 0
    due = [packed() for _ in range(MUD_COST + 1)]  # due[n] costs n more than `cost`
    for tile, head_start in starts.items():
        due[head_start].append(maze.cell(tile))
        step_costs[maze.cell(tile)] = CLOSED
    while any(due):
        if len(due[0]) < WIDE_RING:
            for here in due[0]:
                cost_of[here] = cost
                for offset in offsets:
                    if step := step_costs[near := here + offset]:
                        step_costs[near] = CLOSED
                        due[step].append(near)
        else:
            result[as_ints(due[0])] = cost
            _take_whole_ring(due, np.frombuffer(step_costs, dtype=np.uint8), offsets)
        del due[0]
        due.append(packed())
        cost += 1
    return maze.unflatten(result)


def _take_whole_ring(due: "list[array[int]]", step_costs: NDArray[np.uint8], offsets: Iterable[int]) -> None:
    """Queue the new neighbours of `due[0]`, as the loop in `_spread` does, but one direction at a time."""
    ring, found, steps = as_ints(due[0]).astype(np.intp), [], []
    for offset in offsets:
        near = ring + offset
        found.append(near)
        steps.append(step_costs[near])
        step_costs[near] = CLOSED
    cells, costs = np.concatenate(found, dtype=np.int32), np.concatenate(steps)
    for step in (1, MUD_COST):
        due[step].frombytes(cells[costs == step].tobytes())
