"""Ways to find the cheese. A solver is a function from a Level to a Search."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.search.astar import a_star
from mousegame.search.bfs import breadth_first
from mousegame.search.dfs import depth_first
from mousegame.search.record import Search
from mousegame.search.wall import follow_wall

__all__ = ["SOLVERS", "Search", "solve"]


class Solver(NamedTuple):
    title: str
    run: Callable[[Level], Search]


SOLVERS = {
    "dfs": Solver(say("Depth-first"), depth_first),
    "bfs": Solver(say("Breadth-first"), breadth_first),
    "astar": Solver(say("A*"), a_star),
    "wall": Solver(say("Wall follower"), follow_wall),
}


def solve(level: Level, solver: str | os.PathLike[str] = "dfs", order: str | None = None) -> Search:
    """Search with a built-in solver or the path of a .py file, in the level's order unless one is given."""
    if order is not None:
        level = replace(level, order=order)
    name = os.fspath(solver)
    if name.lower() in SOLVERS:
        return SOLVERS[name.lower()].run(level)
    if name.lower().endswith(".py"):
        from mousegame.search.own_solver import run_own_solver  # slow to import, and seldom needed

        return run_own_solver(Path(name), level)
    raise LevelError(
        say(
            "unknown solver “{name}”; choose {names} or a .py file",
            name=excerpt(name),
            names=", ".join(SOLVERS),
        )
    )
