"""Running the searches that Watch shows: built-in solvers, students' own mice, or a route file's walk."""

from dataclasses import replace

import numpy as np

from mousegame.guests.solvers import attempt, solver_title
from mousegame.kinds import kind_of
from mousegame.lessons.narrator import Narrator
from mousegame.maze import Level, Things, with_things
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.puzzle.rules import has_room
from mousegame.race.course import Course
from mousegame.search import Search
from mousegame.search.dfs import depth_first
from mousegame.search.flat import FlatMaze
from mousegame.search.record import walked
from mousegame.verify import verify
from mousegame.verify.route_file import RouteFile

Source = str | Search | RouteFile  # a solver's name or path, a search already run, or a route to check
MOST_SIDE_BY_SIDE = 4
_ROUTE = "route"


def worth_comparing(level: Level) -> list[Source]:
    """Without mud, Dijkstra's search is breadth-first over again."""
    return ["dfs", "bfs", "dijkstra", "astar"] if level.has_mud else ["dfs", "bfs", "astar", "wall"]


def source_name(source: Source) -> str:
    if isinstance(source, RouteFile):
        return _ROUTE
    return source.solver if isinstance(source, Search) else source


def source_title(source: Source) -> str:
    return say("Your route") if isinstance(source, RouteFile) else solver_title(source_name(source))


def narrate(
    course: Course, sources: list[Source], order: str, things: Things, timeout: float | None,
    progress: Progress,
) -> list[Narrator]:  # fmt: skip
    """Run each source on the level, with this order and these things.

    A mouse that goes wrong can be watched up to there: its search has a `fault`.
    """
    level = replace(course.level, order=order)
    # The file may have been edited since they were put down.
    things = {tile: thing for tile, thing in things.items() if has_room(level, tile)}
    if things:
        level = with_things(level, things)
    narrators = []
    for source in sources:
        progress(None)
        verdict = None
        if isinstance(source, RouteFile):
            verdict, maze = verify(level, source), FlatMaze(level)
            search = walked(_ROUTE, maze, ((verdict.walked + 1) @ (maze.width, 1)).astype(np.int32))
        elif isinstance(source, Search) and source.level == level:
            search = source
        elif sources == ["dfs"] and kind_of(level).to_last_cheese:
            # Beside others, it stops at the first cheese as they do.
            search = depth_first(level, to_last_cheese=True)
        elif source == course.search.solver and level == course.level:
            search = course.search
        else:
            search = attempt(level, source_name(source), timeout, progress, whole=True)
        least_cost = None if things else course.quickest
        narrators.append(Narrator(source_title(source), search, verdict, least_cost, things))
    return narrators
