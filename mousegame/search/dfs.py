"""Depth-first search with an explicit stack: the rival's way of thinking."""

import numpy as np

from mousegame.maze import Ints, Level
from mousegame.search.flat import CHEESE, CLOSED, FlatMaze, new_trail
from mousegame.search.record import Search


def depth_first(level: Level) -> Search:
    maze = FlatMaze(level)
    trail, stack = explore(maze, maze.cells())
    backtracks = (len(trail) - max(len(stack), 1)) // 2  # each one undoes an advance
    return Search("dfs", maze, trail, maze.tiles(stack), visited=len(trail) - backtracks)


def explore(maze: FlatMaze, cells: bytearray) -> tuple[Ints, list[int]]:
    """Every cell the mouse stands on, in turn, and the stack at the cheese (empty if there is none).

    The classic stack entry also holds the next direction to try. Here that goes without saying: marks
    stay, so the directions already tried are closed, and the first open one is the next.
    """
    first, second, third, fourth = maze.ordered_offsets
    here = maze.start
    stack: list[int] = []  # the way back; `here` is the entry on top of it
    trail = new_trail(here)
    while cells[here] != CHEESE:
        cells[here] = CLOSED
        if (
            cells[ahead := here + first]
            or cells[ahead := here + second]
            or cells[ahead := here + third]
            or cells[ahead := here + fourth]
        ):
            stack.append(here)  # advance
            here = ahead
        elif stack:
            here = stack.pop()  # backtrack
        else:
            return np.asarray(trail), []  # home again, with nothing left to try
        trail.append(here)
    stack.append(here)
    return np.asarray(trail), stack
