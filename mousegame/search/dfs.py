"""Depth-first search with an explicit stack: the rival's way of thinking."""

from collections.abc import Iterator

from mousegame.maze import Level
from mousegame.search.corridor_dfs import explore
from mousegame.search.flat import FlatMaze, as_ints, packed
from mousegame.search.record import NEVER, Search, walked

MOST_PLAIN_TILES = 64 * 64


def solve(level: Level, stop_at_cheese: bool = True) -> Iterator[tuple[int, int]]:
    """Yield each tile that the mouse steps to. At the cheese, the stack holds the route."""
    steps = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}
    cheeses = set(level.cheeses)
    marked = {level.mouse}
    stack = [(level.mouse, 0)]  # a tile, and the next direction to try there
    while stack:
        here, direction = stack[-1]
        if here in cheeses and stop_at_cheese:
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


def depth_first(level: Level, to_last_cheese: bool = False) -> Search:
    """Run the search above, and keep the record of its moves. Every rival in the game comes from here.

    In a feast it goes on `to_last_cheese` that it can reach, and its route is the stack at that cheese.
    """
    maze = FlatMaze(level)
    if level.rows * level.cols <= MOST_PLAIN_TILES:
        steps = solve(level, stop_at_cheese=not to_last_cheese)
        search = walked("dfs", maze, as_ints(packed(maze.start, *map(maze.cell, steps))))
    else:  # a large maze gets the same moves from a quicker version
        search = explore(maze, maze.cells(), len(set(level.cheeses)) if to_last_cheese else 1)
    return _cut_at_last_cheese(search) if to_last_cheese else search


def _cut_at_last_cheese(search: Search) -> Search:
    maze = search.maze
    arrivals = search.first_visit[[maze.cell(cheese) for cheese in maze.level.cheeses]]
    arrivals = arrivals[arrivals != NEVER]
    if not len(arrivals) or arrivals.max() == search.moves:  # there is nothing to cut
        return search
    return walked("dfs", maze, search.trail[: arrivals.max() + 1])
