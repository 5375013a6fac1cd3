"""A*: take the tile whose cost so far, plus a guess at the rest, is least. The guess is never too high."""

from heapq import heappop, heappush

import numpy as np

from mousegame.maze import MAX_SIDE, Ints, Level
from mousegame.search.flat import CLOSED, FlatMaze, as_ints, packed
from mousegame.search.record import NEVER, QueueLog, Search, queued

_FAR = 2 * MAX_SIDE  # more than any guess
_ENTRIES = 2**24  # more than can ever join the queue


def a_star(level: Level) -> Search:
    """The heap holds plain numbers, because they are quicker to compare than tuples.

    Each is cost + guess, then the guess (so a tie goes to the nearer tile), then the entry's number.
    """
    maze = FlatMaze(level)
    step_costs, offsets, guesses = (
        maze.step_costs(),
        maze.ordered_offsets,
        maze.flatten(steps_without_walls(level)),
    )
    guess, best = guesses.data, packed(NEVER) * maze.size
    per_cost, per_guess = _FAR * _ENTRIES, (_FAR + 1) * _ENTRIES
    best[maze.start] = 0
    taken, entries, joined, costs = packed(), packed(maze.start), packed(0), packed(0)
    heap, move = [0], 0
    while heap:
        here = entries[heappop(heap) & (_ENTRIES - 1)]
        if not step_costs[here]:
            continue  # a cheaper way here has been taken already
        taken.append(here)
        if not guess[here]:
            break  # the cheese
        step_costs[here] = CLOSED
        move += 1
        for offset in offsets:
            if step_costs[here + offset]:
                near = here + offset
                cost = best[here] + step_costs[near]
                if cost < best[near]:
                    best[near] = cost
                    heappush(heap, cost * per_cost + guess[near] * per_guess + len(entries))
                    entries.append(near)
                    joined.append(move)
                    costs.append(cost)
    ranks = as_ints(costs).astype(np.int64) * _FAR + guesses[as_ints(entries)] * (_FAR + 1)
    log = QueueLog(as_ints(entries), as_ints(joined), ranks, as_ints(costs))
    return queued("astar", maze, as_ints(taken), log)


def steps_without_walls(level: Level) -> Ints:
    """The Manhattan distance from each tile to the nearest cheese, however many there are."""
    steps = np.where(level.cheese_mask, 0, _FAR).astype(np.int32)
    for _ in range(4):  # sweep along the rows, then give the table a quarter turn
        along = np.arange(steps.shape[1], dtype=np.int32)
        steps = np.rot90(np.minimum.accumulate(steps - along, axis=1) + along)
    return steps
