"""The time that the quickest walk takes, for every tile at once. Without mud, these are `distances`."""

from collections.abc import Iterable

import numpy as np

from mousegame.maze import Ints, Level, Tile
from mousegame.maze.level import MUD_COST
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.flat import CLOSED, FlatMaze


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
