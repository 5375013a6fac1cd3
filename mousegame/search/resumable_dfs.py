"""The search of dfs.py, move for move, in a form that can be taken up again in the middle.

A proof tries a crate or a crumb on thousands of tiles. The search is the same until the rival meets it, so
each try starts from there.

It keeps no stack. Instead it notes the step that led to each cell, which says both how the rival faced
there and the way back.
"""

from array import array
from collections.abc import Callable

from mousegame.maze import Rival
from mousegame.search.flat import CHEESE, CLOSED, FlatMaze
from mousegame.search.orders import Orders, toggle_crumb

# The moves between two calls of `on_pause`. No search of a small maze is this long.
_STRETCH = range(20_000)


class Resumable:
    """`costs` says what a move onto each cell counts for."""

    def __init__(self, maze: FlatMaze, rival: Rival, costs: bytes, on_pause: Callable[[], None]) -> None:
        self.orders, self._costs, self._on_pause = Orders(maze, rival), costs, on_pause
        self.step_to = [0] * maze.size

    def toggle_crumb(self, cell: int) -> None:
        toggle_crumb(self.orders.maze, self.orders.surroundings, cell)
        self.orders.varies = True

    def go_on(self, cells: bytearray, here: int, trail: "array[int] | None" = None) -> tuple[int, int]:
        """Search on, and mark `cells`. Returns the cell of the cheese (0 if none is found) and the cost.

        Given a `trail`, it adds each cell that it steps to.
        """
        offsets, surroundings, varies = self.orders.offsets, self.orders.surroundings, self.orders.varies
        first, second, third, fourth = offsets[0][0]
        step_to, costs, cost = self.step_to, self._costs, 0
        while True:
            for _ in _STRETCH:
                if varies:
                    first, second, third, fourth = offsets[surroundings[here]][step_to[here]]
                if (
                    cells[there := here + first]
                    or cells[there := here + second]
                    or cells[there := here + third]
                    or cells[there := here + fourth]
                ):  # advance
                    step_to[there], here = there - here, there
                    if cells[here] == CHEESE:
                        if trail is not None:
                            trail.append(here)
                        return here, cost + costs[here]
                    cells[here] = CLOSED
                elif step := step_to[here]:  # backtrack
                    here -= step
                else:
                    return 0, cost
                cost += costs[here]
                if trail is not None:
                    trail.append(here)
            self._on_pause()
