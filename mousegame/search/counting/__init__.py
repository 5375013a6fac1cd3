"""Counting routes without listing them: drop dead ends, split at cut tiles, sweep what remains."""

import math

from mousegame.maze import Level
from mousegame.progress import Progress, no_progress
from mousegame.search.counting.blocks import MOST_WORK, OutOfReach, refuse, split_into_blocks
from mousegame.search.counting.plan import plan_sweep
from mousegame.search.counting.sweep import count_block
from mousegame.search.flat import FlatMaze

__all__ = ["OutOfReach", "count_routes"]


def count_routes(level: Level, progress: Progress = no_progress) -> int:
    """The exact number of routes, or OutOfReach (a LevelError) if the maze is too open to count.

    `progress` hears the fraction done, and may raise to stop the count.
    """
    if level.cheese_mask[level.mouse]:
        return 1
    maze = FlatMaze(level)
    factor, blocks = split_into_blocks(maze)
    plans, total, done = [], 0.0, 0.0
    for block in blocks:  # plan them all first, so that a refusal comes early
        progress(0)
        plans.append(plan_sweep(maze, block))
        total += sum(step.work for step in plans[-1])
        if total > MOST_WORK:
            refuse()

    def advance(work: float) -> None:
        nonlocal done
        done += work
        progress(min(1, done / total))

    return factor * math.prod(count_block(plan, advance) for plan in plans)
