"""The search of dfs.py, move for move, made quick for large mazes."""

from mousegame.maze import Ints
from mousegame.search.corridors import find_corridors
from mousegame.search.flat import CHEESE, CLOSED, FlatMaze, as_ints, packed
from mousegame.search.record import Search


def explore(maze: FlatMaze, cells: bytearray) -> Search:
    """Search until a cell is CHEESE, or until the mouse is home again with nothing left to try.

    The moves are the plain search's, with two savings. No entry holds the next direction to try: marks
    stay, so those already tried are closed, and the first open one is the next. And a corridor offers no
    choice, so the mouse runs down it, and back up it, without looking round.
    """
    first, second, third, fourth = maze.ordered_offsets
    corridors = find_corridors(maze, cells)
    shapes, turns = corridors.shapes.tobytes(), corridors.turns
    here = maze.start
    stack, trail = packed(here), packed(here)
    choices = packed()  # how deep the stack was at each place where the mouse chose a way
    recorded = 1  # this many entries of the stack are on the trail already
    while True:
        if cells[here] == CHEESE:
            trail += stack[recorded:]
            return _record(maze, as_ints(trail), as_ints(stack))
        cells[here] = CLOSED
        if (
            cells[here + (step := first)]
            or cells[here + (step := second)]
            or cells[here + (step := third)]
            or cells[here + (step := fourth)]
        ):  # advance
            choices.append(len(stack))
            here += step
            while shape := shapes[here]:
                cells[here] = CLOSED
                stack.append(here)
                step += turns[shape]
                here += step
            if cells[here]:  # a corridor may also lead round to a marked tile
                stack.append(here)
        elif choices:  # backtrack
            trail += stack[recorded:]
            recorded = choices.pop()
            trail += stack[recorded - 1 : -1][::-1]
            del stack[recorded:]
        else:
            return _record(maze, as_ints(trail), as_ints(packed()))
        here = stack[-1]


def _record(maze: FlatMaze, trail: Ints, route: Ints) -> Search:
    backtracks = (len(trail) - max(len(route), 1)) // 2  # each one undoes an advance
    return Search("dfs", maze, trail, maze.tiles(route), visited=len(trail) - backtracks)
