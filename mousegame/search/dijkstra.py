"""Dijkstra's search: take the tile that is cheapest to reach, and so find a quickest route."""

from mousegame.maze import Level
from mousegame.maze.level import MUD_COST
from mousegame.search.flat import CLOSED, FlatMaze, as_ints, packed
from mousegame.search.record import QueueLog, Search, queued


def cheapest_first(level: Level) -> Search:
    """It needs no heap: no step costs more than MUD_COST, so a few buckets keep the queue in order.

    And a tile costs the same from every side, so the first way found to it is never bettered.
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
