"""Running the searches that Watch shows: built-in solvers, students' own mice, a route or a trace."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from mousegame.guests.solvers import attempt, solver_title
from mousegame.kinds import kind_of
from mousegame.lessons.narrator import Narrator
from mousegame.lessons.tracing import TraceFile, TracePlay
from mousegame.maze import Level, Things, with_things
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.puzzle.rules import has_room
from mousegame.race.course import Course
from mousegame.search import Search, rival_for
from mousegame.search.dfs import depth_first
from mousegame.search.flat import FlatMaze
from mousegame.search.record import walked
from mousegame.verify import verify
from mousegame.verify.route_file import RouteFile

# A solver's name or path, a search already run, or a file to check.
Source = str | Search | RouteFile | TraceFile
MOST_SIDE_BY_SIDE = 4
_ROUTE, _TRACE = "route", "trace"


def own_rivals(level: Level) -> list[Source]:
    return [rival.solver for rival in level.rivals]


def worth_comparing(level: Level) -> list[Source]:
    """Without mud, Dijkstra's search is breadth-first over again."""
    others = ["bfs", "dijkstra", "astar"] if level.has_mud else ["bfs", "astar", "wall"]
    return [*own_rivals(level), *others][:MOST_SIDE_BY_SIDE]


def mazes_shown(sources: Iterable[Source]) -> int:
    """A trace brings the right search with it."""
    return sum(2 if isinstance(source, TraceFile) else 1 for source in sources)


def source_name(source: Source) -> str:
    if isinstance(source, RouteFile | TraceFile):
        return _ROUTE if isinstance(source, RouteFile) else _TRACE
    return source.solver if isinstance(source, Search) else source


def source_title(source: Source) -> str:
    if isinstance(source, RouteFile | TraceFile):
        return say("Your route") if isinstance(source, RouteFile) else say("Your trace")
    return solver_title(source_name(source))


def narrate(
    course: Course, sources: list[Source], order: str, things: Things, timeout: float | None,
    progress: Progress,
) -> list[Narrator]:  # fmt: skip
    """Run each source on the level, with this order and these things.

    A mouse that goes wrong can be watched up to there: its search has a `fault`.
    """
    level = bare = replace(course.level, order=order)
    # The file may have been edited since they were put down.
    things = {tile: thing for tile, thing in things.items() if has_room(level, tile)}
    if things:
        level = with_things(level, things)
    rivals = [rival_for(source_name(source)) for source in sources]
    ready = {search.solver: search for search in course.searches} if level == course.level else {}
    narrators: list[Narrator] = []
    for source, rival in zip(sources, rivals, strict=True):
        progress(None)
        verdict = None
        if isinstance(source, TraceFile):
            play = TracePlay(bare, source)  # the program was never told of any things
            narrators += play.given, play.wanted
            continue
        if isinstance(source, RouteFile):
            verdict, maze = verify(level, source), FlatMaze(level)
            search = walked(_ROUTE, maze, ((verdict.walked + 1) @ (maze.width, 1)).astype(np.int32))
        elif isinstance(source, Search) and source.level == level:
            search = source
        elif rival and all(rivals) and kind_of(level).to_last_cheese:
            # Beside other solvers, a rival stops at the first cheese as they do.
            search = depth_first(level, rival, to_last_cheese=True)
        else:
            name = source_name(source)
            search = ready.get(name) or attempt(level, name, timeout, progress, whole=True)
        is_among_rivals = bool(rival) and sum(map(bool, rivals)) > 1
        title = rival.name if rival and is_among_rivals else source_title(source)
        narrators.append(Narrator(title, search, verdict, None if things else course.quickest, things))
        narrators[-1].is_among_rivals = is_among_rivals and all(rivals)
    return narrators
