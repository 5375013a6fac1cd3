"""The limits on a mouse that somebody else wrote, in any language, and the record of its walk."""

from dataclasses import replace

import numpy as np

from mousegame.maze import Ints, Level
from mousegame.phrases import say
from mousegame.search.dfs import depth_first
from mousegame.search.flat import FlatMaze
from mousegame.search.record import Fault, Search, walked

LEAST_SECONDS, TILES_A_SECOND = 10, 10_000
LEAST_STEP_LIMIT, STEPS_A_TILE = 100_000, 8  # depth-first search needs two steps a tile at most
MOST_MEMORY = 2 * 2**30
TOO_MUCH_MEMORY = say("it took more than {most} GiB of memory", most=MOST_MEMORY // 2**30)


def default_timeout(level: Level) -> float:
    return max(LEAST_SECONDS, level.rows * level.cols // TILES_A_SECOND)


def step_limit(level: Level) -> int:
    return max(LEAST_STEP_LIMIT, STEPS_A_TILE * int(np.count_nonzero(level.costs())))


def pacing(steps: int) -> str:
    return say("no cheese after {limit:,} steps; is the mouse pacing in circles?", limit=steps)


def record_walk(solver: str, maze: FlatMaze, trail: Ints, fault: Fault | None) -> Search:
    """A mouse that stops by itself has given up only if there was a route to find."""
    search = walked(solver, maze, trail)
    gave_up = not search.found and (fault is not None or depth_first(maze.level).found)
    return replace(search, gave_up=gave_up, fault=fault and fault._replace(source=solver))
