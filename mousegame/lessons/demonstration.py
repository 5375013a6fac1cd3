"""Getting a search ready to be watched: a built-in solver's, a student's, or the walk along a route file."""

from dataclasses import dataclass

import numpy as np

from mousegame.guests.solvers import attempt, solver_title
from mousegame.maze import Level
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.search import Search
from mousegame.search.flat import FlatMaze
from mousegame.search.record import walked
from mousegame.search.timeline import Timeline
from mousegame.verify import Verdict, verify
from mousegame.verify.route_file import RouteFile

Source = str | Search | RouteFile  # a solver's name or path, a search already run, or a route to check
MOST_SIDE_BY_SIDE = 4
_ROUTE = "route"


@dataclass(frozen=True)
class Demonstration:
    title: str
    timeline: Timeline
    verdict: Verdict | None = None


def worth_comparing(level: Level) -> list[Source]:
    """Without mud, Dijkstra's search is breadth-first over again."""
    return ["dfs", "bfs", "dijkstra", "astar"] if level.has_mud else ["dfs", "bfs", "astar", "wall"]


def source_name(source: Source) -> str:
    if isinstance(source, RouteFile):
        return _ROUTE
    return source.solver if isinstance(source, Search) else source


def source_title(source: Source) -> str:
    return say("Your route") if isinstance(source, RouteFile) else solver_title(source_name(source))


def prepare(source: Source, level: Level, progress: Progress, timeout: float | None = None) -> Demonstration:
    """`progress` is called while a student's solver runs, and may raise to stop it.

    One that goes wrong can be watched up to there: its search has a `fault`.
    """
    if isinstance(source, RouteFile):
        verdict, maze = verify(level, source), FlatMaze(level)
        cells = (verdict.walked + 1) @ (maze.width, 1)
        return Demonstration(
            source_title(source), Timeline(walked(_ROUTE, maze, cells.astype(np.int32))), verdict
        )
    if isinstance(source, Search) and source.level == level:
        search = source
    else:
        search = attempt(level, source_name(source), timeout, progress)
    return Demonstration(source_title(source), Timeline(search))
