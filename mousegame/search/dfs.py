"""Depth-first search with an explicit stack: every rival's way of thinking."""

from collections.abc import Callable, Iterable, Iterator

from mousegame.maze import Level, Rival
from mousegame.maze.rivals import DFS
from mousegame.search.corridor_dfs import explore
from mousegame.search.flat import FlatMaze, as_ints, packed
from mousegame.search.orders import Orders
from mousegame.search.record import NEVER, Search, searched

MOST_PLAIN_TILES = 64 * 64

Habit = Callable[[tuple[int, int], str], str]  # from a tile and the step onto it, to an order such as "DRUL"


def solve(level: Level, stop_at_cheese: bool = True, habit: Habit | None = None) -> Iterator[tuple[int, int]]:
    """Yield each tile that the mouse steps to. At the cheese, the stack holds the route."""
    steps = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}
    cheeses = set(level.cheeses)
    marked = {level.mouse}
    stack = [(level.mouse, level.order[0], 0)]  # a tile, the step onto it, and the next direction to try
    while stack:
        here, facing, direction = stack[-1]
        if here in cheeses and stop_at_cheese:
            return
        if direction == 4:  # none is left
            stack.pop()
            if stack:
                yield stack[-1][0]  # backtrack
        else:
            stack[-1] = (here, facing, direction + 1)
            order = habit(here, facing) if habit else level.order
            down, right = steps[order[direction]]
            ahead = (here[0] + down, here[1] + right)
            if ahead not in marked and level.is_open(ahead):
                marked.add(ahead)
                stack.append((ahead, order[direction], 0))
                yield ahead  # advance


def depth_first(level: Level, rival: Rival = DFS, to_last_cheese: bool = False) -> Search:
    """Run the search above, and keep the record of its moves. Every rival in the game comes from here.

    In a feast it goes on `to_last_cheese` that it can reach, and its route is the stack at that cheese.
    """
    maze = FlatMaze(level)
    if level.rows * level.cols <= MOST_PLAIN_TILES:
        habit = Orders(maze, rival).letters if rival != DFS or level.lures else None
        steps = solve(level, not to_last_cheese, habit)
        search = searched(rival, maze, as_ints(packed(maze.start, *map(maze.cell, steps))))
    else:  # a large maze gets the same moves from a quicker version
        search = explore(maze, maze.cells(), len(set(level.cheeses)) if to_last_cheese else 1, rival)
    return _cut_at_last_cheese(search, rival) if to_last_cheese else search


def rival_searches(level: Level, to_last_cheese: bool = False) -> tuple[Search, ...]:
    """The search of each of the level's own rivals."""
    return tuple(depth_first(level, rival, to_last_cheese) for rival in level.rivals)


def first_to_cheese(searches: Iterable[Search]) -> Search:
    return min(searches, key=lambda search: search.moves)


def _cut_at_last_cheese(search: Search, rival: Rival) -> Search:
    maze = search.maze
    arrivals = search.first_visit[[maze.cell(cheese) for cheese in maze.level.cheeses]]
    arrivals = arrivals[arrivals != NEVER]
    if not len(arrivals) or arrivals.max() == search.moves:  # there is nothing to cut
        return search
    return searched(rival, maze, search.trail[: arrivals.max() + 1])
