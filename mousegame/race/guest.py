"""Another search in the rival's place: a built-in solver, or a student's own mouse."""

from dataclasses import replace

import numpy as np

from mousegame.guests.solvers import attempt, solver_title
from mousegame.maze import Ints, Level, LevelError
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race.feast import FeastCourse
from mousegame.race.race_course import RaceCourse
from mousegame.race.walk import Walk
from mousegame.search import Search, rival_for
from mousegame.search.record import walked


class Guest:
    def __init__(self, solver: str, timeout: float | None = None) -> None:
        self.solver, self.timeout = solver, timeout
        self.title = solver_title(solver)
        self._last: RaceCourse | None = None  # so that other people's code runs once for a level

    def on(self, course: RaceCourse, progress: Progress | None = None) -> RaceCourse:
        """The course with this search as its rival. LevelError if it goes wrong or finds no cheese."""
        if course.unplayable:
            return course
        if rival := rival_for(self.solver):  # it needs no more than to be the level's own rival
            level = replace(course.level, rivals=(rival,))
            return course if level == course.level else type(course)(level)
        if not course.takes_any_solver:
            raise LevelError(
                say("an ambush is raced against a depth-first rival, so it takes no other solver")
            )
        if not self._last or self._last.level != course.level:
            walk = (
                self._tour(course, progress)
                if isinstance(course, FeastCourse)
                else self._run(course, progress)
            )
            self._last = course.against(walk)
        return self._last

    def _run(self, course: RaceCourse, progress: Progress | None) -> Walk:
        search = self._search(course.level, progress)
        if not search.queue:
            return Walk(search)
        return Walk(walked(search.solver, search.maze, _cells_walked(search)), queue_search=search)

    def _tour(self, course: RaceCourse, progress: Progress | None) -> Walk:
        """A solver stops at a cheese, so it is started again from there to find one of the rest."""
        level, maze = course.level, course.search.maze
        here = level.mouse
        legs: list[Ints] = [np.array([maze.start], dtype=np.int32)]
        left = set(course.walk.cheese_costs) - {here}
        while left:
            search = self._search(replace(level, mouse=here, cheeses=tuple(left)), progress)
            legs.append(_cells_walked(search)[1:])
            here = maze.tile(legs[-1][-1])
            left.remove(here)
        return Walk(walked(self.solver, maze, np.concatenate(legs)))

    def _search(self, level: Level, progress: Progress | None) -> Search:
        search = attempt(level, self.solver, self.timeout, progress)
        if search.fault:
            raise search.fault.error()
        if not search.found:
            raise LevelError(
                say("{solver} never reaches the cheese, so it cannot race here", solver=self.title)
            )
        return search


def _cells_walked(search: Search) -> Ints:
    """A search with a queue does not walk, so its mouse runs the route that it found."""
    if not search.queue:
        return search.trail
    return ((search.route + 1) @ (search.maze.width, 1)).astype(np.int32)
