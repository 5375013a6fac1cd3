"""The exact answer: the placement that makes the rival's search longest.

For a pair, the quicker rival counts. In a best placement, each thing changes the route of one rival or the
other. So we try every placement that matters to the first rival, and add to each every one that matters to
the second.
"""

from time import monotonic
from typing import NamedTuple

from mousegame.maze import NO_THINGS, Level
from mousegame.progress import Progress, no_progress
from mousegame.puzzle.placements import Effort, Placed, Placements
from mousegame.puzzle.rules import Answer
from mousegame.search.bottlenecks import find_bottlenecks
from mousegame.search.dfs import first_to_cheese, rival_searches
from mousegame.search.record import Search

TIME_LIMIT = 10.0  # seconds


class _Scored(NamedTuple):
    moves: int
    placed: Placed

    def rank(self) -> tuple[int, int]:
        return self.moves, -len(self.placed)


class _CutShort(Exception):
    pass


def best_placement(
    level: Level,
    progress: Progress = no_progress,
    seconds: float | None = TIME_LIMIT,
    effort: int | None = None,
) -> Answer:
    """The best placement of the level's things, with none to spare; or the best found within the limits.

    `effort` limits the moves tried, and so ends at the same place on every machine. `progress` is called
    often with the fraction done, and may raise to cancel.
    """
    began = monotonic()
    plain = first_to_cheese(rival_searches(level))
    if not plain.found:
        return Answer(None, None, NO_THINGS, proved=True)

    def check_limits() -> None:
        time_used = 0 if seconds is None else (monotonic() - began) / seconds
        if time_used >= 1 or (effort is not None and spent.moves > effort):
            raise _CutShort
        progress(max(spent.fraction, time_used))

    spent = Effort(check_limits)
    solver = _Solver(plain, spent)
    try:
        solver.solve(level.crates + level.crumbs)
        proved = True
    except _CutShort:
        proved = False
    best = max(*solver.earlier, solver.best, key=_Scored.rank)
    things = {plain.maze.tile(cell): thing for cell, thing in sorted(best.placed)}
    return Answer(plain.moves, best.moves, things, proved)


class _Solver:
    def __init__(self, plain: Search, effort: Effort) -> None:
        self.best = _Scored(plain.moves, ())  # the best of the current pass
        self.earlier = [self.best]  # the best of each pass before it
        self._plain, self._effort = plain, effort

    def solve(self, count: int) -> None:
        if not (count and self._plain.moves):
            return
        maze, effort = self._plain.maze, self._effort
        bottlenecks = find_bottlenecks(self._plain, lambda fraction: effort.check())
        first, *others = maze.level.rivals
        self._first = Placements(maze, first, bottlenecks, effort)
        # The second rival's things may shorten the first one's walk, so that is then searched once more.
        self._pair = [Placements(maze, rival, bottlenecks, effort) for rival in (*others, first) if others]
        # In case time runs out, first get a good answer quickly: the best one or two things at a time.
        for at_a_time in range(1, count // 2 + 1):
            for placed in range(0, count, at_a_time):
                self._first.try_all(self.best.placed, min(at_a_time, count - placed), self._after_first)
            self.earlier.append(self.best)
            self.best = self.earlier[0]
        self._first.try_all((), count, self._after_first, is_proof=True)

    def _after_first(self, moves: int, placed: Placed, spare: int) -> None:
        if moves < self.best.moves:
            return
        if self._pair:
            self._pair[0].try_all(placed, spare, self._after_second)
        else:
            self._consider(moves, placed)

    def _after_second(self, moves: int, placed: Placed, spare: int) -> None:
        if moves >= self.best.moves:
            self._consider(min(self._pair[1].moves_with(placed) or 0, moves), placed)

    def _consider(self, moves: int, placed: Placed) -> None:
        self.best = max(self.best, _Scored(moves, placed), key=_Scored.rank)
