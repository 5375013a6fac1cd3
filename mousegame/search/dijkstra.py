"""Dijkstra's search: take the tile that is cheapest to reach, and so find a quickest route.

`costs_from` and `costs_to` do the same for every tile at once, and keep no record of the moves.
"""

from collections.abc import Iterable

import numpy as np

from mousegame.maze import Ints, Level, Tile
from mousegame.maze.level import MUD_COST
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.flat import CLOSED, FlatMaze, as_ints, packed
from mousegame.search.record import QueueLog, Search, queued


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
    if not level.has_mud:
        return distances(level, sources)
    return _spread(level, dict.fromkeys(sources, 0))


def costs_to(level: Level, targets: Iterable[Tile]) -> Ints:
    """For each tile, the least cost of walking from there to any target, or UNREACHABLE."""
    if not level.has_mud:
        return distances(level, targets)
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
    due: list[list[int]] = [[] for _ in range(MUD_COST + 1)]  # due[n] costs n more than `cost`
    for tile, head_start in starts.items():
        due[head_start].append(maze.cell(tile))
        step_costs[maze.cell(tile)] = CLOSED
    while any(due):
        for here in due[0]:
            cost_of[here] = cost
            for offset in offsets:
                if step := step_costs[near := here + offset]:
                    step_costs[near] = CLOSED
                    due[step].append(near)
        due, cost = [*due[1:], []], cost + 1
    return maze.unflatten(result)
