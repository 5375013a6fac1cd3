"""Ways to find the cheese. A solver is a function from a Level to a Search."""

import os
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.search.record import Search

__all__ = ["SOLVERS", "Search", "solve"]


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


def solve(level: Level, solver: str | os.PathLike[str] = "dfs", order: str | None = None) -> Search:
    """Search with a built-in solver or the path of a .py file, in the level's order unless one is given."""
    if order is not None:
        level = replace(level, order=order)
    given = os.fspath(solver)
    name = given.lower()
    if name in SOLVERS:
        _, file, function = SOLVERS[name]
        search: Search = getattr(import_module(f"{__name__}.{file}"), function)(level)
        return search
    if name.endswith(".py"):
        from mousegame.search.own_solver import run_own_solver  # slow to import, and seldom needed

        return run_own_solver(given, level)
    raise LevelError(
        say(
            "unknown solver “{name}”; choose {names} or a .py file",
            name=excerpt(given),
            names=", ".join(SOLVERS),
        )
    )
