"""Ways to find the cheese. A solver is a function from a Level to a Search."""

from importlib import import_module
from typing import NamedTuple

from mousegame.maze import Level
from mousegame.phrases import say
from mousegame.search.record import Search

__all__ = ["SOLVERS", "Search", "search_with"]


class Solver(NamedTuple):
    title: str
    file: str  # in this folder; it is imported when the solver is first used
    function: str


SOLVERS = {
    "dfs": Solver(say("Depth-first"), "dfs", "depth_first"),
    "bfs": Solver(say("Breadth-first"), "bfs", "breadth_first"),
    "dijkstra": Solver(say("Dijkstra"), "dijkstra", "cheapest_first"),
    "astar": Solver(say("A*"), "astar", "a_star"),
    "wall": Solver(say("Wall follower"), "wall_follower", "follow_wall"),
}


def search_with(level: Level, solver: str = "dfs") -> Search:
    _, file, function = SOLVERS[solver]
    search: Search = getattr(import_module(f"{__name__}.{file}"), function)(level)
    return search
