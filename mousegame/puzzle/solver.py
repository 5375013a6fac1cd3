"""The exact answer: the placement that makes the rival's search longest.

Crates are placed in the order in which the mouse meets them. So each try can resume the search at the new
crate, and need not start again. Only tiles of the route are tried: the mouse already walks all of a branch
that it gives up, and a crate there could only shorten it.

A *bottleneck* is a tile that every route must cross. Three more things are known without trying:

- A crate on a bottleneck seals the level, and a bottleneck stays one as crates are added.
- After a bottleneck the search is always the same, so a try of the last crate can stop there.
- In a corridor the far end is best, since the mouse then walks all of it twice.
"""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from mousegame.maze import Level
from mousegame.progress import Progress, no_progress
from mousegame.puzzle.rules import Answer
from mousegame.search import Search
from mousegame.search.bottlenecks import find_bottlenecks
from mousegame.search.corridor_dfs import find_corridors
from mousegame.search.dfs import depth_first
from mousegame.search.flat import CHEESE, CLOSED, FLOOR, packed

TIME_LIMIT = 10.0  # seconds
REPORT_EVERY = 5_000  # moves, which take about a millisecond


class Placement(NamedTuple):
    moves: int
    cells: tuple[int, ...]

    def rank(self) -> tuple[int, int]:
        return self.moves, -len(self.cells)


class _CutShort(Exception):
    pass


def best_placement(
    level: Level,
    progress: Progress = no_progress,
    seconds: float | None = TIME_LIMIT,
    effort: int | None = None,
) -> Answer:
    """The best placement of `level.crates` crates, with none to spare; or the best found within the limits.

    `effort` limits the moves tried, and so ends at the same place on every machine. `progress` is called
    often with the fraction done, and may raise to cancel.
    """
    began = monotonic()
    plain = depth_first(level)
    if not plain.found:
        return Answer(None, None, (), proved=True)

    def check_limits(fraction: float | None) -> None:
        time_used = 0 if seconds is None else (monotonic() - began) / seconds
        if time_used >= 1 or (effort is not None and solver.effort > effort):
            raise _CutShort
        progress(max(fraction or 0, time_used))

    solver = _Solver(plain, check_limits)
    try:
        solver.solve(level.crates)
        proved = True
    except _CutShort:
        proved = False
    best = max(*solver.earlier, solver.best, key=Placement.rank)
    return Answer(plain.moves, best.moves, tuple(sorted(map(plain.maze.tile, best.cells))), proved)


class _Solver:
    def __init__(self, plain: Search, progress: Progress) -> None:
        self.best = Placement(plain.moves, ())  # the best of the current pass
        self.earlier = [self.best]  # the best of each pass before it
        self.effort = 0
        self.fraction = 0.0
        self._plain, self._maze = plain, plain.maze
        self._progress, self._next_report = progress, 0
        self._corridors = find_corridors(self._maze, self._maze.cells()).shapes.tobytes()
        self._bottlenecks = bytearray()
        # This serves as the stack: it holds the step that led to each cell. All tries can share it, since
        # a try writes only to unvisited cells, and so never changes the way back to the start.
        self._step_to = [0] * self._maze.size

    def solve(self, crates: int) -> None:
        if not (crates and self._plain.moves):
            return
        self._bottlenecks = find_bottlenecks(self._plain, self._progress)
        # In case time runs out, first get a good answer quickly: the best one or two crates at a time.
        for at_a_time in range(1, crates // 2 + 1):
            for placed in range(0, crates, at_a_time):
                self._add_to_best(min(at_a_time, crates - placed))
            self.earlier.append(self.best)
            self.best = self.earlier[0]
        self._add_to_best(crates)

    def _add_to_best(self, spare: int) -> None:
        cells = self._maze.cells()
        for cell in (self._maze.start, *self.best.cells):
            cells[cell] = CLOSED
        self._try_crates(cells, self._maze.start, 0, self.best.cells, spare, frozenset())

    def _try_crates(
        self, cells: bytearray, here: int, moves: int, placed: tuple[int, ...], spare: int,
        new_bottlenecks: frozenset[int],
    ) -> bool:  # fmt: skip
        """Finish the search from `here`, then undo it, and try a crate on each tile of the route as it goes.

        `spare` crates are left to place. Returns False if there is no route.
        """
        first, second, third, fourth = self._maze.ordered_offsets
        step_to, bottlenecks, corridors = self._step_to, self._bottlenecks, self._corridors
        entered = packed()
        next_cell, rest = self._search(cells, here, entered.append)
        if not next_cell:
            return False
        total = moves = moves + rest
        self._consider(total, placed)
        is_root = spare == self._maze.level.crates
        past_bottleneck = 0  # the moves that a try need not make
        cell = next_cell - step_to[next_cell]
        moves_to_next = total
        for undone, last in enumerate(reversed(entered)):
            if last != cell:
                moves -= 2  # into a branch, and out again
            else:
                moves -= 1
                before = cell - step_to[cell]
                is_bottleneck = bottlenecks[cell] or cell in new_bottlenecks
                ways_on = (
                    cells[cell + first] + cells[cell + second] + cells[cell + third] + cells[cell + fourth]
                )
                if is_bottleneck or (corridors[next_cell] and ways_on == FLOOR):
                    pass
                elif spare > 1:
                    if not self._try_crates(
                        cells[:], before, moves - 1, (*placed, cell), spare - 1, new_bottlenecks
                    ):
                        new_bottlenecks |= {cell}
                else:
                    cheese, rest = self._search(cells[:], before)
                    is_bottleneck = not cheese
                    if cheese and moves - 1 + rest + past_bottleneck >= self.best.moves:
                        self._consider(moves - 1 + rest + past_bottleneck, (*placed, cell))
                if is_bottleneck and spare == 1:
                    cells[next_cell], past_bottleneck = CHEESE, total - moves_to_next
                if is_root:
                    self.fraction = (undone / len(entered)) ** spare
                next_cell, cell, moves_to_next = cell, before, moves
            cells[last] = FLOOR
        return True

    def _consider(self, moves: int, crates: tuple[int, ...]) -> None:
        if moves >= self.best.moves:
            self.best = max(self.best, Placement(moves, crates), key=Placement.rank)

    def _search(
        self, cells: bytearray, here: int, enter: Callable[[int], None] | None = None
    ) -> tuple[int, int]:
        """Search on from `here`. Returns the cell of the cheese (0 if none is found) and the moves made."""
        if self.effort >= self._next_report:
            self._next_report = self.effort + REPORT_EVERY
            self._progress(self.fraction)
        first, second, third, fourth = self._maze.ordered_offsets
        step_to = self._step_to
        moves = 0
        while True:
            moves += 1
            if (
                (kind := cells[there := here + (step := first)])
                or (kind := cells[there := here + (step := second)])
                or (kind := cells[there := here + (step := third)])
                or (kind := cells[there := here + (step := fourth)])
            ):
                here, step_to[there] = there, step
                if kind == CHEESE:
                    break
                cells[here] = CLOSED
                if enter:
                    enter(here)
            elif step := step_to[here]:
                here -= step
            else:
                here = 0
                break
        self.effort += moves
        return here, moves
