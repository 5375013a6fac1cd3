"""The search of dfs.py, move for move, made quick for large mazes.

A *corridor* is floor with one way in and one way on, where the search has nothing to decide.
"""

from typing import NamedTuple

import numpy as np

from mousegame.maze import Direction, Ints, Rival
from mousegame.maze.rivals import DFS
from mousegame.search.flat import CHEESE, CLOSED, FLOOR, FlatMaze, as_ints, packed
from mousegame.search.orders import Orders
from mousegame.search.record import Search


class Corridors(NamedTuple):
    """A mouse that came to a corridor's cell by `step` leaves it by `step + turns[shapes[cell]]`."""

    shapes: Ints  # for each cell of a corridor, one bit for each of its two exits; 0 for any other cell
    turns: list[int]  # for each shape, its exits' offsets added up; the step in cancels the way back


def find_corridors(maze: FlatMaze, cells: bytearray) -> Corridors:
    """The mouse's own cell and the cheeses never count as corridor, since a search must stop there."""
    kinds = np.frombuffer(cells, dtype=np.uint8)
    shapes, exits = np.zeros((2, maze.size), dtype=np.uint8)
    for direction, is_open in enumerate(maze.beside(kinds != CLOSED)):
        exits += is_open.view(np.uint8)
        shapes += is_open.view(np.uint8) * np.uint8(1 << direction)
    shapes *= (exits == 2) & (kinds == FLOOR)
    shapes[maze.start] = 0
    turns = [sum(maze.offsets[way] for way in Direction if shape >> way & 1) for shape in range(16)]
    return Corridors(shapes, turns)


def explore(maze: FlatMaze, cells: bytearray, cheeses: int = 1, rival: Rival = DFS) -> Search:
    """Search until it has found this many cheeses, or until it is home again with nothing left to try.

    The moves are the plain search's, with two savings. No entry counts the ways that were tried: marks
    stay, so those already tried are closed, and the first open one is the next. And a corridor offers no
    choice, so the mouse runs down it, and back up it, without looking round.
    """
    orders = Orders(maze, rival)
    offsets, surroundings, varies = orders.offsets, orders.surroundings, orders.varies
    first, second, third, fourth = offsets[0][0]
    corridors = find_corridors(maze, cells)
    shapes, turns = corridors.shapes.tobytes(), corridors.turns
    here = maze.start
    stack, trail = packed(here), packed(here)
    choices = packed()  # how deep the stack was at each place where the mouse chose a way
    recorded = 1  # this many entries of the stack are on the trail already
    while True:
        if cells[here] == CHEESE and (cheeses := cheeses - 1) == 0:
            trail += stack[recorded:]
            return _record(rival, maze, as_ints(trail), as_ints(stack))
        cells[here] = CLOSED
        if varies:
            came_by = here - stack[-2] if choices else 0
            first, second, third, fourth = offsets[surroundings[here]][came_by]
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
            return _record(rival, maze, as_ints(trail), as_ints(packed()))
        here = stack[-1]


def _record(rival: Rival, maze: FlatMaze, trail: Ints, route: Ints) -> Search:
    backtracks = (len(trail) - max(len(route), 1)) // 2  # each one undoes an advance
    return Search(rival.solver, maze, trail, maze.tiles(route), len(trail) - backtracks, rival=rival)
