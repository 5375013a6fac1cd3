"""Depth-first search with an explicit stack: the rival's way of thinking."""

from collections.abc import Iterator

from mousegame.maze import Level
from mousegame.search.corridor_dfs import explore
from mousegame.search.flat import FlatMaze, as_ints, packed
from mousegame.search.record import Search, walked

MOST_PLAIN_TILES = 64 * 64


def solve(level: Level) -> Iterator[tuple[int, int]]:
    """Yield each tile that the mouse steps to. At the cheese, the stack holds the route."""
    steps = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}
    cheeses = set(level.cheeses)
    marked = {level.mouse}
    stack = [(level.mouse, 0)]  # a tile, and the next direction to try there
    while stack:
        here, direction = stack[-1]
        if here in cheeses:
            return
        if direction == 4:  # none is left
            stack.pop()
            if stack:
                yield stack[-1][0]  # backtrack
        else:
            stack[-1] = (here, direction + 1)
            down, right = steps[level.order[direction]]
            ahead = (here[0] + down, here[1] + right)
            if ahead not in marked and level.is_open(ahead):
                marked.add(ahead)
                stack.append((ahead, 0))
                yield ahead  # advance


def depth_first(level: Level) -> Search:
    """The record of that search. A large maze gets the same moves from a quicker twin."""
    maze = FlatMaze(level)
    if level.rows * level.cols > MOST_PLAIN_TILES:
        return explore(maze, maze.cells())
    return walked("dfs", maze, as_ints(packed(maze.start, *map(maze.cell, solve(level)))))
