"""Getting a search ready to be watched: a built-in solver's, a student's, or the walk along a route file."""

import signal
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mousegame.formats.route_file import RouteFile
from mousegame.maze import Level
from mousegame.phrases import excerpt, say
from mousegame.search import SOLVERS, Search, solve
from mousegame.search.flat import FlatMaze
from mousegame.search.record import walked
from mousegame.search.timeline import Timeline
from mousegame.search.verify import Verdict, verify

Source = str | Search | RouteFile  # a solver's name or path, a search already run, or a route to check
MOST_SIDE_BY_SIDE = 4
_ROUTE = "route"


@dataclass(frozen=True)
class Demonstration:
    title: str
    timeline: Timeline
    verdict: Verdict | None = None


def source_name(source: Source) -> str:
    if isinstance(source, RouteFile):
        return _ROUTE
    return source.solver if isinstance(source, Search) else source


def source_title(source: Source) -> str:
    name = source_name(source)
    if name == _ROUTE:
        return say("Your route")
    return SOLVERS[name].title if name in SOLVERS else excerpt(Path(name).name, 60)


def prepare(source: Source, level: Level, keep_going: Callable[[], object]) -> Demonstration:
    """`keep_going` is called while a student's solver runs, and may raise to stop it."""
    if isinstance(source, RouteFile):
        verdict, maze = verify(level, source), FlatMaze(level)
        cells = (verdict.walked + 1) @ (maze.width, 1)
        return Demonstration(
            source_title(source), Timeline(walked(_ROUTE, maze, cells.astype(np.int32))), verdict
        )
    if isinstance(source, Search) and source.level == level:
        search = source
    else:
        name = source_name(source)
        search = solve(level, name) if name in SOLVERS else _solve_apart(level, name, keep_going)
    return Demonstration(source_title(source), Timeline(search))


def _solve_apart(level: Level, path: str, keep_going: Callable[[], object]) -> Search:
    """In a process of its own, because a thread that hangs cannot be stopped."""
    import multiprocessing  # slow to import, and seldom needed

    leave_ctrl_c_to_us = signal.SIGINT, signal.SIG_IGN
    with multiprocessing.get_context("spawn").Pool(1, signal.signal, leave_ctrl_c_to_us) as pool:
        running = pool.apply_async(solve, (level, path))
        while not running.ready():
            keep_going()
            running.wait(0.05)
        return running.get()
